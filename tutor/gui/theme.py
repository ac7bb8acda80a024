"""The window's look."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from tutor.gui import palette
from tutor.gui.widgets import label
from tutor.languages import load_language

# Left to itself, a system may draw Chinese characters in their Japanese shapes.
_CHINESE_FAMILIES = ["Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei"]
_READING_FAMILIES = ["Charis SIL", *_CHINESE_FAMILIES]
_ROOM_FOR_MARKS = 1.2  # A font made for stacked marks draws its letters small.


def apply_theme(window: QWidget) -> None:
    _set_up_application()
    sheet = Template(Path(__file__).with_name("style.qss").read_text("utf-8"))
    window.setStyleSheet(sheet.substitute(vars(palette), READING_FAMILIES=_quoted(_READING_FAMILIES)))


def reading_font(pixels: int) -> QFont:
    """For the text, its captions and IPA."""
    font = QFont(_READING_FAMILIES)
    font.setPixelSize(pixels)
    return font


@dataclass(frozen=True)
class Script:
    """How a language's texts are set."""

    family: str | None = None
    right_to_left: bool = False

    def font(self, pixels: int) -> QFont:
        if self.family is None:
            return reading_font(pixels)
        font = QFont(self.family)
        font.setPixelSize(round(pixels * _ROOM_FOR_MARKS))
        return font

    def can_show(self, text: str) -> bool:
        metrics = QFontMetrics(self.font(16))
        return all(metrics.inFontUcs4(ord(letter)) for letter in set(text) if letter.isalpha())

    def label(self, text: str, pixels: int, *, wrap: bool = False) -> QLabel:
        made, font = label(text, wrap=wrap), self.font(pixels)
        made.setStyleSheet(f"font-family: {_quoted(font.families())}; font-size: {font.pixelSize()}px")
        made.setAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
        )
        if self.family and not wrap:  # Such a font asks for far more height than one word needs.
            made.setFixedHeight(round(font.pixelSize() * 1.9))
            made.setContentsMargins(4, -font.pixelSize() // 3, 4, 0)
        return made


@cache
def script_of(code: str) -> Script:
    language = load_language(code)
    if language.font is None:
        return Script(None, language.right_to_left)
    families = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(language.font)))
    return Script(next(iter(families), None), language.right_to_left)


def _quoted(families: list[str]) -> str:
    return ", ".join(f'"{family}"' for family in families)


@cache
def _set_up_application() -> None:
    QFontDatabase.addApplicationFont(str(palette.IPA_FONT_FILE))
    QApplication.setStyle("Fusion")
    # The style sheet is light, so a dark desktop's colours must not show through.
    QApplication.setPalette(QPalette(QColor("white"), QColor(palette.PAGE)))
    font = QApplication.font()
    font.setFamilies([QFontInfo(font).family(), *_READING_FAMILIES])
    QApplication.setFont(font)
