"""From beats to counts, and from counts to the chance that a length is wrong."""

from math import log

import numpy as np

from tutor.languages.quran.tables import read_table
from tutor.prompt import Length

SHORT, LONG = "short", "long"
"""What `heard` holds for a length that is wrong."""

_SOFTNESS = 0.03  # The odds change by e for each 3% that a length moves.
_SUREST = 12.0


def to_counts(family: str, beats: float) -> float:
    """Reciters hold six counts for far more than three times two, so the scale bends."""
    points = np.array(read_table("lengths")["scale"][family])
    return float(np.interp(beats, points[:, 0], points[:, 1]))


def fault(family: str, length: Length) -> tuple[str, float]:
    """The way in which a length is likeliest to be wrong, and the chance that it is."""
    table = read_table("lengths")
    floor = table["too_short"][family].get(f"{length.least:g}")
    ceiling = table["too_long"][family].get(f"{length.most:g}")
    counts = max(length.counts, 0.01)
    beyond = {
        SHORT: log(floor / counts) if floor else -np.inf,
        LONG: log(counts / ceiling) if ceiling else -np.inf,
    }
    way = max(beyond, key=beyond.__getitem__)
    is_brief = way == SHORT and length.least <= 2
    return way, _chance(beyond[way]) * (table["brief"]["surest"] if is_brief else 1)


def chance_of_a_short_vowel(beats: float) -> float:
    """By the clock alone. To a model that learnt from reciters, a fast reader's long vowels sound short."""
    return _chance(log(read_table("lengths")["brief"]["longest_short_vowel"] / max(beats, 0.01)))


def _chance(beyond: float) -> float:
    return float(1 / (1 + np.exp(-np.clip(beyond / _SOFTNESS, -_SUREST, _SUREST))))
