"""Which verses a text refers to."""

import re

from tutor.errors import TextError
from tutor.languages.quran.mushaf import Verse, verses_of


def find_verses(text: str) -> list[Verse]:
    match = re.fullmatch(r"(\d+):(\d+)(?:-(\d+))?", text.strip())
    if not match:
        raise TextError("Give a verse, as in 112:1.")
    return verses_of(int(match[1]))[int(match[2]) - 1 : int(match[3] or match[2])]
