import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.mandarin.hearing import shown
from tutor.errors import TextError
from tutor.languages.mandarin import LANGUAGE
from tutor.languages.mandarin.tokens import MAX_CHARACTERS


def _readings(text):
    return [word.readings for word in LANGUAGE.prompt(text).words]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("\ufeff银\u200b行\u00ad很\u200d大\ufe0f", "银行很大"),
        ("他去银行😀了👨\u200d👩\u200d👧", "他去银行了"),
        ("２０１９年，５０％", "2019年，50%"),
        ("１，２５０个", "1,250个"),
        ("行｛hang2｝", "行{hang2}"),
        ("\u2f08民", "人民"),
        ("二○一九年", "二〇一九年"),
        ("人々", "人人"),
        ("他 去 银 行 了。", "他去银行了。"),
        ("他昨天下午骑着自行车去了城里的银\r\n行。", "他昨天下午骑着自行车去了城里的银行。"),
        ("1. 妈\n2. 马", "妈\n马"),
        ("①妈 ②马", "妈 马"),
        (unicodedata.normalize("NFD", "Nǚ’ér"), "nv3er2"),
        ("mɑ̄ ɡē", "mā gē"),
        ("nĭ", "nǐ"),
    ],
)
def test_pasted_text_reads_as_clean_text(typed, clean):
    assert _readings(typed) == _readings(clean)


def test_words_keep_what_was_typed_and_where():
    text = "\u200b銀行{hang2}花了１\u200b２元"
    words = LANGUAGE.prompt(text).words
    assert [word.text for word in words] == ["銀", "行", "花", "了", "１\u200b２", "元"]
    assert [text[slice(*word.span)] for word in words[:2]] == ["銀", "行{hang2}"]


def test_latin_words_and_signs_are_read_but_not_judged():
    words = LANGUAGE.prompt("用iPhone测α和5㎡").words
    assert [(word.text, word.optional) for word in words if not word.sounds] == [
        ("iPhone", False),
        ("α", True),
        ("㎡", True),
    ]
    assert shown("用MP3听") == "yòng tīng"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("", "no Mandarin"),
        ("hello there", "no Mandarin"),
        ("😀。", "no Mandarin"),
        ("你好こ", "こ"),
        ("好\U00020bb7", "\U00020bb7"),
        ("ma7", "ma7"),
        ("行{hang2", "brace"),
        ("行{xyz}", "xyz"),
        ("行 {hang2}", "directly"),
        ("好" * (MAX_CHARACTERS + 1), "20,000"),
    ],
    ids=lambda value: ascii(value[:8]),
)
def test_a_refusal_names_the_fault(text, named):
    with pytest.raises(TextError, match=named):
        LANGUAGE.prompt(text)


_PIECES = [*"一不儿啊了著得行长好很我这花嗯〇々第点 \n，、.:/-%¥{}\u200b\u0301😀１ǎü"]
_PIECES += ["0", "2", "2019", "3:30", "{hang2}", "{huar1}", "{er2}", "ni3", "r", "yi1", "iPhone"]


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(_PIECES) | st.characters(), max_size=10).map("".join))
def test_any_string_gives_a_sound_prompt_or_a_text_error(text):
    try:
        prompt = LANGUAGE.prompt(text)
    except TextError as error:
        assert str(error).endswith(".")
        return
    edges = [0, *(edge for word in prompt.words for edge in word.span), len(text)]
    assert prompt.words and edges == sorted(edges)
    for word in prompt.words:
        for reading in word.readings:
            assert all(set(slot.accepted) <= set(LANGUAGE.units) for slot in reading.slots)
            assert all(word.sounds[one.sound].kind == "tone" and one.errors for one in reading.overlays)
