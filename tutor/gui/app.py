"""Opening the window."""

import ctypes
import os
import signal
import sys
from importlib import import_module

from tutor.errors import TutorError


def run() -> int:
    """Show the window until it is closed. Raises `TutorError` where it cannot open."""
    import_module("onnxruntime")  # On Windows it can fail to load once Qt has.
    if sys.platform == "linux":
        _check_display()
    try:
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise TutorError(
            f"The window cannot open ({error}): on Linux, install libegl1, libgl1 and libxkbcommon-x11-0."
        ) from error
    from tutor.gui.window import Window

    application = QApplication(["Pronunciation Tutor"])
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler cannot run inside Qt's loop.
    window = Window()
    window.show()
    return application.exec()


def _check_display() -> None:
    """Qt aborts the process over these faults, so they are looked for first."""
    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    if platform != "xcb":
        return
    if not os.environ.get("DISPLAY"):
        raise TutorError("There is no display for the window: use `tutor score` to score a recording.")
    try:
        ctypes.CDLL("libxcb-cursor.so.0")
    except OSError as error:
        raise TutorError(
            "The window needs the libxcb-cursor0 package (xcb-util-cursor on Fedora and Arch): install it."
        ) from error
