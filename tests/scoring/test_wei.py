import numpy as np
import pytest

from tutor.scoring import wei


def test_eq_1_divides_the_summed_likelihood_by_the_summed_length():
    assert wei.mean_log_likelihood(np.array([-2.0, -6.0, -1.0]), np.array([4, 10, 6])) == pytest.approx(
        -9 / 20
    )


def test_eq_2_is_zero_for_the_likeliest_sound_and_a_per_frame_ratio_otherwise():
    expected = np.array([-2.0, -12.0, -7.0])
    confusable = np.array([[-5.0, -9.0], [-4.0, -20.0], [-np.inf, -np.inf]])
    assert wei.goodness(expected, confusable, np.array([5, 4, 3])).tolist() == [0, -2, 0]


def test_the_duration_score_reads_each_units_table_and_ignores_the_rate_of_speech():
    table = -np.arange(2.0 * wei.DURATION_BINS).reshape(2, -1)
    units, frames = np.array([0, 1]), np.array([2, 6])  # A half and one and a half of the mean: bins 2 and 6.
    assert wei.duration_scores(units, frames, table).tolist() == [-2, -22]
    assert wei.duration_scores(units, 3 * frames, table).tolist() == [-2, -22]


def test_eq_4_weights_an_initial_by_the_longer_part_over_the_shorter():
    syllables = [wei.Syllable(-1, 0.2, -2, 0.05), wei.Syllable(0, 0.1, -1, 0.2), wei.Syllable(-3, 0.3)]
    assert wei.weighted_goodness(syllables, coff=1) == pytest.approx((-11 - 3 - 3) / 3)
    assert wei.weighted_goodness(syllables, coff=0) == pytest.approx((-3 - 1 - 3) / 3)
