"""Puts errors into words."""

from tutor.evidence import SoundEvidence
from tutor.languages.mandarin.confusions import confusions
from tutor.languages.mandarin.pinyin import INITIALS, NEUTRAL, parse_syllable
from tutor.languages.mandarin.tables import read_table
from tutor.languages.mandarin.units import APICAL, ERHUA, FOLDED, spelling
from tutor.languages.mandarin.words import SANDHI_ARROW
from tutor.prompt import ABSENT, Word


def explain_unit(word: Word, sound: SoundEvidence, heard: str | None) -> str:
    unit = sound.due or sound.nearest
    is_suffix = sound.sound.expected != ERHUA or word.text.endswith(("儿", "兒"), 1)
    if unit == ERHUA and is_suffix and not word.text.isdigit():
        problem = "was missing" if heard == ABSENT else "was not right"
        return f"The r that ends the syllable {problem}. {read_table('advice')['erhua']}"
    # A final keeps its own spelling where the model knows it under another, as the o of bo.
    shown = sound.sound.expected if sound.sound.expected in FOLDED else unit
    kind = "initial" if unit in INITIALS else "final"
    if heard is None:
        problem = f"The {kind} {_name(shown)} was not right."
    elif heard == ABSENT:
        problem = f"The {kind} {_name(shown)} was missing."
    else:
        problem = f"You said {_name(heard)}, it is {_name(shown)}."
    return f"{problem} {_advice(unit, heard)}"


def explain_tone(word: Word, sound: SoundEvidence, heard: str | None) -> str:
    due = sound.due or sound.sound.expected
    opening = f"You said {_tone(heard)}" if heard else "The tone was not right"
    return f"{opening}, it is {_tone(due)} in “{word.text}”{_reading(word, sound)}. {_advice(due, heard)}"


def explain_added(unit: str) -> str:
    known = confusions(ABSENT).get(unit)
    return f"You added {_name(unit)}. {known.advice if known else read_table('advice')['added']}"


def _name(unit: str) -> str:
    return "i (as in zi)" if unit == APICAL else spelling(unit)


def _tone(tone: str | int) -> str:
    return "the neutral tone" if int(tone) == NEUTRAL else f"tone {tone}"


def _advice(due: str, heard: str | None) -> str:
    known = None if heard is None else confusions(due).get(heard)
    return known.advice if known else str(read_table("advice")["sounds"][due])


def _reading(word: Word, sound: SoundEvidence) -> str:
    """The syllable's pinyin and, after sandhi, its written and spoken tones."""
    tones = [one for one in word.sounds if one.kind == "tone"]
    captions = [
        caption for one, caption in zip(tones, word.caption.split(), strict=True) if one == sound.sound
    ]
    if len(set(captions)) != 1 or sound.due != sound.sound.expected:
        return ""
    written, _, spoken = captions[0].partition(SANDHI_ARROW)
    if not spoken or not (syllable := parse_syllable(written)):
        return "" if written == word.text else f" ({written})"
    if syllable.tone == 3:
        cause = "another third tone"
    else:
        cause = "a fourth tone" if sound.due == "2" else "tones 1, 2 and 3"
    return (
        f": it is written with {_tone(syllable.tone)} ({written}) "
        f"but spoken with {_tone(sound.due)} ({spoken}) before {cause}"
    )
