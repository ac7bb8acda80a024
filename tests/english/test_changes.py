import pytest

from tutor.languages.english import LANGUAGE
from tutor.prompt import ABSENT, Change


def changes(text, word=0):
    return LANGUAGE.changes(LANGUAGE.prompt(text), word)


def test_minimal_pairs_and_moved_stress_are_found():
    assert Change("sink", "phone", 0, "TH", "S/TH") in changes("think")
    assert Change("BOOKS", "phone", 3, ABSENT, "missing") in changes("HER BOOK", 1)
    assert Change("panda{P AE0 N D AH1}", "stress", 5, "AE1", "stress") in changes("panda")


@pytest.mark.parametrize("text", ["the", "read", "2019", "think{TH IH1 NG K}", "snorp"])
def test_ambiguous_words_are_left_alone(text):
    assert not changes(text)


def test_a_sound_that_may_be_dropped_is_not_added():
    assert "packed" in [change.replacement for change in changes("pack all")]
    assert "packed" not in [change.replacement for change in changes("pack two")]


def test_no_changed_text_accepts_the_original(passes):
    text = "Three little ships caught light winds near the harbor"
    prompt = LANGUAGE.prompt(text)
    edits = [(at, word, one) for at, word in enumerate(prompt.words) for one in LANGUAGE.changes(prompt, at)]
    assert len(edits) > 50
    for at, word, change in edits:
        changed = text[: word.span[0]] + change.replacement + text[word.span[1] :]
        words = LANGUAGE.prompt(changed).words
        assert len(words) == len(prompt.words)
        assert words[at].sounds[change.sound].kind == change.kind
        if change.kind == "phone":
            assert not passes(changed, " ".join(slot.accepted[0] for slot in word.readings[0].slots), at)
        else:
            (overlay,) = words[at].readings[0].overlays
            assert word.readings[0].overlays[0].accepted[0] in overlay.errors
