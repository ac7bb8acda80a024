"""What a test's rules can count in a reading."""

from collections import Counter
from itertools import pairwise
from math import ceil
from statistics import median

from tutor.evidence import Evidence
from tutor.practice.exam import Part
from tutor.practice.faults import Fault, Severity, worst_of_each_word

_HABIT_TIMES, _HABIT_SHARE = 3, 0.3
_LONG_PAUSE_S = 0.8


def count_all(part: Part, evidence: Evidence, faults: list[Fault]) -> dict[str, int]:
    severities = Counter(worst_of_each_word(faults).values())
    return {
        "errors": severities[Severity.ERROR],
        "omitted": severities[Severity.OMITTED],
        "defects": severities[Severity.DEFECT],
        "added": _added(evidence),
        "habits": len(habits(evidence, faults)),
        "pauses": _pauses(evidence),
        "restarts": _restarts(evidence),
        "overtime_s": max(ceil(reading_s(evidence) - part.limit_s), 0),
    }


def reading_s(evidence: Evidence) -> float:
    """From the first word to the last, so that silence around them costs nothing."""
    spans = [word.span for word in evidence.words if word.span]
    return max(span.end_s for span in spans) - min(span.start_s for span in spans) if spans else 0.0


def habits(evidence: Evidence, faults: list[Fault]) -> list[str]:
    """The sounds that are off in much of the text. Tones and stress are not among them."""
    due = Counter(sound.expected for word in evidence.words if word.span for sound in word.word.sounds)
    off: Counter[str] = Counter()
    for fault in faults:
        word = evidence.words[fault.word].word
        if any(slot.sound == fault.sound for slot in word.readings[0].slots) and fault.expected:
            off[fault.expected] += 1
    return [
        sound for sound, times in off.most_common() if times >= max(_HABIT_TIMES, _HABIT_SHARE * due[sound])
    ]


def _added(evidence: Evidence) -> int:
    """Speech inside the text that is not part of it, in words of the reader's usual length."""
    lengths = [word.span.duration_s for word in evidence.words if word.span]
    return sum(
        round(extra.span.duration_s / median(lengths))
        for extra in evidence.extra
        if lengths and extra.kind == "speech" and 0 < extra.word < len(evidence.words)
    )


def _pauses(evidence: Evidence) -> int:
    """Long silences between words that no punctuation parts. A restart is counted as that alone."""
    return sum(
        after.span.start_s - before.span.end_s >= _LONG_PAUSE_S
        and not any(before.span.end_s <= extra.span.start_s < after.span.start_s for extra in evidence.extra)
        for before, after in pairwise(evidence.words)
        if before.span
        and after.span
        and not evidence.prompt.text[before.word.span[1] : after.word.span[0]].strip(" ")
    )


def _restarts(evidence: Evidence) -> int:
    """Going back over several words is one restart."""
    repeats = [extra for extra in evidence.extra if extra.kind in ("repeat", "false_start")]
    follow_ons = sum(
        later.word == earlier.word + 1 and later.span.start_s - earlier.span.end_s < _LONG_PAUSE_S
        for earlier, later in pairwise(repeats)
    )
    return len(repeats) - follow_ons
