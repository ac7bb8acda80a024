"""From a text to the ways in which each of its words is spoken."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from tutor.languages.mandarin.characters import read_characters
from tutor.languages.mandarin.numbers import number_syllables, read_digit, read_number
from tutor.languages.mandarin.sandhi import Spoken, merge_tones, spoken_tones
from tutor.languages.mandarin.tokens import Option, Token, scan

_CONTEXT_TOKENS = 6
_reading = Lock()  # So that threads which start together load the dictionaries once.


class Entry(NamedTuple):
    """One word of the prompt."""

    token: Token
    options: tuple[tuple[Spoken, ...], ...]
    """Empty for a Latin word or a symbol."""
    starts_phrase: bool
    ends_phrase: bool
    if_paused: tuple[tuple[bool, tuple[Spoken, ...]], ...] = ()
    """More options, which pass only if a pause does (True) or does not (False) follow."""


class Analysis(NamedTuple):
    entries: tuple[Entry, ...]
    is_list: bool


@lru_cache(maxsize=8)
def analyse(text: str) -> Analysis:
    running, items, only_spaces = scan(text)
    with _reading:
        entries = _entries(items or running, is_list=bool(items))
        if len(items) > 1 and only_spaces:
            entries = _or_run_on(entries, _entries(running, is_list=False))
    return Analysis(tuple(entries), len(items) > 1)


def _entries(phrases: Sequence[Sequence[Token]], *, is_list: bool) -> list[Entry]:
    entries = []
    for scanned in phrases:
        phrase = list(_read(scanned, alone=is_list and len(scanned) == 1))
        # Two syllables are one foot, in which sandhi is obligatory unless the reader parts them.
        is_foot = len(phrase) == 2 and all(token.kind in ("han", "pinyin") for token in phrase)
        if is_foot:
            phrase[0] = phrase[0]._replace(bound=True)
        for at, (token, spoken) in enumerate(zip(phrase, spoken_tones(phrase), strict=True)):
            entry = Entry(token, merge_tones(spoken), at == 0, at == len(phrase) - 1)
            if is_foot and at == 0 and phrase[1].spaced:
                entry = _also(entry, spoken_tones([token])[0], paused=True)
            entries.append(entry)
    return entries


def _or_run_on(items: Sequence[Entry], running: Sequence[Entry]) -> list[Entry]:
    """Words between spaces may be a sentence after all, which shows when the reader does not pause."""
    options = {entry.token.span: entry.options for entry in running}
    return [_also(entry, options.get(entry.token.span, ()), paused=False) for entry in items]


def _also(entry: Entry, options: Sequence[tuple[Spoken, ...]], *, paused: bool) -> Entry:
    new = [option for option in options if merge_tones([*entry.options, option]) != entry.options]
    return entry._replace(if_paused=tuple((paused, option) for option in new))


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
        elif token.kind in ("number", "digit") and not token.pinned:
            is_digit = token.kind == "digit"
            readings = read_digit(token.plain) if is_digit else read_number(token.plain, before, after)
            yield token._replace(options=tuple(Option(number_syllables(one), one) for one in readings))
        else:
            yield token
        start = end


def _touch(first: Token, second: Token) -> bool:
    return first.kind == second.kind == "han" and second.touches
