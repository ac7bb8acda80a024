"""Builds a prompt's word from the ways in which a token is spoken."""

from collections.abc import Sequence
from functools import cache, lru_cache

from tutor.languages.mandarin.analysis import Entry
from tutor.languages.mandarin.confusions import confusions
from tutor.languages.mandarin.ipa import HALF_THIRD, final_ipa, unit_ipa
from tutor.languages.mandarin.pinyin import FULL_TONES, TONES, Syllable
from tutor.languages.mandarin.sandhi import Spoken
from tutor.languages.mandarin.units import ERHUA, final_slots, spelling
from tutor.languages.matching import match_sounds
from tutor.prompt import ABSENT, Overlay, Pattern, Reading, Slot, Sound, Word

SANDHI_ARROW = "→"
_OTHER_READING_COST = 1.5


def build_word(entry: Entry) -> Word:
    token = entry.token
    if not entry.options:
        return Word(token.text, token.span, (), (), optional=token.kind == "symbol")
    sounds, readings, caption = _spoken(
        entry.options, entry.if_paused, entry.starts_phrase, entry.ends_phrase
    )
    return Word(token.text, token.span, sounds, readings, caption, _choices(token.text, token.choices))


@lru_cache(maxsize=10_000)
def _choices(text: str, syllables: tuple[Syllable, ...]) -> dict[str, str]:
    return {one.marked: f"{text}{{{one.numbered}}}" for one in syllables} if len(syllables) > 1 else {}


@lru_cache(maxsize=10_000)
def _spoken(
    options: tuple[tuple[Spoken, ...], ...],
    if_paused: tuple[tuple[bool, tuple[Spoken, ...]], ...],
    starts_phrase: bool,
    ends_phrase: bool,
) -> tuple[tuple[Sound, ...], tuple[Reading, ...], str]:
    first = options[0]
    sounds = tuple(
        sound
        for at, spoken in enumerate(first, 1)
        for sound in _sounds(spoken, before_pause=ends_phrase and at == len(first))
    )
    # A syllable with nothing to lean on is not neutral, however softly it is said.
    tones: tuple[int, ...] = FULL_TONES if starts_phrase and len(first) == 1 else TONES
    passing = [*options, *(option for _, option in if_paused)]
    if {tone for option in passing for tone in option[0].tones}.issuperset(tones):
        tones = ()  # No tone could be wrong.
    readings = [_reading(first, option, tones) for option in options]
    readings += [_reading(first, option, tones, pause_after=paused) for paused, option in if_paused]
    return sounds, tuple(readings), " ".join(map(_caption, first))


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
        Sound("final", spelling(syllable.final) + "r" * syllable.erhua, final_ipa(syllable)),
        Sound("tone", tone, HALF_THIRD if tone == "3" and not before_pause else unit_ipa(tone)),
    ]


@cache
def _slot(sound: int, accepted: tuple[str, ...], accent: str | None, *, bare: bool = False) -> Slot:
    """A `bare` slot opens a syllable that has no initial, where one may wrongly be added."""
    errors = {unit: one.weight for unit, one in confusions(accepted[0]).items() if unit not in accepted}
    return Slot(sound, accepted, errors, tuple(confusions(ABSENT)) if bare else (), accent=accent)


@cache
def _overlay(sound: int, slots: tuple[int, ...], tones: tuple[int, ...], heard: tuple[int, ...]) -> Overlay:
    patterns = {tone: Pattern(str(tone), (str(tone),) * len(slots)) for tone in TONES}
    errors = tuple(patterns[tone] for tone in heard if tone not in tones)
    return Overlay(sound, slots, tuple(patterns[tone] for tone in tones), errors)


def _reading(
    first: tuple[Spoken, ...],
    option: tuple[Spoken, ...],
    heard: tuple[int, ...],
    pause_after: bool | None = None,
) -> Reading:
    """`heard` holds the tones that may be heard here; with none, tones are not judged."""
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
        if heard:
            overlays.append(_overlay(tone, tuple(range(start, len(slots))), tones, heard))
    return Reading(
        tuple(slots), tuple(overlays), pause_after, 0.0 if option == first else _OTHER_READING_COST
    )
