"""The chosen word: its sounds, advice, other readings and plot."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget

from tutor.assessment import WordAssessment
from tutor.evidence import Span
from tutor.gui.jobs import Jobs
from tutor.gui.plot_view import PlotView
from tutor.gui.session import State
from tutor.gui.sound_tile import SoundTile
from tutor.gui.theme import reading_font
from tutor.gui.widgets import STRETCH, Card, Scrolled, button, label, row
from tutor.prompt import Word

_DETAILS_WIDTH = 430
_GAP = 6


class WordPanel(Card):
    pinned = Signal(int, str)
    replay_wanted = Signal(object)

    def __init__(self, jobs: Jobs) -> None:
        self._pages = QStackedLayout()
        super().__init__(row(self._pages))
        self.plot = PlotView(jobs)
        self._details = Scrolled()
        self._details.setFixedWidth(_DETAILS_WIDTH)
        hint = label("Click a word, or use the arrow keys, to see its sounds.", "muted")
        hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        page = QWidget()
        page.setLayout(row(self._details, self.plot))
        self._pages.addWidget(hint)
        self._pages.addWidget(page)

    def present(self, state: State) -> None:
        index, assessment = state.selected, state.assessment
        if state.prompt is None or index is None or index >= len(state.prompt.words):
            self._pages.setCurrentIndex(0)
            self.plot.present(None)
            return
        word = state.prompt.words[index]
        judged = assessment.words[index] if assessment and assessment.reason is None else None
        messages = [sound.message for sound in judged.sounds] if judged else []
        if assessment:
            last = len(assessment.words) - 1
            messages += [extra.message for extra in assessment.extra if min(extra.word, last) == index]
        self._details.fill(
            self._heading(word, judged),
            *_rows(self._tiles(word, judged)),
            *(label(message, "message", wrap=True) for message in dict.fromkeys(messages) if message),
            *_rows(self._choices(index, word)),
        )
        self._pages.setCurrentIndex(1)
        self.plot.present((state.take, index, judged) if state.take and judged else None)

    def _heading(self, word: Word, judged: WordAssessment | None) -> QLayout:
        parts: list[QWidget | None] = [label(word.text, "word"), label(word.caption, "message"), STRETCH]
        if judged and judged.score is not None:
            parts.append(label(f"Score {judged.score}", "muted"))
        if judged and judged.start_s is not None:
            parts.append(button("▶  Replay", partial(self._replay, judged.start_s, judged.end_s)))
        heading = row(*parts, spacing=10)
        heading.setContentsMargins(0, 0, _GAP, 0)
        return heading

    def _tiles(self, word: Word, judged: WordAssessment | None) -> list[QWidget]:
        tiles: list[QWidget] = []
        for number, sound in enumerate(word.sounds):
            heard = judged.sounds[number] if judged else None
            tile = SoundTile(sound, heard)
            if heard:
                tile.clicked.connect(lambda _=False, heard=heard: self._replay(heard.start_s, heard.end_s))
            tiles.append(tile)
        return tiles

    def _choices(self, index: int, word: Word) -> list[QWidget]:
        choices: list[QWidget] = [label("Read it as", "muted")] if word.choices else []
        for caption in word.choices:
            choice = button(caption, partial(self.pinned.emit, index, caption), "choice")
            choice.setFixedWidth(QFontMetrics(reading_font(16)).horizontalAdvance(caption) + 26)
            choice.setCheckable(True)
            choice.setChecked(caption == word.caption)
            choices.append(choice)
        return choices

    def _replay(self, start_s: float | None, end_s: float | None) -> None:
        if start_s is not None and end_s is not None:
            self.replay_wanted.emit(Span(start_s, end_s))


def _rows(widgets: list[QWidget]) -> list[QLayout]:
    rows: list[list[QWidget]] = []
    room = 0
    for widget in widgets:
        width = (widget.minimumWidth() or widget.sizeHint().width() + 12) + _GAP
        if width > room:
            rows.append([])
            room = _DETAILS_WIDTH - 2 * _GAP
        rows[-1].append(widget)
        room -= width
    return [row(*members, STRETCH, spacing=_GAP) for members in rows]
