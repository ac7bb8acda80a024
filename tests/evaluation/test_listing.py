import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.errors import TutorError
from tutor.evaluation.json_lines import parse_row
from tutor.evaluation.labels import Judgment, row_labels, row_prompt, row_text
from tutor.evaluation.listing import Row, read_listing, sample_rows
from tutor.languages import load_language

ROW = {"id": 7, "language": "toy", "split": "test", "speaker": "ann", "text": "sa", "audio": "a/b.wav"}


def test_a_listing_gives_its_split_without_doubtful_rows(tmp_path):
    rows = [ROW, {**ROW, "split": "train"}, {**ROW, "doubt": True}]
    (tmp_path / "l.jsonl").write_bytes("\r\n\r\n".join(map(json.dumps, rows)).encode("utf-8-sig"))
    (row,) = read_listing(tmp_path / "l.jsonl", "test")
    assert (row.id, row.audio) == ("7", tmp_path / "a" / "b.wav")


def test_a_row_is_the_same_however_it_was_typed(tmp_path):
    typed = {"id": 7.0, "language": " TOY", "split": "Ｔest", "speaker": "Jose\u0301 ", "doubt": float("nan")}
    (tmp_path / "l.jsonl").write_text(json.dumps({**ROW, **typed, "province": 11.0}))
    (row,) = read_listing(tmp_path / "l.jsonl", "test")
    assert (row.id, row.language, row.speaker, row.province) == ("7", "toy", "José", "11")


def test_a_mark_in_quotes_keeps_its_value_and_one_off_the_scale_is_refused():
    def judgment(mark):
        word = {"text": "A", "phones": ["EY1"], "score": ["0"], "total": ["10", "2", "9"], "marks": [[mark]]}
        row = Row("a", "en", "test", "ann", "A", None, {"words": [word], "ratings": {"total": [4]}})
        labels = row_labels(row, row_prompt(row))
        return labels.sounds[0, 0].judgment, labels.words

    assert judgment("0") == (Judgment.WRONG_UNIDENTIFIED, (9,))
    with pytest.raises(TutorError, match="0, 1 or 2"):
        judgment(5)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b"id,text", "Line 2 is not JSON"),
        (rb'{"audio": "C:\work"}', "escape at column 14"),
        (b"[]", "Line 2 is not a JSON object"),
        (b'{"text": "\xe9"}', "Line 2 is not UTF-8"),
        (json.dumps({**ROW, "text": None}).encode(), 'Line 2 has no "text"'),
        (json.dumps({**ROW, "split": "dev"}).encode(), "line 2 is 'dev'"),
    ],
)
def test_a_faulty_line_is_named(line, message, tmp_path):
    (tmp_path / "l.jsonl").write_bytes(json.dumps(ROW).encode() + b"\n" + line)
    with pytest.raises(TutorError, match=message):
        read_listing(tmp_path / "l.jsonl")


@settings(derandomize=True, deadline=None, database=None)
@given(st.text() | st.text('{}[]":,1e Na\\u'))
def test_any_line_gives_a_row_or_a_clear_error(line):
    try:
        assert isinstance(parse_row(3, line), dict)
    except TutorError as error:
        assert str(error).startswith("Line 3")


def test_a_sample_is_the_same_each_time_and_in_order():
    sample = sample_rows(list(range(100)), 10)
    assert sample == sample_rows(list(range(100)), 10) == sorted(sample) != list(range(10))


def test_experts_marks_become_judgments_of_the_phones():
    word = {"text": "THINK", "phones": ["TH", "IH1", "NG", "K"], "score": [0, 1, 1.5, 2], "total": [2, 9, 3]}
    fields = {"words": [{**word, "marks": [[0, 0, 1, 2], [0, 2, 2, 2]]}], "ratings": {"total": [4, 5, 9]}}
    row = Row("a", "en", "test", "ann", "THINK", None, fields)
    assert row_text(row) == "THINK{TH IH1 NG K}"
    labels = row_labels(row, load_language("en").prompt(row_text(row)))
    assert [label.judgment for label in labels.sounds.values()] == [
        Judgment.WRONG_UNIDENTIFIED,
        Judgment.NOT_PERFECT,
        Judgment.CORRECT,
        Judgment.CORRECT,
    ]
    assert (labels.words, labels.sentence) == ((3,), 5)
    with pytest.raises(TutorError, match="do not fit"):
        row_labels(row, load_language("en").prompt("thin"))
