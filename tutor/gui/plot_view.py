"""Shows a word's plot, which is drawn in the background."""

from importlib import import_module

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tutor.assessment import WordAssessment
from tutor.gui.jobs import Jobs
from tutor.gui.takes import Take


class PlotView(QWidget):
    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self.setMinimumSize(260, 130)
        self.setAccessibleName("The word's waveform, boundaries and pitch")
        self.image: QImage | None = None
        self._jobs = jobs
        self._subject: tuple[Take, int, WordAssessment] | None = None
        self._drawing = self._outdated = False

    def prepare(self) -> None:
        """Import matplotlib before the first plot is wanted."""
        self._jobs.run(lambda: import_module("tutor.gui.plot"))

    def present(self, subject: tuple[Take, int, WordAssessment] | None) -> None:
        self._subject, self.image = subject, None
        self.update()
        self._draw()

    def _draw(self) -> None:
        # One drawing at a time: holding an arrow key must not queue up a plot of every word.
        self._outdated = self._drawing
        if self._drawing or self._subject is None:
            return
        subject, size, scale = self._subject, (self.width(), self.height()), self.devicePixelRatioF()

        def work() -> QImage:
            from tutor.gui.plot import render

            pixels = render(*subject, size, scale)
            return QImage(pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGBA8888).copy()

        self._drawing = True
        self._jobs.run(work, self._show, self._fail)

    def _show(self, image: QImage | None) -> None:
        self._drawing = False
        if self._outdated:
            self._draw()
        else:
            self.image = image
            self.update()

    def _fail(self, notice: str) -> None:
        self._jobs.failed.emit(notice)
        self._show(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._draw()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image:
            with QPainter(self) as painter:
                painter.drawImage(QRectF(self.rect()), self.image)
