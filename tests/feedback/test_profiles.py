import pytest

from tutor.errors import TutorError
from tutor.feedback.profiles import LEVELS, load_profile, profile_path, save_profile


@pytest.mark.parametrize("level", LEVELS)
def test_a_saved_profile_loads_unchanged(level, tmp_path):
    save_profile(load_profile(level), tmp_path / "copy.json")
    assert load_profile(tmp_path / "copy.json") == load_profile(level)


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ('"coff"', '"cough"', "coff"),
        ('"say_nothing"', '"shrug"', "low_confidence"),
        ('"max_corrections": 2', '"max_corrections": 0', "max_corrections"),
        ('"wrong": -10', '"wrong": NaN', "wrong"),
        ('"fluent_takes_with_error"', '"fluent_takes"', "fluent_takes"),
        ('"default"', '"other"', "default"),
        ("{", "[", "not valid"),
    ],
)
def test_a_faulty_profile_is_told_what_is_wrong(old, new, named, tmp_path):
    (tmp_path / "p.json").write_text(profile_path("novice").read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(TutorError, match=named):
        load_profile(tmp_path / "p.json")
