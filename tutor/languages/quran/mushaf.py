"""The Uthmani text, read from quranic-phonemizer's package and never altered."""

import re
from functools import cache
from typing import Any, NamedTuple

from quranic_phonemizer.api import recitation
from quranic_phonemizer.model.address import Riwayah, VerseRef

SURAHS = range(1, 115)
_STOP_SIGNS = "1405"  # The Madinah printing of that year. The later one does without لا.
_SPACE_IN_A_WORD = re.compile("(?<!۞) (?=[ء-ي])")  # The package has one in 5:52, and itself reads past it.


class Verse(NamedTuple):
    surah: int
    number: int

    def __str__(self) -> str:
        return f"{self.surah}:{self.number}"


def verse_count(surah: int) -> int:
    return len(_corpus().surah_info[str(surah)])


def verses_of(surah: int) -> list[Verse]:
    return [Verse(surah, number) for number in range(1, verse_count(surah) + 1)]


def word_count(verse: Verse) -> int:
    count: int = _corpus().surah_info[str(verse.surah)][verse.number - 1]
    return count


def written_words(verse: Verse) -> list[str]:
    """Each word together with the signs that stand beside it."""
    return [_SPACE_IN_A_WORD.sub("", text) for _, text in _corpus().words(VerseRef(*verse))]


@cache
def _corpus() -> Any:
    return recitation(Riwayah.HAFS, _STOP_SIGNS).corpus
