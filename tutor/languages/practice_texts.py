"""The sentences offered for practice."""

from tutor.paths import ASSETS


def practice_texts(code: str) -> list[str]:
    """The lines of the language's `sentences.txt`, without blank lines and `#` comments."""
    lines = (ASSETS / code / "sentences.txt").read_text("utf-8-sig").splitlines()
    return [text for line in lines if (text := line.strip()) and not text.startswith("#")]
