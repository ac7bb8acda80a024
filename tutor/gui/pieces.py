"""A prompt's text as words and punctuation, and its wrapping into lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tutor.prompt import Prompt

_OPENING = "([“‘«（《〈「『【"
_GAP = re.compile(rf"(\s*)(\S[^\s{re.escape(_OPENING)}]*)")


@dataclass(frozen=True)
class Piece:
    text: str
    caption: str
    word: int | None
    """None for punctuation."""
    before: str
    """The white space that was typed before it."""


def pieces_of(prompt: Prompt) -> list[Piece]:
    """The text as typed, less its pins."""
    pieces: list[Piece] = []

    def add_punctuation(gap: str) -> str:
        """Returns the white space at the gap's end."""
        marks = gap.rstrip()
        pieces.extend(Piece(text, "", None, space) for space, text in _GAP.findall(marks))
        return gap[len(marks) :]

    at = 0
    for index, word in enumerate(prompt.words):
        space = add_punctuation(prompt.text[at : word.span[0]])
        pieces.append(Piece(word.text, word.caption, index, space))
        at = max(at, word.span[1])
    add_punctuation(prompt.text[at:])
    return pieces


def wrap(
    pieces: Sequence[Piece], widths: Sequence[float], space: float, limit: float
) -> list[list[tuple[int, float]]]:
    """Lines of (piece, left edge). Punctuation stays on its word's line."""
    lines: list[list[tuple[int, float]]] = []
    x = 0.0
    for group in _unbreakable(pieces):
        before = pieces[group[0]].before
        x += space if before else 0
        if not lines or "\n" in before or x + sum(widths[index] for index in group) > limit:
            lines.append([])
            x = 0.0
        for index in group:
            lines[-1].append((index, x))
            x += widths[index]
    return lines


def _unbreakable(pieces: Sequence[Piece]) -> Iterator[list[int]]:
    group: list[int] = []
    has_word = False
    for index, piece in enumerate(pieces):
        opens = piece.word is not None or piece.text[0] in _OPENING
        if group and (piece.before or (opens and has_word)):
            yield group
            group, has_word = [], False
        group.append(index)
        has_word |= piece.word is not None
    if group:
        yield group
