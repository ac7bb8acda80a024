"""Asking for a recording."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

_FILE_TYPES = (
    "Recordings and videos (*.wav *.mp3 *.m4a *.aac *.flac *.ogg *.oga *.opus *.webm *.amr *.wma *.aif "
    "*.aiff *.caf *.3gp *.mp4 *.mov *.mkv *.avi);;All files (*)"
)


def choose_recording(parent: QWidget) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, "Open a recording of this text", filter=_FILE_TYPES)
    return Path(name) if name else None
