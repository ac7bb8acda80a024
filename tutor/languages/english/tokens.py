"""Cuts a text into the things to be said."""

import re
from dataclasses import dataclass
from functools import lru_cache

from tutor.errors import TextError
from tutor.languages.english.characters import FRACTIONS, simplify
from tutor.languages.english.joins import Context
from tutor.languages.english.lexicon import word_lists
from tutor.languages.english.phones import unit_of
from tutor.languages.english.pinned import parse_pin
from tutor.languages.english.spoken import CURRENCY, NUMBER, SCALE, Setting, ways_to_say
from tutor.languages.english.words import Saying, expected_phones
from tutor.languages.pins import split_pins

MAX_CHARACTERS = 200_000
MAX_WORD_CHARACTERS = 64

_DOTTED = "|".join(re.escape(one.rstrip(".")) for one in word_lists()["abbreviations"] if one[0].isalpha())
_FIGURES = (
    rf"{CURRENCY}{NUMBER}(?:{SCALE})?|{NUMBER}(?:[:/]\d+)*(?:'[sS]\b|{CURRENCY}|[%¢]|°[CF]?)?|[{FRACTIONS}]"
)
_PART = rf"(?:{_FIGURES}|[A-Za-z]+(?:'[A-Za-z]+)*)+"
_TOKEN = re.compile(
    rf"""(?:[A-Za-z]\.){{2,}}(?![A-Za-z]) | (?:[A-Za-z]\.)+[A-Za-z]\b(?!')
    | (?i:{_DOTTED})\.(?![A-Za-z]\.) | (?i:no)\.(?=\ ?\d)
    | (?:(?<![^\s(])-(?=\d)|\#(?=\d))?{_PART}(?:(?:-|(?<=\d)–(?=\d)){_PART})*
    | {CURRENCY} | [&+=@%×÷²³] | °[CF]?""",
    re.VERBOSE,
)
_OPENING_QUOTE = re.compile(r"(?<!\w)'(?=\w)")


@dataclass(frozen=True)
class Token:
    text: str
    span: tuple[int, int]
    unpinned: Saying
    saying: Saying
    context: Context
    is_plain: bool
    """It is read as the one word that it spells."""


def is_in_capitals(text: str) -> bool:
    """Then capitals do not mark an acronym."""
    words = re.findall("[A-Za-z]{2,}", re.sub(r"\{[^{}]*\}", "", text))
    return 2 * sum(map(str.isupper, words)) > len(words)


@lru_cache(maxsize=8)
def read_tokens(text: str) -> tuple[Token, ...]:
    if len(text) > MAX_CHARACTERS:
        raise TextError(f"The text is too long: it may have at most {MAX_CHARACTERS:,} characters.")
    bare, pins = split_pins(text)
    plain, places = simplify(bare)
    spans = _find(plain)
    typed = ["", *(plain[start:end] for start, end in spans), ""]
    capitals = is_in_capitals(plain)
    found = []
    for at, (start, end) in enumerate(spans):
        ways = ways_to_say(typed[at + 1], Setting(typed[at], typed[at + 2], capitals))
        unpinned = saying = Saying(tuple(tuple(way.split()) for way in ways))
        first, last = places[start], max(places[end], places[end - 1] + 1)
        if pin := pins.pop(last, None):
            saying = Saying(((typed[at + 1].lower(),),), parse_pin(pin.content))
        found.append((text[first:last], (first, pin.end if pin else last), unpinned, saying))
    if pins:
        raise TextError("A pinned reading must follow its word directly, as in read{R EH1 D}.")
    if not found:
        raise TextError("There is nothing to read: type a word or a sentence.")
    contexts = _contexts(plain, spans, [saying for *_, saying in found])
    return tuple(
        Token(*one, context, one[2].spelling.strip("'") == spelled.lower().strip("'"))
        for one, context, spelled in zip(found, contexts, typed[1:-1], strict=True)
    )


def _find(plain: str) -> list[tuple[int, int]]:
    """Each token, with an apostrophe that belongs to it: 'tis, goin', the boys' room."""
    opening = _OPENING_QUOTE.search(plain)
    spans: list[tuple[int, int]] = []
    for match in _TOKEN.finditer(plain):
        (start, end), word = match.span(), match[0].lower()
        if len(word) > MAX_WORD_CHARACTERS:
            raise TextError(
                f"“{match[0][:20]}…” is too long: a word may have {MAX_WORD_CHARACTERS} characters."
            )
        in_quotation = opening is not None and opening.end() <= start
        if word.endswith(("s", "in")) and plain[end : end + 1] == "'" and not in_quotation:
            end += 1
        elif start and _OPENING_QUOTE.match(plain, start - 1) and word in word_lists()["clipped"]["words"]:
            start -= 1
        spans.append((start, end))
    return spans


def _contexts(plain: str, spans: list[tuple[int, int]], sayings: list[Saying]) -> list[Context]:
    """Words run together unless punctuation parts them."""
    befores, afters = [""] * len(spans), [""] * len(spans)
    for at in range(len(spans) - 1):
        if not plain[spans[at][1] : spans[at + 1][0]].strip(" \t\r\n\"'*_"):
            befores[at + 1] = unit_of(expected_phones(sayings[at])[-1])
            afters[at] = unit_of(expected_phones(sayings[at + 1])[0])
    before_to = [saying.spelling == "to" for saying in sayings[1:]] + [False]
    return list(map(Context, befores, afters, before_to))
