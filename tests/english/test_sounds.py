import pytest

from tutor.languages.english import LANGUAGE
from tutor.languages.english.confusions import confusions
from tutor.languages.matching import match_sounds
from tutor.prompt import ABSENT


def word(text):
    return LANGUAGE.prompt(text).words[0]


def wrong_syllables(text):
    return {error.name[0] for overlay in word(text).readings[0].overlays for error in overlay.errors}


def test_phones_come_first_then_the_stress():
    panda = word("panda")
    assert [sound.expected for sound in panda.sounds] == ["P", "AE1", "N", "D", "AH0", "AE1"]
    assert [sound.ipa for sound in panda.sounds] == ["p", "æ", "n", "d", "ə", "ˈæ"]
    assert [slot.accent for slot in panda.readings[0].slots] == [None, "1", None, None, "0"]


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("banana", "13"),
        ("telephone", "23"),
        ("afternoon", "2"),
        ("thirteen", ""),
        ("fifteen", ""),
        ("weekend", ""),
        ("record", ""),
        ("record{R EH1 K ER0 D}", "2"),
        ("record{R EH0 K ER0 D}", ""),
        ("IDEA{AY0 D IH AH1}", "13"),
        ("zorblatt", ""),
    ],
)
def test_syllables_that_are_wrong_to_stress(text, wrong):
    assert wrong_syllables(text) == set(wrong)


@pytest.mark.parametrize("text", ["the", "record", "thirteen", "BEAR{B EH0 R}", "zorblatt"])
def test_uncertain_stress_is_not_taught(text):
    assert {slot.accent for reading in word(text).readings for slot in reading.slots} == {None}


def test_a_pin_gives_exactly_its_phones():
    assert [sound.expected for sound in word("HEAR{HH IH AH0}").sounds] == ["HH", "IH", "AH0"]
    assert word("CUP{K AH0 P}").sounds[1].ipa == "ʌ"


def test_a_phone_that_a_pin_leaves_out_counts_as_added():
    assert "K" in word("think{TH IH1 NG}").readings[0].slots[-1].added_after
    assert "S" in word("stop{T AA1 P}").readings[0].slots[0].added_before


def test_likely_errors_depend_on_the_place():
    first, *_, last = word("stops").readings[0].slots
    assert "EH" in first.added_before
    assert not last.added_before
    assert ABSENT in last.errors


def test_confusions_name_real_units_and_every_first_language():
    rows = [row for rows in confusions().values() for row in rows]
    assert set(confusions()) == set(LANGUAGE.units)
    assert {row.said.strip("+") for row in rows} <= {*LANGUAGE.units, ABSENT}
    assert len({language for row in rows for language in row.first_languages}) == 7


def test_other_readings_map_onto_the_first():
    assert match_sounds("abcd", "acd") == (0, 2, 3)
    assert match_sounds("abc", "xabyc") == (0, 0, 1, 1, 2)
