"""Builds a prompt's word from the ways in which a token is spoken."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from tutor.languages.mandarin.confusions import confusions
from tutor.languages.mandarin.ipa import HALF_THIRD, final_ipa, unit_ipa
from tutor.languages.mandarin.pinyin import TONES
from tutor.languages.mandarin.sandhi import Spoken
from tutor.languages.mandarin.tokens import Token
from tutor.languages.mandarin.units import ERHUA, final_slots
from tutor.languages.matching import match_sounds
from tutor.prompt import ABSENT, Overlay, Pattern, Reading, Slot, Sound, Word

SANDHI_ARROW = "→"
_OTHER_READING_COST = 1.5


def merge_tones(options: Sequence[tuple[Spoken, ...]]) -> list[tuple[Spoken, ...]]:
    """Options that differ only in tone become one, which accepts the tones of all."""
    merged: dict[tuple[str, ...], tuple[Spoken, ...]] = {}
    for option in options:
        key = tuple(spoken.syllable.letters for spoken in option)
        merged[key] = tuple(
            Spoken(first.syllable, tuple(dict.fromkeys(first.tones + other.tones)))
            for first, other in zip(merged.get(key, option), option, strict=True)
        )
    return list(merged.values())


def build_word(token: Token, options: Sequence[tuple[Spoken, ...]], *, ends_phrase: bool) -> Word:
    if not options:
        return Word(token.text, token.span, (), (), optional=token.kind == "symbol")
    first = options[0]
    sounds = [
        sound
        for at, spoken in enumerate(first, 1)
        for sound in _sounds(spoken, before_pause=ends_phrase and at == len(first))
    ]
    readings = [_reading(first, option) for option in options]
    if {tone for option in options for tone in option[0].tones} == set(TONES):  # No tone could be wrong.
        readings = [replace(reading, overlays=()) for reading in readings]
    choices = {one.marked: f"{token.text}{{{one.numbered}}}" for one in token.choices}
    caption = " ".join(map(_caption, first))
    return Word(
        token.text, token.span, tuple(sounds), tuple(readings), caption, choices if len(choices) > 1 else {}
    )


def sound_indices(first: Sequence[Spoken]) -> list[tuple[int, int, int]]:
    """Each syllable's initial, final and tone in the word's sounds. The final serves a missing initial."""
    indices = []
    start = 0
    for spoken in first:
        final = start + bool(spoken.syllable.initial)
        indices.append((start, final, final + 1))
        start = final + 2
    return indices


def _caption(spoken: Spoken) -> str:
    written, said = spoken.syllable, spoken.syllable.in_tone(spoken.tones[0])
    return written.marked if written == said else f"{written.marked}{SANDHI_ARROW}{said.marked}"


def _sounds(spoken: Spoken, *, before_pause: bool) -> list[Sound]:
    syllable, tone = spoken.syllable, str(spoken.tones[0])
    return [
        *([Sound("initial", syllable.initial, unit_ipa(syllable.initial))] if syllable.initial else []),
        Sound("final", syllable.final + "r" * syllable.erhua, final_ipa(syllable)),
        Sound("tone", tone, HALF_THIRD if tone == "3" and not before_pause else unit_ipa(tone)),
    ]


@cache
def _slot(sound: int, accepted: tuple[str, ...], accent: str | None, *, bare: bool = False) -> Slot:
    """A `bare` slot opens a syllable that has no initial, where one may wrongly be added."""
    errors = {unit: one.weight for unit, one in confusions(accepted[0]).items() if unit not in accepted}
    return Slot(sound, accepted, errors, tuple(confusions(ABSENT)) if bare else (), accent=accent)


@cache
def _overlay(sound: int, slots: tuple[int, ...], tones: tuple[int, ...]) -> Overlay:
    patterns = {tone: Pattern(str(tone), (str(tone),) * len(slots)) for tone in TONES}
    errors = tuple(pattern for tone, pattern in patterns.items() if tone not in tones)
    return Overlay(sound, slots, tuple(patterns[tone] for tone in tones), errors)


def _reading(first: tuple[Spoken, ...], option: tuple[Spoken, ...]) -> Reading:
    indices = sound_indices(first)
    served = match_sounds([one.syllable.letters for one in first], [one.syllable.letters for one in option])
    slots: list[Slot] = []
    overlays = []
    for (syllable, tones), at in zip(option, served, strict=True):
        initial, final, tone = indices[at]
        accent = str(tones[0]) if len(tones) == 1 else None
        if syllable.initial:
            slots.append(_slot(initial, (syllable.initial,), None))
        start = len(slots)
        slots += [
            _slot(final, accepted, accent, bare=not (syllable.initial or place))
            for place, accepted in enumerate(final_slots(syllable))
        ]
        if syllable.erhua:
            slots.append(Slot(final, (ERHUA,), {ABSENT: 1.0}, accent=accent))
        overlays.append(_overlay(tone, tuple(range(start, len(slots))), tones))
    return Reading(tuple(slots), tuple(overlays), cost=0.0 if option == first else _OTHER_READING_COST)
