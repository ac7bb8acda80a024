"""A language's acoustic model: the shared encoder and the language's head."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tutor.acoustic.encoder import Encoder, Window, windows
from tutor.acoustic.pitch import Pitch, prosody_inputs, track_pitch
from tutor.acoustic.sessions import open_session
from tutor.acoustic.spectrum import cut, level, sounding_frames
from tutor.arrays import FRAME_SAMPLES, Floats
from tutor.parallel import in_parallel
from tutor.progress import Progress

_LONE_WORD_FRAMES, _PADDING_FRAMES = 90, 35


@dataclass(frozen=True)
class Frames:
    """What the model makes of each frame of a take's sounding part. It knows nothing of the text."""

    units: Floats
    """(frames, 1 + units): log-probabilities, silence first."""
    accents: Floats
    """(frames, accents): log-probabilities."""
    states: Floats
    """(frames, width): the encoder's states, in their main components."""
    pitch: Pitch
    first_frame: int
    """Where these frames begin in the recording."""


class AcousticModel:
    def __init__(self, encoder: Encoder, head: Path) -> None:
        self._encoder = encoder
        self._head = open_session(head)

    def hear(self, recording: Floats, usual_hz: float | None, progress: Progress) -> Frames:
        """`recording` is mono at 16 kHz, and at least a frame long."""
        sounding = sounding_frames(recording)
        samples = level(cut(recording, sounding))
        pitch = track_pitch(samples)
        prosody = prosody_inputs(pitch, usual_hz)

        def run(window: Window) -> list[Floats]:
            inputs = {
                "states": self._encode(samples, window),
                "prosody": prosody[window.frames],
            }
            return [output[window.kept] for output in self._head.run(None, inputs)]

        parts = list(windows(len(prosody)))
        outputs = []
        for output in in_parallel(run, parts) if len(parts) > 1 else map(run, parts):
            outputs.append(output)
            progress(len(outputs) / len(parts))
        units, accents, states = map(np.concatenate, zip(*outputs, strict=True))
        return Frames(units, accents, states, pitch, sounding.start)

    def _encode(self, samples: Floats, window: Window) -> Floats:
        """A head has heard few voices say a lone word, and does better when the window is a sentence's."""
        frames = len(samples) // FRAME_SAMPLES
        if frames >= _LONE_WORD_FRAMES:
            return self._encoder.encode_window(samples, window)
        padded = np.pad(samples, _PADDING_FRAMES * FRAME_SAMPLES)
        return self._encoder.encode(padded)[_PADDING_FRAMES:][:frames]
