"""Cuts and splices that put one known fault, or one permitted change, into a right recitation."""

from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np

from tutor.arrays import SAMPLE_RATE
from tutor.audio.files import read_audio
from tutor.evaluation.constructed import splice
from tutor.evidence import Span
from tutor.languages.quran.lengths import LONG, SHORT
from tutor.languages.quran.rules import all_rules
from tutor.prompt import ABSENT

WORD_CUT, WORD_ADDED = "a word cut out", "a word added"
_SEAM_S = 0.008
_SIX_COUNTS = 3  # Natural madds.
_PLAIN_LETTERS = ("n", "m")


class Edit(NamedTuple):
    case: str
    word: int
    target: Span
    source: Span | None = None
    """What takes the target's place."""
    sounds: tuple[int, ...] = ()
    """The rule, then the sounds that it governs."""
    heard: str | None = None
    """How a wrong length should be named."""
    donor: Path | None = None
    """The recording that an added word is taken from."""


def apply(edit, samples):
    if edit.case == WORD_ADDED:
        at, start, end = (round(s * SAMPLE_RATE) for s in (edit.target.start_s, *vars(edit.source).values()))
        return np.concatenate([samples[:at], read_audio(edit.donor)[start:end], samples[at:]])
    # A cut keeps the first instant of what goes, to fade across the seam.
    return splice(
        samples, edit.target, edit.source or Span(edit.target.start_s, edit.target.start_s + _SEAM_S)
    )


def edits_of(evidence, donor, donated):
    """Every edit that a take offers. None depends on the tutor's own count of a length.

    Added words come from `donor`, the recording of the evidence `donated`.
    """
    yield from _word_edits(evidence.words, donor, donated)
    spans = defaultdict(list)  # By unit, and by rule.
    for word in evidence.words:
        for sound in word.sounds:
            if sound.span and sound.span.duration_s:
                spans[sound.due].append(sound.span)
    for at, word in enumerate(evidence.words):
        for rule in word.word.readings[word.reading].rules if word.reading is not None else ():
            span, unit = word.sounds[rule.sound].span, word.sounds[rule.governs[-1]].due
            if span and span.duration_s:
                for case, target, source, heard in _rule_edits(rule.name, span, unit, spans):
                    yield Edit(f"{rule.name}, {case}", at, target, source, (rule.sound, *rule.governs), heard)


def _word_edits(words, donor, donated):
    if len(words) < 3 or not all(word.span for word in words):
        return
    # One of the take's own words would be a permitted going back.
    own = {word.word.text for word in words}
    foreign = [word for word in donated.words[1:-1] if word.span and word.word.text not in own]
    for at, word in enumerate(words):
        yield Edit(WORD_CUT, at, word.span)
        if at and foreign:
            yield Edit(WORD_ADDED, at, word.span, foreign[at % len(foreign)].span, donor=donor)


def _rule_edits(name, span, unit, spans):
    rule = all_rules()[name]
    if rule.family == "madd":
        if spans["madd_tabii"]:
            yield from _madd_edits(name, span, unit, spans)
        return
    plain = [one.duration_s for letter in _PLAIN_LETTERS for one in spans[letter]]
    if rule.counts and plain and span.duration_s > median(plain):
        yield "cut to a plain letter's length", _middle(span, median(plain)), None, None
    for said in rule.broken.get(unit, ()):
        if name == "qalqala" and said == ABSENT:
            yield "cut out", span, None, None
        elif name != "qalqala" and spans[said] and not (rule.counts and said not in _PLAIN_LETTERS):
            yield "another sound spliced in", span, spans[said][0], None


def _madd_edits(name, span, unit, spans):
    """Two counts are what the take's natural madds last. Reciters hold six for more than three times that."""
    two_s = median(one.duration_s for one in spans["madd_tabii"])
    if name in ("madd_lazim", "madd_muttasil") and span.duration_s > two_s:
        yield "cut to two counts", _middle(span, two_s), None, SHORT
    if name == "madd_lazim":
        yield "cut to a third", _middle(span, span.duration_s / 3), None, SHORT
    if name == "madd_arid" and span.duration_s >= _SIX_COUNTS * two_s:
        yield "cut to two counts (permitted)", _middle(span, two_s), None, None
    if name == "madd_tabii":
        if (short := [one.duration_s for one in spans[unit[0]]]) and span.duration_s > median(short):
            yield "cut to a short vowel's length", _middle(span, median(short)), None, None
        longest = max(spans[unit], key=lambda one: one.duration_s)
        if longest != span and longest.duration_s >= (_SIX_COUNTS + 1) * two_s:
            yield "a long madd spliced in", span, longest, LONG


def _middle(span, kept_s):
    return Span(span.start_s + (kept_s - _SEAM_S) / 2, span.end_s - (kept_s - _SEAM_S) / 2)
