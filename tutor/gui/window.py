"""The main window: it lays out the panels and joins them to the session."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QSettings, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QWidget

from tutor import engine
from tutor.audio.playback import play, stop_playing, stretch
from tutor.evidence import Span
from tutor.gui.accent_dialog import AccentDialog
from tutor.gui.exam_dialog import ExamDialog
from tutor.gui.file_dialog import choose_recording
from tutor.gui.jobs import Jobs
from tutor.gui.recorder import Recorder
from tutor.gui.result_panel import ResultPanel
from tutor.gui.session import Engine, Session, State
from tutor.gui.settings_bar import SettingsBar
from tutor.gui.text_entry import TextEntry
from tutor.gui.text_view import TextView
from tutor.gui.theme import apply_theme, script_of
from tutor.gui.widgets import STRETCH, Card, button, column, label, row
from tutor.gui.word_panel import WordPanel
from tutor.practice.exam import has_exam
from tutor.prompt import Prompt

_RECALL_S = 2.0  # Time to remember the next word.


class Window(QMainWindow):
    def __init__(self, engine: Engine = engine, remembered: QSettings | None = None) -> None:
        """`remembered` keeps the language, level, route and microphone from one launch to the next."""
        super().__init__()
        self.setWindowTitle("Pronunciation Tutor")
        self.setAcceptDrops(True)
        apply_theme(self)
        self._jobs, self._remembered = Jobs(self), remembered
        self._shown: State | None = None
        self._has_played = False
        self._font_fault = ""
        self.session = Session(self._jobs.run, self._present, engine)
        self.report_button = button("Accent report", self._report_accent)
        self.exam_button = button("Practice test", partial(self._open_exam, engine))
        self.settings = SettingsBar(self.session, self._jobs, self.exam_button, self.report_button)
        self.entry = TextEntry()
        self.text_view = TextView()
        self.word_panel = WordPanel(self._jobs)
        self.result_panel = ResultPanel()
        self.recorder = Recorder(self._jobs)
        self.notice = label(style="notice", wrap=True)
        self._play_button = button("▶  Play", self._play)
        self._file_button = button("Open a file…", self._choose_file)
        self.sample_button = button("Try the sample", self.session.try_sample)
        self.by_heart_button = button("Hide the text", self._toggle_by_heart)
        self.by_heart_button.setCheckable(True)
        self.by_heart_button.setToolTip("Recite from memory. Click a hidden word for a hint.")
        self._lay_out()
        self._connect()
        self._present(self.session.state)
        self.text_view.setFocus()
        QTimer.singleShot(0, self, self._load)

    def _lay_out(self) -> None:
        reading = column(Card(column(self.entry, self.text_view)), self.word_panel, spacing=12)
        reading.setStretch(0, 12)
        reading.setStretch(1, 10)
        actions = self._play_button, self._file_button, self.sample_button, self.by_heart_button
        page = column(
            self.settings,
            row(reading, self.result_panel, spacing=12),
            self.notice,
            row(self.recorder, STRETCH, *actions),
            spacing=12,
        )
        page.setStretch(1, 1)
        page.setContentsMargins(18, 12, 18, 14)
        centre = QWidget()
        centre.setLayout(page)
        self.setCentralWidget(centre)
        room = self.screen().availableSize()
        self.resize(min(1300, room.width()), min(760, room.height() - 40))

    def _connect(self) -> None:
        self._jobs.failed.connect(self.session.notify)
        self.settings.languages.activated.connect(lambda: self.text_view.setFocus())
        self.entry.edited.connect(self.session.set_text)
        self.entry.finished.connect(self.text_view.setFocus)
        self.text_view.chosen.connect(self.session.select)
        self.text_view.replay_wanted.connect(self._play)
        self.result_panel.chosen.connect(self.session.select)
        self.result_panel.replay_wanted.connect(self._play)
        self.result_panel.cancelled.connect(self.session.drop_take)
        self.word_panel.pinned.connect(self.session.pin)
        self.word_panel.replay_wanted.connect(self._play)
        self.recorder.wanted.connect(self._record)
        self.recorder.active_changed.connect(self._enable)
        self.recorder.recorded.connect(self.session.assess)
        self.recorder.failed.connect(self.session.notify)
        for keys, action in (
            (QKeySequence(Qt.Key.Key_Space), self.recorder.toggle),
            (QKeySequence(Qt.Key.Key_Escape), self._interrupt),
            (QKeySequence(QKeySequence.StandardKey.Open), self._file_button.click),
        ):
            shortcut = QShortcut(keys, self)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(action)

    def _load(self) -> None:
        def recall(name: str) -> str:
            return str(self._remembered.value(name, "")) if self._remembered else ""

        self.settings.microphone = recall("microphone") or None
        self.session.start(recall("language"), recall("level"), recall("route") or None)
        self.word_panel.plot.prepare()

    def _present(self, state: State) -> None:
        before, self._shown = self._shown, state

        def changed(*names: str) -> bool:
            return before is None or any(getattr(before, name) is not getattr(state, name) for name in names)

        self.settings.present(state)
        self.entry.present(state)
        if changed("prompt", "assessment", "selected", "by_heart"):
            verdicts = [word.verdict for word in state.judged.words] if state.judged else []
            self.text_view.present(state.prompt, verdicts, state.selected, state.judged, state.hidden)
            self.word_panel.present(state)
        if changed("assessment", "scoring", "has_sample"):
            self.result_panel.present(state)
        if changed("language"):
            self.exam_button.setVisible(has_exam(state.language))
        self.sample_button.setVisible(state.has_sample)
        if changed("prompt"):
            self._font_fault = _font_fault(state.prompt) if state.prompt else ""
        self.notice.setText(state.notice or state.fault or self._font_fault)
        self.notice.setVisible(bool(self.notice.text()))
        is_book = state.language in state.languages and bool(state.languages[state.language].chapters())
        self.by_heart_button.setVisible(is_book)
        self.by_heart_button.setChecked(state.by_heart)
        task = "recite from memory" if state.by_heart else "recite" if is_book else "read the text"
        self.recorder.set_hint(f"Press Space and {task}{' again' if state.assessment else ''}.")
        self._enable()

    def _enable(self) -> None:
        idle = not self.recorder.active
        for widget in self.settings, self.entry, self._file_button, self.sample_button, self.by_heart_button:
            widget.setEnabled(idle)
        state = self.session.state
        self.word_panel.setVisible(idle and state.selected is not None and not state.hidden)
        self._play_button.setEnabled(idle and state.take is not None)

    def _record(self) -> None:
        self.entry.commit()
        self.text_view.setFocus()
        self.session.notify(None)
        self.session.select(None)
        self.text_view.verticalScrollBar().setValue(0)
        if self.session.state.by_heart or self.session.state.scoring:
            self.session.drop_take()
        self.session.with_prompt(self._start_recorder)

    def _start_recorder(self, prompt: Prompt) -> None:
        if self.session.state.by_heart:
            prompt = replace(prompt, patience_s=prompt.patience_s + _RECALL_S)
        self.recorder.start(prompt, self.settings.microphone)

    def _toggle_by_heart(self) -> None:
        self.session.set_by_heart(not self.session.state.by_heart)

    def _interrupt(self) -> None:
        self.entry.commit()
        self.text_view.setFocus()
        if self.recorder.active:
            self.recorder.cancel()
        elif self.session.state.scoring:
            self.session.drop_take()
        elif self._has_played:
            self._jobs.run(stop_playing)

    def _play(self, span: Span | None = None) -> None:
        if (take := self.session.state.take) and not self.recorder.active:
            self._has_played = True
            self._jobs.run(lambda: play(stretch(take.samples, span) if span else take.samples))

    def _choose_file(self) -> None:
        if path := choose_recording(self):
            self._open(path)

    def _open(self, path: Path) -> None:
        self.entry.commit()
        self.text_view.setFocus()
        self.session.assess(path)

    def _open_exam(self, engine: Engine) -> None:
        ExamDialog(self.session.state.language, self._jobs, self.settings.microphone, self, engine).open()

    def _report_accent(self) -> None:
        state = self.session.state
        self.session.report_accent(
            lambda report: AccentDialog(report, state.level, script_of(state.language), self).open()
        )

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()) and not self.recorder.active:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            self._open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.recorder.cancel()
        self.session.drop_take()  # The program cannot end while a long take is being judged.
        self._jobs.close()
        if self._remembered:
            self._remembered.setValue("language", self.session.state.language)
            self._remembered.setValue("level", self.session.state.level)
            self._remembered.setValue("route", self.session.state.route or "")
            self._remembered.setValue("microphone", self.settings.microphone or "")


def _font_fault(prompt: Prompt) -> str:
    if script_of(prompt.language).can_show("".join(word.text for word in prompt.words[:20])):
        return ""
    return "No font on this system has these characters: install one (fonts-noto-cjk on Debian and Ubuntu)."


def _dropped_file(dropped: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()), None)
