import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.errors import TextError
from tutor.languages.english import LANGUAGE
from tutor.paths import ASSETS
from tutor.prompt import ABSENT


def words(text):
    return LANGUAGE.prompt(text).words


@pytest.mark.parametrize(
    ("text", "usual", "other"),
    [
        ("2019", "twenty nineteen", "two thousand and nineteen"),
        ("1905", "nineteen oh five", "nineteen hundred and five"),
        ("1,250", "one thousand two hundred fifty", "twelve hundred and fifty"),
        ("$3.50", "three dollars and fifty cents", "three fifty"),
        ("$1.50", "one dollar and fifty cents", "a dollar fifty"),
        ("£2 million", "two million pounds", None),
        ("1990s", "nineteen nineties", None),
        ("22nd", "twenty second", None),
        ("0.5", "zero point five", "nought point five"),
        ("3:45", "three forty five", "a quarter to four"),
        ("1½", "one and one half", "one and a half"),
        ("-4°C", "minus four degrees celsius", None),
        ("10–15", "ten to fifteen", None),
        ("Dr.", "doctor", "drive"),
        ("Mrs.", "missus", None),
        ("U.S.A.", "U S A", None),
    ],
)
def test_written_forms_are_read_out(passes, text, usual, other):
    (word,) = words(text)
    assert (word.text, word.caption) == (text, usual)
    for way in filter(None, (usual, other)):
        sounds = [sound for one in words(way) for sound in one.sounds if sound.kind == "phone"]
        assert way.isupper() or passes(text, " ".join(sound.expected.rstrip("012") for sound in sounds))


def test_typography_changes_no_sound():
    fancy = "“We couldn’t” — na\u0308ive ca\u00adfé 😀!"
    assert [one.sounds for one in words(fancy)] == [one.sounds for one in words("we couldn't naive cafe")]
    assert [fancy[slice(*one.span)] for one in words(fancy)] == [
        "We",
        "couldn’t",
        "na\u0308ive",
        "ca\u00adfé",
    ]


def test_capitals_mark_an_acronym_only_among_small_letters(passes):
    assert passes("the US army", "Y UW EH S", word=1)
    assert not passes("TELL US NOW", "Y UW EH S", word=1)


@pytest.mark.parametrize(
    ("text", "ipa"),
    [("tutor's", "tˈutɚz"), ("unfriendliness", "ənfɹˈɛndlinəs"), ("blick", "blɪk"), ("snorp", "snɔɹp")],
)
def test_unknown_words_are_built_or_guessed(text, ipa):
    (word,) = words(text)
    assert "".join(sound.ipa for sound in word.sounds if sound.kind == "phone") == ipa.replace("ˈ", "")


def test_a_guess_is_marked_and_lenient(passes):
    assert words("snorp")[0].caption.startswith("guess")
    assert passes("snorp", "S N ER P")
    assert not passes("snorp", "S N AO R K")


def test_a_choice_pins_a_heteronym():
    choices = words("Read it")[0].choices
    assert choices == {"ɹid": "Read{R IY1 D}", "ɹɛd": "Read{R EH1 D}"}
    (pinned,) = words(choices["ɹɛd"])
    assert (pinned.text, pinned.span, pinned.choices) == ("Read", (0, 13), choices)


@pytest.mark.parametrize(
    "text",
    ["", " ?! 😀", "你好", "a{", "a}", "a{}", "a{XX}", "a{T1}", "a {AH0}", "{AH0}", "a" * 65, "a " * 100_001],
    ids=lambda text: ascii(text[:12]),
)
def test_unreadable_text_is_refused(text):
    with pytest.raises(TextError):
        words(text)


def test_practice_sentences_need_no_guess():
    text = (ASSETS / "en" / "sentences.txt").read_text(encoding="utf-8")
    assert not [word.text for word in words(text) if word.caption.startswith("guess")]


BITS = [*"0123456789$£%°½²#&.,:/-–'’ aAsSIxé\u200b", "th", "in", "Dr.", "May ", "{AH0 R}", "{T}", "{IH AH1}"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(max_size=20) | st.lists(st.sampled_from(BITS), max_size=10).map("".join))
def test_any_text_gives_a_sound_prompt_or_a_refusal(text):
    try:
        found = words(text)
    except TextError:
        return
    for word in found:
        assert text[slice(*word.span)].startswith(word.text)
        phones = [at for at, sound in enumerate(word.sounds) if sound.kind == "phone"]
        assert [slot.sound for slot in word.readings[0].slots] == phones
        for reading in word.readings:
            served = [slot.sound for slot in reading.slots]
            assert served == sorted(served)
            assert any(ABSENT not in slot.accepted for slot in reading.slots)
            for slot in reading.slots:
                assert slot.accepted[0] in LANGUAGE.units
                assert not set(slot.accepted) & set(slot.errors)
            for overlay in reading.overlays:
                assert word.sounds[overlay.sound].kind == "stress"
                assert {len(one.accents) for one in overlay.accepted + overlay.errors} == {len(overlay.slots)}
