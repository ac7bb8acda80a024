"""Hamid's evaluation: responses against human judgments (Table 2), scored by a level's matrix (Table 1)."""

from dataclasses import dataclass

import numpy as np

from tutor.arrays import Floats, Ints
from tutor.evaluation.table import SoundTable
from tutor.feedback import decision
from tutor.feedback.profiles import JUDGMENTS, RESPONSES, Profile

_CORRECT, _SAME_ERROR, _OTHER_ERROR, _REPEAT, _UNDEFINED_ERROR = range(len(RESPONSES))
_BEST_SCORE = 10


@dataclass(frozen=True)
class Usefulness:
    mean_response: float | None
    always_correct: float | None
    """The mean of a tutor that never complains."""
    headroom: float | None
    """The share of the way from `always_correct` to 10. None when there is no error to find."""


def score_matrix(profile: Profile) -> Floats:
    return np.array([[profile.matrix[row][column] for column in JUDGMENTS] for row in RESPONSES], float)


def responses(table: SoundTable, verdicts: Ints) -> Ints:
    """Each sound's row of the matrix. A sound that was not assessed has been let through."""
    # Experts' marks carry no error type, so there either error verdict is an undefined error.
    typed = (verdicts == decision.SPECIFIC) & ~table.from_sources("rated")
    return np.select(
        [
            table.take_refused[table.take] | (verdicts == decision.REPEAT),
            typed & table.named,
            typed,
            verdicts >= decision.UNIDENTIFIED,
        ],
        [_REPEAT, _SAME_ERROR, _OTHER_ERROR, _UNDEFINED_ERROR],
        _CORRECT,
    )


def occurrences(table: SoundTable, verdicts: Ints, weights: Floats) -> Floats:
    """Table 2 as weighted counts, (responses, judgments). An unlabelled sound must weigh 0."""
    counts = np.zeros((len(RESPONSES), len(JUDGMENTS)))
    np.add.at(counts, (responses(table, verdicts), table.judgment), weights)
    return counts


def usefulness(counts: Floats, matrix: Floats) -> Usefulness:
    total = counts.sum()
    if not total:
        return Usefulness(None, None, None)
    mean = float((counts * matrix).sum() / total)
    silent = float(counts.sum(axis=0) @ matrix[_CORRECT] / total)
    room = _BEST_SCORE - silent
    return Usefulness(mean, silent, (mean - silent) / room if room > 1e-9 else None)
