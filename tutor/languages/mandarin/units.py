"""What the model tells apart, and which of those units may stand for a syllable's final."""

from tutor.languages.mandarin.pinyin import FINALS, INITIALS, PALATALS, SIBILANTS, Syllable, is_real

APICAL = "ii"
"""The vowel of zi and zhi. One unit serves both, so that zh said as z is one error."""
ERHUA = "er"

# Finals too rare to learn: the units that pass, for each slot.
FOLDED = {
    "o": (("ou", "uo", "ao", "e"),),
    "io": (("iu", "iao"),),
    "iai": (("i",), ("ai",)),
    "ueng": (("u",), ("eng", "ong")),
}
FINAL_UNITS = (*(final for final in FINALS if final not in FOLDED), APICAL)
UNITS = (*INITIALS, *FINAL_UNITS)
TREBLE_UNITS = frozenset({*SIBILANTS, *PALATALS, "f"} - {"r"})

# A wrong initial can force another final: shang said with x is xiang, and fa with h is hua.
_AFTER_PALATAL = {
    **{APICAL: "i", "a": "ia", "e": "ie", "ao": "iao", "ou": "iu", "an": "ian", "en": "in", "ang": "iang"},
    **{"eng": "ing", "ong": "iong", "u": "v", "uo": "ve", "uan": "van", "un": "vn"},
}
# No ü here: xu said with a plain u is an error in the final itself.
_AFTER_SIBILANT = {after: plain for plain, after in _AFTER_PALATAL.items() if not after.startswith("v")}
_AFTER_H = {"a": "ua", "ei": "ui", "an": "uan", "en": "un", "ang": "uang"}

_BEFORE_ERHUA = {
    **dict.fromkeys(("a", "ai", "an", "ang"), ("a", ERHUA)),
    **dict.fromkeys(("e", "ei", "en", "eng", APICAL), ("e", ERHUA)),
    **dict.fromkeys(("ian", "iang"), ("ia",)),
    **dict.fromkeys(("i", "in", "ing"), ("i", "ie")),
    **dict.fromkeys(("uai", "uan", "uang"), ("ua",)),
    **dict.fromkeys(("ui", "un", "ong"), ("u", "uo")),
    **dict.fromkeys(("v", "vn", "van"), ("v", "ve")),
}


def final_unit(syllable: Syllable) -> str:
    """The unit of a final; one that is folded into others keeps its name."""
    if syllable.final == "i" and syllable.initial in SIBILANTS:
        return APICAL
    return "uo" if syllable.final == "o" and syllable.initial in ("b", "p", "m", "f") else syllable.final


def final_slots(syllable: Syllable) -> tuple[tuple[str, ...], ...]:
    """For each slot of a final, its erhua aside, the unit that is due and the others that pass."""
    unit = final_unit(syllable)
    if unit in FOLDED:
        return FOLDED[unit]
    passing = [unit, *_forced(syllable.initial, unit)]
    if syllable.erhua:
        passing += _BEFORE_ERHUA.get(unit, ())
    return (tuple(dict.fromkeys(passing)),)


def spelling(unit: str) -> str:
    return "i" if unit == APICAL else unit.replace("v", "ü")


def _forced(initial: str, unit: str) -> tuple[str, ...]:
    """The final that is heard only if the initial is wrong, which then takes all the blame."""
    if initial in SIBILANTS:
        other = _AFTER_PALATAL.get(unit)
    elif initial in PALATALS:
        other = _AFTER_SIBILANT.get(unit)
    else:
        other = _AFTER_H.get(unit) if initial == "f" else None
    return (other,) if other and (APICAL in (unit, other) or not is_real(initial, other)) else ()
