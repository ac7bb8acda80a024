"""The errors that learners commonly make in each place, from assets/en/confusions.txt."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from tutor.languages.english.phones import CONSONANTS, VOWELS
from tutor.paths import ASSETS
from tutor.prompt import ABSENT

_GROUPS = {"vowel": VOWELS, "consonant": CONSONANTS}


@dataclass(frozen=True)
class Confusion:
    said: str
    """A unit, `ABSENT`, or an added unit: "+AH" after the one that is due, "AH+" before it."""
    place: str
    weight: float
    first_languages: tuple[str, ...]


@dataclass(frozen=True)
class Likely:
    errors: tuple[tuple[str, float], ...]
    added_before: tuple[str, ...]
    added_after: tuple[str, ...]


@cache
def confusions() -> dict[str, list[Confusion]]:
    """By the unit that is due."""
    table: defaultdict[str, list[Confusion]] = defaultdict(list)
    for line in (ASSETS / "en" / "confusions.txt").read_text(encoding="utf-8").splitlines():
        if fields := line.partition("#")[0].split():
            due, said, place, weight, *languages = fields
            for unit in _GROUPS.get(due) or due.split(","):
                table[unit] += [
                    Confusion(ABSENT if one == "-" else one, place, float(weight), tuple(languages))
                    for one in said.split(",")
                ]
    return dict(table)


@cache
def likely_errors(unit: str, before: str, after: str) -> Likely:
    """`before` and `after` are the neighbours within the word, empty at its ends."""
    places = {
        "any": True,
        "start": not before,
        "end": not after,
        "onset": after in VOWELS,
        "coda": bool(before) and after not in VOWELS,
        "cluster": after in CONSONANTS,
        "start-cluster": not before and after in CONSONANTS,
    }
    weights: dict[str, float] = {}
    for confusion in confusions()[unit]:
        if places[confusion.place]:
            weights[confusion.said] = max(confusion.weight, weights.get(confusion.said, 0))
    return Likely(
        tuple((said, weight) for said, weight in weights.items() if "+" not in said),
        tuple(said[:-1] for said in weights if said.endswith("+")),
        tuple(said[1:] for said in weights if said.startswith("+")),
    )
