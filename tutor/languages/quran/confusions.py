"""The errors that learners are known to make, as weights for the aligner and the scorer."""

from functools import cache

from tutor.languages.quran.tables import read_table
from tutor.languages.quran.units import DOUBLED, SINGLE, UNITS

_SHADDA = 0.6
_REVERSED = 0.5


@cache
def confusions(due: str) -> dict[str, float]:
    """The units that are said in place of one, each with a weight from 0 to 1."""
    found = dict(_listed(due))
    if single := SINGLE.get(due):
        alike = {DOUBLED.get(said, said): weight for said, weight in _listed(single).items()}
        found = {**alike, single: _SHADDA, **found}
    elif due in DOUBLED:
        found.setdefault(DOUBLED[due], _SHADDA * _REVERSED)
    return {said: weight for said, weight in found.items() if said in UNITS or not said}


def tip(due: str, said: str) -> str:
    """Advice on one confusion, where there is some."""
    pair = (SINGLE.get(due, due), SINGLE.get(said, said))
    rows = read_table("confusions")["confusion"]
    return next((str(row.get("tip", "")) for row in rows if (row["due"], row["said"]) == pair), "")


def _listed(due: str) -> dict[str, float]:
    rows = read_table("confusions")["confusion"]
    backward = {row["due"]: row["weight"] * _REVERSED for row in rows if row["said"] == due}
    return backward | {row["said"]: row["weight"] for row in rows if row["due"] == due}
