"""The fitted scorer: from the features of a take to probabilities and scores."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tutor.acoustic.sessions import open_session
from tutor.arrays import Floats
from tutor.scoring.features import ScorerInputs

SENTENCE_SCORES = ("total", "accuracy", "fluency", "prosody", "completeness")
OUTPUTS = ("p_wrong", "sound_scores", "word_scores", "sentence_scores", "p_other_text")
_SUSPECTED, _SURE = 0.45, 0.999


@dataclass(frozen=True)
class Scored:
    """A value for each finding, then for the take. Scores run from 0 to 100."""

    p_wrong: Floats
    sound_scores: Floats
    word_scores: Floats
    """Each finding's estimate for its word."""
    sentence_scores: Mapping[str, float]
    """Empty for a language whose scorer saw no ratings."""
    p_other_text: float


class Scorer:
    def __init__(self, path: Path) -> None:
        self._session = open_session(path)

    def score(self, inputs: ScorerInputs) -> Scored:
        p_wrong, sounds, words, sentence, p_other_text = self._session.run(OUTPUTS, vars(inputs))
        if p_other_text.item() > _SUSPECTED:  # A take that may be of another text must not pass.
            p_wrong[p_wrong.argmax()] = max(p_wrong.max(), _SURE)
        sentence_scores = dict(zip(SENTENCE_SCORES, sentence.tolist(), strict=False))
        return Scored(p_wrong, sounds, words, sentence_scores, p_other_text.item())
