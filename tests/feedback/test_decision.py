import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.feedback.decision import CHANCES, CORRECT, REPEAT, SPECIFIC, UNIDENTIFIED, decide
from tutor.feedback.profiles import LowConfidence, Thresholds

THRESHOLDS = Thresholds(0.8, 0.8, 0.7)


def chances(wrong, first, second):
    return np.array([(p, first, second, False, False, 0) for p in np.atleast_1d(wrong)], CHANCES)


@pytest.mark.parametrize(
    ("sound", "case", "confidence", "verdict"),
    [
        ((0.1, 0.5, 0.3), 0, 0.9 / 0.95, CORRECT),
        ((0.4, 1.0, 0.0), 0, 0.6, REPEAT),
        ((0.9, 0.9, 0.1), 1, 0.81 / 0.91, SPECIFIC),
        ((0.99, 0.8, 0.2), 2, 0.8, SPECIFIC),
        ((0.99, 0.5, 0.4), 2, 5 / 9, UNIDENTIFIED),
    ],
)
def test_the_three_cases(sound, case, confidence, verdict):
    made = decide(chances(*sound), THRESHOLDS, LowConfidence.REPEAT)
    assert (made.case[0], made.confidence[0], made.verdict[0]) == (case, pytest.approx(confidence), verdict)


@pytest.mark.parametrize(
    ("response", "verdicts"),
    [
        (LowConfidence.SAY_NOTHING, [CORRECT, CORRECT]),
        (LowConfidence.REPEAT, [REPEAT, REPEAT]),
        (LowConfidence.UNIDENTIFIED_ERROR, [REPEAT, UNIDENTIFIED]),
        (LowConfidence.MOST_PROBABLE_ERROR, [REPEAT, SPECIFIC]),
    ],
)
def test_the_four_low_confidence_responses(response, verdicts):
    assert decide(chances([0.4, 0.6], 1, 0), THRESHOLDS, response).verdict.tolist() == verdicts


def test_error_odds_move_the_point_where_an_error_wins():
    eager = Thresholds(error_odds=3)
    assert decide(chances([0.24, 0.26], 1, 0), eager, LowConfidence.REPEAT).verdict.tolist() == [
        CORRECT,
        SPECIFIC,
    ]


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.builds(Thresholds, *[st.floats(0.5, 1)] * 3, st.floats(0.01, 100)),
    st.sampled_from(LowConfidence),
    st.floats(0.01, 1),
    st.floats(0, 1),
)
def test_a_verdict_never_softens_as_the_evidence_worsens(thresholds, response, first, part):
    sounds = chances(np.linspace(0, 1, 401), first, part * min(first, 1 - first))
    harshness = np.minimum(decide(sounds, thresholds, response).verdict, UNIDENTIFIED)
    assert (np.diff(harshness) >= 0).all()
