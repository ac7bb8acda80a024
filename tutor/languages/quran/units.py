"""The phonemizer's symbols, and the units that the model hears them as."""

from tutor.prompt import ABSENT

LETTERS = {
    **{"ʔ": "ء", "b": "ب", "t": "ت", "θ": "ث", "ʒ": "ج", "ħ": "ح", "x": "خ", "d": "د", "ð": "ذ", "r": "ر"},
    **{"rˤ": "ر", "z": "ز", "s": "س", "ʃ": "ش", "sˤ": "ص", "dˤ": "ض", "tˤ": "ط", "ðˤ": "ظ", "ʕ": "ع"},
    **{"ɣ": "غ", "f": "ف", "q": "ق", "k": "ك", "l": "ل", "m": "م", "n": "ن", "h": "ه", "w": "و", "j": "ي"},
}
DOUBLED = {single: single * 2 for single in LETTERS if single not in ("ʔ", "ɣ")} | {"m": "m̃", "n": "ñ"}
"""Each letter under a shadda."""
SINGLE = {double: single for single, double in DOUBLED.items()} | {"lˤlˤ": "l"}
SHORT = ("a", "i", "u")
LONG = ("a:", "aˤ:", "i:", "u:")
VOWELS = (*SHORT, *LONG, "e:")
HUMS = ("ŋ", "w̃", "j̃")
ECHO = "Q"

_STAND_INS = {
    **{DOUBLED[single]: (single,) for single in ("θ", "ħ", "x", "ʕ", "h")},
    "e:": ("i:", "a:", "aˤ:"),
    "ʔ̞": ("ʔ", "h", ABSENT),
}
"""Symbols too rare to learn, and what each may be heard as."""
UNHEARD = ("e:", "ʔ̞")
"""Imala and tashil. What they may be heard as includes the very errors that teachers warn of."""
_ALIKE = {"a:": ("aˤ:",), "aˤ:": ("a:",)}  # An alif takes its weight from the letter before it.

SYMBOLS = (*LETTERS, *SINGLE, *SHORT, *LONG, *HUMS, ECHO, "e:", "ʔ̞")
UNITS = tuple(symbol for symbol in SYMBOLS if symbol not in _STAND_INS)

_IPA = {"ñ": "nː", "m̃": "mː", "lˤlˤ": "ɫː", ECHO: "ᵊ"}


def heard_as(symbol: str) -> tuple[str, ...]:
    """The units that pass for a symbol, the usual one first."""
    return _STAND_INS.get(symbol) or (symbol, *_ALIKE.get(symbol, ()))


def to_ipa(symbol: str) -> str:
    plain = _IPA.get(symbol) or (f"{SINGLE[symbol]}ː" if symbol in SINGLE else symbol)
    return plain.replace(":", "ː").replace("ʒ", "d͡ʒ")


def distance(one: str, other: str) -> float:
    """For lining up two readings: a vowel should never stand opposite a letter."""
    if one == other:
        return 0
    if (one in VOWELS) != (other in VOWELS) or ECHO in (one, other):
        return 2.5
    return 0.5 if SINGLE.get(one, one)[0] == SINGLE.get(other, other)[0] else 1
