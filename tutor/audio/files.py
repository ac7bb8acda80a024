"""Reading recordings."""

from os import PathLike

import av
import numpy as np

from tutor.arrays import SAMPLE_RATE, Floats


def read_audio(path: str | PathLike[str]) -> Floats:
    with av.open(str(path)) as container:
        resampler = av.AudioResampler("flt", "mono", SAMPLE_RATE)
        frames = [*container.decode(audio=0), None]
        return np.concatenate([out.to_ndarray()[0] for frame in frames for out in resampler.resample(frame)])
