"""The rules of tajweed, from assets/quran/rules.toml."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from tutor.languages.quran.phones import Phone
from tutor.languages.quran.tables import read_table


@dataclass(frozen=True)
class Tajweed:
    name: str
    marks: frozenset[frozenset[str]]
    on: tuple[str, ...]
    arabic: str
    title: str
    meaning: str
    counts: tuple[float, float] | None
    broken: Mapping[str, Sequence[str]]
    heard: bool

    @property
    def family(self) -> str:
        """The scale that its length is counted on."""
        return "madd" if self.name.startswith("madd") else "ghunna"


@cache
def all_rules() -> dict[str, Tajweed]:
    return {
        name: Tajweed(
            name,
            frozenset(frozenset(together.split("+")) for together in row["marks"]),
            tuple(row.get("on", ())),
            row["arabic"],
            row["title"],
            row["meaning"],
            (row["counts"][0], row["counts"][1]) if "counts" in row else None,
            row.get("broken", {}),
            row.get("heard", True),
        )
        for name, row in read_table("rules").items()
    }


def rule_of(phone: Phone) -> str | None:
    return _first_match(phone.symbol, phone.marks)


@cache
def _first_match(symbol: str, marks: frozenset[str]) -> str | None:
    for rule in all_rules().values():
        if any(together <= marks for together in rule.marks) and (not rule.on or symbol in rule.on):
            return rule.name
    return None
