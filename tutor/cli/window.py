"""`tutor`, with no command."""

from argparse import Namespace


def run(arguments: Namespace) -> int:
    import onnxruntime  # noqa: F401 (on Windows it can fail to load after Qt)

    from tutor.gui.app import run as run_window

    return run_window()
