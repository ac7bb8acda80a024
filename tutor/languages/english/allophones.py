"""What fluent American and British speakers do inside a word."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.languages.english.forms import Form, Segment, phones_of
from tutor.languages.english.phones import (
    CONSONANTS,
    NASALS,
    OBSTRUENTS,
    STOPS,
    VOICELESS,
    VOWELS,
    Phones,
    group,
    is_vowel,
    units_of,
)
from tutor.prompt import ABSENT

_BEFORE_R = {"IH": "IY", "IY": "IH", "EH": "EY", "EY": "EH", "AE": "EH", "AO": "OW", "OW": "AO", "UW": "UH"}
_BEFORE_NG = {"IH": "IY", "AE": "EY", "EH": "EY"}
_INTRUSIVE = {"N S": "T", "N TH": "T", "M F": "P", "M TH": "P", "M T": "P", "NG TH": "K", "NG S": "K"}
_WITH_YOD = {"T": "CH", "D": "JH", "S": "SH", "Z": "ZH"}


class _Place(NamedTuple):
    phones: Phones
    units: Phones
    at: int

    def phone(self, offset: int = 0) -> str:
        """Empty beyond the word's ends."""
        return self.phones[self.at + offset] if 0 <= self.at + offset < len(self.phones) else ""

    def unit(self, offset: int = 0) -> str:
        return self.units[self.at + offset] if 0 <= self.at + offset < len(self.units) else ""

    def is_weak(self, offset: int = 0) -> bool:
        return self.phone(offset).endswith("0")


def with_allophones(form: Form) -> Form:
    phones = phones_of(form)
    units, widened = units_of(phones), []
    for at, segment in enumerate(form):
        place = _Place(phones, units, at)
        rules = (_vowel, _weak_vowel) if is_vowel(segment.phone) else (_t_or_d, _obstruent, _sonorant)
        widened.append(segment.allowing(unit for rule in rules for unit in rule(place)))
        widened += [Segment(phone, extra=True) for phone in _added_after(place)]
    return tuple(widened)


def _vowel(place: _Place) -> Iterator[str]:
    unit, after = place.unit(), place.unit(1)
    r_starts_syllable = after == "R" and place.unit(2) in VOWELS
    if unit in ("AA", "AO") and (after != "R" or r_starts_syllable):  # cot-caught, British LOT, sorry
        yield from ("AA", "AO")
    if after == "R" and unit in _BEFORE_R:
        yield _BEFORE_R[unit]
    if after == "R" and unit == "UH":  # poor, sure
        yield from ("UW", "AO", "ER")
    if r_starts_syllable and unit == "EH":  # marry
        yield "AE"
    if after == "NG" and unit in _BEFORE_NG:
        yield _BEFORE_NG[unit]
    if unit == "ER" and after in VOWELS:  # British hurry
        yield "AH"
    if unit in ("IH", "IY") and after in ("AH", "ER"):  # idea, real
        yield from ("IH", "IY")
    if unit == "UH" and after not in CONSONANTS:
        yield "UW"
    if unit in ("IH", "IY") and not after and not place.phone().endswith("1"):  # happy
        yield from ("IH", "IY")


def _weak_vowel(place: _Place) -> Iterator[str]:
    unit, before, after = place.unit(), place.unit(-1), place.unit(1)
    if place.phone() in ("AE2", "EH2", "IH2", "AA2", "AH2") and sum(map(is_vowel, place.phones)) > 2:
        yield from ("AH", "IH")
    if not place.is_weak():
        return
    if unit == "ER":
        yield "AH"
        if after in VOWELS or before in VOWELS:  # every, fire
            yield "R"
    elif after and unit not in ("AW", "AY", "OY") and after != "NG":
        yield "AH"
        if unit in ("AH", "EH", "IY", "EY", "AE"):
            yield "IH"
    if unit == "IH" and place.at <= 2 and after:  # prefixes: be-, re-, pre-, ex-
        yield "IY" if before else "EH"
    if unit in ("AH", "UH", "UW") and before in ("Y", "CH", "JH", "ZH") and after:  # regular
        yield from ("UH", "UW")
    if unit == "AH" and after == "L":
        yield "UH"
    if unit in ("IY", "UW") and after in VOWELS:  # happier, usual
        yield "Y" if unit == "IY" else "W"
    if after == "R":
        yield "ER"
    if unit in ("AH", "IH") and _is_droppable(place):
        yield ABSENT


def _is_droppable(place: _Place) -> bool:
    """A schwa that leaves a syllabic consonant (button), or vanishes after the stress (family)."""
    earlier_syllable = any(map(is_vowel, place.phones[: place.at]))
    if place.unit(1) in ("L", "N", "M", "R"):
        return earlier_syllable
    between_voiceless = place.unit(-1) in VOICELESS and place.unit(1) in VOICELESS  # university
    return between_voiceless and place.unit(-1) != place.unit(1) and place.unit(2) in VOWELS


def _t_or_d(place: _Place) -> Iterator[str]:
    unit, before, after = place.unit(), place.unit(-1), place.unit(1)
    if unit not in ("T", "D"):
        return
    after_vowel = before in VOWELS or before == "R"
    before_weak = place.is_weak(1) or place.phone(1) in ("IY2", "OW2", "IH2") or after == "L"
    if before_weak and (after_vowel or (unit == "T" and before in ("N", "L"))):  # flap
        yield from ("T", "D")
    if unit == "T" and before == "N" and before_weak:  # twenty
        yield ABSENT
    if after in ("R", "Y"):  # tree, dry, British tune
        yield _WITH_YOD[unit]
    if before in CONSONANTS - {"R"} and after in CONSONANTS - group("R W Y"):  # facts, handsome
        yield ABSENT
    if unit == "T" and (after_vowel or before == "N"):  # glottal: button, lately
        syllabic_n = place.is_weak(1) and place.unit(2) == "N"
        if syllabic_n or after in STOPS | NASALS | group("L F"):
            yield ABSENT


def _obstruent(place: _Place) -> Iterator[str]:
    unit, before, after = place.unit(), place.unit(-1), place.unit(1)
    if unit == after:
        yield ABSENT
    if unit in ("K", "P") and before in ("S", "NG", "M") and after in ("T", "S", "SH", "TH"):  # asked
        yield ABSENT
    if unit in ("TH", "DH") and after in ("S", "Z"):  # months, clothes
        yield from (ABSENT, "TH", "DH")
    if unit == "S" and after == "T" and place.unit(2) == "R":  # street
        yield "SH"
    if before == "N" and unit in ("CH", "SH") and place.at > 1:  # lunch, mention
        yield from ("CH", "SH")
    if before == "N" and unit == "JH":
        yield "ZH"
    if unit in ("Z", "V", "B", "D") and after in VOICELESS - {"HH"}:  # newspaper, width
        yield {"Z": "S", "V": "F", "B": "P", "D": "T"}[unit]
    if unit == "Z" and not after and before in OBSTRUENTS:  # The z of "bags" is mostly voiceless.
        yield "S"


def _sonorant(place: _Place) -> Iterator[str]:
    unit, before, after = place.unit(), place.unit(-1), place.unit(1)
    if unit == "R" and before in VOWELS and after not in VOWELS:  # British car, near
        yield ABSENT
        if before not in ("AA", "ER"):
            yield from ("AH", "ER")
    if unit == "R" and place.is_weak(-1):  # A weak vowel and an R run into one.
        yield "ER"
    if unit == "R" and before == "ER":
        yield ABSENT
    if unit == "N" and after in ("P", "B", "M", "F", "V"):
        yield "M"
    if unit == "N" and after in ("K", "G"):
        yield "NG"
    if unit == "Y" and before in ("T", "D", "N", "S", "Z", "L", "TH") and after in ("UW", "UH"):
        yield ABSENT
    if unit == "HH" and after == "W":  # which
        yield ABSENT


def _added_after(place: _Place) -> Iterator[str]:
    unit, after = place.unit(), place.unit(1)
    if stop := _INTRUSIVE.get(f"{unit} {after}"):  # prince, warmth
        yield stop
    if unit == "ER" and after in VOWELS:  # "around" as a schwa and an R
        yield "R"
    if unit in ("IY", "EY", "AY", "OY") and after == "L" and not place.unit(2):  # feel, mile
        yield "AH0"
