"""The choice of language, level and microphone."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QWidget

from tutor.audio.microphone import list_microphones
from tutor.feedback.profiles import LEVELS
from tutor.gui.jobs import Jobs
from tutor.gui.session import Session, State
from tutor.gui.widgets import STRETCH, Picker, button, label, row
from tutor.languages import CODES


class SettingsBar(QWidget):
    def __init__(self, session: Session, jobs: Jobs) -> None:
        super().__init__()
        self._session, self._jobs = session, jobs
        self.languages = Picker("Language", 180)
        self.languages.addItems(CODES)
        self.languages.currentIndexChanged.connect(self._choose_language)
        self.levels = {
            level: button(level.capitalize(), partial(session.set_level, level)) for level in LEVELS
        }
        group = QButtonGroup(self)
        for choice in self.levels.values():
            choice.setCheckable(True)
            group.addButton(choice)
        self._microphones = Picker("Microphone", 210)
        self._microphones.addItem("Default microphone", None)
        self._microphones.opened.connect(self._look_for_microphones)
        self.setLayout(
            row(
                label("Pronunciation Tutor", "title"),
                STRETCH,
                self.languages,
                row(*self.levels.values(), spacing=4),
                self._microphones,
                spacing=16,
            )
        )

    @property
    def microphone(self) -> str | None:
        name: str | None = self._microphones.currentData()
        return name

    def present(self, state: State) -> None:
        for index, code in enumerate(CODES):
            self.languages.setItemText(index, state.names.get(code, "Loading…"))
        self.languages.setCurrentIndex(CODES.index(state.language))
        self.levels[state.level].setChecked(True)

    def _choose_language(self, index: int) -> None:
        if CODES[index] != self._session.state.language:
            self._session.set_language(CODES[index])

    def _look_for_microphones(self) -> None:
        self._jobs.run(list_microphones, self._list_microphones)

    def _list_microphones(self, names: list[str]) -> None:
        picker, chosen = self._microphones, self.microphone
        if names == [picker.itemData(index) for index in range(1, picker.count())]:
            return
        while picker.count() > 1:
            picker.removeItem(1)
        for name in names:
            picker.addItem(name, name)
        picker.setCurrentIndex(names.index(chosen) + 1 if chosen in names else 0)
        if picker.view().isVisible():
            picker.showPopup()  # An open list does not grow by itself.
