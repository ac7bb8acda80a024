"""How far the tutor's English phone boundaries lie from pocketsphinx's.

python benchmarks/boundaries.py DATA/librispeech-a.jsonl
"""

import sys
from pathlib import Path

import numpy as np
from sphinx import Sphinx

import tutor
from tutor.audio.files import read_audio
from tutor.evaluation.listing import read_listing, sample_rows


def offsets_s(sphinx, row):
    """Of both edges of each phone, in the words for which both chose the same phones."""
    samples = read_audio(row.audio)
    for word, theirs in zip(
        tutor.assess(samples, row.text).words, sphinx.align(samples, row.text), strict=True
    ):
        ours = [sound for sound in word.sounds if sound.kind == "phone" and sound.start_s is not None]
        if [sound.expected.rstrip("012") for sound in ours] == [name for name, _, _ in theirs]:
            for sound, (_, start_s, end_s) in zip(ours, theirs, strict=True):
                yield from (sound.start_s - start_s, sound.end_s - end_s)


if __name__ == "__main__":
    sphinx = Sphinx()
    rows = sample_rows(read_listing(Path(sys.argv[1]), "test"), 60)
    offsets_ms = 1000 * np.array(
        [one for row in rows if sphinx.knows(row.text) for one in offsets_s(sphinx, row)]
    )
    distances = np.abs(offsets_ms).round()
    print(f"{len(distances)} edges; median {np.median(distances):.0f} ms, bias {offsets_ms.mean():.0f} ms")
    print(", ".join(f"{(distances <= limit).mean():.0%} within {limit} ms" for limit in (20, 50)))
