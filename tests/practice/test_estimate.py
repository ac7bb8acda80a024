import json
from dataclasses import replace

import pytest

from tests.mandarin.hearing import draw_pitch, heard
from tutor import engine
from tutor.cli import main
from tutor.evidence import ExtraEvidence, Span
from tutor.practice.estimate import estimate
from tutor.practice.exam import has_exam, load_exam

EXAM = load_exam("zh")
DEFECT = (EXAM.defect_from + EXAM.error_from) / 2


def _read(name, text=None, **how):
    part = replace(EXAM.parts[name], texts=[text]) if text else EXAM.parts[name]
    return part, heard(EXAM.prompt(part), **how)


def _lost(part, evidence):
    return {one.label: one.points for one in estimate(EXAM, part, evidence).deductions if one.points}


@pytest.mark.parametrize("name", EXAM.parts)
def test_a_right_reading_loses_nothing_and_gets_no_grade(name):
    result = estimate(EXAM, *_read(name))
    assert (result.deducted, result.faults) == (0, ())
    assert "Unofficial estimate" in result.headline and "no grade" in result.notice


@pytest.mark.parametrize(("name", "error"), [("syllables", 0.1), ("words", 0.2)])
def test_a_syllable_is_marked_down_once_and_a_defect_costs_half(name, error):
    faults = {(0, "initial"): ("s", 0.999), (0, "tone"): ("2", DEFECT), (1, "initial"): ("s", DEFECT)}
    part, evidence = _read(name, "山、书、天、花", faults=faults, omitted=[3])
    assert _lost(part, evidence) == {"Errors": error, "Defects": error / 2, "Left out": error}


def test_a_half_third_tone_is_a_defect_in_a_list_but_not_in_the_passage():
    for name, lost in ("syllables", {"Defects": 0.05}), ("passage", {}):
        part, evidence = _read(name, "马、水")
        draw_pitch(evidence, 1, [170, 140, 130])
        assert _lost(part, evidence) == lost


@pytest.mark.parametrize(("over_s", "points"), [(-1, None), (1, 0.5), (58, 0.5), (60, 1.0)])
def test_overtime_runs_from_the_first_word_to_the_last(over_s, points):
    part, evidence = _read("syllables", "山、书", pauses={0: 100, 1: 210 + over_s - 0.8})
    assert _lost(part, evidence).get("Seconds over the limit") == points


def test_a_habit_costs_once_in_the_passage():
    part, evidence = _read(
        "passage", "山上有树，树上有花。", faults={(at, "initial"): ("s", DEFECT) for at in (0, 1, 3)}
    )
    assert _lost(part, evidence) == {"Sounds that are often off": 0.5}
    assert estimate(EXAM, part, evidence).habits == ("sh",)


def test_the_passage_counts_pauses_restarts_and_added_speech():
    def extra(kind, word, start_s):
        return ExtraEvidence(kind, word, "", Span(start_s, start_s + 0.4))

    strays = (
        extra("speech", 0, 90),
        extra("speech", 2, 91),
        extra("repeat", 1, 92),
        extra("repeat", 2, 92.4),
    )
    part, evidence = _read("passage", "山上有树，树上有花。", pauses={2: 1, 4: 1}, extra=strays)
    counts = {one.label: one.count for one in estimate(EXAM, part, evidence).deductions if one.count}
    assert counts == {"Added": 1, "Pauses inside a phrase": 1, "Restarts": 1}


def test_a_part_never_loses_more_than_its_points():
    assert estimate(EXAM, *_read("passage", omitted=range(1, 400))).deducted == 30


def test_a_refused_take_gets_no_estimate():
    part, evidence = _read("words")
    result = estimate(EXAM, part, replace(evidence, refusal="Too noisy."))
    assert (result.deducted, result.reason, result.deductions) == (None, "Too noisy.", ())


def test_the_command_prints_a_paper_and_scores_a_recording(capsys, monkeypatch):
    monkeypatch.setattr(engine, "gather_evidence", lambda _, prompt: heard(prompt, {(0, "tone"): ("5", 1.0)}))
    command = ["exam", "--language", "zh", "--part", "words", "--paper", "2"]
    assert main(command) == 0
    sheet = capsys.readouterr().out
    assert "月亮、" in sheet and "{" not in sheet
    assert main([*command, "take.wav"]) == 0
    assert "Unofficial estimate: 0.2 of 20" in capsys.readouterr().out
    assert main([*command, "take.wav", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["faults"][0]["severity"] == "error"


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("en", "English"),
        ("zh --part x", "syllables"),
        ("zh --part words --paper 3", "1 to 2"),
        ("zh a.wav", "--part"),
    ],
)
def test_the_command_refuses_in_one_sentence(options, named, capsys):
    assert main(["exam", "--language", *options.split()]) == 1
    assert named in capsys.readouterr().err


def test_only_some_languages_have_a_test():
    assert has_exam("zh") and not has_exam("en")
