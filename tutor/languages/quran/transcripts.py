"""Everyday vowelled Arabic words, which lend the model ordinary voices. They follow no tajweed."""

import re
import unicodedata

from tutor.errors import TextError
from tutor.languages.quran.forms import Form
from tutor.languages.quran.phones import Phone
from tutor.languages.quran.units import DOUBLED, LETTERS
from tutor.languages.quran.words import build_word
from tutor.prompt import ABSENT, Word

_SYMBOLS = {letter: symbol for symbol, letter in LETTERS.items()} | dict.fromkeys("اأإؤئ", "ʔ")
_VOWELS = {"َ": "a", "ِ": "i", "ُ": "u"}
_LENGTHENS = {"ا": "a", "ى": "a", "ي": "i", "و": "u"}
_HEAVY = ("x", "sˤ", "dˤ", "ɣ", "tˤ", "q", "ðˤ", "rˤ")
_SHADDA = "ّ"
_CLUSTER = re.compile("([ء-ي])([َ-ْ]*)")
_SILENT_LAM = re.compile(f"(?<=^اَ)ل(?=.[َ-ِ]?{_SHADDA})")


def everyday_word(text: str) -> Word:
    spelling = _SILENT_LAM.sub("", unicodedata.normalize("NFC", text))
    if _CLUSTER.sub("", spelling):
        raise TextError(f"“{text}” is not one vowelled Arabic word.")
    phones: list[Phone] = []
    for letter, marks in _CLUSTER.findall(spelling):
        if phones and not marks and phones[-1].symbol == _LENGTHENS.get(letter):
            vowel = phones.pop().symbol
            phones.append(Phone("aˤ:" if vowel == "a" and phones[-1].symbol in _HEAVY else f"{vowel}:"))
        elif letter == "ة":
            phones.append(Phone("h", also=(ABSENT,)))
        elif letter == "ر":  # Everyday speech does not keep to the rules of its weight.
            light = "ِ" in marks or ("َ" not in marks and bool(phones) and phones[-1].symbol[0] == "i")
            phones.append(Phone("r", also=("rˤ",)) if light else Phone("rˤ", also=("r",)))
        else:
            phones.append(Phone(DOUBLED[_SYMBOLS[letter]] if _SHADDA in marks else _SYMBOLS[letter]))
        phones += [Phone(_VOWELS[mark]) for mark in marks if mark in _VOWELS]
    return build_word(text, [Form(tuple(phones))])
