"""The main window: it lays out the panels and joins them to the session."""

from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFileDialog, QMainWindow, QWidget

from tutor import engine
from tutor.audio.playback import play, stop_playing, stretch
from tutor.evidence import Span
from tutor.gui.accent_dialog import AccentDialog
from tutor.gui.jobs import Jobs
from tutor.gui.marks import legend
from tutor.gui.recorder import Recorder
from tutor.gui.result_panel import ResultPanel
from tutor.gui.session import Engine, Session, State
from tutor.gui.settings_bar import SettingsBar
from tutor.gui.text_entry import TextEntry
from tutor.gui.text_view import TextView
from tutor.gui.theme import apply_theme
from tutor.gui.widgets import STRETCH, Card, button, column, label, row
from tutor.gui.word_panel import WordPanel

_FILE_TYPES = (
    "Recordings (*.wav *.mp3 *.m4a *.aac *.flac *.ogg *.opus *.webm *.amr *.wma *.mp4);;All files (*)"
)


class Window(QMainWindow):
    def __init__(self, engine: Engine = engine) -> None:
        super().__init__()
        self.setWindowTitle("Pronunciation Tutor")
        self.setAcceptDrops(True)
        apply_theme(self)
        self._jobs = Jobs()
        self._shown: State | None = None
        self._has_played = False
        self.session = Session(self._jobs.run, self._present, engine)
        self.settings = SettingsBar(self.session, self._jobs)
        self.entry = TextEntry()
        self.text_view = TextView()
        self.word_panel = WordPanel(self._jobs)
        self.result_panel = ResultPanel()
        self.recorder = Recorder(self._jobs)
        self.notice = label(style="notice", wrap=True)
        self._play_button = button("▶  Play", self._play)
        self._file_button = button("Open a file…", self._choose_file)
        self.sample_button = button("Try the sample", self.session.try_sample)
        self.report_button = button("Accent report", self._report_accent)
        self._lay_out()
        self._connect()
        self._present(self.session.state)
        self.text_view.setFocus()
        QTimer.singleShot(0, self, self._load)

    def _lay_out(self) -> None:
        reading = column(Card(column(self.entry, self.text_view, legend())), self.word_panel, spacing=12)
        reading.setStretch(0, 1)
        reading.setStretch(1, 1)
        actions = self._play_button, self._file_button, self.sample_button, self.report_button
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
        self.result_panel.chosen.connect(self.session.select)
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
        self.session.start()
        self.word_panel.plot.prepare()

    def _present(self, state: State) -> None:
        before, self._shown = self._shown, state

        def changed(*names: str) -> bool:
            return before is None or any(getattr(before, name) is not getattr(state, name) for name in names)

        self.settings.present(state)
        self.entry.present(state.text, state.texts)
        if changed("prompt", "assessment", "selected"):
            judged = state.assessment.words if state.assessment and state.assessment.reason is None else ()
            self.text_view.present(state.prompt, [word.verdict for word in judged], state.selected)
            self.word_panel.present(state)
        if changed("assessment", "scoring"):
            self.result_panel.present(state)
        self.notice.setText(state.notice or "")
        self.notice.setVisible(bool(state.notice))
        again = " again" if state.assessment else ""
        self.recorder.set_hint(f"Press Space and read the text{again}.")
        self._enable()

    def _enable(self) -> None:
        idle = not self.recorder.active
        for widget in self.settings, self.entry, self.word_panel, self._file_button, self.sample_button:
            widget.setEnabled(idle)
        self.report_button.setEnabled(idle)
        # A passage needs the word panel's room while it is being read.
        self.word_panel.setVisible(self.session.state.selected is not None or not self.text_view.is_passage)
        self._play_button.setEnabled(idle and self.session.state.take is not None)

    def _record(self) -> None:
        self.entry.commit()
        self.text_view.setFocus()
        self.session.notify(None)
        self.session.select(None)
        self.text_view.verticalScrollBar().setValue(0)
        self.session.with_prompt(lambda prompt: self.recorder.start(prompt, self.settings.microphone))

    def _interrupt(self) -> None:
        self.entry.commit()
        self.text_view.setFocus()
        if self.recorder.active:
            self.recorder.cancel()
        elif self._has_played:
            self._jobs.run(stop_playing)

    def _play(self, span: Span | None = None) -> None:
        if take := self.session.state.take:
            self._has_played = True
            self._jobs.run(lambda: play(stretch(take.samples, span) if span else take.samples))

    def _choose_file(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, "Open a recording of this text", filter=_FILE_TYPES)
        if name:
            self._open(Path(name))

    def _open(self, path: Path) -> None:
        self.entry.commit()
        self.text_view.setFocus()
        self.session.assess(path)

    def _report_accent(self) -> None:
        self.session.report_accent(lambda report: AccentDialog(report, self.session.state.level, self).open())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()) and not self.recorder.active:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            self._open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.recorder.cancel()
        self._jobs.close()


def _dropped_file(dropped: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()), None)
