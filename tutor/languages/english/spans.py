"""Finds where each thing to be said lies in a plain text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tutor.languages.english import numbers
from tutor.languages.english.characters import FRACTIONS, SYMBOLS
from tutor.languages.english.dates import DATE
from tutor.languages.english.lexicon import word_lists
from tutor.languages.english.spoken import CURRENCY, HEIGHT, NUMBER, SCALE


def _any_of(table: str) -> str:
    keys = [key.rstrip(".") for key in word_lists()[table] if key[0].isascii() and key[0].isalpha()]
    return "|".join(map(re.escape, sorted(keys, key=len, reverse=True)))


_FIGURES = rf"""{DATE} | {HEIGHT} | [{FRACTIONS}]
    | {CURRENCY}{NUMBER}(?:[-–]{CURRENCY}?{NUMBER})?(?:{SCALE})?
    | {NUMBER}(?:[:/]\d+)*(?:'[sS]\b|{CURRENCY}|[%¢]|°[CF]?)?"""
_PART = rf"(?:{_FIGURES}|(?i:km/h)\b|[A-Za-z]+(?:'[A-Za-z]+)*)+"
_TOKEN = re.compile(
    rf"""(?P<marker>(?m:^)[\ \t]{{0,8}}\(?(?P<item>\d\d?|[a-z](?=\)))[.)](?=\ +\S))
    | [A-Za-z]++(?=[\ ,]|$)  # Most words end here, and need not try the rest.
    | (?P<address>(?i:https?://|www\.)[^\s<>"]{{0,2000}}[A-Za-z\d]
        | (?:[A-Za-z\d][\w.-]{{0,63}}@)?(?:[A-Za-z\d-]{{1,63}}\.){{1,4}}(?:com|org|net|edu|gov|io|co\.uk)\b)
    | (?P<telephone>(?:\d{{1,3}}-)?(?:\d{{3}}[-.]\d{{3}}[-.]|\(\d{{3}}\)\ ?\d{{3}}-)\d{{4}}
        | \d{{3}}-\d{{4}}(?<!00))(?!\d)
    | (?i:ph\.d\.?|w/o\b|w/(?!\w))
    | (?:[A-Za-z]\.){{2,}}(?:'s\b|(?![A-Za-z])) | (?:[A-Za-z]\.)+[A-Za-z]\b(?!')
    | (?=[A-Za-z]{{1,8}}\.)(?:(?i:{_any_of("abbreviations")})\.(?![A-Za-z]\.)
        | (?i:{_any_of("before_number")})\.(?=\ ?\d) | (?P<day>Mon|Wed|Sat|Sun)\.(?=,|\ \d))
    | (?<!\d)(?<!\d\ ){CURRENCY}\ {NUMBER}(?:{SCALE})?
    | (?:(?<![^\s(])-(?={CURRENCY}?\d)|\#(?=\d))?{_PART}(?:(?:-|(?<=\d)–(?={CURRENCY}?\d)){_PART})*
    | (?P<sign>(?<=\d\ )[-–*/<>](?=\ \d)|(?<=\d)[*^<>](?=\d))
    | {CURRENCY} | [{re.escape(SYMBOLS)}%] | °[CF]?""",
    re.VERBOSE,
)
_OPENING_QUOTE = re.compile(r"(?<!\w)'(?=\w)")
_ADDRESS_PART = re.compile(r"(?P<scheme>^(?i:https?|www))|[A-Za-z]+|\d+|[-.@/:_]")


class Found(NamedTuple):
    start: int
    end: int
    optional: bool = False
    ways: tuple[str, ...] = ()
    """How it is read, where the token alone would not tell."""


def find_spans(plain: str) -> Iterator[Found]:
    opening = _OPENING_QUOTE.search(plain)
    quoting_from = opening.end() if opening else len(plain)
    for match in _TOKEN.finditer(plain):
        if match.lastgroup is None:
            yield _with_apostrophe(plain, *match.span(), in_quotation=quoting_from <= match.start())
        elif match["marker"]:
            yield Found(*match.span("item"), optional=True)
        elif match["sign"]:
            yield Found(*match.span(), optional=True, ways=_ways("between_numbers", match[0]))
        elif match["day"]:
            yield Found(*match.span(), ways=_ways("weekdays", match["day"]))
        elif match["telephone"]:
            # A group is a word of its own, since readers pause between them.
            for group in re.compile(r"\d+").finditer(plain, *match.span()):
                yield Found(*group.span(), ways=(*numbers.digit_by_digit(group[0]), *numbers.whole(group[0])))
        else:
            yield from _address(match)


def _ways(table: str, token: str) -> tuple[str, ...]:
    return tuple(word_lists()[table][token.lower()].split(", "))


def _address(address: re.Match[str]) -> Iterator[Found]:
    for part in _ADDRESS_PART.finditer(address[0]):
        start, end = (address.start() + at for at in part.span())
        if part[0].isalnum():
            yield Found(start, end, optional=bool(part["scheme"]))
        else:
            yield Found(start, end, optional=True, ways=_ways("in_address", part[0]))


def _with_apostrophe(plain: str, start: int, end: int, in_quotation: bool) -> Found:
    """An apostrophe may belong to its word: 'tis, goin', the boys' room."""
    if plain[end : end + 1] == "'" and not in_quotation and plain[start:end].lower().endswith(("s", "in")):
        return Found(start, end + 1)
    is_quoted = start and plain[start - 1] == "'" and _OPENING_QUOTE.match(plain, start - 1)
    if is_quoted and plain[start:end].lower() in word_lists()["clipped"]["words"]:
        return Found(start - 1, end)
    return Found(start, end)
