"""The text in large type, with captions above its words and verdicts below."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from tutor.assessment import Verdict
from tutor.gui.marks import VERDICT_NAMES, draw_mark
from tutor.gui.palette import ACCENT, ACCENT_TINT, MUTED, ink_for
from tutor.gui.pieces import Piece, pieces_of, wrap
from tutor.gui.theme import reading_font
from tutor.prompt import Prompt

_SENTENCE_WORDS = 16
_SENTENCE_PIXELS, _PASSAGE_PIXELS = 38, 25
_MARGIN = 8


class TextView(QAbstractScrollArea):
    """It paints only the lines in sight, so a long passage costs no more than a sentence."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("The text to read")
        self.viewport().setMouseTracking(True)
        self._prompt: Prompt | None = None
        self._verdicts: Sequence[Verdict] = ()
        self._selected: int | None = None
        self._measure([])

    def present(self, prompt: Prompt | None, verdicts: Sequence[Verdict], selected: int | None) -> None:
        """`verdicts` has one for each word, or none."""
        moved = selected != self._selected
        self._verdicts, self._selected = verdicts, selected
        if prompt is not self._prompt:
            self._prompt, moved = prompt, True
            self._measure(pieces_of(prompt) if prompt else [])
            self.verticalScrollBar().setValue(0)
        if prompt and selected is not None and selected in self._word_boxes:
            verdict = VERDICT_NAMES[verdicts[selected]] if verdicts else ""
            self.setAccessibleDescription(f"{prompt.words[selected].text} {verdict}")
            if moved:
                self._scroll_to(self._word_boxes[selected])
        self.viewport().update()

    def word_rect(self, word: int) -> QRectF:
        """In the viewport."""
        return self._word_boxes[word].translated(0, -self.verticalScrollBar().value())

    def _measure(self, pieces: list[Piece]) -> None:
        self._pieces = pieces
        self.is_passage = sum(piece.word is not None for piece in pieces) > _SENTENCE_WORDS
        size = _PASSAGE_PIXELS if self.is_passage else _SENTENCE_PIXELS
        self._font, self._caption_font = reading_font(size), reading_font(max(size // 2, 15))
        metrics, caption_metrics = QFontMetricsF(self._font), QFontMetricsF(self._caption_font)
        self._widths = [
            max(metrics.horizontalAdvance(piece.text), caption_metrics.horizontalAdvance(piece.caption))
            + (size * 0.42 if piece.caption else 0)
            for piece in pieces
        ]
        self._space = size * 0.34
        has_captions = any(piece.caption for piece in pieces)
        self._caption_baseline = self._caption_font.pixelSize() * 1.15 if has_captions else 0
        self._baseline = self._caption_baseline + size * 1.15
        self._mark_size = max(size * 0.45, 14)
        self._line_height = self._baseline + size * 0.35 + self._mark_size + 10
        self._arrange()

    def _arrange(self) -> None:
        # The scroll bar's room is always kept, so that its coming and going rewraps nothing.
        limit, height = self.width() - 4 * _MARGIN, self.viewport().height()
        lines = wrap(self._pieces, self._widths, self._space, limit)
        total = len(lines) * self._line_height
        self._top = max((height - total) / 2, 0)
        self._lines: list[list[tuple[Piece, QRectF]]] = []
        for number, line in enumerate(lines):
            last, last_x = line[-1]
            spare = limit - last_x - self._widths[last]
            left = _MARGIN + (max(spare / 2, 0) if len(lines) <= 2 else 0)
            top = self._top + number * self._line_height
            self._lines.append(
                [
                    (self._pieces[at], QRectF(left + x, top, self._widths[at], self._line_height))
                    for at, x in line
                ]
            )
        self._word_boxes = {
            piece.word: box for line in self._lines for piece, box in line if piece.word is not None
        }
        bar = self.verticalScrollBar()
        bar.setRange(0, max(round(total - height), 0))
        bar.setPageStep(height)
        bar.setSingleStep(round(self._line_height / 3))

    def _scroll_to(self, box: QRectF) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(round(min(max(bar.value(), box.bottom() - self.viewport().height()), box.top())))

    def _line_at(self, y: float) -> int:
        return int((y + self.verticalScrollBar().value() - self._top) // self._line_height)

    def _nearest_word(self, line: int, x: float) -> int | None:
        boxes = self._lines[line] if 0 <= line < len(self._lines) else []
        gaps = [
            (max(box.left() - x, x - box.right()), piece.word)
            for piece, box in boxes
            if piece.word is not None
        ]
        return min(gaps)[1] if gaps else None

    def _word_at(self, point: QPointF) -> int | None:
        word = self._nearest_word(self._line_at(point.y()), point.x())
        return (
            word if word is not None and self.word_rect(word).adjusted(-6, 0, 6, 0).contains(point) else None
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        if self._selected in self._word_boxes:
            self._scroll_to(self._word_boxes[self._selected])

    def paintEvent(self, event: QPaintEvent) -> None:
        first, last = max(self._line_at(0), 0), self._line_at(self.viewport().height())
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(0, -self.verticalScrollBar().value())
            if self._selected in self._word_boxes:
                painter.setPen(QColor(ACCENT if self.hasFocus() else ACCENT_TINT))
                painter.setBrush(QColor(ACCENT_TINT))
                painter.drawRoundedRect(self._word_boxes[self._selected].adjusted(-3, 1, 3, -2), 8, 8)
            for line in self._lines[first : last + 1]:
                for piece, box in line:
                    self._paint_piece(painter, piece, box)

    def _paint_piece(self, painter: QPainter, piece: Piece, box: QRectF) -> None:
        verdict = self._verdicts[piece.word] if self._verdicts and piece.word is not None else None
        for text, font, baseline, colour in (
            (piece.caption, self._caption_font, self._caption_baseline, MUTED),
            (piece.text, self._font, self._baseline, ink_for(verdict)),
        ):
            painter.setFont(font)
            painter.setPen(QColor(colour))
            left = box.center().x() - QFontMetricsF(font).horizontalAdvance(text) / 2
            painter.drawText(QPointF(left, box.top() + baseline), text)
        if verdict:
            centre = QPointF(box.center().x(), box.bottom() - 8 - self._mark_size / 2)
            draw_mark(painter, verdict, centre, self._mark_size)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over = self._word_at(event.position()) is not None
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if over else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (word := self._word_at(event.position())) is not None:
            self.chosen.emit(word)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, word = event.key(), self._selected
        target: int | None
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            target = 0 if word is None else word + (1 if key == Qt.Key.Key_Right else -1)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and word in self._word_boxes:
            centre = self.word_rect(word).center()
            line = self._line_at(centre.y()) + (1 if key == Qt.Key.Key_Down else -1)
            target = self._nearest_word(line, centre.x())
        else:
            super().keyPressEvent(event)
            return
        if target in self._word_boxes:
            self.chosen.emit(target)
