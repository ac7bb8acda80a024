from random import Random

import pytest
from quranic_phonemizer import Phonemizer

from tutor.languages.quran.mushaf import SURAHS, Verse, verses_of, written_words
from tutor.languages.quran.units import heard_as
from tutor.prompt import ABSENT

VERSES = [verse for surah in SURAHS for verse in verses_of(surah)]
SAMPLE = [Verse(5, 52), *Random(0).sample(VERSES, 80)]


def passes(word, said, *, before=None, after=None):
    """Whether a reading accepts these units, given whether there is a pause on each side."""
    units = said.split()
    return any(
        len(reading.slots) == len(units)
        and all(unit in slot.accepted for unit, slot in zip(units, reading.slots, strict=True))
        and (before is None or reading.pause_before in (None, before))
        and (after is None or reading.pause_after in (None, after))
        for reading in word.readings
    )


def whole_book_or(sample):
    """The phonemizer needs minutes for all 6,236 verses: `pytest -m whole_book` asks for them."""
    every = pytest.param(VERSES, marks=pytest.mark.whole_book, id="all")
    return pytest.mark.parametrize("verses", [pytest.param(sample, id="sample"), every])


@whole_book_or(SAMPLE)
def test_every_verse_becomes_a_prompt_with_its_text_unaltered(quran, verses):
    known = {*quran.units, ABSENT}
    for verse in verses:
        prompt = quran.prompt(str(verse))
        assert prompt.shown.rpartition(" ۝")[0] == " ".join(written_words(verse))
        assert len(prompt.words) == len(written_words(verse))
        for word in prompt.words:
            assert prompt.shown[slice(*word.shown_span)] == word.text
            assert all(
                0 <= one.letters[0] < one.letters[1] <= len(word.text) for one in word.sounds if one.letters
            )
            assert any(reading.pause_after is not False for reading in word.readings)
            assert any(reading.pause_before is not False for reading in word.readings)
            for reading in word.readings:
                assert all({*slot.accepted, *slot.errors} <= known for slot in reading.slots)
                assert all(word.sounds[rule.sound].kind == "rule" for rule in reading.rules)


@whole_book_or(SAMPLE[:20])
def test_stopping_anywhere_passes_as_the_phonemizer_reads_it(quran, verses):
    """Readings are pieced together from two analyses; these stop at every other word instead."""
    phonemizer = Phonemizer(extra_phonemes=("imala", "tashil"))
    for verse in verses:
        words = quran.prompt(str(verse)).words
        for parity in (0, 1):
            stops = [f"{verse}:{at + 1}" for at in range(parity, len(words), 2)]
            result = phonemizer.analyse(str(verse), stop_refs=stops)
            for at, (word, said) in enumerate(zip(words, result.phonemes(by="word"), strict=True)):
                units = " ".join(heard_as(symbol)[0] for symbol in said)
                before, after = not at or at % 2 != parity, at % 2 == parity or at == len(words) - 1
                assert passes(word, units, before=before, after=after), (str(verse), at, units)


def test_a_stop_and_a_fresh_start_have_their_own_forms(quran):
    word = quran.prompt("2:3").words[4]
    assert passes(word, "sˤsˤ a l a: h", before=False, after=True)
    assert passes(word, "ʔ a sˤsˤ a l a: t a", before=True, after=False)
    assert not passes(word, "sˤsˤ a l a: h", after=False)
    assert not passes(word, "sˤsˤ a l a: t a", after=True)


def test_a_vowel_is_listened_for_where_a_sukun_is_due(quran):
    slots = quran.prompt("1:7").words[2].readings[0].slots
    assert [slot.accepted[0] for slot in slots if slot.added_after] == ["n", "m"]


def test_the_silence_of_a_doubled_letter_is_not_a_stop(quran):
    *_, wala, dallin = quran.prompt("1:7").words
    assert passes(wala, "w a l a", after=True) and passes(dallin, "dˤdˤ aˤ: ll i: n", before=True)


def test_verses_may_be_joined(quran):
    ahad, allah = quran.prompt("112:1-2").words[3:5]
    assert passes(ahad, "ʔ a ħ a d u n i", after=False)
    assert passes(allah, "ll a: h u", before=False)
    assert not passes(allah, "ll a: h u", before=True)


def test_the_basmala_is_optional_unless_it_is_the_verse(quran):
    assert [len(quran.prompt(text).opening) for text in ("112:1", "1:1")] == [2, 1]
    assert [len(quran.prompt(text).words) for text in ("112:1", "1:1")] == [4, 4]
    assert passes(quran.prompt("1:7").closing[0], "ʔ a: m i: n")
    assert passes(quran.prompt("1:2").words[0], "l ħ a m d u", before=False)


def test_disjoined_letters_are_spelt_out_and_their_look_alike_is_not(quran):
    letters, word = quran.prompt("2:1").words[0], quran.prompt("105:1").words[0]
    assert [sound.expected for sound in letters.sounds] == [
        *["ʔ", "a", "l", "i", "f", "l", "a:", "m̃", "i:", "m"],
        *["madd_lazim", "idgham_shafawi", "madd_lazim"],
    ]
    assert passes(word, "ʔ a l a m")


@pytest.mark.parametrize(
    ("text", "number", "ways"),
    [
        ("2:245", 14, ["w a j a b Q s u tˤ u", "w a j a b Q sˤ u tˤ u"]),
        ("7:69", 22, ["b a s tˤ a h", "b a sˤ tˤ a h"]),
        ("52:37", 7, ["l m u sˤ a j tˤ i rˤ u: n", "l m u s a j tˤ i rˤ u: n"]),
        ("30:54", 5, ["dˤ a ʕ f i ŋ", "dˤ u ʕ f i ŋ"]),
        ("30:54", 17, ["dˤ a ʕ f a:", "dˤ u ʕ f a:"]),
        ("6:143", 10, ["ʔ a: ðð a k a rˤ a j n i", "ʔ a ʔ a ðð a k a rˤ a j n i"]),
        ("10:59", 14, ["ʔ a: lˤlˤ aˤ: h u", "ʔ a ʔ a lˤlˤ aˤ: h u"]),
        ("11:41", 6, ["m a ʒ Q r i: h a:", "m a ʒ Q r a: h a:"]),
        ("12:11", 6, ["t a ʔ m a ñ a:", "t a ʔ m a n u n a:"]),
        ("41:44", 9, ["ʔ a ʔ a ʕ ʒ a m i jj u", "ʔ a h a ʕ ʒ a m i jj u"]),
        ("76:4", 4, ["s a l a: s i l a", "s a l a: s i l", "s a l a: s i l a:"]),
        ("26:63", 11, ["f i r q i ŋ", "f i rˤ q i ŋ"]),
        ("77:20", 2, ["n a x l u kk u", "n a x l u qq u"]),
        ("2:181", 1, ["f a m a ŋ", "f a m a m̃"]),
    ],
)
def test_hafss_special_places_pass_in_each_way(quran, text, number, ways):
    assert all(passes(quran.prompt(text).words[number - 1], way) for way in ways)


def test_a_special_reading_stays_in_its_place(quran):
    assert not passes(quran.prompt("1:7").words[0], "s i rˤ aˤ: tˤ a")


@pytest.mark.parametrize(
    ("text", "number", "said"),
    [
        ("18:1-2", 11, "ʕ i w a ʒ a:"),
        ("36:52", 6, "m̃ a rˤ q a d i n a:"),
        ("75:27", 2, "m a n"),
        ("83:14", 2, "b a l"),
    ],
)
def test_a_sakt_passes_whether_or_not_its_silence_is_heard(quran, text, number, said):
    word = quran.prompt(text).words[number - 1]
    assert passes(word, said, after=True) and passes(word, said, after=False)


def test_rawm_keeps_a_damma_or_a_kasra_but_never_a_fatha(quran):
    assert passes(quran.prompt("1:5").words[-1], "n a s t a ʕ i: n u", after=True)
    assert passes(quran.prompt("106:1").words[-1], "q u rˤ a j ʃ i", after=True)
    assert not passes(quran.prompt("1:2").words[-1], "l ʕ a: l a m i: n a")


def test_a_pin_changes_one_word_in_all_its_forms(quran):
    text = "112:1{3: lˤlˤ aˤː ħ u}"
    prompt = quran.prompt(text)
    word = prompt.words[2]
    assert text[slice(*word.span)] == "{3: lˤlˤ aˤː ħ u}"
    assert prompt.shown == quran.prompt("112:1").shown
    assert [one.expected for one in word.sounds if one.kind == "phone"] == ["lˤlˤ", "aˤ:", "ħ", "u"]
    assert passes(word, "ʔ a lˤlˤ aˤ: ħ", before=True, after=True)
    assert not passes(word, "lˤlˤ aˤ: h u")


def test_pinning_what_expected_shows_changes_nothing(quran):
    plain = quran.prompt("1:7").words
    pins = "".join(f"{{{at + 1}: {' '.join(s.expected for s in w.sounds)}}}" for at, w in enumerate(plain))
    assert [word.readings for word in quran.prompt(f"1:7{pins}").words] == [word.readings for word in plain]


def test_each_constructed_change_makes_what_was_said_wrong(quran):
    prompt, contrasts = quran.prompt("1:6-7"), set()
    for at in range(len(prompt.words)):
        for change in quran.changes(prompt, at):
            slot = quran.prompt(prompt.text + change.replacement).words[at].readings[0].slots[change.sound]
            assert slot.sound == change.sound and change.said not in slot.accepted
            contrasts.add(change.contrast)
    assert {"س/ص", "د/ض", "short vowel", "shadda"} <= contrasts


def test_everyday_words_can_be_trained_on(quran):
    assert passes(quran.transcript_prompt("اَلسَّابِق").words[0], "ʔ a ss a: b i q")
    assert quran.transcript_prompt("112:1") == quran.prompt("112:1")
