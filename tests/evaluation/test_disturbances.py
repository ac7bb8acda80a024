import numpy as np
import pytest

from tutor.evaluation import disturbances

SECOND = 16_000


def tone(hertz, amplitude=0.2):
    return (amplitude * np.sin(2 * np.pi * hertz * np.arange(SECOND) / SECOND)).astype(np.float32)


@pytest.fixture
def random():
    return np.random.default_rng(0)


@pytest.mark.parametrize("pause_s", [0, 4])
def test_noise_lies_15_db_below_the_speech_however_long_the_pauses(pause_s, random):
    take = np.pad(tone(500), (0, pause_s * SECOND))
    added = disturbances.with_noise(take, [tone(50, 0.9)[:3200]], random) - take
    assert 10 * np.log10(tone(500).var() / added.var()) == pytest.approx(15, abs=0.05)


def test_a_loud_take_is_not_clipped_by_its_noise(random):
    noisy = disturbances.with_noise(tone(500, 1), [random.standard_normal(SECOND)], random)
    assert (np.abs(noisy) >= 1).sum() == 1


@pytest.mark.parametrize(("hertz", "gain"), [(100, 0), (400, 1), (3300, 1), (4000, 0)])
def test_a_telephone_keeps_only_its_band(hertz, gain):
    assert disturbances.over_telephone(tone(hertz)) == pytest.approx(gain * tone(hertz), abs=1e-4)


def test_a_quiet_take_has_three_seconds_on_each_side():
    before, take, after = np.split(disturbances.quiet(tone(500)), [3 * SECOND, 4 * SECOND])
    assert take == pytest.approx(tone(500) / 20, abs=2**-15)
    assert len(after) == 3 * SECOND and not before.any() and not after.any()


def test_a_cut_keeps_the_first_two_fifths():
    assert disturbances.cut_off(tone(500)) == pytest.approx(tone(500)[:6400], abs=2**-15)


def test_silence_is_exact_or_faint_and_noise_is_as_loud_as_speech(random):
    levels = [disturbances.silence(tone(500), random).std() for _ in range(10)]
    assert min(levels) == 0 < max(levels) < 0.002
    for noises in [], [tone(50, 0.01)]:
        for _ in range(4):
            noise = disturbances.noise_alone(tone(500), noises, random)
            assert noise.std() == pytest.approx(tone(500).std(), rel=0.01)
            assert abs(np.corrcoef(noise, tone(500))[0, 1]) < 0.1
