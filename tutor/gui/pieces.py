"""A prompt's text as words and punctuation, and its wrapping into lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tutor.assessment import Assessment, Extra
from tutor.prompt import Prompt

_OPENING = "([“‘«（《〈「『【۞"
_GAP = re.compile(rf"(\s*)(\S[^\s{re.escape(_OPENING)}]*)")
_LONGEST_GROUP = 6


@dataclass(frozen=True)
class Piece:
    text: str
    caption: str
    word: int | None
    """None for punctuation and for stray speech."""
    before: str
    """The white space that was typed before it."""
    extra: Extra | None = None
    """The stray speech that it stands for. It then has no text."""


def cautions_of(assessment: Assessment) -> list[Extra]:
    """Notes on the whole take, such as that its microphone has no treble."""
    end_s = max((word.end_s or 0 for word in assessment.words), default=0)
    return [one for one in assessment.extra if one.kind == "note" and one.start_s == 0 and one.end_s >= end_s]


def asides_of(assessment: Assessment | None) -> list[Extra]:
    """What else was heard at some word, and is no error: hesitations, repeats, notes."""
    if assessment is None:
        return []
    cautions = cautions_of(assessment)
    return [extra for extra in assessment.extra if not extra.verdict.is_error and extra not in cautions]


def pieces_of(prompt: Prompt, extras: Sequence[Extra] = ()) -> list[Piece]:
    """The text as typed, less its pins, or the passage that it refers to."""
    text = prompt.text if prompt.shown is None else prompt.shown
    pieces: list[Piece] = []
    strays: dict[int, dict[str, Extra]] = {}
    for extra in extras:
        # A note follows its word; other speech comes before it.
        strays.setdefault(extra.word + (extra.kind == "note"), {}).setdefault(extra.kind, extra)

    def add_punctuation(gap: str) -> str:
        """Returns the white space at the gap's end."""
        marks = gap.rstrip()
        pieces.extend(Piece(text, "", None, space) for space, text in _GAP.findall(marks))
        return gap[len(marks) :]

    def add_strays(word: int, space: str) -> str:
        for extra in strays.get(word, {}).values():
            pieces.append(Piece("", "", None, space, extra))
            space = ""
        return space

    at = 0
    for index, word in enumerate(prompt.words):
        start, end = word.shown_span or word.span
        space = add_strays(index, add_punctuation(text[at:start]))
        pieces.append(Piece(word.text, word.caption, index, space))
        at = max(at, end)
    add_punctuation(text[at:])
    add_strays(len(prompt.words), " ")
    return pieces


def wrap(
    pieces: Sequence[Piece], widths: Sequence[float], space: float, limit: float
) -> list[list[tuple[int, float]]]:
    """Lines of (piece, distance from the line's start). Punctuation stays on its word's line."""
    # A sign without a width hangs over the gap between two words, and needs no second gap.
    gaps = [
        space * (1 if width else 0.5) * bool(piece.before)
        for piece, width in zip(pieces, widths, strict=True)
    ]
    lines: list[list[tuple[int, float]]] = []
    x = 0.0
    for group in _unbreakable(pieces):
        needed = sum(gaps[index] + widths[index] for index in group)
        if not lines or "\n" in pieces[group[0]].before or x + needed > limit:
            lines.append([])
            x = -gaps[group[0]]
        for index in group:
            lines[-1].append((index, x + gaps[index]))
            x += gaps[index] + widths[index]
    return lines


def _unbreakable(pieces: Sequence[Piece]) -> Iterator[list[int]]:
    group: list[int] = []
    has_word = False
    for index, piece in enumerate(pieces):
        leans_on_next = piece.before and index + 1 < len(pieces) and not pieces[index + 1].before
        opens = piece.word is not None or piece.extra or piece.text[0] in _OPENING or leans_on_next
        if group and ((opens and has_word) or "\n" in piece.before or len(group) == _LONGEST_GROUP):
            yield group
            group, has_word = [], False
        group.append(index)
        has_word |= piece.word is not None
    if group:
        yield group
