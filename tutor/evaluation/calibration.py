"""Tuning a profile on labelled takes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np

from tutor.errors import TutorError
from tutor.evaluation.agreement import Sweep, sweep_coff
from tutor.evaluation.labels import Judgment
from tutor.evaluation.matrix import Usefulness, occurrences, score_matrix, usefulness
from tutor.evaluation.rates import rates
from tutor.evaluation.search import Optimum, best_thresholds
from tutor.evaluation.table import SoundTable, sound_table
from tutor.evaluation.takes import Take
from tutor.feedback.decision import UNIDENTIFIED, decide
from tutor.feedback.profiles import Caps, Profile, Thresholds

CONSTRUCTED_RATE = 0.082
"""The share of wrong sounds in Hamid's Table 2."""
ODDS_SWEEP = tuple(round(2 ** (step / 2), 4) for step in sorted(range(-14, 9), key=abs))
"""Nearest to 1 first, so that a tie keeps the paper's rule."""
FLUENT_ODDS_SWEEP = tuple(2.0**step for step in sorted(range(-5, 4), key=abs))


@dataclass(frozen=True)
class Outcome:
    """Thresholds, and how they do on the rows that they were chosen on."""

    thresholds: Thresholds
    usefulness: Usefulness
    rates: dict[str, Any]


@dataclass(frozen=True)
class Calibration:
    language: str
    capped: Outcome
    uncapped: Outcome
    unmet_caps: tuple[str, ...]
    coff_sweep: Sweep | None


def calibrate(
    takes: Sequence[Take], profile: Profile, sources: Sequence[str] = (), search_odds: bool = False
) -> tuple[Profile, Calibration]:
    """Tune the profile for the one language of `takes`, which were gathered with `COFF_SWEEP`."""
    (language,) = {take.row.language for take in takes}
    table, tuning = sound_table(takes), profile.tuning(language)
    wrong = (table.judgment == Judgment.WRONG) | (table.judgment == Judgment.WRONG_UNIDENTIFIED)
    if not wrong.any() or not (table.accepted | table.fluent).any():
        raise TutorError(
            f"Calibrating {language} needs both right and wrong sounds: add a rated listing, or a fluent one."
        )
    weights = table.weights(CONSTRUCTED_RATE)
    rejected = table.chances[table.judgment == Judgment.WRONG_UNIDENTIFIED]
    starts = [tuning.thresholds]
    if search_odds:
        # The second factor can be told from the first only where there are both kinds of take.
        mixed = np.ptp(table.chances["fluent"]) == 1
        starts = [
            replace(tuning.thresholds, error_odds=odds, fluent_odds=fluent_odds)
            for odds, fluent_odds in product(ODDS_SWEEP, FLUENT_ODDS_SWEEP if mixed else [1.0])
        ]

    def search(caps: Caps) -> Optimum:
        optima = (best_thresholds(table, weights, profile, start, caps) for start in starts)

        def merit(optimum: Optimum) -> tuple[float, ...]:
            missed = decide(rejected, optimum.thresholds, profile.low_confidence).verdict < UNIDENTIFIED
            excess = max(missed.sum() / max(len(missed), 1) - caps.rejected_sounds_missed, 0)
            return -len(optimum.unmet), round(optimum.mean_response - excess, 9)

        return max(optima, key=merit)

    def tuned(optimum: Optimum) -> Profile:
        new = replace(tuning, thresholds=optimum.thresholds, calibrated_on=tuple(sources))
        return replace(profile, languages={**profile.languages, language: new})

    capped, uncapped, sweep = search(tuning.caps), search(Caps()), sweep_coff(takes)
    outcomes = (_outcome(table, tuned(optimum), language) for optimum in (capped, uncapped))
    calibration = Calibration(language, next(outcomes), next(outcomes), capped.unmet, sweep)
    # Constructed ratings weigh every sound alike, so they cannot say how much initials matter to people.
    return replace(tuned(capped), coff=sweep.best if sweep and sweep.human else profile.coff), calibration


def _outcome(table: SoundTable, profile: Profile, language: str) -> Outcome:
    verdicts = table.verdicts(profile)
    counts = occurrences(table, verdicts, table.weights(CONSTRUCTED_RATE))
    return Outcome(
        profile.tuning(language).thresholds, usefulness(counts, score_matrix(profile)), rates(table, verdicts)
    )
