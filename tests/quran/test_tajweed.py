import json
from dataclasses import replace

import pytest

from tutor.assessment import Verdict
from tutor.cli.score_text import assessment_text
from tutor.errors import TutorError
from tutor.evidence import ExtraEvidence, SoundEvidence, Span
from tutor.languages.quran import tajweed
from tutor.languages.quran.rules import all_rules
from tutor.languages.quran.units import SYMBOLS
from tutor.prompt import ABSENT, Sound


def sounds(assessment, expected):
    return [sound for word in assessment.words for sound in word.sounds if sound.expected == expected]


def faults(assessment):
    return [
        (one.expected, one.heard) for word in assessment.words for one in word.sounds if one.verdict.is_error
    ]


@pytest.mark.parametrize("beat_s", [0.11, 0.2, 0.4])
def test_a_madd_lazim_is_counted_in_the_reciters_own_tempo(assess, beat_s):
    whole, cut = (assess("1:7", beat_s=beat_s, counts={"madd_lazim": counts}) for counts in (6, 2))
    assert whole.verdict is Verdict.CORRECT
    assert sounds(whole, "madd_lazim")[0].length.counts == pytest.approx(6, abs=0.3)
    assert faults(cut) == [("madd_lazim", "short")]
    assert "مد لازم) was too short: about 2 counts, where it takes 6" in cut.corrections[0].message
    assert cut.scores["prosody"] < whole.scores["prosody"] == whole.scores["total"] == 100


@pytest.mark.parametrize(
    ("text", "rule", "permitted"),
    [
        ("1:5", "madd_arid", (2, 4, 6)),
        ("106:2", "madd_leen", (2, 4, 6)),
        ("110:1", "madd_muttasil", (4, 5, 6)),
        ("108:1", "madd_munfasil", (2, 3, 4, 5)),
        ("104:3", "madd_sila_kubra", (2, 4, 5)),
        ("19:1", "madd_ayn", (2, 4, 6)),
        ("42:2", "madd_ayn", (4, 6)),
        ("3:1-2", "madd_mim", (2, 6)),
    ],
)
def test_every_permitted_length_passes(recite, assess, text, rule, permitted):
    assert any(one.due == rule and one.length for word in recite(text).words for one in word.sounds)
    assert all(assess(text, counts={rule: counts}).verdict is Verdict.CORRECT for counts in permitted)


def test_lengths_outside_the_range_are_named(assess):
    assert faults(assess("110:1", counts={"madd_muttasil": 2})) == [("madd_muttasil", "short")]
    assert faults(assess("112:1", counts={"madd_tabii": 6})) == [("madd_tabii", "long")]
    assert faults(assess("114:1", counts={"ghunna": 0.3})) == [("ghunna", "short")]


def test_a_vowel_that_lasts_its_two_counts_is_not_called_short(assess):
    heard_short = {(2, "aˤ:"): "a"}
    assert faults(assess("112:1", slips=heard_short)) == []
    assert ("aˤ:", "a") in faults(assess("112:1", slips=heard_short, counts={"madd_tabii": 0.7}))


def test_a_short_madd_lazim_is_named_even_when_its_vowel_is_doubted(assess):
    doubted = {(8, "aˤ:"): "u:"}
    assert faults(assess("1:7", slips=doubted, counts={"madd_lazim": 2})) == [("madd_lazim", "short")]
    assert faults(assess("1:7", slips=doubted)) == [("aˤ:", "u:")]


def test_a_stop_turns_a_natural_madd_into_one_that_may_be_drawn_out(assess):
    stopped = assess("1:1", stops=[1], counts={"madd_arid": 6})
    assert stopped.verdict is Verdict.CORRECT
    assert sounds(stopped, "madd_tabii")[0].length.most == 6


def test_a_rule_that_a_stop_undoes_is_not_assessed(assess):
    assert sounds(assess("108:1", stops=[0]), "madd_munfasil")[0].length.most == 2
    assert sounds(assess("112:4", stops=[1]), "idgham_no_ghunna")[0].verdict is Verdict.NOT_ASSESSED


def test_a_stop_too_brief_for_a_breath_does_not_excuse_a_hum(assess):
    assert faults(assess("113:2", stops=[0])) == []
    assert faults(assess("113:2", stops=[0], breath_s=0.02)) == [("ikhfa", "")]
    assert faults(assess("111:5", stops=[2], breath_s=0.02)) == [("idgham_ghunna", "")]


def test_a_route_narrows_the_munfasil(assess):
    def short_and_long(route):
        return [faults(assess("108:1", route=route, counts={"madd_munfasil": counts})) for counts in (2, 5)]

    assert short_and_long("shatibiyya") == [[("madd_munfasil", "short")], []]
    assert short_and_long("qasr") == [[], [("madd_munfasil", "long")]]
    with pytest.raises(TutorError, match="choose shatibiyya or qasr"):
        assess("108:1", route="other")


def test_a_lone_letter_gives_no_tempo_to_count_in(quran, recite):
    whole = recite("68:1")
    lone = quran.refine(replace(whole, words=whole.words[:1]))
    assert whole.words[0].sounds[3].length
    assert (lone.words[0].sounds[3].due, lone.words[0].sounds[3].p_wrong) == ("madd_lazim", None)


def test_a_long_vowel_is_not_faulted_where_the_silence_after_it_may_be_a_hamza(assess):
    assessment = assess("108:1", stops=[0], counts={"madd_tabii": 6})
    assert sounds(assessment, "madd_munfasil")[0].verdict is Verdict.NOT_ASSESSED
    assert faults(assessment) == [("madd_tabii", "long")]


def test_a_broken_rule_is_told_once_and_by_its_name(assess):
    assessment = assess("113:2", slips={(0, "ŋ"): "n"})
    assert faults(assessment) == [("ikhfa", "n")]
    assert "إخفاء" in assessment.corrections[0].message


def test_a_rule_that_the_model_cannot_hear_is_neither_passed_nor_failed(assess, monkeypatch):
    rules = all_rules() | {"ikhfa": replace(all_rules()["ikhfa"], heard=False)}
    monkeypatch.setattr(tajweed, "all_rules", lambda: rules)
    assessment = assess("113:2", slips={(0, "ŋ"): "n"})
    assert sounds(assessment, "ikhfa")[0].verdict is Verdict.NOT_ASSESSED
    assert assessment.verdict is Verdict.CORRECT


def test_what_the_model_cannot_hear_is_never_passed(assess):
    bounce = assess("112:1")
    assert [sounds(bounce, name)[0].verdict for name in ("Q", "qalqala")] == [Verdict.NOT_ASSESSED] * 2
    assert [one.verdict for one in sounds(assess("11:41"), "e:")] == [Verdict.NOT_ASSESSED]
    assert [one.verdict for one in sounds(assess("41:44"), "ʔ̞")] == [Verdict.NOT_ASSESSED]


def test_what_changes_the_meaning_comes_first(assess):
    assessment = assess("2:1-2", stops=[0], counts={"madd_lazim": 2}, slips={(1, "ð"): "z"})
    assert [correction.expected for correction in assessment.corrections][:2] == ["ð", "madd_lazim"]
    assert "upper front teeth" in assessment.corrections[0].message


def test_stop_signs_draw_notes_and_never_errors(quran, assess):
    def signed(text, sign):
        prompt = quran.prompt(text)
        return next(
            at for at, word in enumerate(prompt.words) if prompt.shown[word.shown_span[1] + 1] == sign
        )

    must, must_not = signed("6:36", "\u06d8"), signed("5:53", "\u06d9")
    for assessment, word in (assess("6:36"), must), (assess("5:53", stops=[must_not]), must_not):
        assert assessment.verdict is Verdict.CORRECT
        assert [(extra.kind, extra.word) for extra in assessment.extra] == [("note", word)]
    assert not assess("6:36", stops=[must]).extra and not assess("5:53").extra


@pytest.mark.parametrize(
    ("word", "before_s", "lasts_s", "others", "is_error"),
    [
        (2, 0.0, 0.7, [], True),
        (2, 0.0, 0.15, [], False),
        (2, 0.3, 0.7, [], False),
        (2, 0.0, 0.7, [ExtraEvidence("repeat", 1, "", Span(0, 0.1))], False),
        (0, 0.0, 0.5, [], False),
    ],
    ids=["a word", "too brief", "before a breath", "put right", "before the passage"],
)
def test_only_what_is_surely_an_added_word_is_an_error(
    quran, recite, word, before_s, lasts_s, others, is_error
):
    evidence = recite("112:1", stops=[1])
    end_s = evidence.words[word].span.start_s - before_s
    speech = ExtraEvidence("speech", word, "", Span(end_s - lasts_s + 0.001, end_s))
    weighed = quran.refine(replace(evidence, extra=(*others, speech))).extra[-1]
    assert weighed.p_wrong > 0.99 if is_error else weighed.p_wrong < 0.01


def test_lengths_reach_the_json_and_the_terminal(assess):
    assessment = assess("1:7")
    last = json.loads(json.dumps(assessment.to_dict()))["words"][-1]["sounds"]
    vowel, madd = (next(one for one in last if one["expected"] == name) for name in ("aˤ:", "madd_lazim"))
    assert (madd["kind"], madd["start_s"], madd["end_s"]) == ("rule", vowel["start_s"], vowel["end_s"])
    assert (madd["length"]["least"], madd["length"]["most"]) == (6, 6)
    assert "madd_lazim(" in assessment_text(assessment)


def test_every_error_has_words_that_read_from_the_left(quran):
    word = quran.prompt("112:1").words[0]
    for due in quran.units:
        sound = SoundEvidence(Sound("phone", due, ""), due, due, 1.0)
        messages = [
            quran.explain(word, sound, heard) for heard in (None, ABSENT, *quran.units) if heard != due
        ]
        assert all(message[0].isascii() and message.endswith(".") for message in messages)
        assert len(set(messages)) >= len(messages) - 4
    assert all(quran.label(Sound("phone", symbol, "")) and quran.ipa("phone", symbol) for symbol in SYMBOLS)
