"""The Mandarin papers keep to the syllabus's rules for building one."""

from collections import Counter
from itertools import pairwise

import pytest

from tutor.languages.mandarin.analysis import analyse
from tutor.languages.mandarin.pinyin import FINALS, INITIALS
from tutor.practice.exam import load_exam

PARTS = load_exam("zh").parts


def _syllables(text):
    return [entry.options[0][0].syllable for entry in analyse(text).entries]


@pytest.mark.parametrize(("name", "size"), [("syllables", 100), ("words", 100), ("passage", 400)])
def test_each_paper_has_its_number_of_syllables(name, size):
    assert [(len(_syllables(text)), analyse(text).is_list) for text in PARTS[name].texts] == [
        (size, size == 100)
    ] * 2


@pytest.mark.parametrize("paper", [0, 1])
@pytest.mark.parametrize("name", ["syllables", "words"])
def test_a_list_covers_the_sounds(name, paper):
    syllables = _syllables(PARTS[name].texts[paper])
    initials, finals, tones, _ = map(Counter, zip(*syllables, strict=True))
    assert [initial for initial in INITIALS if initials[initial] < 3] == []
    assert [final for final in FINALS if finals[final] < 2] == [
        "io",
        "iai",
    ]  # Only in interjections and dialect.
    assert all(20 <= tones[tone] <= 28 for tone in (1, 2, 3, 4))


@pytest.mark.parametrize("paper", [0, 1])
def test_single_syllables_have_one_reading_and_differ_from_their_neighbours(paper):
    text = PARTS["syllables"].texts[paper]
    assert all(len(entry.token.options) == 1 for entry in analyse(text).entries)
    assert not any(
        a == b for one, other in pairwise(_syllables(text)) for a, b in zip(one[:3], other[:3], strict=True)
    )


@pytest.mark.parametrize("paper", [0, 1])
def test_words_test_sandhi_neutral_tones_and_erhua(paper):
    entries = analyse(PARTS["words"].texts[paper]).entries
    spoken = [entry.options[0][0] for entry in entries]
    inner_thirds = [
        one.tones
        for one, entry in zip(spoken, entries, strict=True)
        if one.syllable.tone == 3 and not entry.ends_phrase
    ]
    assert inner_thirds.count((2,)) >= 3 and inner_thirds.count((3,)) >= 4
    assert sum(one.tones == (5,) for one in spoken) >= 3
    assert len({one.syllable.final for one in spoken if one.syllable.erhua}) >= 4
