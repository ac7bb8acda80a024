import numpy as np
import pytest

from tutor.audio.convert import resample
from tutor.audio.files import read_audio
from tutor.gui.checkup import check_microphone
from tutor.paths import ASSETS

SPEECH = np.pad(read_audio(ASSETS / "en" / "sample.opus"), (0, 16_000))


@pytest.mark.parametrize(
    ("samples", "words"),
    [
        (SPEECH, "works well"),
        (np.clip(SPEECH * 10, -1, 1), "too loud"),
        (SPEECH / 200, "faint"),
        (SPEECH + np.random.default_rng(0).normal(0, 0.04, len(SPEECH)), "noise"),
        (resample(resample(SPEECH, 16_000, 8_000), 8_000, 16_000), "Bluetooth"),
        (SPEECH[:100], "too short"),
    ],
)
def test_each_fault_of_a_microphone_is_named(samples, words):
    checkup = check_microphone(samples)
    assert words in checkup.message
    assert checkup.passed == (words == "works well")
