"""Make the pictures in docs/images from the real window and engine.

    xvfb-run -s "-screen 0 1366x800x24" python packaging/make_screenshots.py RECITATION --verses 1:1-7

English and Mandarin use the shipped samples. Recitation is never synthesised or shipped, so bring one.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

from tutor.gui.window import Window  # isort: skip (it loads onnxruntime, which must come before Qt)

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def wait_for(window: Window, condition: Callable[[], object]) -> None:
    while not condition():
        state = window.session.state
        if problem := state.notice or state.fault or (state.assessment and state.assessment.reason):
            raise SystemExit(problem)
        QTest.qWait(50)


def capture(window: Window, name: str) -> None:
    """Shows the word that the first correction is about, or else the last."""
    session, plot = window.session, window.word_panel.plot
    wait_for(window, lambda: session.state.judged)
    if session.state.selected is None and session.state.prompt:
        print(f"{name}.png shows no correction.")
        session.select(len(session.state.prompt.words) - 1)
    QTest.qWait(500)
    wait_for(window, lambda: plot.image or not plot.isVisible())
    window.grab().save(str(IMAGES / f"{name}.png"), quality=0)


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the pictures in docs/images.")
    parser.add_argument("recitation", type=Path, help="a recording of the verses")
    parser.add_argument("--verses", default="1:1-7", help="default: 1:1-7")
    arguments = parser.parse_args()
    IMAGES.mkdir(exist_ok=True)
    application = QApplication([])
    window = Window()
    window.resize(1300, 740)
    window.show()
    session = window.session
    wait_for(window, lambda: session.state.prompt)
    for language, name in ("en", "window"), ("zh", "mandarin"):
        session.set_language(language)
        wait_for(window, lambda: session.state.prompt)
        session.try_sample()
        capture(window, name)
    session.set_language("quran")
    session.set_text(arguments.verses)
    session.assess(arguments.recitation)
    capture(window, "quran")
    window.close()
    application.quit()


if __name__ == "__main__":
    main()
