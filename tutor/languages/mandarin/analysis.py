"""From a text to the ways in which each of its words is spoken."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from tutor.languages.mandarin.characters import read_characters
from tutor.languages.mandarin.numbers import number_syllables, read_number
from tutor.languages.mandarin.sandhi import Spoken, spoken_tones
from tutor.languages.mandarin.tokens import Option, Token, scan
from tutor.languages.mandarin.words import merge_tones

_CONTEXT_TOKENS = 6


@dataclass(frozen=True)
class Entry:
    """One word of the prompt."""

    token: Token
    options: Sequence[tuple[Spoken, ...]]
    """Empty for a Latin word or a symbol."""
    ends_phrase: bool


@dataclass(frozen=True)
class Analysis:
    entries: tuple[Entry, ...]
    is_list: bool


@lru_cache(maxsize=32)
def analyse(text: str) -> Analysis:
    phrases, is_list = scan(text)
    entries = []
    for scanned in phrases:
        phrase = list(_read(scanned, alone=is_list and len(scanned) == 1))
        for token, options in zip(phrase, spoken_tones(phrase), strict=True):
            entries.append(Entry(token, merge_tones(options), token is phrase[-1]))
    return Analysis(tuple(entries), is_list and len(phrases) > 1)


def _read(phrase: Sequence[Token], *, alone: bool) -> Iterator[Token]:
    start = 0
    while start < len(phrase):
        token = phrase[start]
        end = start + 1
        while end < len(phrase) and _touch(phrase[end - 1], phrase[end]):
            end += 1
        before = "".join(one.plain for one in phrase[max(start - _CONTEXT_TOKENS, 0) : start])
        after = "".join(one.plain for one in phrase[end : end + _CONTEXT_TOKENS])
        if token.kind == "han":
            yield from read_characters(phrase[start:end], before, after, alone=alone)
        elif token.kind == "number" and not token.pinned:
            readings = read_number(token.plain, before, after)
            yield replace(token, options=tuple(Option(number_syllables(one), one) for one in readings))
        else:
            yield token
        start = end


def _touch(first: Token, second: Token) -> bool:
    return first.kind == second.kind == "han" and first.span[1] == second.span[0]
