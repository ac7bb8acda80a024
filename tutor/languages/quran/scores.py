"""Scores from 0 to 100. No rated recitation is at hand, so the formulas are chosen, not fitted."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from math import prod
from statistics import fmean

from tutor.evidence import Evidence, SoundEvidence, Summary, WordEvidence

_BREATH_S = 3.0
_INTERRUPTIONS = ("hesitation", "false_start", "speech")
_TOTAL_WEIGHTS = {"accuracy": 0.6, "prosody": 0.3, "fluency": 0.1}


def scored(word: WordEvidence) -> WordEvidence:
    """A sound scores its chance of being right, and a word the chance that all of its sounds are."""
    if word.reading is None:
        return word
    sounds = tuple(
        replace(one, score=None if one.p_wrong is None else _all_right([one])) for one in word.sounds
    )
    return replace(word, sounds=sounds, score=_all_right(sounds))


def summarise(evidence: Evidence) -> Summary:
    said = [word for word in evidence.words if word.span]
    if not said:
        return Summary({"total": 0.0, "completeness": 0.0}, evidence.summary.measures)
    rules = [
        one for word in said for one in word.sounds if one.sound.kind == "rule" and one.p_wrong is not None
    ]
    scores = {
        "accuracy": fmean(
            _all_right(one for one in word.sounds if one.sound.kind != "rule") for word in said
        ),
        "fluency": _fluency(evidence),
    }
    if rules:
        scores["prosody"] = fmean(_all_right([rule]) for rule in rules)
    share = len(said) / len(evidence.words)
    total = share * fmean(scores.values(), [_TOTAL_WEIGHTS[name] for name in scores])
    return Summary({"total": total, **scores, "completeness": 100 * share}, evidence.summary.measures)


def _all_right(sounds: Iterable[SoundEvidence]) -> float:
    return 100 * prod(1 - (sound.p_wrong or 0) for sound in sounds)


def _fluency(evidence: Evidence) -> float:
    """Breathing, and going back a few words afterwards, belong to good recitation and cost nothing."""
    spans = [word.span for word in evidence.words if word.span]
    recited = sorted(
        spans + [extra.span for extra in evidence.extra if extra.kind == "repeat"],
        key=lambda span: span.start_s,
    )
    lost_s = sum(max(after.start_s - before.end_s - _BREATH_S, 0) for before, after in pairwise(recited))
    lost_s += sum(
        extra.span.duration_s
        for extra in evidence.extra
        if extra.kind in _INTERRUPTIONS and recited[0].start_s < extra.span.start_s < recited[-1].end_s
    )
    recited_s = sum(span.duration_s for span in recited)
    return 100 * recited_s / (recited_s + lost_s)
