"""Reduces typed text to plain letters, digits and marks, remembering where each came from."""

import unicodedata
from functools import lru_cache

from tutor.errors import TextError

FRACTIONS = "½⅓⅔¼¾⅕⅛⅜⅝⅞"
_PLAIN = {
    **dict.fromkeys("’‘‛ʼʻ´`′", "'"),
    **dict.fromkeys("‐‑−", "-"),
    **dict.fromkeys("“”„«»", '"'),
    **{kept: kept for kept in f"{FRACTIONS}°²³"},
    **dict(zip("øØłŁđĐıðÐ⁄º", "oOlLdDidD/°", strict=True)),
    **{"ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "þ": "th", "Þ": "Th", "℃": "°C", "℉": "°F"},
}


def simplify(text: str) -> tuple[str, list[int]]:
    """The plain text, and for each of its characters and its end, the place in `text`."""
    if text.isascii():
        return text.replace("`", "'"), list(range(len(text) + 1))
    pieces = [_plain(character) for character in text]
    return "".join(pieces), [at for at, piece in enumerate(pieces) for _ in piece] + [len(text)]


@lru_cache(maxsize=1024)
def _plain(character: str) -> str:
    if character in _PLAIN:
        return _PLAIN[character]
    category = unicodedata.category(character)
    if category == "Cf" or category[0] == "M":  # invisible marks, accents
        return ""
    if category == "So":  # emoji
        return " "
    if category == "Nd":
        return str(unicodedata.digit(character))
    parts = unicodedata.normalize("NFKD", character)
    plain = "".join(_PLAIN.get(part, part) for part in parts if not unicodedata.combining(part))
    if category[0] in "LN" and not plain.isascii():
        raise TextError(
            f"“{character}” cannot be read as English: use Latin letters, or choose another language."
        )
    return plain
