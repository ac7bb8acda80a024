"""Opening the window."""

import ctypes
import os
import re
import signal
import sys
from pathlib import Path

from tutor.errors import TutorError

# Debian names a library's package after its file, but for these.
_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libX11-xcb.so.1": "libx11-xcb1",
}
_STILL_WORKS = "`tutor score` works without the window."


def run() -> int:
    """Show the window until it is closed. Raises `TutorError` where it cannot open."""
    try:
        from PySide6.QtCore import QSettings, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication

        if sys.platform == "linux":
            _check_x11()
    except (ImportError, OSError) as error:
        raise TutorError(f"The window cannot open: {_cure(str(error))}. {_STILL_WORKS}") from error
    from tutor.gui.window import Window

    qInstallMessageHandler(_leave_if_fatal)
    application = QApplication(["Pronunciation Tutor"])
    qInstallMessageHandler(None)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler cannot run inside Qt's loop.
    window = Window(remembered=QSettings("pronunciation-tutor", "window"))
    window.show()
    return application.exec()


def _check_x11() -> None:
    """Qt blames every missing X11 library on the same one. The system's loader names the right one."""
    from PySide6.QtCore import QLibraryInfo

    if (os.environ.get("QT_QPA_PLATFORM") or os.environ.get("WAYLAND_DISPLAY") or "xcb") == "xcb":
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))


def _cure(fault: str) -> str:
    library = re.match(r"(lib[\w.+-]+)\.so\.(\d+): cannot open", fault)
    if library is None or library[1].startswith(("libQt", "libpyside", "libshiboken")):
        return f"Qt does not load ({fault}), so reinstall the tutor"
    name, version = library.groups()
    file = f"{name}.so.{version}"
    package = _PACKAGES.get(file, f"{name.lower()}{'-' * name[-1].isdigit()}{version}")
    return f"install the package that holds {file} ({package} on Debian and Ubuntu)"


def _leave_if_fatal(kind: object, context: object, message: str) -> None:
    """Without a display Qt aborts the process, and no exception can stop it."""
    from PySide6.QtCore import QtMsgType

    if kind == QtMsgType.QtFatalMsg:
        print(
            f"The window cannot open: no display can be reached. {_STILL_WORKS}", file=sys.stderr, flush=True
        )
        os._exit(1)
