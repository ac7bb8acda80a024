import re

import numpy as np
import pytest

from tests.mandarin.hearing import draw_pitch, heard
from tutor.feedback.accent import accent_report
from tutor.feedback.judge import judge
from tutor.feedback.profiles import load_profile
from tutor.languages.mandarin import LANGUAGE
from tutor.languages.mandarin.confusions import confusions
from tutor.languages.mandarin.tables import read_table


def _assess(text, faults):
    evidence = heard(LANGUAGE.prompt(text), {place: (said, 0.9999) for place, said in faults.items()})
    return evidence, judge(evidence, load_profile("advanced"))


@pytest.mark.parametrize(
    "pair",
    re.findall(
        r"\w+ \w+",
        "zh z, ch c, sh s, zh j, ch q, sh x, n l, r l, r z, f h, b p, in ing, eng ong, e uo, v i, v u",
    ),
)
def test_confusions_run_both_ways_with_their_own_advice(pair):
    one, other = pair.split()
    assert confusions(one)[other].advice != confusions(other)[one].advice


def test_every_unit_and_tone_has_advice_and_ipa():
    names = {*LANGUAGE.units, *LANGUAGE.accents}
    assert set(read_table("advice")["sounds"]) == names
    assert all(LANGUAGE.ipa("final", name) and set(confusions(name)) <= {*names, ""} for name in names)


@pytest.mark.parametrize(
    ("text", "kind", "said", "message"),
    [
        ("汤", "tone", "4", "You said tone 4, it is tone 1"),
        ("雨伞", "tone", "3", "written with tone 3 (yǔ) but spoken with tone 2 (yú)"),
        ("不去", "tone", "4", "written with tone 4 (bù) but spoken with tone 2 (bú)"),
        ("山", "initial", "s", "You said s, it is sh."),
        ("去", "final", "u", "You said u, it is ü."),
    ],
)
def test_an_error_is_named(text, kind, said, message):
    (correction,) = _assess(text, {(0, kind): said})[1].corrections
    assert message in correction.message


def test_the_accent_report_counts_a_merger_and_its_characters():
    takes = [_assess("山上有水", {(0, "initial"): "s", (3, "initial"): "s"}), _assess("书", {})]
    (merger,) = accent_report(takes).mergers
    assert (merger.message, merger.words) == ("sh said as s in 2 of 4", ("山", "水"))


def test_equation_4_weights_an_initial_by_the_ratio_of_lengths():
    evidence = heard(LANGUAGE.prompt("山岸"), {(0, "initial"): ("s", 0.5), (1, "final"): ("ang", 0.25)})
    measures = LANGUAGE.summarise(evidence, coff=1.0).measures
    assert measures["syllable_gop"] == pytest.approx((-0.5 - 0.25) / 2)
    assert measures["weighted_gop"] == pytest.approx((-0.5 * (1 + 3) - 0.25) / 2)


@pytest.mark.parametrize(("kind", "said"), [("initial", "s"), ("final", "ang"), ("tone", "2")])
def test_accuracy_falls_with_each_kind_of_error(kind, said):
    wrong, right = (_assess("山", faults)[1].scores["accuracy"] for faults in ({(0, kind): said}, {}))
    assert wrong < right == 100


def test_pauses_cost_fluency_inside_a_sentence_but_not_in_a_list():
    def fluency(text):
        return LANGUAGE.summarise(heard(LANGUAGE.prompt(text), pause_s=1.0), 1.0).scores["fluency"]

    assert fluency("他喝汤") < 60 < 99 < fluency("他、喝、汤")


def test_the_target_of_a_third_tone_rises_only_before_a_pause():
    half, _, full = (LANGUAGE.contour(word.sounds[-1]) for word in heard(LANGUAGE.prompt("我喝水")).words)
    assert half[-1] == min(half) and full[-1] > min(full) + 3


@pytest.mark.parametrize(
    ("hertz", "is_half"),
    [([170, 140, 190], False), ([170, 140, 135], True), ([170, 150, np.nan, 170, 175, 175], False)],
    ids=["full", "half", "creak"],
)
def test_only_a_final_third_tone_must_rise_in_a_citation_form(hertz, is_half):
    evidence = heard(LANGUAGE.prompt("火车、喝水"))
    for word in range(4):
        draw_pitch(evidence, word, hertz)
    assert [word for word, *_ in LANGUAGE.citation_defects(evidence)] == [3] * is_half


def test_a_constructed_error_changes_one_sound_and_the_recording_then_fails_there():
    prompt = LANGUAGE.prompt("南方的山林很冷")
    said, contrasts = "nan2 fang1 de5 shan1 lin2 hen2 leng3", set()
    for index, word in enumerate(prompt.words):
        for change in LANGUAGE.changes(prompt, index):
            text = prompt.text[: word.span[0]] + change.replacement + prompt.text[word.span[1] :]
            assert LANGUAGE.transcribed(LANGUAGE.prompt(text), said) == [(index, change.sound, change.said)]
            contrasts.add(change.contrast)
    assert contrasts >= {"n/l", "f/h", "zh/z", "in/ing", "tone"}
