"""English: General American from the CMU dictionary, with common British forms."""

import re
from collections.abc import Sequence

from tutor.evidence import SoundEvidence
from tutor.languages.base import Language
from tutor.languages.english.joins import Context
from tutor.languages.english.notation import phone_ipa
from tutor.languages.english.phones import UNITS, unit_of
from tutor.languages.english.pinned import parse_pin
from tutor.languages.english.words import Saying, expected_phones, readings_of, sounds_of
from tutor.prompt import Change, Kind, Prompt, Word


class English(Language):
    code = "en"
    name = "English"
    units = UNITS
    accents = ("0", "1")

    def prompt(self, text: str) -> Prompt:
        found = list(re.finditer(r"([A-Za-z][A-Za-z']*)(?:\{(.*?)\})?", text))
        said = [Saying(((m[1].lower(),),), parse_pin(m[2]) if m[2] else None) for m in found]
        ends = [("",), *map(expected_phones, said), ("",)]
        return Prompt("en", text, tuple(
            Word(m[1], m.span(), sounds_of(s), readings_of(s, Context(unit_of(ends[i][-1]), unit_of(ends[i + 2][0]))))
            for i, (m, s) in enumerate(zip(found, said, strict=True))
        ))

    def symbol(self, kind: Kind, heard: str) -> str:
        return heard.rpartition(":")[2]

    def ipa(self, kind: Kind, heard: str) -> str:
        return heard and phone_ipa(self.symbol(kind, heard))

    def explain(self, word: Word, sound: SoundEvidence, heard: str | None) -> str:
        raise NotImplementedError

    def explain_added(self, unit: str) -> str:
        raise NotImplementedError

    def changes(self, prompt: Prompt, word: int) -> Sequence[Change]:
        raise NotImplementedError


LANGUAGE = English()
