"""Playing a take, or a stretch of it."""

import numpy as np

from tutor.arrays import SAMPLE_RATE, Floats
from tutor.audio.convert import resample
from tutor.audio.devices import sound_system
from tutor.evidence import Span

_MARGIN_S = 0.04  # A boundary may be a frame or two off.
_FADE_SAMPLES = 80
_LEAD_S = 0.1  # Speakers that wake up, or stop, swallow a moment.


def stretch(samples: Floats, span: Span) -> Floats:
    """A span with a small margin, faded so that its edges do not click."""
    start = max(round((span.start_s - _MARGIN_S) * SAMPLE_RATE), 0)
    cut = samples[start : round((span.end_s + _MARGIN_S) * SAMPLE_RATE)]
    rising = np.minimum(np.arange(len(cut), dtype=np.float32) / _FADE_SAMPLES, 1)
    faded: Floats = cut * rising * rising[::-1]
    return faded


def play(samples: Floats) -> None:
    """Start playing in place of whatever is playing, and return."""
    with sound_system("Nothing can be played: connect speakers or headphones.") as sounddevice:
        rate = round(sounddevice.query_devices(kind="output")["default_samplerate"])
        sounddevice.play(np.pad(resample(samples, SAMPLE_RATE, rate), round(_LEAD_S * rate)), rate)


def stop_playing() -> None:
    with sound_system("The replay cannot be stopped.") as sounddevice:
        sounddevice.stop()
