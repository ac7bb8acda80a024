"""Arabic reduced to what its spellings share, so that everyday text matches the Uthmani script."""

import re
import unicodedata

_SAME_LETTER = str.maketrans("ٱىیےکةۃھہۀ", "ايييكههههه")
_SMALL_LETTERS = str.maketrans({"ٰ": "ا", "ۥ": "و", "ۦ": "ي", "ۧ": "ي", "ۨ": "ن"})
_WEAK = str.maketrans("", "", "اويء")
_NOT_A_LETTER = re.compile("[^ء-غف-ي]")


def letters(text: str) -> str:
    """Without marks, spaces and the seats of hamza."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKD", text).translate(_SAME_LETTER))


def full_letters(text: str) -> str:
    """With the letters that the Uthmani script writes small."""
    return letters(text.replace("ىٰ", "ى").replace("وٰ", "ا").translate(_SMALL_LETTERS))


def without_alifs(text: str) -> str:
    return letters(text).replace("ا", "")


def glides(text: str, *, written_small: bool) -> str:
    """Every و and ي that the text could have, or only those that are surely neither alif nor hamza."""
    if written_small:
        return re.sub("[^وي]", "", letters(text.translate(_SMALL_LETTERS)))
    return re.sub("يي", "ي", re.sub("[^وي]", "", unicodedata.normalize("NFC", text)))  # يُحْىِ is يحيي.


def skeleton(text: str) -> str:
    """Without the weak letters, in which spellings differ most, and with none written twice."""
    strong = letters(text.replace("ۨ", "ن")).translate(_WEAK).replace("ص", "س").replace("ت", "ه")
    return re.sub(r"(.)\1+", r"\1", strong)
