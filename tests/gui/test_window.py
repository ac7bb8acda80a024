import pytest
from matplotlib.figure import Figure
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QLabel, QPushButton

from tutor.errors import TutorError
from tutor.gui import app, plot
from tutor.gui.window import Window
from tutor.paths import ASSETS

PATIENCE_MS = 60_000


@pytest.fixture
def window(qtbot, engine):
    window = Window(engine)
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
    qtbot.waitUntil(lambda: window.session.state.prompt is not None, timeout=PATIENCE_MS)
    return window


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)


def visible_text(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisibleTo(widget))


def test_space_types_in_the_editor_and_records_after_enter(window, qtbot, until):
    started = []
    window.recorder.start = lambda prompt, microphone: started.append(prompt.text)
    editor = window.entry.editor
    editor.setFocus()
    editor.selectAll()
    qtbot.keyClicks(editor, "good day")
    qtbot.keyClick(editor, Qt.Key.Key_Return)
    assert window.text_view.hasFocus()
    qtbot.keyClick(window.text_view, Qt.Key.Key_Space)
    until(lambda: started)
    assert started == ["good day"]


def test_the_sample_shows_its_correction_and_words_answer_clicks_and_arrows(window, qtbot, until):
    window.sample_button.click()
    until(lambda: window.word_panel.plot.image is not None)
    message = window.session.state.assessment.corrections[0].message
    assert message in visible_text(window.result_panel) and message in visible_text(window.word_panel)
    view = window.text_view
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.word_rect(3).center().toPoint())
    qtbot.keyClick(view, Qt.Key.Key_Right)
    assert window.session.state.selected == 4
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in window.findChildren(QLabel))


def test_a_dropped_file_is_judged_and_a_refusal_gives_its_reason(window, engine, until):
    engine.refusal = "That was a different text."
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(ASSETS / "en" / "sample.opus")])
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, buttons, keys))
    until(lambda: engine.refusal in visible_text(window.result_panel))
    assert "Accuracy" not in visible_text(window.result_panel)


def test_an_unforeseen_failure_reaches_the_user(window, engine, hum, until):
    engine.gather_evidence = lambda *_, **__: 1 / 0
    window.session.assess(hum())
    until(window.notice.isVisible)
    assert "ZeroDivisionError" in window.notice.text() and not window.session.state.scoring


def test_a_click_pins_a_polyphone_and_its_tone_is_drawn_over_the_target(window, hum, until):
    session = window.session
    session.set_language("zh")
    session.set_text("行")
    session.assess(hum())
    until(lambda: session.state.assessment)
    session.select(0)
    next(button for button in window.word_panel.findChildren(QPushButton) if button.text() == "háng").click()
    until(lambda: session.state.assessment)
    assert window.entry.editor.toPlainText() == "行{hang2}"
    until(lambda: window.word_panel.plot.image is not None)
    figure = Figure()
    plot.draw(figure, session.state.take, 0, session.state.assessment.words[0])
    lines = {line.get_label(): line.get_ydata() for line in figure.axes[1].lines}
    assert lines["Target"][-1] > lines["Target"][0]
    assert not lines["Your pitch"].any()


def test_a_word_far_down_a_passage_is_brought_into_sight(window, until):
    window.session.set_text("Three ships leave the harbor. " * 100)
    until(lambda: len(window.session.state.prompt.words) == 500)
    window.session.select(499)
    assert window.text_view.viewport().rect().contains(window.text_view.word_rect(499).center().toPoint())


def test_a_missing_cursor_library_is_named(monkeypatch):
    def missing(name):
        raise OSError(name)

    monkeypatch.setattr(app.sys, "platform", "linux")
    monkeypatch.setattr(app.ctypes, "CDLL", missing)
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("DISPLAY", "unused")
    with pytest.raises(TutorError, match="libxcb-cursor0"):
        app.run()
