"""Errors in words: what was heard, what was due, and how to say it."""

from tutor.evidence import SoundEvidence
from tutor.languages.quran import lengths
from tutor.languages.quran.confusions import tip
from tutor.languages.quran.rules import all_rules
from tutor.languages.quran.tables import read_table
from tutor.languages.quran.units import DOUBLED, LETTERS, LONG, SHORT, SINGLE
from tutor.prompt import ABSENT, Length, Sound

_SHADDA = "ّ"
_WEIGHTS = {"r": "light", "rr": "light", "ll": "light", "rˤ": "heavy", "rˤrˤ": "heavy", "lˤlˤ": "heavy"}


def label(sound: Sound) -> str:
    if sound.kind == "rule":
        return all_rules()[sound.expected].arabic
    return _letter(sound.expected) or _other(sound.expected)[1]


def explain_phone(sound: SoundEvidence, heard: str | None) -> str:
    due = sound.due
    if heard is None:
        return f"This did not sound like {_name(due)}. {_advice(due)}"
    if heard == ABSENT:
        return _sentences(f"The recitation left out {_name(due)}.", _advice(due), tip(due, heard))
    if heard == SINGLE.get(due):
        return (
            f"The shadda on {_letter(heard)} was lost. Hold the letter for the time of two before its vowel."
        )
    if heard == DOUBLED.get(due):
        return f"A shadda was added to {_letter(due)}. Say the letter once, without leaning on it."
    if due in LONG and heard == due[0]:
        return (
            f"Here {_name(due)} was cut to {_name(heard)}, which can change the word. Hold it for two counts."
        )
    if due in SHORT and heard in LONG and heard[0] == due:
        return f"Here {_name(due)} grew into {_name(heard)}, which adds a letter. Keep it to one count."
    if due in _WEIGHTS and heard in _WEIGHTS and _letter(due)[0] == _letter(heard)[0]:
        rule = all_rules()["tafkhim" if _WEIGHTS[due] == "heavy" else "tarqiq"]
        return f"The {_letter(due)} sounded {_WEIGHTS[heard]}, against {rule.arabic}. {rule.meaning}"
    return _sentences(f"Heard {_name(heard)} where {_name(due)} is due.", _advice(due), tip(due, heard))


def explain_rule(sound: SoundEvidence, heard: str | None) -> str:
    rule = all_rules()[sound.due]
    named = f"{rule.title[0].upper()}{rule.title[1:]} ({rule.arabic})"
    if sound.length and heard in (lengths.SHORT, lengths.LONG):
        held, due = _counts(max(round(sound.length.counts), 1)), _permitted(sound.length)
        return f"{named} was too {heard}: about {held}, where it takes {due}. {rule.meaning}"
    return f"{named} was not heard here. {rule.meaning}"


def explain_added(unit: str) -> str:
    return f"The recitation added {_name(unit)} where a sukun is due. Go straight on to the next letter."


def _permitted(length: Length) -> str:
    return f"{length.least:g}" if length.least == length.most else f"{length.least:g} to {length.most:g}"


def _counts(number: int) -> str:
    return "1 count" if number == 1 else f"{number} counts"


def _letter(symbol: str) -> str:
    return LETTERS[SINGLE[symbol]] + _SHADDA if symbol in SINGLE else LETTERS.get(symbol, "")


def _other(symbol: str) -> list[str]:
    row: list[str] = read_table("letters")["others"][symbol]
    return row


def _name(symbol: str) -> str:
    return _letter(symbol) or _other(symbol)[0]


def _advice(symbol: str) -> str:
    single = SINGLE.get(symbol, symbol)
    if single in LETTERS:
        return f"The letter {LETTERS[single]} is made {read_table('letters')['places'][single]}."
    return _other(symbol)[2]


def _sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
