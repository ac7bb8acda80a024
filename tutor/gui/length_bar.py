"""How long a sound was held, against the range that is permitted."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tutor.assessment import Verdict
from tutor.gui.palette import LINE, MUTED, TARGET, VERDICT_COLOURS
from tutor.prompt import Length

_SCALE_COUNTS, _MOST_COUNTS = 7, 12
_BAND_MARGIN = 0.2  # In counts: a range of one value must still be seen.


def describe_length(length: Length) -> str:
    due = f"{length.least:g}" if length.least == length.most else f"{length.least:g} to {length.most:g}"
    return f"held {length.counts:.1f}, due {due} counts"


class LengthBar(QWidget):
    def __init__(self, length: Length, verdict: Verdict) -> None:
        super().__init__()
        self._length, self._verdict = length, verdict
        self._counts = min(max(math.ceil(max(length.counts, length.most + 1)), _SCALE_COUNTS), _MOST_COUNTS)
        self.setFixedHeight(34)
        self.setAccessibleName(describe_length(length))

    def x_of(self, counts: float) -> float:
        return 6 + (self.width() - 16) * min(counts, self._counts) / self._counts

    def paintEvent(self, event: QPaintEvent) -> None:
        length, middle = self._length, 10
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(TARGET))
            left, right = self.x_of(length.least - _BAND_MARGIN), self.x_of(length.most + _BAND_MARGIN)
            painter.drawRoundedRect(QRectF(left, 0, right - left, 2 * middle), 4, 4)
            for colour, width, counts in (
                (LINE, 2, self._counts),
                (VERDICT_COLOURS[self._verdict], 8, length.counts),
            ):
                painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(QPointF(self.x_of(0), middle), QPointF(self.x_of(counts), middle))
            font = self.font()
            font.setPixelSize(11)
            painter.setFont(font)
            painter.setPen(QColor(MUTED))
            for count in range(self._counts + 1):
                box = QRectF(self.x_of(count) - 10, 2 * middle, 20, 14)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(count))
