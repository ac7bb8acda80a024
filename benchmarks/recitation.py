"""Measure each rule of tajweed apart: false alarms in right recitations, and constructed faults caught.

python benchmarks/recitation.py DATA/quran-verses.jsonl DATA/quran-cut.jsonl --split test
"""

import argparse
from collections import defaultdict
from pathlib import Path
from random import Random

import numpy as np
from recitation_edits import WORD_ADDED, WORD_CUT, apply, edits_of

from tutor import engine
from tutor.assessment import Verdict
from tutor.audio.files import read_audio
from tutor.cli.console import columns
from tutor.evaluation.labels import row_prompt
from tutor.evaluation.listing import SPLITS, read_listing, sample_rows
from tutor.feedback.judge import judge
from tutor.feedback.profiles import LEVELS, load_profile
from tutor.languages.quran.tempo import beats_s, timed_sounds

_PERCENTILES = (1, 5, 25, 50, 75, 95, 99)


def false_alarms(takes, profile):
    """For each rule that was due: whether it was assessed, and if so whether it was flagged."""
    found = defaultdict(lambda: ([], []))
    for _, evidence in takes:
        assessment = judge(evidence, profile)
        for word, judged in zip(evidence.words, assessment.words, strict=True):
            for heard, sound in zip(word.sounds, judged.sounds, strict=True):
                if not heard.due:
                    continue
                names = [heard.due] if sound.kind == "rule" else ["all letters and vowels"]
                for name in names + ["all madds"] * heard.due.startswith("madd"):
                    assessed, flagged = found[name]
                    assessed.append(sound.verdict is not Verdict.NOT_ASSESSED)
                    flagged += [sound.verdict.is_error] * assessed[-1]
        assessed, flagged = found["added words, by take"]
        assessed.append(True)
        flagged.append(any(one.kind == "speech" and one.verdict.is_error for one in assessment.extra))
    return found


def chosen_edits(takes, each):
    """A seeded sample of each case, with one edit of a case from each take."""
    random, offered = Random(0), defaultdict(list)
    for row, evidence in takes:
        own = defaultdict(list)
        donor, donated = Random(row.id).choice([take for take in takes if take[0].speaker == row.speaker])
        for edit in edits_of(evidence, donor.audio, donated):
            own[edit.case].append(edit)
        for case, edits in own.items():
            offered[case].append((row, random.choice(edits)))
    return [one for edits in offered.values() for one in random.sample(edits, min(each, len(edits)))]


def outcome(edit, assessment):
    """Whether the edited place was flagged, and whether it was called what it is. A refusal is neither."""
    word = assessment.words[edit.word]
    if edit.case == WORD_CUT:
        return word.verdict.is_error, word.verdict.is_error and word.start_s is None
    if edit.case == WORD_ADDED:
        named = any(one.kind == "speech" and one.verdict.is_error for one in assessment.extra)
        return named or word.verdict.is_error or assessment.words[edit.word - 1].verdict.is_error, named
    rule = word.sounds[edit.sounds[0]]
    named = rule.verdict is Verdict.SPECIFIC_ERROR and word.start_s is not None
    return any(word.sounds[at].verdict.is_error for at in edit.sounds), named and edit.heard in (
        None,
        rule.heard,
    )


def lengths(takes):
    """The table that assets/quran/lengths.toml is chosen from."""
    beats = defaultdict(list)
    for _, evidence in takes:
        for word, beat_s in zip(evidence.words, beats_s(evidence.words), strict=True):
            held = [(one.due, one.span.duration_s) for one in word.sounds if one.length]
            for name, seconds in [*timed_sounds(word), *held] if beat_s else ():
                beats[name].append(seconds / beat_s)
    rows = [(name, len(v), np.mean(v), *np.percentile(v, _PERCENTILES)) for name, v in sorted(beats.items())]
    return columns([("beats", "sounds", "mean", *(f"{one}%" for one in _PERCENTILES)), *rows])


def share(happened):
    return f"{sum(happened) / len(happened):.1%} ({sum(happened)}/{len(happened)})" if happened else None


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("listings", nargs="+", type=Path)
    parser.add_argument("--split", choices=SPLITS, required=True)
    parser.add_argument("--limit", type=int, help="a seeded sample of this many rows a listing")
    parser.add_argument("--each", type=int, default=60, help="the most edited takes of each case")
    parser.add_argument("--profile", action="append", help="a level or a file; default: every level")
    parser.add_argument("--lengths", action="store_true", help="only print how long each sort of sound lasts")
    arguments = parser.parse_args()

    def hear(row, edit=None):
        samples = read_audio(row.audio)
        return engine.gather_evidence(apply(edit, samples) if edit else samples, row_prompt(row))

    listings = (read_listing(path, arguments.split) for path in arguments.listings)
    rows = [row for listing in listings for row in sample_rows(listing, arguments.limit)]
    takes = [take for take in zip(rows, engine.in_parallel(hear, rows), strict=True) if not take[1].refusal]
    if arguments.lengths:
        print(lengths(takes))
        return
    edits = chosen_edits(takes, arguments.each)
    edited = list(engine.in_parallel(lambda chosen: hear(*chosen), edits))
    for profile in map(load_profile, arguments.profile or LEVELS):
        print(f"{profile.name}: {len(takes)} {arguments.split} takes, and {len(rows) - len(takes)} refused")
        alarms = sorted(false_alarms(takes, profile).items())
        print(
            columns([("as recited", "assessed", "flagged"), *((n, *map(share, v)) for n, v in alarms)]),
            end="\n\n",
        )
        outcomes = defaultdict(list)
        for (_, edit), evidence in zip(edits, edited, strict=True):
            outcomes[edit.case].append(outcome(edit, judge(evidence, profile)))
        caught = ((case, *map(share, zip(*each, strict=True))) for case, each in sorted(outcomes.items()))
        print(columns([("constructed", "flagged", "named"), *caught]), end="\n\n")


if __name__ == "__main__":
    main()
