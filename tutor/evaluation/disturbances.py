"""What rooms, microphones and telephones do to a take. Each result is what a 16-bit file would hold."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from tutor.acoustic.spectrum import frame_power
from tutor.arrays import SAMPLE_RATE, Floats

_KEPT_SHARE = 0.4
_SIGNAL_TO_NOISE_DB = 15
_SPEECH_RANGE_DB = 25
_TELEPHONE_HZ = (200, 300, 3400, 3600)
"""Nothing passes outside the outer two, and everything between the inner two."""
_QUIET_GAIN, _QUIET_MARGIN_S = 1 / 20, 3
_FULL_SCALE = 2**15


def silence(samples: Floats, random: Generator) -> Floats:
    """As long as the take: a muted microphone's zeros, or an open one's faint hiss."""
    level = random.choice([0, 10 ** (random.uniform(-80, -55) / 20)])
    return _saved(level * random.standard_normal(len(samples)))


def noise_alone(samples: Floats, noises: Sequence[Floats], random: Generator) -> Floats:
    """As long and as loud as the speech: one of `noises` half of the time, or else a hiss or a rumble."""
    if noises and random.random() < 0.5:
        noise = _excerpt(noises, len(samples), random)
    else:
        white = random.standard_normal(len(samples))
        noise = _filtered(white, np.maximum(_hertz(white), 50) ** -random.random())
    return _saved(_with_power(noise, _speech_power(samples)))


def cut_off(samples: Floats) -> Floats:
    return _saved(samples[: round(_KEPT_SHARE * len(samples))])


def with_noise(samples: Floats, noises: Sequence[Floats], random: Generator) -> Floats:
    power = _speech_power(samples) / 10 ** (_SIGNAL_TO_NOISE_DB / 10)
    return _saved(samples + _with_power(_excerpt(noises, len(samples), random), power))


def over_telephone(samples: Floats) -> Floats:
    return _saved(_filtered(samples, np.interp(_hertz(samples), _TELEPHONE_HZ, (0, 1, 1, 0))))


def quiet(samples: Floats) -> Floats:
    return _saved(np.pad(_QUIET_GAIN * samples, _QUIET_MARGIN_S * SAMPLE_RATE))


def _speech_power(samples: Floats) -> float:
    """Pauses are left out, or a slow reader would be given less noise."""
    power = frame_power(samples)
    if not len(power):
        return 0.0
    return float(power[power >= np.percentile(power, 95) / 10 ** (_SPEECH_RANGE_DB / 10)].mean())


def _excerpt(noises: Sequence[Floats], length: int, random: Generator) -> Floats:
    noise = noises[int(random.integers(len(noises)))]
    return noise.take(random.integers(len(noise)) + np.arange(length), mode="wrap")


def _with_power(noise: Floats, power: float) -> Floats:
    scaled: Floats = noise * np.sqrt(power / (noise.var() or 1))
    return scaled


def _hertz(samples: Floats) -> Floats:
    return np.fft.rfftfreq(len(samples), 1 / SAMPLE_RATE)


def _filtered(samples: Floats, gains: Floats) -> Floats:
    return np.fft.irfft(np.fft.rfft(samples) * gains, len(samples))


def _saved(samples: Floats) -> Floats:
    """Turned down where it would clip, since clipping is another fault."""
    peak = np.abs(samples).max(initial=1)
    saved: Floats = (np.round(samples / peak * _FULL_SCALE) / _FULL_SCALE).astype(np.float32)
    return saved
