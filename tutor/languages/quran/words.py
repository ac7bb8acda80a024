"""A word's forms as the sounds and readings of a prompt."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from tutor.languages.matching import match_sounds
from tutor.languages.quran.confusions import confusions
from tutor.languages.quran.forms import Form
from tutor.languages.quran.phones import Phone, Phones, symbols
from tutor.languages.quran.rules import rule_of
from tutor.languages.quran.units import LETTERS, SHORT, distance, heard_as, to_ipa
from tutor.prompt import Reading, Rule, Slot, Sound, Word

_LIPS_NEARLY_CLOSED = frozenset({"iqlab", "ikhfaa_shafawi"})  # Closing them fully is also taught.
_GLIDES = ("j", "w")
_VOWEL_LIKE = ("ʕ", "ɣ", *_GLIDES)


def build_word(text: str, forms: Sequence[Form]) -> Word:
    """Its sounds are the first form's phones, then the rules on them. It has no place in a text yet."""
    first = forms[0].phones
    sounds = [Sound("phone", phone.symbol, to_ipa(phone.symbol), phone.letters) for phone in first]
    rule_sounds = {}
    for at, phone in enumerate(first):
        if name := rule_of(phone):
            rule_sounds[at] = len(sounds)
            sounds.append(Sound("rule", name, to_ipa(phone.symbol), phone.letters))
    readings: list[Reading] = []
    for form in forms:
        _add(readings, _reading(form, first, rule_sounds))
    return Word(text, (0, 0), tuple(sounds), tuple(readings))


def _reading(form: Form, first: Phones, rule_sounds: dict[int, int]) -> Reading:
    served = _served(symbols(first), symbols(form.phones))
    rules = []
    for at, (phone, sound) in enumerate(zip(form.phones, served, strict=True)):
        name = rule_of(phone)
        # A sound that has taken in another reading's extra phones has no times of its own.
        if name and sound in rule_sounds and served.count(sound) == 1:
            is_leen = name.startswith("madd") and phone.symbol in _GLIDES  # It starts with the fatha before.
            rules.append(Rule(rule_sounds[sound], name, (served[at - 1], sound) if is_leen else (sound,)))
    slots = tuple(
        _slot(sound, _accepted(phone), _has_sukun(form.phones, at))
        for at, (phone, sound) in enumerate(zip(form.phones, served, strict=True))
    )
    return Reading(
        slots,
        pause_before=form.pause_before,
        pause_after=form.pause_after,
        cost=form.cost,
        rules=tuple(rules),
    )


def _add(readings: list[Reading], new: Reading) -> None:
    """One reading serves where a pause changes nothing."""
    for at, old in enumerate(readings):
        if replace(new, pause_after=old.pause_after, cost=old.cost) == old and new.cost >= old.cost:
            if old.pause_after not in (None, new.pause_after):
                if new.cost > old.cost:
                    continue
                readings[at] = replace(old, pause_after=None)
            return
    readings.append(new)


def _accepted(phone: Phone) -> tuple[str, ...]:
    closed = ("m̃", "m") if phone.marks & _LIPS_NEARLY_CLOSED else ()
    return tuple(dict.fromkeys((*heard_as(phone.symbol), *closed, *phone.also)))


def _has_sukun(phones: Phones, at: int) -> bool:
    """Only where a vowel would stand out: a bounce, or the release of a last letter, is too like one."""
    if at + 1 == len(phones) or phones[at].symbol in _VOWEL_LIKE:
        return False
    return phones[at].symbol in LETTERS and phones[at + 1].symbol in LETTERS


@cache
def _slot(sound: int, accepted: tuple[str, ...], has_sukun: bool) -> Slot:
    errors = {said: weight for said, weight in confusions(accepted[0]).items() if said not in accepted}
    return Slot(sound, accepted, errors, added_after=SHORT if has_sukun else ())


def _served(first: tuple[str, ...], other: tuple[str, ...]) -> tuple[int, ...]:
    """Forms differ at their edges, so only what follows their common start needs lining up."""
    same = 0
    while same < min(len(first), len(other)) - 1 and first[same] == other[same]:
        same += 1
    return (*range(same), *(same + at for at in match_sounds(first[same:], other[same:], distance)))
