"""A language's practice test, from its `exam.toml`."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from tutor.errors import TutorError
from tutor.languages import load_language
from tutor.paths import ASSETS
from tutor.prompt import Prompt

_PATIENCE_S = 8.0  # The clock is running, and a reader may be stuck on an item or scrolling.


@dataclass(frozen=True)
class Rule:
    label: str
    count: str
    """The name of what it counts: see `tutor.practice.counts`."""
    each: float = 0.0
    steps: Sequence[Sequence[float]] = ()
    """Pairs of a count and the points that are lost from that count on."""

    def points(self, count: int) -> float:
        stepped = max((points for least, points in self.steps if count >= least), default=0.0)
        return round(self.each * count + stepped, 2)


@dataclass(frozen=True)
class Part:
    title: str
    instructions: str
    limit_s: int
    points: int
    rules: Sequence[Rule]
    texts: Sequence[str]
    """One for each paper."""
    citation: bool = False
    """Its items stand alone, and are due in their fullest forms."""
    unjudged: str = ""
    """What an examiner would weigh and the tutor does not."""


@dataclass(frozen=True)
class Exam:
    language: str
    title: str
    notice: str
    defect_from: float
    error_from: float
    parts: Mapping[str, Part]

    def part(self, name: str) -> Part:
        if name not in self.parts:
            raise TutorError(f"The test has no part {name!r}: choose one of {', '.join(self.parts)}.")
        return self.parts[name]

    def prompt(self, part: Part, paper: int = 1) -> Prompt:
        if not 1 <= paper <= len(part.texts):
            raise TutorError(f"There is no paper {paper}: choose one from 1 to {len(part.texts)}.")
        return replace(load_language(self.language).prompt(part.texts[paper - 1]), patience_s=_PATIENCE_S)


def has_exam(language: str) -> bool:
    return _file(language).is_file()


@cache
def load_exam(code: str) -> Exam:
    language = load_language(code)
    if not has_exam(code):
        raise TutorError(f"There is no practice test for {language.name}.")
    try:
        table = tomllib.loads(_file(code).read_text("utf-8-sig"))
        table["parts"] = {
            name: Part(**part | {"rules": [Rule(**rule) for rule in part["rules"]]})
            for name, part in table["parts"].items()
        }
        return Exam(code, **table)
    except (ValueError, KeyError, TypeError) as error:
        raise TutorError(f"The practice test {_file(code)} cannot be read ({error}).") from error


def _file(language: str) -> Path:
    return ASSETS / language / "exam.toml"
