"""Every sound of many takes as columns, so that a profile is applied to all of them at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutor.arrays import Bools, Floats, Ints
from tutor.evaluation.labels import Judgment
from tutor.evaluation.takes import CONSTRUCTED, NATURAL, Observed, Take
from tutor.feedback.decision import CHANCES, NOT_ASSESSED, REPEAT, Chances, decide
from tutor.feedback.profiles import Profile

UNLABELLED = -1
_ADDED = Observed("phone", "", None, False, 0.0)


@dataclass(frozen=True)
class SoundTable:
    chances: Chances
    take: Ints
    judgment: Ints
    """A `Judgment`, or `UNLABELLED`."""
    named: Bools
    kind: NDArray[np.str_]
    expected: NDArray[np.str_]
    contrast: NDArray[np.str_]
    """A constructed error's group, or "sh → s" for a marked one."""

    # One value for each take:
    take_source: NDArray[np.str_]
    take_language: NDArray[np.str_]
    take_fluent: Bools
    take_refused: Bools

    def from_sources(self, *sources: str) -> Bools:
        return np.isin(self.take_source, sources)[self.take]

    @property
    def assessed(self) -> Bools:
        """Sounds of the text that the tutor weighed."""
        assessed: Bools = ~np.isnan(self.chances["wrong"]) & ~self.chances["added"]
        return assessed

    @property
    def accepted(self) -> Bools:
        """Assessed sounds that all experts accept."""
        return self._correct & self.from_sources("rated")

    @property
    def fluent(self) -> Bools:
        """Assessed sounds that are presumed correct."""
        return self._correct & ~self.from_sources("rated")

    @property
    def _correct(self) -> Bools:
        correct: Bools = self.assessed & (self.judgment == Judgment.CORRECT)
        return correct

    @property
    def natural(self) -> Bools:
        return self.from_sources(*NATURAL)

    def weights(self, constructed_rate: float) -> Floats:
        """1 for a labelled sound, but constructed errors together are that share of the fluent speech."""
        weights: Floats = (self.judgment != UNLABELLED).astype(float)
        constructed = self.from_sources(*CONSTRUCTED)
        if constructed.any():
            weights[constructed] = (
                self.fluent.sum() * constructed_rate / (1 - constructed_rate) / constructed.sum()
            )
        return weights

    def verdicts(self, profile: Profile) -> Ints:
        verdicts = np.zeros(len(self.take), int)
        for language in np.unique(self.take_language):
            own = (self.take_language == language)[self.take]
            thresholds = profile.tuning(language).thresholds
            verdicts[own] = decide(self.chances[own], thresholds, profile.low_confidence).verdict
        return verdicts

    def take_verdicts(self, verdicts: Ints) -> Ints:
        worst = np.where(self.take_refused, REPEAT, NOT_ASSESSED)
        np.maximum.at(worst, self.take, verdicts)
        return worst


def sound_table(takes: Sequence[Take]) -> SoundTable:
    sizes = [len(take.chances) for take in takes]
    sounds = [s for take in takes for s in take.sounds + (_ADDED,) * (len(take.chances) - len(take.sounds))]
    return SoundTable(
        chances=np.concatenate([np.empty(0, CHANCES), *(take.chances for take in takes)]),
        take=np.repeat(np.arange(len(takes)), sizes),
        judgment=np.array([sound.label.judgment if sound.label else UNLABELLED for sound in sounds], int),
        named=np.array([sound.named for sound in sounds], bool),
        kind=np.array([sound.kind for sound in sounds], str),
        expected=np.array([sound.expected for sound in sounds], str),
        contrast=np.array([_contrast(sound) for sound in sounds], str),
        take_source=np.array([take.labels.source for take in takes], str),
        take_language=np.array([take.row.language for take in takes], str),
        take_fluent=np.array([take.fluent for take in takes], bool),
        take_refused=np.array([take.refused for take in takes], bool),
    )


def _contrast(sound: Observed) -> str:
    if sound.label is None or sound.label.said is None:
        return ""
    return sound.label.contrast or f"{sound.expected} → {sound.label.said or 'nothing'}"
