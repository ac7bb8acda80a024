"""Other voices, rooms, noises and microphones, made from the ones at hand."""

from collections.abc import Sequence

import numpy as np

from tutor.acoustic.spectrum import frame_power
from tutor.arrays import SAMPLE_RATE, Floats
from tutor.evaluation.disturbances import over_telephone


class Augmenter:
    def __init__(self, noises: Sequence[Floats], rooms: Sequence[Floats]) -> None:
        self._noises = noises
        self._rooms = [room[np.abs(room).argmax() :][: SAMPLE_RATE // 2] for room in rooms]

    def __call__(self, samples: Floats, speeds: tuple[float, float], random: np.random.Generator) -> Floats:
        """A change of speed moves pitch and formants with it: 1.2 makes a man a woman."""
        before, after = random.integers(SAMPLE_RATE // 3, size=2)
        samples = np.pad(_change_speed(samples, random.uniform(*speeds)), (before, after))
        if random.random() < 0.3:
            samples = self._reverberate(samples, random)
        if random.random() < 0.6:
            noise = self._noise(len(samples), random)
            speech_power = np.percentile(frame_power(samples), 80)
            samples = samples + noise * np.sqrt(speech_power / noise.var() / 10 ** random.uniform(1.0, 3.5))
        samples = _colour(samples, random)
        if random.random() < 0.08:
            samples = over_telephone(samples)
        return samples.astype(np.float32)

    def _reverberate(self, samples: Floats, random: np.random.Generator) -> Floats:
        room = self._rooms[int(random.integers(len(self._rooms)))].copy()
        # A learner sits nearer than these microphones.
        room[SAMPLE_RATE // 400 :] *= random.uniform(0.1, 0.7)
        size = _fast_size(len(samples) + len(room))
        return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(room, size))[: len(samples)]

    def _noise(self, length: int, random: np.random.Generator) -> Floats:
        hiss = random.standard_normal(length)
        if random.random() < 0.3:
            return np.convolve(hiss, random.uniform(0, 0.97) ** np.arange(50), "same")
        noise = self._noises[int(random.integers(len(self._noises)))]
        return np.resize(np.roll(noise, random.integers(len(noise))), length) + 1e-4 * hiss


def _fast_size(length: int) -> int:
    return -(-length // 4096) * 4096


def _change_speed(samples: Floats, speed: float) -> Floats:
    size = _fast_size(len(samples))
    changed = np.fft.irfft(np.fft.rfft(samples, size), round(size / speed / 128) * 128)
    return changed[: len(samples) * len(changed) // size]


def _colour(samples: Floats, random: np.random.Generator) -> Floats:
    """An uneven microphone, at times with a telephone's or a codec's upper limit."""
    size = _fast_size(len(samples))
    hertz = np.fft.rfftfreq(size, 1 / SAMPLE_RATE)
    decibels = np.interp(hertz, [0, 200, 500, 1200, 2500, 5000, 8000], random.normal(0, 3.5, 7))
    if random.random() < 0.15:
        decibels -= ((hertz - random.uniform(3400, 7000)) / 5).clip(0, 80)
    return np.fft.irfft(np.fft.rfft(samples, size) * 10 ** (decibels / 20))[: len(samples)]
