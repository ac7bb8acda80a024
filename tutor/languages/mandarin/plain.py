"""Reduces typed or pasted text to its plain forms, remembering where each character came from."""

import re
import unicodedata
from functools import lru_cache

# Textbooks set pinyin in single-storey letters.
_LOOK_ALIKES = {"ɑ": "a", "ɡ": "g", "﹣": "-", "‧": "·", "\u2028": "\n", "\u2029": "\n", "\x85": "\n"}
_SELECTORS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef\u20e3\u3164]")
_CIRCLE_FOR_ZERO = re.compile("(?<=[一二三四五六七八九])[○◯]+")
_DITTO = re.compile(r"(.)(\{[^{}]*\})?々")
_BULLET = re.compile(r"^[ \t]*\(?[0-9]{1,3}[.、)](?= *[^0-9\s])", re.MULTILINE)
# In 1，250 the comma parts two numbers, while in １，２５０ it groups the digits of one.
_COMMA_BETWEEN_NUMBERS = re.compile("(?<=[0-9])，(?=[0-9])")


def plain_text(text: str) -> tuple[str, list[int]]:
    """The text without invisible marks and in ordinary width, and each character's place in `text`."""
    places = [at for at, character in enumerate(text) if _plain(character)]
    plain = "".join(map(_plain, _COMMA_BETWEEN_NUMBERS.sub("、", text)))
    plain = _CIRCLE_FOR_ZERO.sub(lambda found: "〇" * len(found[0]), _DITTO.sub(r"\1\2\1", plain))
    return _BULLET.sub(lambda found: " " * len(found[0]), plain), places


@lru_cache(maxsize=10_000)
def _plain(character: str) -> str:
    if unicodedata.category(character) == "Cf" or _SELECTORS.match(character):
        return ""
    if "①" <= character <= "⒛" or "❶" <= character <= "➓":  # Numbers of a list's items.
        return " "
    normal = unicodedata.normalize("NFKC", character)
    return _LOOK_ALIKES.get(character) or (normal if len(normal) == 1 else character)
