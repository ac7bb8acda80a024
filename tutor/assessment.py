"""What a learner is told about a take."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from tutor.prompt import Kind, Length


class Verdict(StrEnum):
    CORRECT = "correct"
    SPECIFIC_ERROR = "specific_error"
    REPEAT = "repeat"
    UNIDENTIFIED_ERROR = "unidentified_error"
    NOT_ASSESSED = "not_assessed"

    @property
    def is_error(self) -> bool:
        return self in (Verdict.SPECIFIC_ERROR, Verdict.UNIDENTIFIED_ERROR)


@dataclass(frozen=True)
class Candidate:
    """One of a sound's best two alternatives."""

    heard: str
    correct: bool
    probability: float


@dataclass(frozen=True)
class SoundAssessment:
    kind: Kind
    expected: str
    ipa: str
    heard: str | None
    """Empty when the sound was left out; None when the tutor cannot say."""
    heard_ipa: str | None
    start_s: float | None
    end_s: float | None
    score: int | None
    gop: float | None
    confidence: float | None
    alternatives: tuple[Candidate, ...]
    verdict: Verdict
    message: str | None
    length: Length | None = None
    """For a sound that must be held."""


@dataclass(frozen=True)
class WordAssessment:
    text: str
    start_s: float | None
    end_s: float | None
    score: int | None
    verdict: Verdict
    sounds: tuple[SoundAssessment, ...]


@dataclass(frozen=True)
class Extra:
    kind: str
    word: int
    heard: str
    start_s: float
    end_s: float
    verdict: Verdict
    message: str


@dataclass(frozen=True)
class Correction:
    """One thing to work on, and every word that it concerns."""

    verdict: Verdict
    words: tuple[int, ...]
    expected: str | None
    heard: str | None
    message: str


@dataclass(frozen=True)
class Assessment:
    verdict: Verdict
    reason: str | None
    scores: Mapping[str, int | None]
    measures: Mapping[str, float | None]
    corrections: tuple[Correction, ...]
    extra: tuple[Extra, ...]
    words: tuple[WordAssessment, ...]

    def to_dict(self) -> dict[str, Any]:
        """The form that `tutor score --json` prints."""
        return _plain_fields(vars(self))


_AS_THEY_ARE = frozenset({str, int, float, bool, type(None)})


def _plain_fields(fields: Mapping[str, Any]) -> dict[str, Any]:
    """`dataclasses.asdict` keeps tuples and enums, and its deep copies take longer than judging does."""
    return {name: value if type(value) in _AS_THEY_ARE else _plain(value) for name, value in fields.items()}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [item if type(item) in _AS_THEY_ARE else _plain(item) for item in value]
    if hasattr(value, "__dataclass_fields__"):
        return _plain_fields(vars(value))
    if isinstance(value, str):
        return str(value)
    return _plain_fields(value) if isinstance(value, Mapping) else value
