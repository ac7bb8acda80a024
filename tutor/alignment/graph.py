"""A prompt as a graph: its readings, and the ways in which people stray from them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from typing import NamedTuple

import numpy as np

from tutor.alignment.viterbi import Graph
from tutor.arrays import Floats
from tutor.prompt import ABSENT, Prompt, Slot, Word

PAUSE, FILLER, FREE_WORD = -1, -2, -3
"""In place of a reading: silence, speech outside the text, and a word that has no readings."""

# What each way of straying costs, in nats.
_PAUSE_COST = 2.0
_FILLER_COST = 7.0
_SKIP_COST = 10.0
_GO_BACK_COST = 55.0  # Any less, and a slow reader's long wrong vowel is taken for an earlier word.
_BREAK_OFF_COST = 200.0
_UNASKED_WORD_COST = 3.0

_GO_BACK_WORDS = 6
_LONGEST_OPTIONAL_RUN = 16
_SKIPPED_RUNS = (1, 3, 9)  # A skipped line costs less than its words would one by one.

# How much a frame of some other unit counts for a state. A wrong sound must still hold its slot.
_KNOWN_ERROR = 0.15
_ANY_SPEECH = 0.04
_SPEECH_AS_FILLER = 0.12
_SPEECH_AS_FREE_WORD = 0.25
_SILENCE_AS_SPEECH = 0.004
_SPEECH_AS_SILENCE = 0.001


class Place(NamedTuple):
    """What a state stands for. A pause or filler has the number of the word that follows it.

    A prompt's opening words have numbers below 0, and its closing words follow the text's.
    """

    word: int
    reading: int
    slot: int = 0


@dataclass(frozen=True)
class PromptGraph:
    graph: Graph
    places: Sequence[Place]
    mixtures: Floats
    """(columns, 1 + units): how much each unit's probability counts in each column of the emissions."""


class _Entry(NamedTuple):
    state: int
    cost: float
    pause_before: bool | None = None


class _Exit(NamedTuple):
    state: int
    pause_after: bool | None


def build_graph(prompt: Prompt, units: Mapping[str, int]) -> PromptGraph:
    """`units` gives each unit's column in the model's output, where silence is column 0."""
    builder = _Builder(units)
    unjudged = [[replace(word, optional=True) for word in part] for part in (prompt.opening, prompt.closing)]
    words = [*unjudged[0], *prompt.words, *unjudged[1]]
    pauses, fillers, entries, exits = [], [], [], []
    for index in range(len(words) + 1):
        number = index - len(prompt.opening)
        pauses.append(builder.add_state(Place(number, PAUSE)))
        fillers.append(builder.add_state(Place(number, FILLER)))
        if index < len(words):
            cost = 0.0 if 0 <= number < len(prompt.words) else _UNASKED_WORD_COST
            word_entries, word_exits = builder.add_word(number, words[index], cost)
            entries.append(word_entries)
            exits.append(word_exits)
    skips = [0.0 if word.optional or not word.readings else _SKIP_COST for word in words]

    def onward_from(index: int) -> Iterator[_Entry]:
        """Past optional words, and past one word that was due."""
        skipped = 0.0
        for at in range(index, min(index + _LONGEST_OPTIONAL_RUN, len(words))):
            yield from (entry._replace(cost=entry.cost + skipped) for entry in entries[at])
            if (skipped := skipped + skips[at]) > _SKIP_COST:
                return

    # Stopping early is one decision, however many words are left.
    owed = np.minimum(np.cumsum([0.0, *skips[::-1]])[::-1], _SKIP_COST).tolist()
    initial, final = [(pauses[0], 0.0), (fillers[0], _FILLER_COST)], []
    for index, (pause, filler) in enumerate(zip(pauses, fillers, strict=True)):
        onward = list(onward_from(index))
        afresh, joined = _allowed(onward, paused=True), _allowed(onward, paused=False)
        initial += afresh if index == 0 else []
        final += [(pause, owed[index]), (filler, owed[index])]
        builder.connect(pause, [*afresh, (filler, _FILLER_COST)])
        builder.connect(filler, [*_allowed(onward, paused=None), (pause, _PAUSE_COST)])
        for length in _SKIPPED_RUNS:
            if index + length <= len(words):
                cost = sqrt(_SKIP_COST * sum(skips[index : index + length]))
                builder.connect(pause, [(pauses[index + length], cost)])
        for earlier in entries[max(index - _GO_BACK_WORDS, 0) : index]:
            builder.connect(pause, _allowed(earlier, paused=True), _GO_BACK_COST)
        for state, pause_after in exits[index - 1] if index else ():
            builder.connect(state, [(filler, _FILLER_COST)])
            if pause_after is not True:
                builder.connect(state, joined)
            if pause_after is not False:
                builder.connect(state, [(pause, _PAUSE_COST)])
            final.append((state, owed[index] + (_FILLER_COST if pause_after is False else 0.0)))
    return builder.finish(initial, final)


def _allowed(entries: Iterable[_Entry], paused: bool | None) -> list[tuple[int, float]]:
    return [(state, cost) for state, cost, wanted in entries if None in (paused, wanted) or paused is wanted]


class _Builder:
    def __init__(self, units: Mapping[str, int]) -> None:
        self._units = units
        self._places: list[Place] = []
        self._columns: list[int] = []
        self._arcs: list[tuple[int, int, float]] = []
        self._slot_columns: dict[tuple[tuple[str, ...], tuple[str, ...]], int] = {}
        self._mixtures = [  # In the order of PAUSE, FILLER and FREE_WORD.
            self._mixture(1.0, _SPEECH_AS_SILENCE),
            self._mixture(_SPEECH_AS_FILLER, _SPEECH_AS_FILLER),
            self._mixture(_SPEECH_AS_FILLER, _SPEECH_AS_FREE_WORD),
        ]

    def add_state(self, place: Place, slot: Slot | None = None) -> int:
        state = len(self._places)
        self._places.append(place)
        self._columns.append(self._slot_column(slot) if slot else -place.reading - 1)
        self._arcs.append((state, state, 0.0))
        return state

    def add_word(self, index: int, word: Word, cost: float) -> tuple[list[_Entry], list[_Exit]]:
        """The states by which the word is entered, with their costs, and those by which it is left."""
        if not word.readings:
            state = self.add_state(Place(index, FREE_WORD))
            return [_Entry(state, cost)], [_Exit(state, None)]
        entries, exits = [], []
        for number, reading in enumerate(word.readings):
            before: list[int] = []  # The states that the next slot may follow, past optional ones.
            may_begin = True
            for position, slot in enumerate(reading.slots):
                state = self.add_state(Place(index, number, position), slot)
                self._arcs += [(source, state, 0.0) for source in before]
                if may_begin:
                    entries.append(_Entry(state, cost + reading.cost, reading.pause_before))
                optional = ABSENT in slot.accepted
                before = [*before, state] if optional else [state]
                may_begin &= optional
            exits += [_Exit(state, reading.pause_after) for state in before]
        return entries, exits

    def connect(self, source: int, targets: Iterable[tuple[int, float]], cost: float = 0.0) -> None:
        self._arcs += [(source, target, cost + own_cost) for target, own_cost in targets]

    def finish(self, initial: Sequence[tuple[int, float]], final: Sequence[tuple[int, float]]) -> PromptGraph:
        def weights(costs: Sequence[tuple[int, float]], otherwise: float) -> Floats:
            dense = np.full(len(self._places), -otherwise)
            dense[[state for state, _ in costs]] = [-cost for _, cost in costs]
            return dense

        sources, targets, costs = map(np.array, zip(*self._arcs, strict=True))
        order = np.argsort(targets, kind="stable")
        graph = Graph(
            np.array(self._columns),
            sources[order],
            targets[order],
            -costs[order],
            weights(initial, np.inf),
            weights(final, _BREAK_OFF_COST),
        )
        return PromptGraph(graph, self._places, np.array(self._mixtures, np.float32))

    def _mixture(self, silence: float, speech: float) -> list[float]:
        return [silence] + [speech] * len(self._units)

    def _slot_column(self, slot: Slot) -> int:
        key = (slot.accepted, tuple(slot.errors))
        if key not in self._slot_columns:
            mixture = self._mixture(_SILENCE_AS_SPEECH, _ANY_SPEECH)
            for unit in {*slot.errors, *slot.accepted} - {ABSENT}:
                mixture[self._units[unit]] = 1.0 if unit in slot.accepted else _KNOWN_ERROR
            self._slot_columns[key] = len(self._mixtures)
            self._mixtures.append(mixture)
        return self._slot_columns[key]
