import json
from dataclasses import replace

from tests.feedback.toy import evidence_of, refused
from tutor.evidence import Alternative, ExtraEvidence, Span
from tutor.feedback.accent import accent_report
from tutor.feedback.judge import judge
from tutor.feedback.profiles import Caps, Thresholds, Tuning, load_profile

TUNING = {"default": Tuning(Thresholds(0.7, 0.8, 0.7), Caps())}
NOVICE, ADVANCED = (replace(load_profile(level), languages=TUNING) for level in ("novice", "advanced"))


def without(evidence, *indices):
    def omit(word):
        gone = [replace(s, p_wrong=1.0, errors=(Alternative("", 1.0),), span=None) for s in word.sounds]
        return replace(word, sounds=tuple(gone), span=None, omitted=True)

    return replace(
        evidence, words=tuple(omit(w) if i in indices else w for i, w in enumerate(evidence.words))
    )


def test_a_specific_error_names_what_was_heard():
    assessment = judge(evidence_of("sa ni", (0, 0, 0.95, {"z": 1.0})), NOVICE)
    wrong, right = assessment.words[0].sounds
    assert (wrong.expected, wrong.heard, wrong.heard_ipa, wrong.message) == (
        "S",
        "Z",
        "/z/",
        "Heard z for s.",
    )
    assert [(c.heard, c.correct, c.probability) for c in wrong.alternatives] == [
        ("Z", False, 0.95),
        ("S", True, 0.05),
    ]
    assert (right.verdict, right.heard, right.message) == ("correct", "A", None)
    assert [word.verdict for word in assessment.words] == ["specific_error", "correct"]
    assert json.loads(json.dumps(assessment.to_dict(), allow_nan=False))["verdict"] == "specific_error"


def test_a_take_has_the_worst_of_its_parts():
    unclear, unnamed = (0, 0, 0.6, {"z": 1.0}), (1, 0, 0.99, {"l": 0.5, "s": 0.4})
    assert judge(evidence_of("sa ni", unclear), NOVICE).verdict == "correct"
    assert judge(evidence_of("sa ni", unclear), ADVANCED).verdict == "repeat"
    both = judge(evidence_of("sa ni", unclear, unnamed), ADVANCED)
    assert (both.verdict, both.words[1].sounds[0].heard) == ("unidentified_error", None)
    assert [(c.verdict, c.words) for c in both.corrections] == [
        ("unidentified_error", (1,)),
        ("repeat", (0,)),
    ]


def test_a_sound_that_was_not_assessed_counts_for_nothing():
    assessment = judge(evidence_of("sa", (0, 0, None, {})), ADVANCED)
    sound = assessment.words[0].sounds[0]
    assert (assessment.verdict, sound.verdict, sound.confidence) == ("correct", "not_assessed", None)


def test_equal_errors_share_a_correction_and_the_cap_changes_no_verdict():
    faults = [
        (0, 0, 0.9, {"l": 1.0}),
        (1, 0, 0.9, {"z": 1.0}),
        (2, 0, 0.9, {"z": 1.0}),
        (3, 1, 0.99, {"a": 1.0}),
    ]
    evidence = evidence_of("na sa si li", *faults)
    novice, advanced = judge(evidence, NOVICE), judge(evidence, ADVANCED)
    assert [c.words for c in advanced.corrections] == [(1, 2), (3,), (0,)]
    assert novice.corrections == advanced.corrections[:2]
    assert novice.words == advanced.words


def test_omitted_words_get_one_correction_a_run():
    assessment = judge(without(evidence_of("sa ni la zi na"), 0, 2, 3), ADVANCED)
    assert [word.verdict.is_error for word in assessment.words] == [True, False, True, True, False]
    assert [c.message for c in assessment.corrections] == [
        "The word “sa” was left out.",
        "The words from “la” to “zi” were left out.",
    ]
    assert [(s.heard, s.start_s) for s in assessment.words[0].sounds] == [("", None)] * 2


def test_an_added_sound_is_listed_only_when_flagged():
    extra = (
        ExtraEvidence("speech", 0, "", Span(0, 0.1)),
        ExtraEvidence("sound", 0, "i", Span(0.1, 0.2), 0.6),
        ExtraEvidence("sound", 1, "a", Span(0.3, 0.4), 0.95),
    )
    assessment = judge(evidence_of("sa ni", extra=extra), ADVANCED)
    assert [(e.kind, e.heard, e.verdict.is_error) for e in assessment.extra] == [
        ("speech", "", False),
        ("sound", "A", True),
    ]
    assert [word.verdict for word in assessment.words] == ["correct", "specific_error"]
    assert [c.message for c in assessment.corrections] == ["Added a."]


def test_a_refused_take_keeps_its_words_and_has_no_score():
    assessment = judge(refused("sa ni"), NOVICE)
    assert (assessment.verdict, assessment.reason) == ("repeat", "That was a different text.")
    assert set(assessment.scores.values()) == {None} and not assessment.corrections
    assert [(s.expected, s.score, s.start_s) for s in assessment.words[1].sounds] == [
        ("N", None, None),
        ("I", None, None),
    ]


def test_the_profile_sets_coff():
    evidence = evidence_of("sa", (0, 0, 0.5, {"z": 1.0}), (0, 1, 0.0, {}))
    assert [judge(evidence, replace(NOVICE, coff=c)).measures["weighted_gop"] for c in (0, 2)] == [-0.5, -1.5]


def test_the_accent_report_counts_mergers_over_takes():
    takes = [
        evidence_of("sa si sa", (0, 0, 0.95, {"z": 1.0}), (1, 0, 0.95, {"z": 1.0})),
        without(evidence_of("si sa na", (0, 0, 0.95, {"z": 1.0}), (2, 0, 0.95, {"": 1.0})), 1),
        refused("sa"),
    ]
    report = accent_report((take, judge(take, NOVICE)) for take in takes)
    assert [(m.message, m.words) for m in report.mergers] == [
        ("S said as Z in 3 of 4", ("si", "sa")),
        ("N left out in 1 of 1", ("na",)),
    ]
    assert (report.takes, report.refused) == (3, 1)
    assert abs(report.measures["gop"] - sum(t.summary.measures["gop"] for t in takes[:2]) / 2) < 1e-3
