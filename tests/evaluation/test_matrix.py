import numpy as np
import pytest

from tutor.evaluation.matrix import score_matrix, usefulness
from tutor.feedback.profiles import load_profile

# Hamid's Table 2, as counts of 560 segments.
TABLE_2 = np.array([[453, 8, 6, 0], [0, 24, 1, 0], [0, 1, 0, 1], [49, 11, 4, 0], [0, 2, 0, 0]])
NOVICE = score_matrix(load_profile("novice"))


def test_the_papers_table_scores_8_35():
    result = usefulness(TABLE_2, NOVICE)
    assert result.mean_response == pytest.approx(8.35)
    assert result.always_correct == pytest.approx(8.32, abs=0.005)
    assert result.headroom == pytest.approx(16 / 940)


def test_without_error_types_it_scores_what_the_paper_prints():
    untyped = TABLE_2.copy()
    untyped[4] += untyped[1] + untyped[2]
    untyped[1:3] = 0
    assert usefulness(untyped, NOVICE).mean_response == pytest.approx(8.20, abs=0.005)


def test_there_is_no_headroom_without_errors():
    assert usefulness(TABLE_2 * [1, 0, 0, 0], NOVICE).headroom is None
