"""The errors that learners commonly make, from assets/zh/confusions.toml."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from tutor.languages.mandarin.tables import read_table
from tutor.prompt import ABSENT


@dataclass(frozen=True)
class Confusion:
    contrast: str
    weight: float
    advice: str


@cache
def _by_due() -> dict[str, dict[str, Confusion]]:
    found: dict[str, dict[str, Confusion]] = defaultdict(dict)
    for group in read_table("confusions")["confusion"]:
        for pair in group["pairs"]:
            units = [ABSENT if unit == "-" else unit for unit in pair.split()]
            for due, heard, way in zip(units, units[::-1], (group["first"], group["second"]), strict=True):
                found[due][heard] = Confusion(group["contrast"], way["weight"], way["advice"])
    return dict(found)


def confusions(due: str) -> Mapping[str, Confusion]:
    """What is commonly said in place of a unit or a tone. For `ABSENT`, what is commonly added."""
    return _by_due().get(due, {})
