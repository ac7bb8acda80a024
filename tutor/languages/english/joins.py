"""What fluent speakers do where one word runs into the next."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tutor.languages.english.forms import Form
from tutor.languages.english.lexicon import is_function_word, word_lists
from tutor.languages.english.phones import CONSONANTS, NASALS, STOPS, VOICELESS, VOWELS, group
from tutor.prompt import ABSENT

_LIPS, _BACK = group("P B M"), group("K G")
_AT_LIPS = {"T": "P", "D": "B", "N": "M"}
_AT_BACK = {"T": "K", "D": "G", "N": "NG"}
_PALATAL = {"T": "CH", "D": "JH", "S": "SH", "Z": "ZH"}
_DEVOICED = {"Z": "S", "V": "F", "DH": "TH", "D": "T", "JH": "CH"}
_SWALLOWED_BY = {
    "P": group("B"),
    "B": group("P"),
    "K": group("G"),
    "G": group("K"),
    "D": group("T DH JH CH N"),
    "S": group("SH Z"),
    "Z": group("S SH"),
    "TH": group("DH"),
    "DH": group("TH"),
    "V": group("F"),
    "N": group("M"),
}


class Context(NamedTuple):
    """The units on either side of a word; empty at punctuation and at the text's ends."""

    before: str = ""
    after: str = ""
    before_to: bool = False


def with_joins(form: Form, spelling: str, context: Context) -> Form:
    segments = list(form)
    own = [at for at, segment in enumerate(form) if not segment.extra]
    units = ["", *(form[at].unit for at in own)]
    grammatical = is_function_word(spelling)
    last, first = own[-1], own[0]
    segments[last] = form[last].allowing(_ending(units[-2], units[-1], context.after, grammatical))
    if units[-2] == "N" and units[-1] in ("T", "D"):  # With the stop gone, the n meets the next word.
        segments[own[-2]] = form[own[-2]].allowing(_assimilated("N", context.after))
    if context.before_to and spelling in word_lists()["joins"]["voiceless_before_to"]:
        segments[-2:] = [one.allowing([_DEVOICED.get(one.unit, one.unit)]) for one in segments[-2:]]
    if grammatical:
        segments[first] = segments[first].allowing(_beginning(context.before, units[1], spelling))
    return tuple(segments)


def _assimilated(unit: str, after: str) -> Iterator[str]:
    if after in _LIPS and unit in _AT_LIPS:
        yield _AT_LIPS[unit]
    if after in _BACK and unit in _AT_BACK:
        yield _AT_BACK[unit]
    if unit in _PALATAL and (after == "Y" or (after in ("SH", "CH", "JH") and unit in ("S", "Z"))):
        yield _PALATAL[unit]


@cache
def _ending(before: str, unit: str, after: str, grammatical: bool) -> frozenset[str]:
    return frozenset(_at_end(before, unit, after, grammatical))


def _at_end(before: str, unit: str, after: str, grammatical: bool) -> Iterator[str]:
    yield from _assimilated(unit, after)
    after_vowel = before in VOWELS or before == "R"
    if unit == after and unit in CONSONANTS - {"CH", "JH"}:  # "which chair" keeps both
        yield ABSENT
    if after in _SWALLOWED_BY.get(unit, ()):
        yield ABSENT
    may_devoice = unit in _DEVOICED and (unit != "D" or grammatical or not after_vowel)  # bad/bat stay apart
    if may_devoice and (after in VOICELESS - {"HH"} or (grammatical and unit == "Z")):
        yield _DEVOICED[unit]
    if unit == "T" and (after_vowel or before == "N") and (after in VOWELS or after == "HH"):  # flap
        yield "D"
        if before == "N":
            yield ABSENT
    if unit == "D" and after_vowel and after in VOWELS and grammatical:
        yield "T"
    if unit == "T" and (after in CONSONANTS - {"HH"} or (grammatical and after not in VOWELS)):
        yield ABSENT  # glottal, unreleased, or dropped between consonants
    if unit == "D" and after in CONSONANTS - {"HH"} and (grammatical or not after_vowel):
        yield ABSENT
    if unit == "V" and grammatical and after in CONSONANTS:  # cup of tea
        yield ABSENT
    if unit == "K" and before == "S" and after in STOPS | NASALS:  # ask me
        yield ABSENT
    if unit == "AH" and after in VOWELS and not grammatical:  # the idea(r) of
        yield "ER"


def _beginning(before: str, unit: str, spelling: str) -> Iterator[str]:
    if unit == "Y" and before in _PALATAL:  # did you
        yield ABSENT
    if unit == "DH" and before in ("N", "L", "Z", "S", "TH", "DH"):  # in the, is that
        yield ABSENT
    if unit == "HH" and before and spelling in word_lists()["joins"]["silent_h"]:
        yield ABSENT
    if unit == "T" and spelling == "to" and (before in VOWELS or before in ("R", "N", "D")):
        yield "D"
