"""Finds the words in a run of characters, and how tightly their syllables hold together."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from tutor.languages.mandarin.dictionary import is_word, word_readings

_LONGEST_WORD = 8


class Segment(NamedTuple):
    word: str
    tag: str
    """jieba's part of speech."""


@cache
def _converter() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")


def simplify(characters: str) -> str:
    """One simplified character for each that is given."""
    simple: str = _converter().convert(characters)
    if len(simple) != len(characters):
        return characters
    simple = re.sub("著", lambda found: _zhe_or_zhu(found.string, found.start()), simple)
    # Some rare characters simplify to forms outside the main block, which the dictionaries lack.
    return "".join(
        new if "\u4e00" <= new <= "\u9fff" else old for old, new in zip(characters, simple, strict=True)
    )


def _zhe_or_zhu(characters: str, at: int) -> str:
    """Traditional 著 stands for both 着 and 著, and OpenCC leaves it as it is."""
    before, after = characters[:at][-1:], characters[at + 1 : at + 2]

    def makes_a_word(character: str) -> bool:
        return any(is_word(word) for word in (before + character, character + after) if len(word) == 2)

    return "著" if makes_a_word("著") or after in ("有", "于") else "着"


def segment(characters: str) -> list[Segment]:
    import rjieba

    # Guessed words would make sandhi obligatory where it is not.
    return [Segment(word, tag) for word, tag in rjieba.tag(characters, False)]


def known_parts(word: str) -> Iterator[str]:
    """A word as the longest words that have a reading, from the left; single characters otherwise."""
    start = 0
    while start < len(word):
        ends = range(min(start + _LONGEST_WORD, len(word)), start + 1, -1)
        end = next((end for end in ends if word_readings(word[start:end])), start + 1)
        yield word[start:end]
        start = end


def bonds(word: str) -> list[bool]:
    """For each character, whether a third tone must rise before a third tone in the next one."""
    if len(word) == 2:
        return [True, False]
    if len(word) == 3:  # 展览+馆 rises twice, while 小+老虎 may keep its first tone.
        left, right = is_word(word[:2]), is_word(word[1:])
        return [left and not right, is_word(word) or right, False]
    if len(word) == 4 and is_word(word[:2]) and is_word(word[2:]):
        return [True, False, True, False]
    return [False] * len(word)
