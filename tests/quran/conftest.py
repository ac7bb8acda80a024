"""Evidence as the scorer would give it, for a recitation whose timing and slips a test chooses."""

from dataclasses import replace

import numpy as np
import pytest

from tutor.evidence import Alternative, Evidence, SoundEvidence, Span, WordEvidence
from tutor.feedback.judge import judge
from tutor.feedback.profiles import Caps, Thresholds, Tuning, load_level
from tutor.languages import load_language
from tutor.languages.quran.rules import all_rules
from tutor.languages.quran.tables import read_table
from tutor.languages.quran.units import LONG, SINGLE
from tutor.prompt import ABSENT


@pytest.fixture(scope="session")
def quran():
    return load_language("quran")


def _beats(family, counts):
    beats, scale = zip(*read_table("lengths")["scale"][family], strict=True)
    return float(np.interp(counts, scale, beats))


@pytest.fixture
def recite(quran):
    """`stops` are words, `counts` is by rule, and `slips` is by word and unit."""

    def evidence(text, *, beat_s=0.2, stops=(), breath_s=1.0, counts=None, slips=None):
        prompt, typical = quran.prompt(text), read_table("lengths")["beats"]
        now, words, paused = 0.5, [], True
        for at, word in enumerate(prompt.words):
            stop = at in stops or at == len(prompt.words) - 1
            number, reading = next(
                (number, one)
                for after in (stop, None)
                for number, one in enumerate(word.readings)
                if one.pause_before in (None, paused) and one.pause_after is after and not one.cost
            )
            held = {rule.governs[-1]: all_rules()[rule.name] for rule in reading.rules}
            start = now
            sounds = [SoundEvidence(one, ABSENT, ABSENT, 0.0, span=Span(now, now)) for one in word.sounds]
            for slot in reading.slots:
                unit, rule = slot.accepted[0], held.get(slot.sound)
                beats = typical["natural" if unit in LONG else "doubled" if unit in SINGLE else "letter"]
                if rule and rule.counts:
                    beats = _beats(rule.family, (counts or {}).get(rule.name, rule.counts[0]))
                slip = (slips or {}).get((at, unit))
                errors = (Alternative(slip or ABSENT, 1.0),)
                span = Span(now, now := now + beats * beat_s)
                p_wrong = 0.0001 if slip is None else 0.9999
                sounds[slot.sound] = SoundEvidence(word.sounds[slot.sound], unit, unit, p_wrong, errors, span)
            words.append(WordEvidence(word, tuple(sounds), Span(start, now), reading=number))
            now, paused = now + stop * breath_s, stop
        return quran.refine(Evidence(prompt, now, tuple(words)))

    return evidence


@pytest.fixture
def assess(recite):
    """Judged by fixed thresholds, so that calibration does not move these tests."""
    tuning = {"default": Tuning(Thresholds(0.5, 0.8, 0.6), Caps())}

    def assessment(text, *, route=None, **how):
        return judge(recite(text, **how), replace(load_level("advanced"), languages=tuning, route=route))

    return assessment
