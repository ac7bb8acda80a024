import numpy as np

from tutor.alignment.aligner import align, unit_columns
from tutor.alignment.graph import FILLER, PAUSE
from tutor.prompt import ABSENT, Prompt, Reading, Slot, Word

COLUMNS = unit_columns("abcdefghxy")


def reading(units, **options):
    """A capital letter is a unit that may be left out."""
    slots = (Slot(at, (unit.lower(), ABSENT) if unit.isupper() else (unit,)) for at, unit in enumerate(units))
    return Reading(tuple(slots), **options)


def word(*readings, **options):
    return Word("", (0, 0), (), tuple(reading(r) if isinstance(r, str) else r for r in readings), **options)


def aligned(words, said):
    """Each letter of `said` lasts eight frames, and a space is silence."""
    columns = np.repeat([COLUMNS.get(unit, 0) for unit in said], 8)
    log_probs = np.log(np.where(columns[:, None] == np.arange(1 + len(COLUMNS)), 0.999, 1e-4))
    return align(Prompt("", "", tuple(words)), log_probs, COLUMNS)


def attempts(words, said):
    return [attempt.word for attempt in aligned(words, said).attempts]


THREE_WORDS = [word("abc"), word("def"), word("gh")]


def test_segments_have_the_true_times():
    segments = aligned([word("ab"), word("c")], " abb c").segments
    assert [(s.start, s.end) for s in segments] == [(0, 8), (8, 16), (16, 32), (32, 40), (40, 48)]
    assert [s.place.reading for s in segments] == [PAUSE, 0, 0, PAUSE, 0]


def test_the_reading_that_was_said_is_followed():
    assert {s.place.reading for s in aligned([word("ab", "ac")], "ac").segments} == {1}


def test_an_optional_slot_takes_no_frame():
    assert [s.place.slot for s in aligned([word("aBc")], "ac").segments] == [0, 2]


def test_a_pause_decides_between_readings_that_sound_alike():
    words = [word(reading("ab", pause_after=False), reading("ab", pause_after=True)), word("c")]
    assert aligned(words, "abc").segments[0].place.reading == 0
    assert aligned(words, "ab c").segments[0].place.reading == 1


def test_a_wrong_sound_keeps_its_slot():
    wrong = aligned(THREE_WORDS, "abcdxfgh")
    assert [attempt.word for attempt in wrong.attempts] == [0, 1, 2]
    assert FILLER not in {s.place.reading for s in wrong.segments}


def test_a_skipped_word_has_no_attempt():
    assert attempts([word("abc"), word("defd"), word("gh")], "abcgh") == [0, 2]


def test_stopping_early_leaves_the_rest_without_attempts():
    assert attempts([word("abc"), *[word("defg")] * 6], "abc ") == [0]


def test_an_optional_word_may_be_said_or_not():
    words = [word("x", optional=True), word("ab")]
    assert (attempts(words, "xab"), attempts(words, "ab")) == ([0, 1], [1])


def test_going_back_after_a_breath_is_a_second_attempt():
    assert attempts(THREE_WORDS, "abcdef abcdefgh") == [0, 1, 0, 1, 2]


def test_speech_outside_the_text_goes_to_the_filler():
    segments = aligned(THREE_WORDS, "abc xyxy defgh").segments
    assert [(s.place.word, s.end - s.start >= 32) for s in segments if s.place.reading == FILLER] == [
        (1, True)
    ]


def test_a_word_without_readings_holds_any_speech():
    assert attempts([word("ab"), word(), word("cd")], "abxyxcd") == [0, 1, 2]
