"""Changing a sound's rate and its number of channels."""

import av
import numpy as np

from tutor.arrays import Floats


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


def resample(samples: Floats, from_rate: int, to_rate: int) -> Floats:
    if from_rate == to_rate or not len(samples):
        return samples
    plane = np.ascontiguousarray(samples, np.float32)[None]
    frame = av.AudioFrame.from_ndarray(plane, format="flt", layout="mono")
    frame.sample_rate = from_rate
    resampler = av.AudioResampler("flt", "mono", to_rate)
    parts = [part.to_ndarray()[0] for part in (*resampler.resample(frame), *resampler.resample(None))]
    return np.concatenate([np.empty(0, np.float32), *parts])
