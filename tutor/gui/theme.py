"""The window's look."""

from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from tutor.gui import palette

# Left to itself, a system may draw Chinese characters in their Japanese shapes.
_CHINESE_FAMILIES = ["Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei"]
_READING_FAMILIES = ["Charis SIL", *_CHINESE_FAMILIES]


def apply_theme(window: QWidget) -> None:
    _set_up_application()
    families = ", ".join(f'"{family}"' for family in _READING_FAMILIES)
    sheet = Template(Path(__file__).with_name("style.qss").read_text("utf-8"))
    window.setStyleSheet(sheet.substitute(vars(palette), READING_FAMILIES=families))


def reading_font(pixels: int) -> QFont:
    """For the text, its captions and IPA."""
    font = QFont(_READING_FAMILIES)
    font.setPixelSize(pixels)
    return font


@cache
def _set_up_application() -> None:
    QFontDatabase.addApplicationFont(str(palette.IPA_FONT_FILE))
    QApplication.setStyle("Fusion")
    # The style sheet is light, so a dark desktop's colours must not show through.
    QApplication.setPalette(QPalette(QColor("white"), QColor(palette.PAGE)))
    font = QApplication.font()
    font.setFamilies([QFontInfo(font).family(), *_READING_FAMILIES])
    QApplication.setFont(font)
