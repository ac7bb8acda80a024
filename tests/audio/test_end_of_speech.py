import numpy as np
import pytest

from tutor.audio.end_of_speech import GIVE_UP_S, EndOfSpeech, Hearing

RATE = 16_000


def voice(seconds, level=0.2):
    time = np.arange(int(seconds * RATE)) / RATE
    return level * (np.sin(2 * np.pi * 220 * time) + 0.5 * np.sin(2 * np.pi * 660 * time))


def pause(seconds):
    return np.zeros(int(seconds * RATE))


def hiss(seconds, level):
    return np.random.default_rng(0).normal(0, level, round(seconds * RATE))


def listen(*parts, noise=0.001, patience_s=1.2, expected_s=0.0, block=800):
    samples = np.concatenate([*parts, pause(12)])
    samples += hiss(len(samples) / RATE, noise)
    listener = EndOfSpeech(RATE, patience_s, expected_s)
    for start in range(0, len(samples), block):
        hearing = listener.feed(samples[start : start + block])
        if hearing in (Hearing.ENDED, Hearing.GAVE_UP):
            return hearing, (start + block) / RATE
    raise AssertionError("The recording never ended.")


def ended_at(seconds):
    return Hearing.ENDED, pytest.approx(seconds, abs=0.2)


@pytest.mark.parametrize(("level", "noise"), [(0.2, 0.0), (0.2, 0.001), (0.2, 0.03), (0.003, 0.0001)])
def test_it_ends_after_the_voice_in_any_room(level, noise):
    assert listen(pause(1), voice(2, level), noise=noise) == ended_at(4.2)


@pytest.mark.parametrize("block", [97, 1600])
def test_speech_may_begin_with_the_recording(block):
    assert listen(voice(1.5), block=block) == ended_at(2.7)


def test_it_waits_through_a_breath():
    assert listen(pause(0.5), voice(1), pause(0.9), voice(1)) == ended_at(5.5)


def test_a_reader_who_has_paused_before_may_pause_for_longer():
    assert listen(pause(0.5), voice(1), pause(1.6), voice(1)) == ended_at(2.7)
    assert listen(pause(0.5), voice(1), pause(0.7), voice(1), pause(1.6), voice(1)) == ended_at(8.5)


def test_it_waits_as_long_as_the_text_asks():
    assert listen(pause(0.5), voice(0.3), pause(2.5), voice(0.3), patience_s=3) == ended_at(8.1)


def test_it_waits_longer_after_a_false_start():
    assert listen(pause(0.5), voice(0.2), pause(2), voice(2), expected_s=1) == ended_at(7.4)


def test_a_held_vowel_that_fades_is_kept_to_its_end():
    fading = voice(4) * np.geomspace(1, 0.03, 4 * RATE)
    assert listen(pause(0.5), voice(4), fading) == ended_at(9.7)


def test_a_fan_that_starts_during_the_take_does_not_keep_it_going():
    hearing, seconds = listen(pause(0.5), voice(2), hiss(30, 0.01))
    assert hearing is Hearing.ENDED and seconds < 9


@pytest.mark.parametrize("noise", [0.0, 0.001, 0.05])
def test_it_gives_up_without_speech_and_a_key_click_is_none(noise):
    click = hiss(0.03, 0.5)
    assert listen(pause(0.3), click, noise=noise) == (Hearing.GAVE_UP, pytest.approx(GIVE_UP_S, abs=0.1))


def test_the_noise_of_a_headset_that_starts_late_is_not_speech():
    parts = pause(1.5), hiss(3, 0.003), voice(1) + hiss(1, 0.003), hiss(5, 0.003)
    assert listen(*parts, noise=0) == ended_at(6.7)


def test_a_breath_after_the_last_word_does_not_start_the_wait_again():
    assert listen(pause(0.5), voice(2), pause(0.6), hiss(0.4, 0.004)) == ended_at(3.7)


def test_a_long_passage_may_pause_for_longer_than_a_sentence():
    parts = pause(0.5), voice(4), pause(0.3), voice(4), pause(0.3), voice(4), pause(3), voice(1)
    assert listen(*parts, expected_s=1) == ended_at(14.6)
    assert listen(*parts, expected_s=10) == ended_at(22.2)
