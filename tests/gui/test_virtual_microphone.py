import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tutor.arrays import SAMPLE_RATE
from tutor.audio.convert import resample
from tutor.audio.files import read_audio
from tutor.paths import ASSETS

DEVICE_RATE = 44_100  # What PortAudio offers for a device that takes any rate.
ALSA_CONFIG = 'pcm.!default { type file; slave.pcm { type null }; file "/dev/null"; infile "microphone.raw" }'


@pytest.mark.skipif(sys.platform != "linux", reason="The virtual microphone is an ALSA device.")
def test_the_window_hears_ships_for_chips_through_a_microphone(tmp_path):
    sample = read_audio(ASSETS / "en" / "sample.opus")
    room = np.pad(resample(sample, SAMPLE_RATE, DEVICE_RATE), (DEVICE_RATE // 2, 10 * DEVICE_RATE))
    room += np.random.default_rng(0).normal(0, 0.0005, len(room))
    np.stack([np.zeros_like(room), room], axis=1).tofile(tmp_path / "microphone.raw")
    (tmp_path / "alsa.conf").write_text(ALSA_CONFIG)
    text = "I sink three chips are leaving the harbor."  # As the sample says it, but for "ships".

    finished = subprocess.run(
        [sys.executable, Path(__file__).with_name("read_aloud.py"), text],
        cwd=tmp_path,
        env=os.environ | {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"), "QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        text=True,
        timeout=180,
    )

    assert finished.returncode == 0, finished.stderr
    result = json.loads(finished.stdout)
    assert result["peak"] > 60
    assert result["take_s"] == pytest.approx(0.5 + len(sample) / SAMPLE_RATE + 1, abs=0.7)
    assert result["verdict"] == "specific_error", result["reason"]
    errors = [
        (word["text"], sound["expected"], sound["heard"])
        for word in result["words"]
        for sound in word["sounds"]
        if sound["verdict"].endswith("error")
    ]
    assert errors == [("chips", "CH", "SH")]
    assert result["corrections"][0]["message"] in result["shown"]
