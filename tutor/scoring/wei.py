"""The scores of Wei, Liu, Hu and Wang, "Automatic Mandarin Pronunciation Scoring for Native Learners
with Dialect Accent" (Interspeech 2006).

The model gives posteriors, which already hold the priors of eq. 2, and they stand in for likelihoods.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tutor.arrays import Floats, Ints

DURATION_BINS = 16
_BINS_PER_MEAN_DURATION = 4


def mean_log_likelihood(log_likelihoods: Floats, frames: Ints) -> float:
    """Eq. 1, from each sound's summed log-likelihood and its length."""
    return float(log_likelihoods.sum() / frames.sum())


def goodness(expected: Floats, confusable: Floats, frames: Ints) -> Floats:
    """The terms of eq. 2, one a sound and at most 0; their mean is the sentence's score.

    `expected` (sounds,) and `confusable` (sounds, rivals) are log-likelihoods summed over each sound,
    with -inf for a rival outside its confusable set.
    """
    per_frame: Floats = (expected - np.maximum(expected, confusable.max(axis=1))) / frames
    return per_frame


def duration_bins(frames: Ints) -> Ints:
    """Each sound's length, relative to the take's mean so that the rate of speech drops out."""
    bins: Ints = (frames / frames.mean() * _BINS_PER_MEAN_DURATION).astype(int).clip(max=DURATION_BINS - 1)
    return bins


def duration_scores(units: Ints, frames: Ints, log_probabilities: Floats) -> Floats:
    """Section 2.2, one value a sound; their mean is the sentence's score.

    `log_probabilities` (units, `DURATION_BINS`) is each unit's distribution in standard speech.
    """
    return log_probabilities[units, duration_bins(frames)]


@dataclass(frozen=True)
class Syllable:
    """Goodness and duration of a final, and of its initial if it has one."""

    final_gop: float
    final_s: float
    initial_gop: float = 0.0
    initial_s: float = 0.0


def weighted_goodness(syllables: Sequence[Syllable], coff: float) -> float:
    """Eq. 4, which is eq. 3 when `coff` is 0."""

    def score(syllable: Syllable) -> float:
        shorter, longer = sorted((syllable.initial_s, syllable.final_s))
        ratio = longer / shorter if shorter else 1.0
        return syllable.initial_gop * (1 + coff * ratio) + syllable.final_gop

    return sum(map(score, syllables)) / len(syllables)
