from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.gui.pieces import pieces_of, wrap
from tutor.languages import load_language
from tutor.prompt import Prompt, Word


def lines_of(prompt, limit):
    pieces = pieces_of(prompt)
    lines = wrap(pieces, [len(piece.text) for piece in pieces], 1, limit)
    return ["".join(pieces[at].before + pieces[at].text for at, _ in line).strip() for line in lines]


def test_the_text_is_shown_as_typed_without_its_pins():
    prompt = load_language("en").prompt("“I read{R EH1 D} it,” he said.\nIt cost $12!")
    assert lines_of(prompt, 80) == ["“I read it,” he said.", "It cost $12!"]


def test_punctuation_stays_with_its_word():
    prompt = load_language("zh").prompt("你好，他说：“走。”")
    assert lines_of(prompt, 2) == ["你", "好，", "他", "说：", "“走。”"]


@settings(derandomize=True)
@given(st.text("字，“” \n", max_size=30), st.integers(1, 12))
def test_wrapping_loses_nothing(text, limit):
    words = tuple(Word(sign, (at, at + 1), (), ()) for at, sign in enumerate(text) if sign == "字")
    assert "".join("".join(lines_of(Prompt("zh", text, words), limit)).split()) == "".join(text.split())
