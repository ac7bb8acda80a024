"""The words that a token is read out as. A capital stands for a letter's name: "U S"."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import islice, product

from tutor.languages.english import numbers
from tutor.languages.english.characters import FRACTIONS
from tutor.languages.english.lexicon import pronunciations, word_lists

MAX_WAYS = 8
NUMBER = r"(?:(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)*|(?<![\w.])\.\d+)"
CURRENCY = f"[{''.join(word_lists()['currencies'])}]"
SCALE = r"(?i:\ (?:thousand|million|billion|trillion)|k|m|bn|b)(?![A-Za-z])"

_SHORT_SCALES = {"k": "thousand", "m": "million", "b": "billion", "bn": "billion"}
_MONTH = re.compile(
    "jan(uary)?|feb(ruary)?|march|april|may|june|july|aug(ust)?|sept(ember)?|oct(ober)?|(nov|dec)(ember)?",
    re.I,
)
_ROMAN = re.compile("(?=..)X{0,3}(IX|IV|V?I{0,3})")
_PIECE = re.compile(
    rf"""(?P<sign>{CURRENCY})(?P<sum>{NUMBER})(?P<scale>{SCALE})?
    | (?P<price>{NUMBER})(?P<late_sign>{CURRENCY})
    | (?P<hours>[01]?\d|2[0-4]):(?P<minutes>[0-5]\d)(?!\d)
    | (?<!/)(?P<above>\d+)/(?P<below>\d+)(?![\d/])
    | (?P<ordinal>[\d,]*\d)(?i:st|nd|rd|th)(?![A-Za-z])
    | (?P<plural>\d+)'?[sS](?![A-Za-z])
    | (?P<number>{NUMBER})
    | (?P<range>(?<=\d)[-–](?={CURRENCY}?\d))
    | (?P<minus>^-)
    | (?P<fraction>[{FRACTIONS}])
    | (?P<letters>°[CF]\b|[A-Za-z]+(?:'[A-Za-z]+)*|[^-'.,:/–\s\d])""",
    re.VERBOSE,
)
_LONGEST_AMBIGUOUS_CAPITALS, _LONGEST_ACRONYM = 3, 5


@dataclass(frozen=True)
class Setting:
    """The tokens on either side, and whether the whole text is in capitals."""

    before: str = ""
    after: str = ""
    capitals: bool = False


def ways_to_say(token: str, setting: Setting) -> list[str]:
    if re.fullmatch(r"([A-Za-z]\.)+[A-Za-z]?", token):
        ways = _abbreviation(token) or [_spelled(token)]
    elif token.lower() == "no.":
        ways = ["number", "no"]
    elif listed := _abbreviation(token):
        ways = listed
    elif _is_one_word(token.lower()):
        ways = [token.lower()]
    else:
        ways = _in_pieces(token, setting) + _as_day(token, setting)
    return list(dict.fromkeys(ways))[:MAX_WAYS]


def _is_one_word(spelling: str) -> bool:
    """Its hyphen or apostrophe is part of it: x-ray, 'tis, rainin'."""
    if re.fullmatch("[a-z]+in'", spelling) and not pronunciations(spelling[:-1]):
        return True
    return not spelling.isalpha() and bool(pronunciations(spelling))


def _abbreviation(token: str) -> list[str]:
    listed = word_lists()["abbreviations"]
    ways: str = listed.get(token.lower()) or listed.get(token.lower().rstrip("."), "")
    return [way.strip() for way in ways.split(",") if way]


def _spelled(token: str) -> str:
    return " ".join(filter(str.isalpha, token.upper()))


def _as_day(token: str, setting: Setting) -> list[str]:
    """May 5 and 5 May, with or without "th"."""
    day = re.fullmatch(r"([12]?\d|3[01])(?i:st|nd|rd|th)?", token)
    if day and _MONTH.fullmatch(setting.before.rstrip(".")):
        return numbers.joined(["", "the"], numbers.ordinal(day[1]))
    if day and _MONTH.fullmatch(setting.after.rstrip(".")):
        return numbers.joined(["", "the"], numbers.ordinal(day[1]), ["of", ""])
    return []


def _in_pieces(token: str, setting: Setting) -> list[str]:
    pieces = []
    before = setting.before
    for piece in _PIECE.finditer(token):
        ways = _letters(piece[0], before, setting) if piece["letters"] else _figures(piece, before)
        pieces.append(list(dict.fromkeys(ways)))
        before = piece[0]
    # Vary one piece at a time, then several, so that the cap drops the least usual readings.
    usual = [ways[0] for ways in pieces]
    varied = [[*usual[:at], way, *usual[at + 1 :]] for at, ways in enumerate(pieces) for way in ways[1:3]]
    combined = (usual, *varied, *islice(product(*pieces), MAX_WAYS))
    return [said for words in combined if (said := " ".join(filter(None, words)))]


def _figures(piece: re.Match[str], before: str) -> list[str]:
    if piece["sign"]:
        scale = (piece["scale"] or "").strip().lower()
        return numbers.money(piece["sign"], piece["sum"], _SHORT_SCALES.get(scale, scale))
    if piece["price"]:
        return numbers.money(piece["late_sign"], piece["price"])
    if piece["hours"]:
        return numbers.clock(piece["hours"], piece["minutes"])
    if piece["above"] or piece["fraction"]:
        ways = numbers.fraction(*re.split("[/⁄]", unicodedata.normalize("NFKD", piece[0])))
        return numbers.joined(["and"], ways[:4]) + ways[:1] if before.isdigit() else ways
    if piece["ordinal"]:
        return numbers.ordinal(piece["ordinal"])
    if piece["plural"]:
        return numbers.plural(piece["plural"])
    if piece["number"]:
        return numbers.amount(piece[0]) if "." in piece[0] else numbers.whole(piece[0])
    return ["to", ""] if piece["range"] else ["minus", "negative"]


def _letters(letters: str, before: str, setting: Setting) -> list[str]:
    word = letters.lower()
    after_number = before[-1:].isdigit()
    if (names := word_lists()["measures"].get(word)) and (after_number or not word.isalpha()):
        return list(names if before == "1" else reversed(names))
    if word in word_lists()["currencies"]:
        return list(word_lists()["currencies"][word][1::-1])
    if listed := _abbreviation(letters):
        return listed
    if after_number and word in ("am", "pm"):
        return [_spelled(word)]
    if _ROMAN.fullmatch(letters):
        return [*numbers.roman(letters), _spelled(letters)]
    if not word[0].isalpha():
        return [""]
    return _word_or_acronym(letters, setting.capitals)


def _word_or_acronym(letters: str, capitals: bool) -> list[str]:
    word = letters.lower()
    stem = re.sub("('[sS]|(?<=[A-Z]{2})s)$", "", letters)
    spelled = _spelled(stem) + ("s" if stem != letters else "")
    marked = stem.isupper() and len(stem) > 1 and not capitals
    if pronunciations(word):
        if not marked or len(stem) > _LONGEST_AMBIGUOUS_CAPITALS:
            return [word]
        return [spelled, word] if stem in word_lists()["acronyms"]["spelled_first"] else [word, spelled]
    if not re.search("[aeiouy]", word):
        return [spelled]
    return [spelled, word] if marked and len(stem) <= _LONGEST_ACRONYM else [word]
