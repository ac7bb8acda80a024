"""Reading recordings."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from os import PathLike
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np

from tutor.arrays import SAMPLE_RATE, Floats
from tutor.audio.convert import to_mono
from tutor.errors import AudioError

LONGEST_TAKE_S = 30 * 60
_BATCH_SAMPLES = 1 << 18


def read_audio(path: str | PathLike[str]) -> Floats:
    """A file's first sound track as mono float32 at 16 kHz. Raises `AudioError`."""
    try:
        # Given a name, FFmpeg would take "take:1.wav" for a protocol; given an open file, it only reads.
        with Path(path).open("rb") as file:
            parts = _decode(file) if file.peek(1) else []
    except (av.FFmpegError, ValueError) as error:
        raise AudioError(f"{path} is not a recording that can be read, or it is damaged.") from error
    except OSError as error:
        raise AudioError(f"Cannot open {path}: {error.strerror or error}.") from error
    if not parts:
        raise AudioError(f"There is no sound in {path}.")
    return np.concatenate(parts)


def _decode(file: BinaryIO) -> list[Floats]:
    # The empty whitelist keeps a playlist from opening the files and addresses that it lists.
    with av.open(file, "r", container_options={"protocol_whitelist": ""}) as source:
        if not source.streams.audio:
            return []
        frames = _frames(source, source.streams.audio[0])
        # Joined files can change their rate or channels midway, which one resampler cannot follow.
        runs = groupby(frames, lambda frame: (frame.sample_rate, frame.layout.name, frame.format.name))
        return [mono for _, run in runs if len(mono := _convert(run))]


def _frames(source: av.container.InputContainer, stream: av.AudioStream) -> Iterator[av.AudioFrame]:
    # Packets give the length far sooner than decoding does, and unlike a header they do not guess it.
    packets, ticks, tick_s = [], 0, float(stream.time_base or 0)
    for packet in source.demux(stream):
        packets.append(packet)
        ticks += packet.duration or 0
        _check_length(ticks * tick_s)
    seconds = 0.0
    for packet in packets:
        with suppress(av.InvalidDataError):  # A stray tag or a cut-off end spoils only its own packet.
            for frame in stream.decode(packet):
                seconds += frame.samples / frame.sample_rate
                _check_length(seconds)
                yield frame


def _check_length(seconds: float) -> None:
    if seconds > LONGEST_TAKE_S + 1:  # Codecs pad a little.
        raise AudioError(f"The recording is longer than {LONGEST_TAKE_S // 60} minutes: cut it into parts.")


def _convert(frames: Iterable[av.AudioFrame]) -> Floats:
    resampler = av.AudioResampler("flt", rate=SAMPLE_RATE)
    parts = [
        part.to_ndarray().reshape(part.samples, -1)
        for batch in _batches(frames)
        for part in resampler.resample(batch)
    ]
    if not parts:
        return np.empty(0, np.float32)
    channels = np.concatenate(parts, dtype=np.float32)
    # NaN fails the comparison too. Float files may use the range of integers, but nothing beyond it.
    if not np.abs(channels).max() <= 2.0**32:
        raise AudioError("The recording is damaged: some of its samples are not finite numbers.")
    return to_mono(channels)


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
