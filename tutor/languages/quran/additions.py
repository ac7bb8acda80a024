"""A word that is added to the Qur'an is an error, but only what is surely one is called so."""

from dataclasses import replace
from math import exp

from tutor.evidence import Evidence, ExtraEvidence

# Speech of this length is as likely a word as a breath, an echo or the edge of its neighbour.
_DOUBTFUL_S = 0.35
_SOFTNESS_S = 0.04
_SUREST = 0.999
_BREATH_S = 0.25


def with_added_words(evidence: Evidence) -> Evidence:
    weighed = (
        replace(one, p_wrong=_chance(one)) if _is_added(evidence, one) else one for one in evidence.extra
    )
    return replace(evidence, extra=tuple(weighed))


def _chance(speech: ExtraEvidence) -> float:
    return _SUREST / (1 + exp((_DOUBTFUL_S - speech.span.duration_s) / _SOFTNESS_S))


def _is_added(evidence: Evidence, speech: ExtraEvidence) -> bool:
    """It must run into the next word: what comes before a breath may be a prayer, or an echo."""
    if speech.kind != "speech" or not 0 < speech.word < len(evidence.words):
        return False
    before, after = evidence.words[speech.word - 1].span, evidence.words[speech.word].span
    # Beside a missing word it is that word's fault, and before a last attempt it has been put right.
    if not before or not after or not before.end_s <= speech.span.start_s < after.start_s:
        return False
    retaken = any(
        one.kind in ("repeat", "false_start") and abs(one.word - speech.word) <= 1 for one in evidence.extra
    )
    return not retaken and after.start_s - speech.span.end_s < _BREATH_S
