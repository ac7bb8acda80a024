"""Time whole assessments, beside pocketsphinx's phone alignment where the language is English.

python benchmarks/speed.py DATA/librispeech-a.jsonl DATA/commonvoice-zh.jsonl --limit 150
python benchmarks/speed.py DATA/librispeech-a.jsonl --passage 1 --passage 10 --passage 29
"""

import argparse
import resource
import time
from pathlib import Path

import numpy as np
from sphinx import Sphinx

import tutor
from tutor.arrays import SAMPLE_RATE
from tutor.audio.files import read_audio
from tutor.engine import in_parallel
from tutor.evaluation.listing import read_listing, sample_rows


def report(name, speech_s, work):
    started, started_cpu = time.perf_counter(), time.process_time()
    work()
    wall_s, cpu_s = time.perf_counter() - started, time.process_time() - started_cpu
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        f"{name:44} {wall_s:6.2f} s {speech_s / wall_s:5.0f} x real time"
        f" {1000 * cpu_s / speech_s:5.1f} ms of CPU a second, peak so far {peak_mb:.0f} MB"
    )


def time_sentences(name, rows):
    sphinx = Sphinx() if rows[0].language == "en" else None
    takes = [(read_audio(row.audio), row.text) for row in rows if not sphinx or sphinx.knows(row.text)]
    speech_s = sum(len(samples) for samples, _ in takes) / SAMPLE_RATE

    def assess(take):
        return tutor.assess(*take, rows[0].language).to_dict()

    def align():
        for take in takes:
            try:
                sphinx.align(*take)
            except RuntimeError:
                print("pocketsphinx found no path through:", take[1])

    assess(takes[0])  # pocketsphinx's loading is not timed either.
    half = len(takes) // 2  # Each way gets texts of its own, so that neither finds its words cached.
    for way, run, part in (("one at a time", map, takes[:half]), ("a batch", in_parallel, takes[half:])):
        part_s = sum(len(samples) for samples, _ in part) / SAMPLE_RATE
        report(f"{name}, {way}", part_s, lambda run=run, part=part: [None for _ in run(assess, part)])
    if sphinx:
        report(f"{name}, pocketsphinx", speech_s, align)


def time_passage(rows, minutes):
    """Takes are joined end to end, and so are their texts."""
    parts, texts = [], []
    for row in rows:
        if sum(map(len, parts)) < minutes * 60 * SAMPLE_RATE:
            parts.append(read_audio(row.audio))
            texts.append(row.text)
    samples = np.concatenate(parts)
    parts.clear()

    def assess():
        assessment = tutor.assess(samples, ". ".join(texts), rows[0].language)
        flagged = sum(word.verdict.is_error for word in assessment.words)
        print(assessment.reason or f"{flagged} of {len(assessment.words)} words flagged")

    report(f"a passage of {minutes:g} minutes", len(samples) / SAMPLE_RATE, assess)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("listings", nargs="+", type=Path)
    parser.add_argument("--limit", type=int, default=150)
    parser.add_argument("--passage", type=float, action="append", metavar="MINUTES")
    arguments = parser.parse_args()
    for listing in arguments.listings:
        rows = read_listing(listing, "test")
        if arguments.passage:
            tutor.assess(rows[-1].audio, rows[-1].text, rows[-1].language)
            for minutes in arguments.passage:
                time_passage(rows, minutes)
        else:
            time_sentences(listing.stem, sample_rows(rows, arguments.limit))


if __name__ == "__main__":
    main()
