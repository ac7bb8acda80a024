"""Cutting recordings of whole chapters into verses, at the pauses that the aligner finds between them."""

import json
import logging
import re
import wave
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np

from tutor.acoustic.spectrum import cut
from tutor.alignment.aligner import Alignment, align, unit_columns
from tutor.alignment.graph import PAUSE
from tutor.arrays import SAMPLE_RATE, Floats
from tutor.audio.files import read_audio
from tutor.evaluation.listing import Row, read_listing
from tutor.languages.base import Language
from tutor.parallel import in_parallel
from tutor.training.cache import encode
from tutor.training.corpus import Corpus, first_minutes
from tutor.training.frame_labels import Transcribed, flat_start, standardiser_of
from tutor.training.settings import Cutting

_LEAST_PAUSE_FRAMES = 8
_KEPT_PAUSE_FRAMES = 25
_LEAST_VERSE_FRAMES = 30
log = logging.getLogger(__name__)


def cut_chapters(language: Language, cutting: Cutting, corpus: Corpus, seed: int) -> None:
    """Write the set `cutting.into` beside the others. Each verse keeps its recording's speaker and split."""
    listing = corpus.listing(cutting.into)
    if listing.exists():
        return
    columns = unit_columns(language.units)
    guides = [take for part in cutting.guides for take in corpus.takes(part)]
    transcribed = [Transcribed(take.encoded, language.transcript_prompt(take.row.text)) for take in guides]
    standardiser = standardiser_of([take.encoded for take in guides])
    model = flat_start(transcribed, standardiser, columns, np.random.default_rng(seed))
    folder = Path("audio", cutting.into)
    (listing.parent / folder).mkdir(parents=True, exist_ok=True)

    def pieces(row: Row) -> list[dict[str, object]]:
        chapter, first, last = map(int, re.findall(r"\d+", row.text))
        sizes = [
            len(language.prompt(language.reference(chapter, n, n)).words) for n in range(first, last + 1)
        ]
        samples = read_audio(row.audio)
        encoded = encode(corpus.encoder, samples)
        alignment = align(language.prompt(row.text), model.log_probs(encoded), columns)
        rows: list[dict[str, object]] = []
        for verses, frames in _stretches(alignment, [0, *accumulate(sizes)]):
            name = f"{row.id}-{first + verses.start}"
            piece = cut(samples, slice(encoded.first_frame + frames.start, encoded.first_frame + frames.stop))
            _write_wav(listing.parent / folder / f"{name}.wav", piece)
            rows.append(
                {
                    **row.fields,
                    "id": name,
                    "text": language.reference(chapter, first + verses.start, first + verses.stop - 1),
                    "seconds": len(piece) / SAMPLE_RATE,
                    "audio": (folder / f"{name}.wav").as_posix(),
                }
            )
        log.info("%s by %s: %d pieces from %d verses", row.text, row.speaker, len(rows), len(sizes))
        return rows

    shortest_first = sorted(read_listing(corpus.listing(cutting.set)), key=lambda row: row.fields["seconds"])
    made = in_parallel(pieces, first_minutes(shortest_first, cutting.minutes))
    listing.write_text("".join(json.dumps(piece) + "\n" for rows in made for piece in rows), "utf-8")


def _stretches(alignment: Alignment, edges: Sequence[int]) -> Iterator[tuple[range, slice]]:
    """Verses between two pauses, and their frames. `edges` has each verse's first word, then the end."""
    segments = alignment.segments
    pauses: dict[int, slice] = {}
    for verse, word in enumerate(edges):
        after = max((one.last for one in alignment.attempts if one.word < word), default=0)
        before = min((one.first for one in alignment.attempts if one.word >= word), default=len(segments))
        between = [one for one in segments[after:before] if one.place.reading == PAUSE]
        if between := [one for one in between if one.end - one.start >= _LEAST_PAUSE_FRAMES]:
            # Whatever else is said between two verses belongs to neither.
            ending, opening = between[0], between[-1]
            pauses[verse] = slice(
                min(ending.start + _KEPT_PAUSE_FRAMES, ending.end - 2),
                max(opening.end - _KEPT_PAUSE_FRAMES, opening.start + 2),
            )
    for (first, leading), (stop, trailing) in pairwise(pauses.items()):
        if trailing.start - leading.stop >= _LEAST_VERSE_FRAMES:  # Verses that were not found share a pause.
            yield range(first, stop), slice(leading.stop, trailing.start)


def _write_wav(path: Path, samples: Floats) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())
