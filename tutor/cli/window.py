"""`tutor`, with no command."""

from argparse import Namespace

from tutor.gui import app


def run(arguments: Namespace) -> int:
    return app.run()
