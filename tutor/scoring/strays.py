"""Speech that strays from the text, told apart by what it holds."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tutor.acoustic.model import Frames
from tutor.alignment.aligner import Alignment, align
from tutor.alignment.graph import FILLER
from tutor.arrays import Floats
from tutor.evidence import StrayKind
from tutor.prompt import Prompt, Reading, Word
from tutor.scoring.layout import Layout

_LEAST_FRAMES = 6  # Anything shorter is a click, a breath or the edge of a word.
_LONGEST_WORD_FRAMES = 100
_SWAP_REACH = 4
_LEAST_FIT = -1.2
_HESITATION_FRAMES = 10


class Stray(NamedTuple):
    kind: StrayKind
    word: int
    """The word that it is an attempt at, or else the one that it comes before."""
    start: int
    end: int


def find_strays(
    prompt: Prompt, frames: Frames, alignment: Alignment, layout: Layout, columns: Mapping[str, int]
) -> Iterator[Stray]:
    segments = alignment.segments
    for attempt in alignment.attempts:
        start, end = segments[attempt.first].start, segments[attempt.last - 1].end
        if attempt != (counted := layout.attempts.get(attempt.word)) and end - start >= _LEAST_FRAMES:
            yield Stray("repeat" if counted else "swap", attempt.word, start, end)
    for place, start, end, _ in segments:
        if place.reading != FILLER:
            continue
        speech = start + np.flatnonzero(frames.units[start:end, 0] < np.log(0.5))
        if len(speech) >= _LEAST_FRAMES:
            following = min(max(place.word, 0), len(prompt.words))
            start, end = int(speech[0]), int(speech[-1]) + 1
            voiced = float(np.isfinite(frames.pitch.hertz[start:end]).mean())
            kind, word = _identify(prompt, following, frames.units[start:end], voiced, layout, columns)
            yield Stray(kind, word, start, end)


def _identify(
    prompt: Prompt, following: int, heard: Floats, voiced: float, layout: Layout, columns: Mapping[str, int]
) -> tuple[StrayKind, int]:
    def fits(word: Word) -> bool:
        alone = align(Prompt(prompt.language, word.text, (word,)), heard, columns)
        total = sum(alone.emissions[start:end, column].sum() for _, start, end, column in alone.segments)
        return bool(word.readings and alone.attempts and total > _LEAST_FIT * len(heard))

    words = prompt.words
    if len(heard) <= _LONGEST_WORD_FRAMES:
        for near in range(max(following - _SWAP_REACH, 0), min(following + _SWAP_REACH, len(words))):
            if near not in layout.attempts and fits(words[near]):
                return "swap", near
        for near in range(max(following - 1, 0), min(following + 1, len(words))):
            if fits(words[near]):
                return "repeat", near
        if following < len(words) and fits(_beginnings(words[following])):
            return "false_start", following
    # "Um" and "er" are a held voice on one or two sounds, in any language.
    commonest = np.sort(np.bincount(heard.argmax(axis=1)))[-2:].sum()
    held = len(heard) >= _HESITATION_FRAMES and voiced > 0.6 and commonest > 0.7 * len(heard)
    return "hesitation" if held else "speech", following


def _beginnings(word: Word) -> Word:
    slots = word.readings[0].slots if word.readings else ()
    return replace(word, readings=tuple(Reading(slots[:count]) for count in range(1, len(slots))))
