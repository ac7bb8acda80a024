"""A language's recipe, as models/<code>/recipe.toml gives it."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.paths import MODELS
from tutor.training.corpus import Part


@dataclass(frozen=True)
class Cutting:
    """A set of whole chapters to cut into verses, by a model that learns from `guides`."""

    set: str
    into: str
    minutes: float  # The most to cut for one speaker.
    guides: Sequence[Part]


@dataclass(frozen=True)
class Recipe:
    seed: int
    acoustic: Sequence[Part]
    noise: Sequence[Part]
    scorer: Sequence[Part]
    epochs: int
    scorer_epochs: int
    folds: int = 0
    fold_epochs: int = 0
    common_errors: float = 0
    contrasts: Sequence[str] = ()
    cutting: Cutting | None = None


def load_recipe(code: str) -> Recipe:
    settings = tomllib.loads((MODELS / code / "recipe.toml").read_text("utf-8"))
    for stage in ("acoustic", "noise", "scorer"):
        settings[stage] = [Part(**entry) for entry in settings[stage]]
    if cutting := settings.get("cutting"):
        settings["cutting"] = Cutting(**cutting | {"guides": [Part(**entry) for entry in cutting["guides"]]})
    return Recipe(**settings)
