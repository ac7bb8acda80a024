"""A word's waveform with its boundaries, and its pitch over the target. Importing this is slow."""

from collections.abc import Sequence
from threading import Lock

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from numpy.typing import NDArray

from tutor.arrays import FRAME_S, SAMPLE_RATE, Floats
from tutor.assessment import WordAssessment
from tutor.evidence import Span, WordEvidence
from tutor.gui import palette
from tutor.gui.takes import Take, shows_a_range, voiced
from tutor.languages import load_language

_CONTEXT_S = 0.06
_DPI = 100
_DRAWING = Lock()  # matplotlib is not thread-safe.


def render(
    take: Take, index: int, word: WordAssessment, size: tuple[int, int], scale: float
) -> NDArray[np.uint8]:
    """RGBA pixels, `scale` times `size`."""
    with _DRAWING:
        figure = Figure((size[0] / _DPI, size[1] / _DPI), _DPI * scale)
        draw(figure, take, index, word)
        canvas = FigureCanvasAgg(figure)
        canvas.draw()  # type: ignore[no-untyped-call]
        return np.array(canvas.buffer_rgba())  # type: ignore[no-untyped-call]


def draw(figure: Figure, take: Take, index: int, word: WordAssessment) -> None:
    evidence = take.evidence.words[index]
    if evidence.span is None:
        return
    shown = Span(max(evidence.span.start_s - _CONTEXT_S, 0), evidence.span.end_s + _CONTEXT_S)
    language = load_language(take.evidence.prompt.language)
    targets = [
        (sound.span, contour)
        for sound in evidence.sounds
        if sound.span and sound.span.duration_s and len(contour := language.contour(sound))
    ]
    width, height = figure.get_size_inches() * _DPI
    margins = {"left": (42 if targets else 16) / width, "right": 1 - 16 / width}
    margins |= {"top": 1 - 28 / height, "bottom": 22 / height, "hspace": 0.08}
    heights = [2, 5] if targets else [1]
    panels = figure.subplots(
        len(heights), sharex=True, squeeze=False, height_ratios=heights, gridspec_kw=margins
    )
    for axes in panels[:, 0]:
        axes.set_xlim(shown.start_s, shown.end_s)
        axes.spines[["top", "right", "left"]].set_visible(False)
        axes.spines["bottom"].set_color(palette.LINE)
        axes.tick_params(colors=palette.MUTED, labelsize=8, length=0)
        axes.locator_params(nbins=5)
        axes.xaxis.set_major_formatter("{x:g} s")
    _draw_waveform(panels[0, 0], take.samples, shown)
    _draw_boundaries(list(panels[:, 0]), evidence, word)
    if targets:
        _draw_pitch(panels[1, 0], take, targets)


def _draw_waveform(axes: Axes, samples: Floats, shown: Span) -> None:
    cut = samples[round(shown.start_s * SAMPLE_RATE) : round(shown.end_s * SAMPLE_RATE)]
    step = max(len(cut) // 400, 1)
    columns = cut[: len(cut) // step * step].reshape(-1, step)
    times = shown.start_s + np.arange(len(columns)) * step / SAMPLE_RATE
    axes.fill_between(times, columns.min(axis=1), columns.max(axis=1), color=palette.MUTED, linewidth=0.5)
    peak = 1.1 * float(np.abs(cut).max(initial=1e-4))
    axes.set(ylim=(-peak, peak), yticks=[])


def _draw_boundaries(panels: list[Axes], evidence: WordEvidence, word: WordAssessment) -> None:
    overlays = {overlay.sound for reading in evidence.word.readings for overlay in reading.overlays}
    overlays |= {number for number, sound in enumerate(word.sounds) if sound.kind == "rule"}
    for number, sound in enumerate(word.sounds):
        if number in overlays or sound.start_s is None or sound.end_s is None or sound.start_s == sound.end_s:
            continue
        colour = palette.ink_for(sound.verdict)
        for axes in panels:
            for edge in sound.start_s, sound.end_s:
                axes.axvline(edge, color="#b4bdcc", linewidth=0.8)
            if colour != palette.INK:
                axes.axvspan(sound.start_s, sound.end_s, color=colour, alpha=0.12, linewidth=0)
        panels[0].annotate(
            sound.ipa,
            ((sound.start_s + sound.end_s) / 2, 1),
            (0, 7),
            xycoords=panels[0].get_xaxis_transform(),
            textcoords="offset pixels",
            horizontalalignment="center",
            fontproperties=FontProperties(fname=palette.IPA_FONT_FILE, size=13),
            color=colour,
            parse_math=False,
        )


def _draw_pitch(axes: Axes, take: Take, targets: list[tuple[Span, Sequence[float]]]) -> None:
    hertz = np.empty(0) if take.evidence.pitch_hz is None else take.evidence.pitch_hz
    heard = voiced(hertz)
    times = (np.arange(len(hertz)) + 0.5) * FRAME_S
    inside = (times >= targets[0][0].start_s) & (times <= targets[-1][0].end_s)
    semitones = 12 * np.log2(hertz[inside] / (take.usual_hz or (np.median(heard) if len(heard) else 1)))
    # One syllable from an unknown voice has a shape but no height, so it is laid on the target.
    only_shape = take.usual_hz is None and not shows_a_range(heard)
    if only_shape:
        semitones += np.median(np.concatenate([contour for _, contour in targets]))
    for number, (span, contour) in enumerate(targets):
        axes.plot(
            np.linspace(span.start_s, span.end_s, len(contour)),
            contour,
            color=palette.TARGET,
            linewidth=8,
            solid_capstyle="round",
            label=None if number else "Target shape" if only_shape else "Target",
        )
    axes.plot(times[inside], semitones, ".-", color=palette.ACCENT, markersize=4, label="Your pitch")
    low, high = axes.get_ylim()
    axes.set_ylim(min(low, -7), max(high + 3, 10))
    axes.set_ylabel("semitones", color=palette.MUTED, fontsize=8, labelpad=2)
    axes.legend(loc="upper right", ncols=2, edgecolor="white", framealpha=1, fontsize=8, borderaxespad=0)
