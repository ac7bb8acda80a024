from dataclasses import dataclass

import numpy as np
import pytest

import tutor
from tutor.arrays import SAMPLE_RATE
from tutor.audio.files import read_audio
from tutor.paths import ASSETS


@dataclass(frozen=True)
class Sample:
    """A shipped recording with one deliberate error, and the means to cut it up."""

    language: str
    text: str
    samples: np.ndarray

    def assess(self, samples=None, text=None, level="novice"):
        samples = self.samples if samples is None else samples
        return tutor.assess(samples, text or self.text, self.language, level)

    def words(self, first, last):
        words = self.assess().words
        return self.samples[
            round(words[first].start_s * SAMPLE_RATE) : round(words[last].end_s * SAMPLE_RATE)
        ]

    def spoken(self, *runs):
        """Runs of its words, each from a first to a last, with pauses around them."""
        pause = np.zeros(SAMPLE_RATE // 3, np.float32)
        return np.concatenate([pause, *(part for run in runs for part in (self.words(*run), pause))])


def load_sample(language):
    folder = ASSETS / language
    return Sample(
        language, (folder / "sample.txt").read_text("utf-8").strip(), read_audio(folder / "sample.opus")
    )


@pytest.fixture(scope="session")
def english():
    return load_sample("en")


@pytest.fixture(scope="session")
def mandarin():
    return load_sample("zh")


@pytest.fixture
def errors():
    def errors(assessment):
        sounds = [(word.text, sound) for word in assessment.words for sound in word.sounds]
        return [(text, sound.expected, sound.heard) for text, sound in sounds if sound.verdict.is_error]

    return errors
