"""The surahs' names, in the many ways that people spell them."""

import re
import unicodedata
from difflib import get_close_matches
from functools import cache

from tutor.languages.quran.spelling import letters
from tutor.languages.quran.tables import read_table

_TITLE = re.compile(r"^\s*(s[uo]+ra[ht]?\b|سور[ةه])\s*", re.IGNORECASE)
_ARTICLE = re.compile(r"^(?:[aeu](?:l|[tdsn]h?|[rz])[\s-]+|al(?=\w{3})|a([tdsnrz]h?)(?=\1))")
_SAME_SOUND = {"ee": "i", "oo": "u", "ou": "u", "e": "i", "o": "u", "aw": "au", "ay": "ai", "iy": "i"}


def surah_names(surah: int) -> list[str]:
    """In Latin letters, in Arabic, then any others."""
    names: list[str] = read_table("surahs")["names"][str(surah)]
    return names


def named_surah(name: str) -> int | None:
    return _by_key().get(_key(name))


def similar_surahs(name: str) -> list[int]:
    return list(dict.fromkeys(_by_key()[key] for key in get_close_matches(_key(name), _by_key(), cutoff=0.7)))


@cache
def _by_key() -> dict[str, int]:
    return {
        _key(name): int(surah) for surah, names in read_table("surahs")["names"].items() for name in names
    }


def _key(name: str) -> str:
    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    plain = _TITLE.sub("", plain).strip().lower()
    if arabic := letters(plain):
        return arabic.removeprefix("ال")
    latin = re.sub("[^a-z]", "", _ARTICLE.sub("", plain))
    for spelt, sound in _SAME_SOUND.items():
        latin = latin.replace(spelt, sound)
    return re.sub("(?<=a)h$", "", re.sub(r"(.)\1+", r"\1", latin))
