import os

import numpy as np
import pytest

from tutor.arrays import FRAME_SAMPLES, SAMPLE_RATE
from tutor.evidence import Alternative, Evidence, SoundEvidence, Span, Summary, WordEvidence

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


class ScriptedEngine:
    """Hears every sound right, but for the `errors` that it is given: the unit due, and the one heard."""

    def __init__(self):
        self.errors = {"TH": "S"}
        self.refusal = None
        self.usual_hz = []

    def warm_up(self, code):
        pass

    def gather_evidence(self, audio, prompt, *, usual_hz):
        self.usual_hz.append(usual_hz)
        duration_s = len(audio) / SAMPLE_RATE
        step = duration_s / len(prompt.words)
        words = tuple(self._word(word, index * step, step) for index, word in enumerate(prompt.words))
        pitch_hz = np.full(len(audio) // FRAME_SAMPLES, 200.0)
        scores = dict.fromkeys(("total", "accuracy", "fluency", "prosody", "completeness"), 80.0)
        return Evidence(prompt, duration_s, words, (), Summary(scores), self.refusal, pitch_hz)

    def _word(self, word, start_s, duration_s):
        reading, whole = word.readings[0], Span(start_s, start_s + duration_s)
        step = duration_s / len(reading.slots)
        found = {
            slot.sound: (slot.accepted[0], Span(start_s + at * step, start_s + (at + 1) * step))
            for at, slot in enumerate(reading.slots)
        }
        found |= {overlay.sound: (overlay.accepted[0].name, whole) for overlay in reading.overlays}
        sounds = []
        for number, sound in enumerate(word.sounds):
            due, span = found.get(number, (sound.expected, Span(start_s, start_s)))
            errors = (Alternative(self.errors[due], 1.0),) if due in self.errors else ()
            p_wrong = None if self.refusal else 0.9999 if errors else 0.0
            sounds.append(SoundEvidence(sound, due, due, p_wrong, errors, span, 5 if errors else 95, -0.1))
        return WordEvidence(word, tuple(sounds), whole, 80.0)


@pytest.fixture
def engine():
    return ScriptedEngine()


@pytest.fixture
def hum():
    def make(hertz=200, seconds=2.0):
        return (
            np.sin(2 * np.pi * hertz * np.arange(seconds * SAMPLE_RATE) / SAMPLE_RATE).astype(np.float32) / 4
        )

    return make
