"""Mandarin as the engine sees it."""

from collections.abc import Sequence

from tutor.evidence import SoundEvidence
from tutor.languages.base import Language
from tutor.languages.mandarin.analysis import analyse
from tutor.languages.mandarin.confusions import confusions
from tutor.languages.mandarin.ipa import unit_ipa
from tutor.languages.mandarin.pinyin import TONES
from tutor.languages.mandarin.units import UNITS, spelling
from tutor.languages.mandarin.words import build_word
from tutor.prompt import Change, Kind, Prompt, Word

_LIST_PATIENCE_S = 3.0


class Mandarin(Language):
    code = "zh"
    name = "Mandarin"
    units = UNITS
    accents = tuple(map(str, TONES))

    def prompt(self, text: str) -> Prompt:
        analysis = analyse(text)
        words = tuple(build_word(entry.token, entry.options) for entry in analysis.entries)
        return Prompt(self.code, text, words, _LIST_PATIENCE_S if analysis.is_list else Prompt.patience_s)

    def symbol(self, kind: Kind, heard: str) -> str:
        return spelling(heard)

    def ipa(self, kind: Kind, heard: str) -> str:
        return unit_ipa(heard)

    def explain(self, word: Word, sound: SoundEvidence, heard: str | None) -> str:
        known = confusions(sound.due).get(heard or "")
        return f"It is {spelling(sound.due)}. {known.advice if known else ''}".strip()

    def explain_added(self, unit: str) -> str:
        return f"You added {spelling(unit)}."

    def changes(self, prompt: Prompt, word: int) -> Sequence[Change]:
        return ()
