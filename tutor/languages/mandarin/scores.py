"""A take's scores. No rated Mandarin speech is at hand, so the formulas are chosen, not fitted."""

from collections.abc import Iterator
from itertools import pairwise
from math import exp
from statistics import fmean

from tutor.evidence import Evidence, Summary
from tutor.languages.mandarin.analysis import analyse
from tutor.scoring.wei import Syllable, weighted_goodness

_GOODNESS_SCALE = 5.0  # One wrong initial in ten syllables costs about a quarter of the sounds' score.
_TONE_SHARE = 0.3
_FREE_PAUSE_S = 0.3
_FLUENT_SYLLABLES_PER_S = 3.0
_SYLLABLES_FOR_A_RATE = 5
_TOTAL_WEIGHTS = {"accuracy": 0.7, "prosody": 0.15, "fluency": 0.15}


def summarise(evidence: Evidence, coff: float) -> Summary:
    syllables = list(_syllables(evidence))
    if not syllables:
        return Summary({}, evidence.summary.measures)
    weighted = weighted_goodness(syllables, coff)
    tones = [
        sound.score
        for word in evidence.words
        for sound in word.sounds
        if not word.omitted and sound.sound.kind == "tone" and sound.score is not None
    ]
    sounds = 100 * exp(weighted / _GOODNESS_SCALE)
    prosody = fmean(tones) if tones else sounds
    said = fmean(
        not word.omitted for word in evidence.words for one in word.word.sounds if one.kind == "tone"
    )
    scores = {
        "accuracy": (1 - _TONE_SHARE) * sounds + _TONE_SHARE * prosody,
        "fluency": _fluency(evidence, syllables),
        "prosody": prosody,
    }
    total = said * sum(weight * scores[name] for name, weight in _TOTAL_WEIGHTS.items())
    return Summary(
        {"total": total, **scores, "completeness": 100 * said},
        {
            **evidence.summary.measures,
            "syllable_gop": weighted_goodness(syllables, 0.0),
            "weighted_gop": weighted,
        },
    )


def _syllables(evidence: Evidence) -> Iterator[Syllable]:
    """Those that were said and assessed."""
    for word in evidence.words:
        initial = (0.0, 0.0)
        for sound in word.sounds:
            measured = None if sound.gop is None or sound.span is None else (sound.gop, sound.span.duration_s)
            if sound.sound.kind == "initial":
                initial = measured or initial
            elif sound.sound.kind == "final":
                if measured and sound.due:
                    yield Syllable(*measured, *initial)
                initial = (0.0, 0.0)


def _fluency(evidence: Evidence, syllables: list[Syllable]) -> float:
    """The share of the time that went into the text, lowered further when running speech is slow."""
    analysis = analyse(evidence.prompt.text)
    speech_s = sum(one.initial_s + one.final_s for one in syllables)
    stray = [extra.span for extra in evidence.extra if extra.kind != "sound"]
    lost_s = sum(span.duration_s for span in stray)
    for entry, (word, following) in zip(analysis.entries, pairwise(evidence.words), strict=False):
        if word.span and following.span and not entry.ends_phrase:
            start_s, end_s = word.span.end_s, following.span.start_s
            filled_s = sum(span.duration_s for span in stray if start_s <= span.start_s < end_s)
            lost_s += max(end_s - start_s - filled_s - _FREE_PAUSE_S, 0)
    if not speech_s:
        return 0.0
    running = not analysis.is_list and len(syllables) >= _SYLLABLES_FOR_A_RATE
    pace = min(len(syllables) / speech_s / _FLUENT_SYLLABLES_PER_S, 1) if running else 1
    return 100 * pace * speech_s / (speech_s + lost_s)
