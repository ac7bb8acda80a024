"""Cuts a text into what will be its words, grouped in phrases that sandhi does not leave."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias, cast

from tutor.errors import TextError
from tutor.languages.mandarin.numbers import NUMBER
from tutor.languages.mandarin.pinyin import NEUTRAL, Syllable, parse_syllable, split_syllables
from tutor.languages.pins import split_pins

TokenKind: TypeAlias = Literal["han", "pinyin", "number", "latin", "symbol"]

MAX_CHARACTERS = 20_000
_MAX_ITEM_WORDS = 7
_MAX_WORDS_BETWEEN_COMMAS = 4

_HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_LETTER = "A-Za-zÀ-ÖØ-öø-ɏ"
_PIECE = re.compile(
    rf"(?P<han>[{_HAN}])|(?P<number>{NUMBER})"
    rf"|(?P<latin>[{_LETTER}](?:[{_LETTER}0-9\u0300-\u036f]|(?<=[lnLN]u):(?=e?[0-5]))*)"
    r"|(?P<symbol>[+=×÷&@%$¥€£°℃]|(?<=[0-9])[-~–—](?=[0-9]))"
)
_LIST_SEPARATOR = re.compile(r"[\s、,;/|]")
_PAUSE = re.compile(r"[\n\r、,;/|。.!?:…—─]")


class Option(NamedTuple):
    """One way to read a token, in dictionary tones."""

    syllables: tuple[Syllable, ...]
    characters: str = ""
    """A simplified character for each syllable, where they are known."""


@dataclass(frozen=True)
class Token:
    kind: TokenKind
    text: str
    span: tuple[int, int]
    plain: str
    """The text in ordinary width and, once its characters are read, simplified."""
    options: tuple[Option, ...] = ()
    pinned: bool = False
    bound: bool = False
    """It is so close to the next token that third-tone sandhi is obligatory."""
    ends_word: bool = False
    """It is the last character of a longer word."""
    choices: tuple[Syllable, ...] = ()


class Phrases(NamedTuple):
    phrases: list[list[Token]]
    is_list: bool


def scan(text: str) -> Phrases:
    """Pinyin and pinned tokens come with their options."""
    if len(text) > MAX_CHARACTERS:
        raise TextError(f"The text is too long: the limit is {MAX_CHARACTERS:,} characters.")
    narrow, pins = split_pins("".join(map(_narrow, text)))
    has_han = re.search(f"[{_HAN}]", narrow) is not None
    tokens: list[Token] = []
    gaps = []  # What stands before each token, and after the last.
    position = 0
    for token in _tokens(text, narrow, has_han):
        gaps.append(narrow[position : token.span[0]])
        if pin := pins.pop(token.span[1], None):
            options = (Option(_pinned(pin.content)),)
            token = replace(token, span=(token.span[0], pin.end), options=options, pinned=True)
        tokens.append(token)
        position = token.span[1]
    gaps.append(narrow[position:])
    for character in _PAUSE.sub("", "".join(gaps)):
        if re.match("L|N|So|Co|Cn", unicodedata.category(character)):
            raise no_reading(character)
    if pins:
        raise TextError("A pinned reading must follow its character directly, as in 行{hang2}.")
    if not any(token.kind in ("han", "number") or token.pinned or _has_tone(token) for token in tokens):
        raise TextError(
            "There is no Mandarin to read: type characters, or pinyin with tones such as ni3 hao3."
        )

    items = _split(tokens, gaps, at_spaces=True)
    is_list = _is_list(items, gaps)
    return Phrases(items if is_list else _split(tokens, gaps, at_spaces=False), is_list)


def _is_list(items: list[list[Token]], gaps: list[str]) -> bool:
    """Short items with no punctuation of a sentence. Commas may part clauses too, so they need shorter items."""
    between = "".join(gaps[1:-1])
    if _PAUSE.search(_LIST_SEPARATOR.sub("", between)):
        return False
    if "," not in between:
        return all(len(item) <= _MAX_ITEM_WORDS for item in items)
    return not re.search("[。.!?]", gaps[-1]) and all(
        len(item) <= _MAX_WORDS_BETWEEN_COMMAS for item in items
    )


def no_reading(character: str) -> TextError:
    return TextError(f"The character {character} (U+{ord(character):04X}) has no known Mandarin reading.")


def _narrow(character: str) -> str:
    normal = unicodedata.normalize("NFKC", character)
    return normal if len(normal) == 1 else character


def _has_tone(token: Token) -> bool:
    return token.kind == "pinyin" and (
        token.options[0].syllables[0].tone != NEUTRAL or token.text[-1].isdigit()
    )


def _tokens(text: str, narrow: str, has_han: bool) -> Iterator[Token]:
    for found in _PIECE.finditer(narrow):
        start, end = found.span()
        if found["latin"] and (syllables := _as_pinyin(found[0], text, start, has_han)):
            yield from syllables
        else:
            kind = cast(TokenKind, found.lastgroup)
            yield Token(kind, text[start:end], (start, end), found[0])


def _as_pinyin(run: str, text: str, offset: int, has_han: bool) -> list[Token]:
    """The syllables of a run of letters; none if it is a Latin word, such as iPhone, MP3 or A4."""
    found = None if has_han and run.isupper() and run.isascii() else split_syllables(run)
    tokens = [
        Token(
            "pinyin",
            text[offset + start : offset + end],
            (offset + start, offset + end),
            run[start:end],
            (Option((syllable,)),),
            bound=len(found or ()) == 2 and start == 0,
        )
        for start, end, syllable in found or ()
    ]
    if any(map(_has_tone, tokens)) or (len(tokens) == 1 and not has_han):
        return tokens
    if not has_han and re.fullmatch("[a-z]+[6-9]", run) and parse_syllable(run[:-1]):
        raise TextError(f"{run} is not pinyin: tones run from 1 to 4, and 5 is the neutral tone.")
    return []


def _pinned(content: str) -> tuple[Syllable, ...]:
    syllables = []
    for run in content.replace("'", " ").split():
        whole = parse_syllable(run)
        found = [whole] if whole else [syllable for _, _, syllable in split_syllables(run) or ()]
        if not found:
            raise TextError(f"The pinned reading {{{content}}} is not pinyin: write it as in 行{{hang2}}.")
        syllables += found
    if not syllables:
        raise TextError("A pair of braces holds no pinyin: write it as in 行{hang2}.")
    return tuple(syllables)


def _split(tokens: list[Token], gaps: list[str], *, at_spaces: bool) -> list[list[Token]]:
    """Spaces never part pinyin, nor a number or a Latin word from the characters beside it."""
    phrases = [[tokens[0]]]
    for token, gap in zip(tokens[1:], gaps[1:], strict=False):
        kinds = {token.kind, phrases[-1][-1].kind}
        spaced = at_spaces and _LIST_SEPARATOR.search(gap) and kinds in ({"han"}, {"number"})
        if spaced or _PAUSE.search(gap):
            phrases.append([])
        phrases[-1].append(token)
    return phrases
