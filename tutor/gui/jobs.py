"""The one way to do work away from the window's thread."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from tutor.errors import TutorError

Result = TypeVar("Result")


class Jobs(QObject):
    failed = Signal(str)
    """A sentence for the user, from a job that has no handler of its own."""
    _finished = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._pool = ThreadPoolExecutor(8, "job")
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object] = lambda _: None,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Call `work` in the background, then `done` or `failed` on the window's thread."""

        def attempt() -> None:
            outcome: Callable[[], object]
            try:
                outcome = partial(done, work())
            except Exception as error:
                outcome = partial(failed or self.failed.emit, _sentence(error))
            if not self._closed:
                self._finished.emit(outcome)

        if not self._closed:
            self._pool.submit(attempt)

    def close(self) -> None:
        self._closed = True
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _deliver(self, outcome: Callable[[], object]) -> None:
        if not self._closed:
            outcome()


def _sentence(error: Exception) -> str:
    if isinstance(error, TutorError):
        return str(error)
    logging.getLogger(__name__).error("A background job failed.", exc_info=error)
    return f"Something went wrong inside the tutor ({type(error).__name__}: {error})."
