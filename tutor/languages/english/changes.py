"""Constructs errors: edits after which a right recording of the old text is wrong in one sound."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tutor.languages.english.captions import alternatives
from tutor.languages.english.dictionary import look_up, spellings_of
from tutor.languages.english.joins import Context
from tutor.languages.english.lexicon import is_function_word, pronunciations
from tutor.languages.english.phones import CONSONANTS, VOWELS, Phones, unit_of, units_of
from tutor.languages.english.spoken import Neighbour, Setting, ways_to_say
from tutor.languages.english.tokens import is_in_capitals, read_tokens
from tutor.languages.english.words import Saying, expected_phones, readings_of, stress_of
from tutor.prompt import ABSENT, Change, Prompt


def changes(prompt: Prompt, word: int) -> list[Change]:
    token, context = read_tokens(prompt.text)[word]
    saying, spelling = token.saying, token.saying.spelling
    # For these, the text does not settle what the recording holds.
    if saying.pin or token.optional or not token.is_plain or not pronunciations(spelling):
        return []
    if is_function_word(spelling) or alternatives(saying):
        return []
    pairs = [*_substitutions(saying, context), *_additions(saying, context)]
    if is_in_capitals(prompt.text):
        pairs = [replace(change, replacement=change.replacement.upper()) for change in pairs]
    return [*pairs, *_stress_moves(token.text, saying, context)]


def _passing(saying: Saying, context: Context, sound: int) -> set[str]:
    """Whatever passes as this sound, in any reading."""
    passing = set()
    for reading in readings_of(saying, context):
        slots = [slot for slot in reading.slots if slot.sound == sound]
        passing |= {unit for slot in slots for unit in slot.accepted} if slots else {ABSENT}
    return passing


def _word_for(phones: Phones) -> Saying | None:
    """An ordinary word with one reading, these units and this primary stress."""

    def fits(spelling: str) -> bool:
        readings = pronunciations(spelling)
        return (
            len(spelling) > 2
            and re.search("[aeiouy]", spelling) is not None
            and not is_function_word(spelling)
            and units_of(readings[0]) == units_of(phones)
            and all(a.endswith("1") == b.endswith("1") for a, b in zip(readings[0], phones, strict=True))
            and ways_to_say(spelling.upper(), Setting(Neighbour.ONE, Neighbour.ONE, capitals=True))
            == [spelling]
            and not alternatives(Saying(((spelling,),)))
        )

    def inflections(spelling: str) -> int:
        """The dictionary is full of names, which seldom inflect."""
        base = re.sub("(?<!s)s$|ed$", "", spelling)
        stem = base.removesuffix("e")
        return sum(bool(look_up(one)) for one in (base, f"{base}s", f"{stem}ed", f"{stem}ing", f"{base}ly"))

    best = max(filter(fits, spellings_of(units_of(phones))), key=inflections, default=None)
    return Saying(((best,),)) if best else None


def _substitutions(saying: Saying, context: Context) -> Iterator[Change]:
    phones = expected_phones(saying)
    for at, phone in enumerate(phones):
        said, passing = unit_of(phone), _passing(saying, context, at)
        if ABSENT in passing or phone.endswith("0") or (said in CONSONANTS and len(passing) > 1):
            continue
        for unit in sorted((VOWELS if said in VOWELS else CONSONANTS) - passing):
            other = _word_for((*phones[:at], unit + phone[len(said) :], *phones[at + 1 :]))
            if other and _passing(other, context, at).isdisjoint({*passing, ABSENT}):
                yield Change(other.spelling, "phone", at, said, "/".join(sorted((said, unit))))


def _additions(saying: Saying, context: Context) -> Iterator[Change]:
    phones = expected_phones(saying)
    around = (context.before, *units_of(phones), context.after)
    slots = [slot for reading in readings_of(saying, context) for slot in reading.slots]
    for at in range(len(phones) + 1):
        # A neighbour, or a stop that speakers slip in, would supply the sound.
        near = {unit for slot in slots if slot.sound in (at - 1, at) for unit in slot.accepted}
        for unit in sorted(CONSONANTS - near - set(around[at : at + 2])):
            other = _word_for((*phones[:at], unit, *phones[at:]))
            if other and ABSENT not in _passing(other, context, at):
                yield Change(other.spelling, "phone", at, ABSENT, "missing")


def _stress_moves(text: str, saying: Saying, context: Context) -> Iterator[Change]:
    stress = stress_of(saying)
    if not stress.is_certain:
        return
    (main,) = stress.main
    for target in stress.vowels:
        if target != main and ABSENT not in _passing(saying, context, target):
            moved = [
                unit_of(phone) + "01"[at == target] if at in (main, target) else phone
                for at, phone in enumerate(stress.phones)
            ]
            yield Change(f"{text}{{{' '.join(moved)}}}", "stress", len(moved), stress.phones[main], "stress")
