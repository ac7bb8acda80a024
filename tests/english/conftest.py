import pytest

from tutor.languages.english import LANGUAGE
from tutor.prompt import ABSENT


def _follows(reading, units):
    reached = {0}
    for slot in reading.slots:
        skipped = reached if ABSENT in slot.accepted else set()
        reached = skipped | {at + 1 for at in reached if at < len(units) and units[at] in slot.accepted}
    return len(units) in reached


@pytest.fixture(scope="session")
def passes():
    """Whether a text's word, the first unless told, accepts these units."""

    def check(text, said, word=0):
        return any(_follows(reading, said.split()) for reading in LANGUAGE.prompt(text).words[word].readings)

    return check
