"""What the scorer learns from: a take's features, with a target for each finding."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np

from tutor.arrays import Floats
from tutor.evaluation.labels import Labels
from tutor.scoring.features import Examination, ScorerInputs
from tutor.training.scorer_network import EXPERTS

Place = tuple[int, int]
"""A word and a sound in it; sound -1 is anything added to the word."""

ADDED = -1
_RATINGS = {"total": 10, "accuracy": 10, "fluency": 10, "prosodic": 10, "completeness": 1}
_FLUENT_RATING = 0.96  # Model-labelled: fluent native readers have no ratings.
_FAULTLESS_WORD = 9


@dataclass(frozen=True)
class Example:
    """Targets run from 0 to 1, and are NaN where nothing is known."""

    inputs: ScorerInputs
    rejections: Floats
    """For each finding, the share of experts who reject it."""
    sounds: Floats
    words: Floats
    sentence: Floats
    rated: bool


def rated_example(examination: Examination, labels: Labels, fields: Mapping[str, Any]) -> Example:
    targets = np.full((len(examination.findings), 3), np.nan, np.float32)
    for row, finding in zip(targets, examination.findings, strict=True):
        word = fields["words"][finding.word]
        if label := labels.sounds.get((finding.word, finding.sound)):
            row[:2] = fmean(mark == 0 for mark in label.marks), (label.score or 0) / 2
        elif finding.kind == "overlay":
            row[:2] = fmean(mark < 10 for mark in word["stress"]), fmean(word["stress"]) / 5 - 1
        elif labels.words[finding.word] >= _FAULTLESS_WORD:  # Marks do not cover added sounds.
            row[:2] = 0, 1
        row[2] = labels.words[finding.word] / 10
    # Halfway between the median, which is the reference, and the mean, which is less noisy.
    ratings = [(fields["ratings"][name], top) for name, top in _RATINGS.items()]
    sentence = np.array([(np.median(given) + np.mean(given)) / 2 / top for given, top in ratings], np.float32)
    rejections, sounds, words = targets.T
    return Example(examination.inputs, rejections, sounds, words, sentence, rated=True)


def constructed_example(examination: Examination, wrong: set[Place], unknown: set[Place]) -> Example:
    """A fluent take, in which everything else is taken to be right."""
    places = [(finding.word, finding.sound) for finding in examination.findings]
    rejections = np.array(
        [1.0 if at in wrong else np.nan if at in unknown else 0.0 for at in places], np.float32
    )
    words = examination.inputs.words
    errors = np.bincount(words, rejections == 1)
    word_scores = (np.where(errors > 0, 0.7, 1.0) * (1 - 0.8 * errors / np.bincount(words)))[words]
    sentence = np.full(len(_RATINGS), np.nan if wrong else _FLUENT_RATING, np.float32)
    return Example(
        examination.inputs, rejections, 1 - rejections, word_scores.astype(np.float32), sentence, False
    )


def rejection_targets(rejections: Floats) -> Floats:
    """(findings, experts): whether at least 1, 2, ... experts reject each."""
    return (np.rint(rejections[:, None] * EXPERTS) > np.arange(EXPERTS)).astype(np.float32)
