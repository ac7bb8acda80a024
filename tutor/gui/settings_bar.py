"""The choice of language, level and microphone."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QWidget

from tutor.feedback.profiles import LEVELS
from tutor.gui.jobs import Jobs
from tutor.gui.microphone_dialog import MicrophoneDialog
from tutor.gui.session import Session, State
from tutor.gui.widgets import STRETCH, Picker, button, label, row
from tutor.languages import CODES


class SettingsBar(QWidget):
    def __init__(self, session: Session, jobs: Jobs, *actions: QWidget) -> None:
        super().__init__()
        self._session, self._jobs = session, jobs
        self.languages = Picker("Language", 130)
        self.languages.addItems(CODES)
        self.languages.currentIndexChanged.connect(self._choose_language)
        self.levels = {
            level: button(level.capitalize(), partial(session.set_level, level)) for level in LEVELS
        }
        group = QButtonGroup(self)
        for choice in self.levels.values():
            choice.setCheckable(True)
            group.addButton(choice)
        self.routes = Picker("Permitted lengths", 250)
        self.routes.activated.connect(lambda: session.set_route(self.routes.currentData()))
        self._routes: Mapping[str, str] = {}
        self.microphone_button = button("Microphone…", self._open_microphones)
        self.microphone: str | None = None
        self.setLayout(
            row(
                label("Pronunciation Tutor", "title"),
                self.languages,
                row(*self.levels.values(), spacing=4),
                self.routes,
                STRETCH,
                row(*actions, self.microphone_button),
                spacing=16,
            )
        )

    def present(self, state: State) -> None:
        for index, code in enumerate(CODES):
            self.languages.setItemText(index, state.languages[code].name if code in state.languages else "…")
        self.languages.setCurrentIndex(CODES.index(state.language))
        self.levels[state.level].setChecked(True)
        routes = state.languages[state.language].routes() if state.language in state.languages else {}
        if routes != self._routes:
            self._routes = routes
            self.routes.clear()
            self.routes.addItem("Any permitted length", None)
            for name, title in routes.items():
                self.routes.addItem(title, name)
        self.routes.setCurrentIndex(max(self.routes.findData(state.route), 0))
        self.routes.setVisible(bool(routes))

    def _choose_language(self, index: int) -> None:
        if CODES[index] != self._session.state.language:
            self._session.set_language(CODES[index])

    def _open_microphones(self) -> None:
        dialog = MicrophoneDialog(self.microphone, self._jobs, self.window())
        dialog.chosen.connect(self._choose_microphone)
        dialog.open()

    def _choose_microphone(self, name: str | None) -> None:
        self.microphone = name
