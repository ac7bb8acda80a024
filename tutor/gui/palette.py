"""The colours and the typeface that widgets and plots share."""

from tutor.assessment import Verdict
from tutor.paths import ASSETS

IPA_FONT_FILE = ASSETS / "fonts" / "CharisSIL-Regular.ttf"

INK = "#1c2433"
MUTED = "#5d6879"
LINE = "#dde2ea"
PAGE = "#f2f4f8"
ACCENT = "#2b59d9"
ACCENT_TINT = "#e6edfe"
TARGET = "#a5d9bd"

VERDICT_COLOURS = {
    Verdict.CORRECT: "#16834f",
    Verdict.SPECIFIC_ERROR: "#cf2e38",
    Verdict.UNIDENTIFIED_ERROR: "#b85c00",
    Verdict.REPEAT: "#7347c9",
    Verdict.NOT_ASSESSED: "#8791a1",
}


def ink_for(verdict: Verdict | None) -> str:
    """Only what needs attention is coloured, so that it stands out."""
    if verdict is None or verdict in (Verdict.CORRECT, Verdict.NOT_ASSESSED):
        return INK
    return VERDICT_COLOURS[verdict]
