"""The take as a whole: its verdict, scores and corrections."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import cycle

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QLayout, QProgressBar, QWidget

from tutor.assessment import Assessment, Extra, Verdict
from tutor.evidence import Span
from tutor.gui.checking import checking
from tutor.gui.marks import Mark, legend
from tutor.gui.palette import ACCENT, INK, LINE
from tutor.gui.pieces import asides_of, cautions_of
from tutor.gui.session import State
from tutor.gui.theme import Script, script_of
from tutor.gui.widgets import STRETCH, Card, Scrolled, button, clock, column, label, row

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
_CARDS_AT_ONCE = 12
_WORDS_NAMED = 8


class ResultPanel(Card):
    chosen = Signal(int)
    replay_wanted = Signal(object)
    cancelled = Signal()

    def __init__(self) -> None:
        self._content = Scrolled()
        super().__init__(column(self._content))
        self.setFixedWidth(390)
        self._script = Script()

    def present(self, state: State) -> None:
        if state.assessment:
            self._script = script_of(state.language)
            self._show(state.assessment, _CARDS_AT_ONCE)
        elif state.scoring:
            self._content.fill(checking(state.scoring, self.cancelled.emit))
        else:
            sample = "Try the sample, or drop" if state.has_sample else "Drop"
            other_way = label(
                f"No microphone at hand? {sample} a recording on this window.", "muted", wrap=True
            )
            self._content.fill(label("How it works", "title"), *map(label, _STEPS), other_way, spacing=14)

    def _show(self, assessment: Assessment, limit: int | None) -> None:
        parts: list[QWidget | QLayout] = [
            row(Mark(assessment.verdict, 22), label(_HEADLINES[assessment.verdict], "title"), STRETCH)
        ]
        if assessment.reason:
            parts.append(label(assessment.reason, "message", wrap=True))
        else:
            parts.append(_scores(assessment.scores))
        parts += [label(caution.message, "caution", wrap=True) for caution in cautions_of(assessment)]
        if assessment.corrections:
            parts.append(label("WHAT TO WORK ON", "heading"))
        for correction in assessment.corrections[:limit]:
            words = list(dict.fromkeys(assessment.words[index].text for index in correction.words))
            card = NoteCard(Mark(correction.verdict), self._subject(_name_some(words)), correction.message)
            card.pressed.connect(partial(self._visit, cycle(correction.words)))
            parts.append(card)
        asides = asides_of(assessment)
        if asides:
            parts.append(label("ALSO NOTICED", "heading"))
        parts += [self._aside(extra, assessment) for extra in asides[:limit]]
        if limit and max(len(assessment.corrections), len(asides)) > limit:
            parts.append(button("Show all", lambda: self._show(assessment, None)))
        if not assessment.reason:
            parts.append(legend({sound.verdict for word in assessment.words for sound in word.sounds}))
            parts.append(label("Click a word, or use the arrow keys, to see its sounds.", "muted", wrap=True))
        self._content.fill(*parts, spacing=12)

    def _subject(self, words: str) -> QWidget:
        return self._script.label(words, 18, wrap=True)

    def _visit(self, words: Iterator[int]) -> None:
        """Each click on a correction goes to the next word that it concerns."""
        self.chosen.emit(next(words))

    def _aside(self, extra: Extra, assessment: Assessment) -> QWidget:
        word = min(extra.word, len(assessment.words) - 1)
        card = NoteCard(
            label(clock(extra.start_s), "muted"), self._subject(assessment.words[word].text), extra.message
        )
        card.pressed.connect(partial(self.chosen.emit, word))
        if extra.end_s > extra.start_s:
            card.setToolTip("Click to hear it.")
            card.pressed.connect(partial(self.replay_wanted.emit, Span(extra.start_s, extra.end_s)))
        return card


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


class NoteCard(QFrame):
    pressed = Signal()

    def __init__(self, sign: QWidget, subject: QWidget, message: str) -> None:
        super().__init__()
        self.setObjectName("correction")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        heading = row(sign, subject)
        heading.setStretch(1, 1)
        layout = column(heading, label(message, "message", wrap=True), spacing=4)
        layout.setContentsMargins(12, 10, 12, 10)
        self.setLayout(layout)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.pressed.emit()
        else:
            super().keyPressEvent(event)


def _name_some(words: list[str]) -> str:
    rest = len(words) - _WORDS_NAMED
    return "  ·  ".join(words[:_WORDS_NAMED]) + (f"  +{rest}" if rest > 0 else "")
