"""Telling, while a take is recorded, when its speaker has finished.

It goes by loudness alone, because voice detectors trained on talk drop long held vowels. The whole take
is weighed again at each step, so speech that begins before the room has been heard still counts.
"""

from array import array
from collections import deque
from enum import Enum, auto
from statistics import median

import numpy as np

from tutor.arrays import FRAME_S, Floats, Ints

GIVE_UP_S = 10.0
_BAND_HZ = (130, 7000)  # Above mains hum and rumble.
_DIGITAL_SILENCE_DB = -110.0
_FAINTEST_VOICE_DB = -70.0
_START_MARGIN_DB, _HOLD_MARGIN_DB = 11.0, 7.0  # Above the noise.
_HOLD_SHARE = 0.4  # Of the way from the noise up to the voice: breath and rustling lie below it.
_VOICE_RANGE_DB = 35.0  # Whatever lies further below the voice's peak is the room.
_FADE_RANGE_DB = 45.0
_SHORTEST_SYLLABLE_FRAMES = 5
_NOISE_FRAMES = 8
_STEADY_FRAMES, _STEADY_DB = round(6 / FRAME_S), 5.0  # Longer and flatter than any held vowel.
_HESITATION_S, _LONGEST_HESITATION_S = 1.5, 5.0
_LONGEST_HABIT_S = 1.5
_SENTENCE_S, _PASSAGE_SHARE, _LONGEST_PARAGRAPH_PAUSE_S = 2.0, 0.3, 3.0


class Hearing(Enum):
    WAITING = auto()
    SPEAKING = auto()
    ENDED = auto()
    GAVE_UP = auto()


class EndOfSpeech:
    """`expected_s` is the least voice that the text can take."""

    def __init__(self, rate: int, patience_s: float, expected_s: float = 0.0) -> None:
        self._patience_s, self._expected_s = patience_s, expected_s
        self._taper = np.hanning(round(rate * FRAME_S))
        hertz = np.fft.rfftfreq(len(self._taper), 1 / rate)
        self._band = (hertz >= _BAND_HZ[0]) & (hertz <= _BAND_HZ[1])
        self._unread: Floats = np.empty(0, np.float32)
        self._latest_db = deque([_DIGITAL_SILENCE_DB] * 5, maxlen=5)
        self._levels_db = array("f")
        self._steady_noise_db = _DIGITAL_SILENCE_DB

    def feed(self, samples: Floats) -> Hearing:
        """Take the next mono samples, however many."""
        self._measure(samples)
        levels = np.array(self._levels_db)
        noise_db = self._noise_db(levels)
        loud = _sustained(levels, max(noise_db + _START_MARGIN_DB, _FAINTEST_VOICE_DB))
        if not len(loud):
            return Hearing.GAVE_UP if len(levels) * FRAME_S >= GIVE_UP_S else Hearing.WAITING
        headroom_db = float(np.percentile(levels[loud], 75)) - noise_db
        margin_db = max(_HOLD_MARGIN_DB, _HOLD_SHARE * headroom_db, headroom_db - _VOICE_RANGE_DB)
        voice = _sustained(levels, noise_db + margin_db)
        voice = voice if len(voice) else loud
        # A voice that fades without a break is followed down to the room's noise.
        fading = levels[voice[-1] :] > noise_db + max(_HOLD_MARGIN_DB, headroom_db - _FADE_RANGE_DB)
        silence_s = (len(fading) - np.logical_and.accumulate(fading).sum()) * FRAME_S
        ended = silence_s >= self._patience_s + self._leeway_s(len(voice) * FRAME_S) + _habit_s(voice)
        return Hearing.ENDED if ended else Hearing.SPEAKING

    def _leeway_s(self, voice_s: float) -> float:
        """The longer the text, and the more of it is left, the likelier a silence is only a pause."""
        hesitation_s = _HESITATION_S + self._expected_s - voice_s if voice_s < self._expected_s else 0
        passage_s = _PASSAGE_SHARE * max(self._expected_s - _SENTENCE_S, 0)
        return min(hesitation_s, _LONGEST_HESITATION_S) + min(passage_s, _LONGEST_PARAGRAPH_PAUSE_S)

    def _measure(self, samples: Floats) -> None:
        size = len(self._taper)
        unread = np.concatenate([self._unread, samples])
        whole = len(unread) // size * size
        frames, self._unread = unread[:whole].reshape(-1, size), unread[whole:]
        spectra = np.fft.rfft((frames - frames.mean(axis=1, keepdims=True)) * self._taper)[:, self._band]
        power = 2 * (np.abs(spectra) ** 2).sum(axis=1) / (size * (self._taper**2).sum())
        for level_db in 10 * np.log10(power + 1e-20):
            self._latest_db.append(level_db)
            self._levels_db.append(median(self._latest_db))  # A median passes over key clicks.

    def _noise_db(self, levels: Floats) -> float:
        """The level of the quietest moments, or of a steady noise that has set in since."""
        if len(levels) >= _STEADY_FRAMES:
            low, high = np.percentile(levels[-_STEADY_FRAMES:], [2, 98])
            if high - low < _STEADY_DB:
                self._steady_noise_db = float(low)
        live = levels[levels > _DIGITAL_SILENCE_DB]
        if len(live) <= _NOISE_FRAMES:
            return 0.0
        # Silence after sound comes from a noise gate. Before any sound, it may be a device that starts late.
        gated = (levels[-_NOISE_FRAMES:] <= _DIGITAL_SILENCE_DB).all()
        quietest = _DIGITAL_SILENCE_DB if gated else np.partition(live, _NOISE_FRAMES)[_NOISE_FRAMES]
        return max(float(quietest), self._steady_noise_db)


def _habit_s(voice: Ints) -> float:
    """A reader who has paused once may well pause again, and for longer."""
    longest = int(np.diff(voice).max(initial=0)) - _SHORTEST_SYLLABLE_FRAMES
    return min(max(longest, 0) * FRAME_S, _LONGEST_HABIT_S)


def _sustained(levels: Floats, threshold_db: float) -> Ints:
    """The frames that end a syllable's length of sound above a threshold."""
    above, gap = np.flatnonzero(levels > threshold_db), _SHORTEST_SYLLABLE_FRAMES - 1
    ends: Ints = above[gap:][above[gap:] - above[:-gap] == gap]
    return ends
