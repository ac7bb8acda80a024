"""Changing a sound's rate and its number of channels."""

from collections.abc import Iterable, Iterator

import av
import numpy as np

from tutor.arrays import SAMPLE_RATE, Floats
from tutor.errors import AudioError

_BATCH_SAMPLES = 1 << 18


def to_mono(channels: Floats) -> Floats:
    """Mix (samples, channels) so that a voice on one channel, or in opposite phase, keeps its level."""
    if channels.shape[1] == 1:
        return channels[:, 0]
    centred = channels - channels.mean(axis=0, dtype=np.float64).astype(np.float32)
    covariance = centred.T @ centred
    sizes = np.sqrt(covariance.diagonal())
    if not sizes.any():
        return channels[:, 0]
    signs = np.where(covariance[sizes.argmax()] < 0, -1, 1)
    mono: Floats = channels @ (signs * sizes.max() / sizes.sum()).astype(np.float32)
    return mono


def frame_of(channels: Floats, rate: int) -> av.AudioFrame:
    """From (samples, channels), of which there are one or two."""
    interleaved = np.ascontiguousarray(channels, np.float32).reshape(1, -1)
    layout = "mono" if channels.shape[1] == 1 else "stereo"
    frame = av.AudioFrame.from_ndarray(interleaved, format="flt", layout=layout)
    frame.sample_rate = rate
    return frame


def convert(frames: Iterable[av.AudioFrame], rate: int = SAMPLE_RATE) -> Floats:
    """Frames of one format as mono float32. Only some seconds of them are held at a time."""
    resampler = av.AudioResampler("flt", rate=rate)
    parts: list[Floats] = [np.empty(0, np.float32)]
    for batch in _batches(frames):
        for part in resampler.resample(batch):
            channels = np.asarray(part.to_ndarray(), np.float32).reshape(part.samples, -1)
            # NaN fails the comparison too. Float files may use the range of integers, but nothing beyond it.
            if not np.abs(channels).max() <= 2.0**32:
                raise AudioError("The recording is damaged: some of its samples are not finite numbers.")
            parts.append(to_mono(channels))
    return np.concatenate(parts)


def resample(samples: Floats, from_rate: int, to_rate: int) -> Floats:
    if from_rate == to_rate or not len(samples):
        return samples
    return convert([frame_of(samples[:, None], from_rate)], to_rate)


def _batches(frames: Iterable[av.AudioFrame]) -> Iterator[av.AudioFrame | None]:
    """Few long frames, since each call of the resampler is costly, then the None that flushes it."""
    waiting = av.AudioFifo()
    for frame in frames:
        frame.pts = None  # The queue refuses time stamps with gaps.
        waiting.write(frame)
        if waiting.samples >= _BATCH_SAMPLES:
            yield waiting.read()
    if waiting.samples:
        yield waiting.read()
    yield None
