"""One sound of a word: what was due, its verdict, and what was heard."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton

from tutor.assessment import SoundAssessment, Verdict
from tutor.gui.marks import VERDICT_NAMES, draw_mark
from tutor.gui.palette import ACCENT, INK, LINE, MUTED, ink_for
from tutor.gui.theme import reading_font
from tutor.prompt import Kind, Sound

_HEIGHT = 80


class SoundTile(QPushButton):
    def __init__(self, sound: Sound, judged: SoundAssessment | None) -> None:
        super().__init__()
        self._verdict = judged.verdict if judged else None
        self._ipa, self._note = sound.ipa, _note(sound, judged)
        self._ipa_font, self._note_font = reading_font(24), reading_font(14)
        ipa_width = QFontMetrics(self._ipa_font).horizontalAdvance(self._ipa)
        note_width = QFontMetrics(self._note_font).horizontalAdvance(self._note)
        self.setFixedSize(QSize(max(ipa_width + 18, note_width + 14, 46), _HEIGHT))
        self.setAutoDefault(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(f"{self._ipa} {VERDICT_NAMES[judged.verdict] if judged else ''} {self._note}")
        if judged and judged.score is not None:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.setToolTip(f"Score {judged.score}. Click to hear this sound.")

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, width = ink_for(self._verdict), self.width()
        fill = QColor(ink)
        fill.setAlpha(0 if ink == INK else 20)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(ACCENT if self.hasFocus() else LINE if ink == INK else ink))
            painter.setBrush(fill)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            for text, font, colour, box in (
                (self._ipa, self._ipa_font, ink, QRectF(0, 0, width, 40)),
                (self._note, self._note_font, MUTED if ink == INK else ink, QRectF(0, 35, width, 22)),
            ):
                painter.setFont(font)
                painter.setPen(QColor(colour))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
            if self._verdict:
                draw_mark(painter, self._verdict, QPointF(width / 2, _HEIGHT - 14), 14)


def _note(sound: Sound, judged: SoundAssessment | None) -> str:
    due = _spelling(sound.kind, sound.expected)
    if judged is None or judged.verdict is not Verdict.SPECIFIC_ERROR:
        return due
    if not judged.heard:
        return "left out"
    if sound.kind in ("phone", "stress"):
        return f"heard {judged.heard_ipa}"
    heard = _spelling(sound.kind, judged.heard) + ("" if sound.kind == "tone" else f" [{judged.heard_ipa}]")
    return f"{due}, heard {heard}"


def _spelling(kind: Kind, symbol: str) -> str:
    """The name that a learner knows a sound by. A phone has none but its IPA."""
    return {"phone": "", "stress": "stress", "tone": f"tone {symbol}"}.get(kind, symbol)
