"""Puts an error into plain words."""

from tutor.evidence import SoundEvidence
from tutor.languages.english.notation import advice, entry, phone_ipa
from tutor.languages.english.numbers import ordinal
from tutor.languages.english.phones import is_vowel, unit_of
from tutor.languages.english.stress import read_name
from tutor.prompt import ABSENT, Word


def _named(phone: str) -> str:
    return f"/{phone_ipa(phone)}/ as in “{entry(phone)['example']}”"


def explain_phone(sound: SoundEvidence, heard: str | None) -> str:
    due = unit_of(sound.due or sound.sound.expected)
    shown = f"{due}0" if phone_ipa(f"{due}0") == sound.sound.ipa else due
    how = entry(shown)["how"]
    if heard is None:
        return f"The {_named(shown)} was not quite right. {how}"
    if heard == ABSENT:
        return f"You left out the {_named(shown)}. {how}"
    if phone_ipa(shown) == phone_ipa(due):  # The pairs' advice is about full vowels.
        how = advice()["pairs"].get(f"{due} {heard}", how)
    return f"You said {_named(heard)} instead of {_named(shown)}. {how}"


def explain_stress(word: Word, sound: SoundEvidence, heard: str | None) -> str:
    if ":" in sound.due:
        syllable, _ = read_name(sound.due)
    else:  # No pattern was judged, as in a word that was left out.
        vowels = [one.expected for one in word.sounds if one.kind == "phone" and is_vowel(one.expected)]
        syllable = vowels.index(sound.sound.expected) + 1
    due, how = ordinal(str(syllable))[0], advice()["general"]["stress"]
    if not heard:
        return f"Stress the {due} syllable of “{word.text}”. {how}"
    said = ordinal(str(read_name(heard)[0]))[0]
    return f"You stressed the {said} syllable of “{word.text}”; stress the {due}. {how}"


def explain_added(unit: str) -> str:
    general = advice()["general"]
    how = advice()["added"].get(unit) or general["added_vowel" if is_vowel(unit) else "added_consonant"]
    return f"You added {_named('AH0' if unit == 'AH' else unit)}. {how}"
