"""Which verses a text refers to."""

import re
import unicodedata

from tutor.errors import TextError
from tutor.languages.quran.mushaf import SURAHS, Verse, verse_count, verses_of, written_words
from tutor.languages.quran.pasted import pasted_verses
from tutor.languages.quran.spelling import letters
from tutor.languages.quran.surahs import named_surah, similar_surahs, surah_names

_MOST_CHARACTERS = 100_000
_LONGEST_REFERENCE = 80
_BASMALA = "بسم الله الرحمن الرحيم "
_EXAMPLES = "give a reference such as 112:1, 1:1-7 or Al-Ikhlas 1, or paste the verse in Arabic"
_REFERENCE = re.compile(
    r"""(?:(?:q|qur.?an|s[uo]+ra[ht]?|سور[ةه])[\s.]*(?=\d))?
    (?:(?P<surah>\d+)|(?P<name>\D+?))
    (?:(?:[\s:.,،/]|\b(?:verses?|ayah?|ayat|(?:ال)?[آا]ي(?:ة|ات))(?![^\W\d])|(?<=\D))+
       (?:(?P<named>\d+)\s*:\s*)?(?<!\d)(?P<first>\d+)
       (?:\s*(?:[-‐-―−]|to)\s*(?:(?P<last_surah>\d+)\s*[:.]\s*)?(?P<last>\d+))?
    )?""",
    re.VERBOSE | re.IGNORECASE,
)


def find_verses(text: str) -> list[Verse]:
    """Consecutive verses of one surah."""
    if len(text) > _MOST_CHARACTERS:
        raise TextError(f"The text is too long: {_EXAMPLES}.")
    visible = "".join(
        c
        for c in unicodedata.normalize("NFKC", text.replace("﷽", _BASMALA))
        if unicodedata.category(c) != "Cf"
    )
    plain = " ".join(re.sub(r"[()\[\]\"“”«»]", " ", visible).split()).strip(" .,")
    if not plain:
        raise TextError(f"There is nothing to recite: {_EXAMPLES}.")
    match = _REFERENCE.fullmatch(plain) if len(plain) <= _LONGEST_REFERENCE else None
    if match and match["surah"] and not match["named"]:
        return _numbered(int(match["surah"]), match)
    if match and match["name"] and (surah := named_surah(match["name"])):
        # A name such as طه or القارعة, with nothing else, is the verse that it spells.
        opening = Verse(surah, 1)
        is_pasted = not match["first"] and letters(plain) == letters("".join(written_words(opening)))
        return [opening] if is_pasted else _numbered(surah, match)
    similar = similar_surahs(match["name"]) if match and match["name"] else []
    hint = f"Did you mean {' or '.join(f'{surah_names(one)[0]} ({one})' for one in similar)}?"
    if not letters(plain):
        if similar:
            raise TextError(f"No surah has that name. {hint}")
        raise TextError(f"“{plain[:40]}” is not a reference to the Qur'an: {_EXAMPLES}.")
    try:
        return pasted_verses(plain)
    except TextError as error:
        if similar:
            raise TextError(f"{error} {hint}") from None
        raise


def _numbered(surah: int, match: re.Match[str]) -> list[Verse]:
    if surah not in SURAHS:
        raise TextError(f"There is no surah {surah}: they run from 1 to {SURAHS[-1]}.")
    name, count = surah_names(surah)[0], verse_count(surah)
    if match["named"] and int(match["named"]) != surah:
        raise TextError(f"{name} is surah {surah}, not {int(match['named'])}.")
    if match["last_surah"] and int(match["last_surah"]) != surah:
        raise TextError("A passage must lie within one surah: recite each surah as a take of its own.")
    if not match["first"]:
        return verses_of(surah)
    first, last = int(match["first"]), int(match["last"] or match["first"])
    for number in (first, last):
        if not 1 <= number <= count:
            raise TextError(
                f"There is no verse {surah}:{number}: {name} runs from {surah}:1 to {surah}:{count}."
            )
    if last < first:
        raise TextError(f"The range runs backwards: write {surah}:{last}-{first}.")
    return verses_of(surah)[first - 1 : last]
