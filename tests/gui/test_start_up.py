import builtins
import os
import subprocess
import sys

import pytest

from tutor.acoustic.sessions import open_session
from tutor.cli import main
from tutor.gui import app
from tutor.paths import ASSETS, MODELS

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="These faults are Linux's.")

WATCH_IMPORTS = """
import runpy, sys

class Watcher:
    def find_spec(self, name, *_):
        if name == "PySide6":
            print("onnxruntime" in sys.modules)
            raise SystemExit

sys.meta_path.insert(0, Watcher())
"""


def python(code, **environment):
    kept = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=kept | environment, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    "entry", ["runpy.run_module('tutor')", "from tutor.cli import main; main()", "import tutor.gui.window"]
)
def test_every_entry_point_loads_onnxruntime_before_qt(entry):
    assert python(WATCH_IMPORTS + entry).stdout.strip() == "True"


@on_linux
@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libEGL.so.1", "libegl1"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_missing_library_is_named_with_its_package(monkeypatch, capfd, library, package):
    def missing(name):
        raise OSError(f"{library}: cannot open shared object file: No such file or directory")

    monkeypatch.setattr(app.ctypes, "CDLL", missing)
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    assert main([]) == 1
    assert f"({package} on Debian" in capfd.readouterr().err


@on_linux
def test_without_a_display_one_line_points_to_the_command_line():
    finished = python("import runpy; runpy.run_module('tutor')", QT_QPA_PLATFORM="xcb")
    assert finished.returncode == 1
    assert len(finished.stderr.splitlines()) == 1 and "tutor score" in finished.stderr


def test_a_model_cut_in_half_is_called_damaged_while_texts_can_still_be_read(window, engine, until, tmp_path):
    whole = (MODELS / "encoder.onnx").read_bytes()
    (tmp_path / "half.onnx").write_bytes(whole[: len(whole) // 2])
    engine.warm_up = lambda code: open_session(tmp_path / "half.onnx") if code == "zh" else None
    window.session.set_language("zh")
    until(lambda: "damaged" in window.notice.text())
    window.session.set_text("你好")
    until(lambda: window.session.state.prompt and window.session.state.prompt.text == "你好")
    assert window.notice.isVisible() and "reinstall" in window.notice.text()
    window.session.set_language("en")
    assert not window.notice.isVisible()


def test_without_portaudio_its_package_is_named_and_files_are_still_judged(window, until, monkeypatch):
    def without_portaudio(name, *rest, real=builtins.__import__, **options):
        if name == "sounddevice":
            raise OSError("PortAudio library not found")
        return real(name, *rest, **options)

    monkeypatch.setattr(builtins, "__import__", without_portaudio)
    window.recorder.toggle()
    until(lambda: "libportaudio2" in window.notice.text())
    window.session.assess(ASSETS / "en" / "sample.opus")
    until(lambda: window.session.state.judged)
    assert not window.notice.isVisible()
