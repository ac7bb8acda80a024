import numpy as np
import pytest

from tutor.acoustic.encoder import MAX_WINDOW_FRAMES, windows
from tutor.acoustic.pitch import prosody_inputs, track_pitch
from tutor.acoustic.spectrum import level, log_mel, sounding_frames


def voice(hertz):
    phase = 2 * np.pi * np.cumsum(hertz) / 16000
    return sum(np.sin(k * phase) / k for k in range(1, 9)).astype(np.float32) / 5


@pytest.mark.parametrize(("start", "end"), [(80, 130), (220, 160), (300, 450)])
def test_pitch_follows_a_glide(start, end):
    truth = np.linspace(start, end, 8000)
    np.testing.assert_allclose(track_pitch(voice(truth)).hertz[2:-2], truth[160::320][2:-2], rtol=0.02)


def test_hiss_has_no_pitch():
    pitch = track_pitch(np.random.default_rng(0).standard_normal(16000).astype(np.float32))
    assert np.isnan(pitch.hertz).mean() > 0.9
    assert np.isfinite(prosody_inputs(pitch)).all()


def test_a_known_usual_pitch_shows_that_a_level_tone_is_high():
    pitch = track_pitch(voice(np.full(8000, 200.0)))
    assert prosody_inputs(pitch)[10, 0] == pytest.approx(0, abs=0.05)
    assert prosody_inputs(pitch, usual_hz=160)[10, 0] > 0.9


def test_the_spectrum_does_not_depend_on_the_gain():
    samples = voice(np.linspace(100, 200, 8000))
    np.testing.assert_allclose(log_mel(level(samples / 20)), log_mel(level(samples)), atol=1e-2)


def test_quiet_around_the_voice_is_dropped_but_for_a_margin():
    frames = sounding_frames(np.pad(voice(np.full(16000, 150.0)), 48000))
    assert 125 < frames.start < 145
    assert 205 < frames.stop < 225


@pytest.mark.parametrize("frames", [1, 380, 381, 700, 701, 9001])
def test_windows_tile_a_take(frames):
    parts = list(windows(frames))
    assert [at for part in parts for at in range(frames)[part.frames][part.kept]] == list(range(frames))
    assert max(part.frames.stop - part.frames.start for part in parts) <= MAX_WINDOW_FRAMES
