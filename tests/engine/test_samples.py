"""The shipped models on the shipped recordings, as they are and as people stray from them."""

from itertools import pairwise

import numpy as np
import pytest

from tutor import Verdict
from tutor.arrays import SAMPLE_RATE
from tutor.evaluation.disturbances import cut_off, over_telephone, quiet

THINK_AS_SINK = [("think", "TH", "S")]
AS_SAID = "I sink three ships are leaving the harbor."


@pytest.mark.parametrize("level", ["novice", "advanced"])
def test_only_the_wrong_sound_is_flagged(english, errors, level):
    assessment = english.assess(level=level)
    assert errors(assessment) == THINK_AS_SINK
    assert assessment.verdict is Verdict.SPECIFIC_ERROR
    assert "tongue" in assessment.corrections[0].message


def test_the_same_take_passes_against_what_was_said(english):
    assessment = english.assess(text=AS_SAID)
    assert assessment.verdict is Verdict.CORRECT
    assert assessment.scores["total"] > english.assess().scores["total"]


def test_sounds_follow_each_other_within_the_take(english):
    words = english.assess().words
    phones = [sound for word in words for sound in word.sounds if sound.kind == "phone"]
    assert all(one.start_s <= one.end_s <= following.start_s for one, following in pairwise(phones))
    assert phones[-1].end_s <= len(english.samples) / SAMPLE_RATE


def test_a_final_sound_that_was_not_said_is_missing(english, errors):
    assessment = english.assess(text=AS_SAID.replace("harbor", "harbors"), level="advanced")
    assert errors(assessment) == [("harbors", "Z", "")]


def test_a_wrong_initial_is_named(mandarin, errors):
    # The sample's last syllable has s for sh, and its pitch falls.
    assert [error[1:] for error in errors(mandarin.assess(level="advanced"))] == [("sh", "s"), ("1", "4")]


def test_a_wrong_tone_leaves_its_syllable_alone(mandarin, errors):
    assessment = mandarin.assess(text="我们明天{tian4}一起去爬山。", level="advanced")
    assert [error for error in errors(assessment) if "天" in error[0]] == [("天", "4", "1")]


def test_a_repeat_lowers_fluency_and_the_last_attempt_is_judged(english, errors):
    assessment = english.assess(english.spoken((0, 3), (2, 7)), level="advanced")
    assert errors(assessment) == THINK_AS_SINK
    assert [(extra.kind, extra.word) for extra in assessment.extra] == [("repeat", 2), ("repeat", 3)]
    assert assessment.scores["fluency"] < english.assess().scores["fluency"]


def test_a_skipped_word_leaves_the_others_their_verdicts(english):
    assessment = english.assess(text=AS_SAID.replace("ships", "yellow ships"))
    assert [word.text for word in assessment.words if word.verdict.is_error] == ["yellow"]
    assert assessment.scores["completeness"] < 100


def test_an_added_word_is_extra(english, errors):
    assessment = english.assess(text=AS_SAID.replace("ships ", ""))
    assert not errors(assessment)
    assert [(extra.kind, extra.word) for extra in assessment.extra] == [("speech", 3)]


def test_a_misplaced_word_is_flagged(english):
    assessment = english.assess(text="I sink ships three are leaving the harbor.")
    assert [word.text for word in assessment.words if word.verdict.is_error] in (["ships"], ["three"])
    assert [extra.kind for extra in assessment.extra] == ["swap"]


def test_a_take_that_stops_early_does_not_pass(english):
    assert english.assess(cut_off(english.samples), AS_SAID).verdict is not Verdict.CORRECT


def test_words_squeezed_in_at_the_end_were_left_out(english):
    assessment = english.assess(english.words(0, 3), "I sink three ships in it")
    assert [word.text for word in assessment.words if word.start_s is None] == ["in", "it"]


def test_a_quiet_take_is_simply_judged(english, errors):
    assert errors(english.assess(quiet(english.samples))) == THINK_AS_SINK


def test_a_narrow_band_blames_the_microphone(english, errors):
    assessment = english.assess(over_telephone(english.samples))
    assert not errors(assessment)
    assert assessment.words[1].sounds[0].verdict is Verdict.NOT_ASSESSED
    assert "microphone" in assessment.extra[0].message


def test_one_error_is_found_near_the_end_of_a_long_passage(english, errors):
    texts = [AS_SAID] * 22
    texts[-2] = english.text
    assessment = english.assess(np.tile(english.samples, len(texts)), " ".join(texts))
    assert errors(assessment) == THINK_AS_SINK
    assert assessment.words[-15].verdict is Verdict.SPECIFIC_ERROR
