"""Differences between American and British speech that depend on the word, not on its sounds alone."""

import re

from tutor.languages.english.forms import Form, Segment
from tutor.languages.english.lexicon import is_bath_word
from tutor.languages.english.phones import group, is_vowel
from tutor.prompt import ABSENT

_BEFORE_BATH = group("F S TH N M V")
_YOD_SPELLINGS = {"T": "t", "D": "d", "N": "n", "TH": "th", "S": "s", "Z": "s"}
_REDUCED_ENDING = re.compile(r"(ary|ory|ery|aries|ories|berry|berries|mony)$")


def with_british(form: Form, spelling: str) -> Form:
    segments = list(form)
    if is_bath_word(spelling):
        for at, segment in enumerate(form[:-1]):
            if segment.unit == "AE" and form[at + 1].unit in _BEFORE_BATH:
                segments[at] = segment.allowing(["AA"])
    vowels = [at for at, segment in enumerate(form) if is_vowel(segment.phone)]
    if len(vowels) > 2 and _REDUCED_ENDING.search(spelling) and form[vowels[-2]].phone.endswith("2"):
        segments[vowels[-2]] = form[vowels[-2]].allowing(["AH", ABSENT])  # dictionary, territory
    if len(vowels) > 1 and spelling.endswith("ile") and form[vowels[-1]].phone == "AH0":
        segments[vowels[-1]] = form[vowels[-1]].allowing(["AY"])  # fragile
    for at in reversed(vowels):
        letters = _YOD_SPELLINGS.get(form[at - 1].unit) if at else None
        if letters and form[at].unit in ("UW", "UH") and re.search(f"{letters}(u|ew|eu)", spelling):
            if letters in ("t", "d"):  # tune, duty
                segments[at - 1] = segments[at - 1].allowing(["CH" if letters == "t" else "JH"])
            segments.insert(at, Segment("Y", extra=True))
    return tuple(segments)
