"""The one engine for every language: from a recording and a prompt to evidence."""

from dataclasses import dataclass
from functools import cache
from os import PathLike
from threading import Lock

import numpy as np

from tutor.acoustic.encoder import Encoder
from tutor.acoustic.model import AcousticModel, Frames
from tutor.arrays import FRAME_SAMPLES, SAMPLE_RATE, Floats
from tutor.audio.files import read_audio
from tutor.errors import AudioError
from tutor.evidence import Evidence
from tutor.languages import load_language
from tutor.parallel import in_parallel
from tutor.paths import MODELS
from tutor.prompt import Prompt
from tutor.scoring import refusals
from tutor.scoring.features import examine
from tutor.scoring.findings import Inventory
from tutor.scoring.report import Report, unheard
from tutor.scoring.scorer import Scorer

__all__ = ["Audio", "Hearing", "gather_evidence", "in_parallel", "listen", "warm_up", "weigh"]

Audio = str | PathLike[str] | Floats
"""A file, or mono samples at 16 kHz."""


@dataclass(frozen=True)
class Hearing:
    """The costly part of an assessment, which does not depend on the text."""

    duration_s: float
    frames: Frames | None
    refusal: str | None


def gather_evidence(audio: Audio, prompt: Prompt, *, usual_hz: float | None = None) -> Evidence:
    """`usual_hz` is the speaker's median pitch, when other takes have shown it."""
    return weigh(listen(audio, prompt.language, usual_hz), prompt)


def listen(audio: Audio, language: str, usual_hz: float | None = None) -> Hearing:
    samples = read_audio(audio) if isinstance(audio, str | PathLike) else np.asarray(audio, np.float32)
    if samples.ndim != 1 or not np.isfinite(samples).all():
        raise AudioError("Samples must be finite numbers in one channel, at 16 kHz.")
    duration_s = len(samples) / SAMPLE_RATE
    if refusal := refusals.before_listening(samples):
        return Hearing(duration_s, None, refusal)
    frames = warm_up(language).acoustic.hear(samples, usual_hz)
    return Hearing(duration_s, frames, refusals.after_listening(samples, frames))


def weigh(hearing: Hearing, prompt: Prompt) -> Evidence:
    def refuse(reason: str | None) -> Evidence:
        return Evidence(prompt, hearing.duration_s, tuple(map(unheard, prompt.words)), refusal=reason)

    frames, models = hearing.frames, warm_up(prompt.language)
    if frames is None or hearing.refusal:
        return refuse(hearing.refusal)
    examination = examine(prompt, frames, models.inventory)
    if examination is None:
        return refuse(refusals.against_text(prompt, frames, p_other_text=1.0))
    scored = models.scorer.score(examination.inputs)
    if refusal := refusals.against_text(prompt, frames, scored.p_other_text):
        return refuse(refusal)
    report = Report(prompt, examination, scored, frames.first_frame)
    words = report.words()
    pitch_hz = np.full(round(hearing.duration_s * SAMPLE_RATE) // FRAME_SAMPLES, np.nan, np.float32)
    pitch_hz[frames.first_frame :][: len(frames.units)] = frames.pitch.hertz
    return Evidence(prompt, hearing.duration_s, words, report.extra(), report.summary(words), pitch_hz=pitch_hz)


@dataclass(frozen=True)
class Models:
    acoustic: AcousticModel
    inventory: Inventory
    scorer: Scorer


_loading = Lock()


def warm_up(language: str) -> Models:
    """A language's models, loaded once however many threads ask."""
    with _loading:
        return _load(language)


@cache
def _load(code: str) -> Models:
    language, folder = load_language(code), MODELS / code
    return Models(
        AcousticModel(_encoder(), folder / "head.onnx"),
        Inventory(language.units, language.accents, np.load(folder / "durations.npy")),
        Scorer(folder / "scorer.onnx"),
    )


@cache
def _encoder() -> Encoder:
    return Encoder(MODELS / "encoder.onnx")
