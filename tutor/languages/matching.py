"""Lines up one reading of a word with another."""

from collections.abc import Callable, Sequence
from operator import ne


def line_up(
    first: Sequence[str], other: Sequence[str], distance: Callable[[str, str], float] = ne
) -> list[tuple[int | None, int | None]]:
    """The cheapest edit path, as pairs of indices; None marks a gap, which costs 1."""
    if first == other:
        return [(at, at) for at in range(len(first))]
    costs = [[float(i + j) for j in range(len(other) + 1)] for i in range(len(first) + 1)]
    for i, a in enumerate(first):
        for j, b in enumerate(other):
            costs[i + 1][j + 1] = min(costs[i][j] + distance(a, b), costs[i][j + 1] + 1, costs[i + 1][j] + 1)
    path: list[tuple[int | None, int | None]] = []
    i, j = len(first), len(other)
    while i or j:
        if i and j and costs[i][j] == costs[i - 1][j - 1] + distance(first[i - 1], other[j - 1]):
            i, j = i - 1, j - 1
            path.append((i, j))
        elif i and (not j or costs[i][j] == costs[i - 1][j] + 1):
            i -= 1
            path.append((i, None))
        else:
            j -= 1
            path.append((None, j))
    return path[::-1]


def match_sounds(
    first: Sequence[str], other: Sequence[str], distance: Callable[[str, str], float] = ne
) -> tuple[int, ...]:
    """For each item of `other`, the index of the item of `first` that it serves; never decreasing.

    An item that `first` lacks joins the one before it. `first` must not be empty.
    """
    matches = []
    latest = 0
    for i, j in line_up(first, other, distance):
        if j is not None:
            latest = latest if i is None else i
            matches.append(latest)
    return tuple(matches)
