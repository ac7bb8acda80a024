"""One sound or letter of a word: what was due, its verdict, and what was heard."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton

from tutor.gui.lettering import Lettering
from tutor.gui.marks import VERDICT_NAMES, draw_mark
from tutor.gui.palette import ACCENT, INK, LINE, MUTED, ink_for
from tutor.gui.theme import Script, reading_font
from tutor.gui.tiles import Tile

_HEIGHT, _ROOM_FOR_MARKS = 80, 14


class SoundTile(QPushButton):
    def __init__(self, tile: Tile, script: Script) -> None:
        super().__init__()
        self._tile = tile
        face_font = script.font(22) if tile.is_spelling else reading_font(24)
        note_font = reading_font(14)
        self._face, self._note = Lettering(tile.face, face_font), Lettering(tile.note, note_font)
        face_width = QFontMetrics(face_font).horizontalAdvance(tile.face)
        note_width = QFontMetrics(note_font).horizontalAdvance(tile.note)
        height = _HEIGHT + _ROOM_FOR_MARKS * tile.is_spelling
        self.setFixedSize(QSize(max(face_width + 18, note_width + 14, 44), height))
        self.setAutoDefault(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(
            f"{tile.face} {VERDICT_NAMES[tile.verdict] if tile.verdict else ''} {tile.note}"
        )
        if tile.span and tile.score is not None:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.setToolTip(f"Score {tile.score}. Click to hear this sound.")

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, middle, height = ink_for(self._tile.verdict), self.width() / 2, self.height()
        fill = QColor(ink)
        fill.setAlpha(0 if ink == INK else 20)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(ACCENT if self.hasFocus() else LINE if ink == INK else ink))
            painter.setBrush(fill)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            self._face.draw(painter, QPointF(middle, 29 + (height - _HEIGHT) / 2), ink)
            self._note.draw(painter, QPointF(middle, height - 29), MUTED if ink == INK else ink)
            if self._tile.verdict:
                draw_mark(painter, self._tile.verdict, QPointF(middle, height - 14), 14)
