"""The best path through a graph whose states each last one frame or more."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from tutor.arrays import Floats, Ints
from tutor.progress import Progress, unwatched

_BLOCK_FRAMES = 100
_KEPT_BLOCKS = 150  # Earlier ones are worked out again, or half an hour would take 400 MB.


@dataclass(frozen=True)
class Graph:
    """States are numbered roughly in the order in which they are passed. All weights are logs."""

    columns: Ints
    """(states,): the column of the emissions that each state reads."""
    sources: Ints
    targets: Ints
    """(arcs,), ascending. Every state has an arc to itself."""
    weights: Floats
    initial: Floats
    final: Floats


@dataclass(frozen=True)
class _Block:
    first_state: int
    scores: Floats
    """(1 + frames, band + 1). Row 0 is the frame before; the last column is every state outside the band."""
    sources: Ints
    weights: Floats
    arc_edges: Ints


def best_path(
    graph: Graph, emissions: Floats, behind: int = 300, ahead: int = 900, progress: Progress = unwatched
) -> Ints:
    """The state at each frame of `emissions` (frames, columns).

    Only a band of states around the best so far is followed, so time and memory grow with the
    frames alone. The path is exact when the graph fits in the band.
    """
    states = len(graph.columns)
    arc_edges = np.searchsorted(graph.targets, np.arange(states + 1))
    latest = (graph.initial + emissions[0, graph.columns]).astype(np.float32)
    steps: list[Callable[[], _Block]] = []
    recent: deque[_Block] = deque(maxlen=_KEPT_BLOCKS)
    for start in range(1, len(emissions), _BLOCK_FRAMES):
        first = max(min(int(latest.argmax()) - behind, states - behind - ahead), 0)
        last = min(first + behind + ahead, states)
        heard = emissions[start : start + _BLOCK_FRAMES]
        steps.append(
            partial(_advance, graph, arc_edges[first : last + 1], first, latest[first:last].copy(), heard)
        )
        recent.append(steps[-1]())
        latest = np.full(states, -np.inf, np.float32)
        latest[first:last] = recent[-1].scores[-1, :-1]
        progress(start / len(emissions))
    path = [int((latest + graph.final).argmax())]
    for step in reversed(steps):
        path += _trace_back(recent.pop() if recent else step(), path[-1])
    return np.array(path[::-1])


def _advance(graph: Graph, arc_edges: Ints, first: int, latest: Floats, emissions: Floats) -> _Block:
    band = len(latest)
    heard = emissions.take(graph.columns[first : first + band], axis=1)
    arcs = slice(arc_edges[0], arc_edges[-1])
    sources, weights = graph.sources[arcs] - first, graph.weights[arcs].astype(np.float32)
    sources[(sources < 0) | (sources >= band)] = band
    arc_edges = arc_edges - arc_edges[0]
    firsts = arc_edges[:-1]
    scores = np.full((len(heard) + 1, band + 1), -np.inf, np.float32)
    scores[0, :-1] = latest - latest.max()  # Small numbers keep their precision.
    for before, now, emission in zip(scores, scores[1:, :-1], heard, strict=False):
        np.add(np.maximum.reduceat(before[sources] + weights, firsts), emission, out=now)
    return _Block(first, scores, sources, weights, arc_edges)


def _trace_back(block: _Block, state: int) -> list[int]:
    """The states before the block's last frame, latest first. Working a choice out again beats storing it."""
    state -= block.first_state
    path: list[int] = []
    left = len(block.scores) - 1
    while left:
        arcs = slice(block.arc_edges[state], block.arc_edges[state + 1])
        sources = block.sources[arcs]
        came_from = sources[(block.scores[:left, sources] + block.weights[arcs]).argmax(axis=1)][::-1]
        steps = came_from[: (came_from != state).argmax() + 1 if (came_from != state).any() else left]
        path += (steps + block.first_state).tolist()
        state, left = int(steps[-1]), left - len(steps)
    return path
