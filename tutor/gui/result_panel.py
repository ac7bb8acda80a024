"""The take as a whole: its verdict, scores and corrections."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QLayout, QProgressBar, QWidget

from tutor.assessment import Assessment, Correction, Verdict
from tutor.gui.marks import Mark
from tutor.gui.palette import ACCENT, INK, LINE
from tutor.gui.session import State
from tutor.gui.widgets import STRETCH, Card, Scrolled, button, column, label, row

_HEADLINES = {
    Verdict.CORRECT: "Well said",
    Verdict.SPECIFIC_ERROR: "Something to work on",
    Verdict.UNIDENTIFIED_ERROR: "Something sounded off",
    Verdict.REPEAT: "Please say it again",
}
_STEPS = (
    "1.  Pick a text, or type your own.",
    "2.  Press Space and read it aloud.",
    "3.  Click a word to see its sounds.",
)
_CORRECTIONS_AT_ONCE = 20
_WORDS_NAMED = 8


class ResultPanel(Card):
    chosen = Signal(int)

    def __init__(self) -> None:
        self._content = Scrolled()
        super().__init__(column(self._content))
        self.setFixedWidth(390)

    def present(self, state: State) -> None:
        if state.assessment:
            self._show(state.assessment, _CORRECTIONS_AT_ONCE)
        elif state.scoring:
            self._content.fill(
                label("Checking…", "title"), QProgressBar(maximum=0, textVisible=False), spacing=14
            )
        else:
            sample = "No microphone at hand? Try the sample, or drop a recording on this window."
            steps = [label(step) for step in _STEPS]
            self._content.fill(
                label("How it works", "title"), *steps, label(sample, "muted", wrap=True), spacing=14
            )

    def _show(self, assessment: Assessment, limit: int) -> None:
        parts: list[QWidget | QLayout] = [
            row(Mark(assessment.verdict, 22), label(_HEADLINES[assessment.verdict], "title"), STRETCH)
        ]
        if assessment.reason:
            parts.append(label(assessment.reason, "message", wrap=True))
        else:
            parts.append(_scores(assessment.scores))
        if assessment.corrections:
            parts.append(label("WHAT TO WORK ON", "heading"))
        for correction in assessment.corrections[:limit]:
            card = _CorrectionCard(correction, assessment)
            card.chosen.connect(self.chosen)
            parts.append(card)
        if len(assessment.corrections) > limit:
            everything = len(assessment.corrections)
            parts.append(button(f"Show all {everything}", lambda: self._show(assessment, everything)))
        self._content.fill(*parts, spacing=14)


def _scores(scores: Mapping[str, int | None]) -> QLayout:
    bars = []
    for name, score in scores.items():
        if name != "total" and score is not None:
            bar = QProgressBar(textVisible=False)
            bar.setValue(score)
            bars.append(
                column(row(label(name.capitalize(), "muted"), STRETCH, label(str(score))), bar, spacing=2)
            )
    layout = row(_Total(scores.get("total")), column(*bars, spacing=6), spacing=20)
    layout.setContentsMargins(0, 0, 4, 4)
    return layout


class _Total(QWidget):
    def __init__(self, score: int | None) -> None:
        super().__init__()
        self._score = score
        self.setFixedSize(112, 112)
        self.setAccessibleName(f"Total score {score}")

    def paintEvent(self, event: QPaintEvent) -> None:
        ring = QRectF(self.rect()).adjusted(6, 6, -6, -6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, percent in (LINE, 100), (ACCENT, self._score or 0):
                painter.setPen(QPen(QColor(colour), 9, c=Qt.PenCapStyle.RoundCap))
                painter.drawArc(
                    ring, 90 * 16, round(-3.6 * 16 * percent)
                )  # Qt counts sixteenths of a degree.
            font = self.font()
            font.setPixelSize(32)
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(QColor(INK))
            painter.drawText(
                ring, Qt.AlignmentFlag.AlignCenter, "–" if self._score is None else str(self._score)
            )


class _CorrectionCard(QFrame):
    chosen = Signal(int)

    def __init__(self, correction: Correction, assessment: Assessment) -> None:
        super().__init__()
        self._word = correction.words[0]
        self.setObjectName("correction")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        words = list(dict.fromkeys(assessment.words[index].text for index in correction.words))
        names = label(_name_some(words), "subject", wrap=True)
        layout = column(
            row(Mark(correction.verdict), names), label(correction.message, "message", wrap=True), spacing=4
        )
        layout.setContentsMargins(12, 10, 12, 10)
        self.setLayout(layout)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit(self._word)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(self._word)
        else:
            super().keyPressEvent(event)


def _name_some(words: list[str]) -> str:
    rest = len(words) - _WORDS_NAMED
    return ", ".join(words[:_WORDS_NAMED]) + (f" and {rest} more" if rest > 0 else "")
