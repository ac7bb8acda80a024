"""Constructed errors: pins that make one letter, vowel or shadda of a right recitation wrong."""

from collections.abc import Iterator

from tutor.languages.quran.confusions import confusions
from tutor.languages.quran.passage import Entry
from tutor.languages.quran.phones import symbols
from tutor.languages.quran.pinned import write_pin
from tutor.languages.quran.units import DOUBLED, LETTERS, LONG, SHORT, SINGLE, UNITS
from tutor.prompt import Change

_COMMON = 0.5  # A contrast is worth testing when one of its directions has this weight.


def word_changes(entry: Entry, number: int) -> list[Change]:
    """`number` is the word's index in its passage."""
    due = symbols(entry.forms[0].phones)
    changes = []
    for at, said in enumerate(due):
        if said in UNITS and _is_steady(entry, at):
            passing = {
                u for one in entry.word.readings for s in one.slots if s.sound == at for u in s.accepted
            }
            changes += [
                Change(write_pin(number, (*due[:at], other, *due[at + 1 :])), "phone", at, said, contrast)
                for other, contrast in _partners(said)
                if other not in passing and (contrast != "shadda" or _may_double(due, at))
            ]
    return changes


def _is_steady(entry: Entry, at: int) -> bool:
    """Whether the recording holds this sound wherever the reciter is likely to have paused."""
    first, *others = entry.word.readings
    if not entry.signs and not entry.closes_verse:
        others = [reading for reading in others if reading.pause_after is not True]
    due = [first.slots[at].accepted[0]]
    return all([slot.accepted[0] for slot in one.slots if slot.sound == at] == due for one in others)


def _may_double(due: tuple[str, ...], at: int) -> bool:
    return 0 < at < len(due) - 1 and due[at - 1] in SHORT and due[at + 1] in SHORT + LONG


def _partners(said: str) -> Iterator[tuple[str, str]]:
    for other, weight in confusions(said).items():
        if not other or max(weight, confusions(other).get(said, 0)) < _COMMON:
            continue
        letters = sorted({LETTERS.get(SINGLE.get(one, one), "") for one in (said, other)})
        if said in SHORT and other in SHORT:
            yield other, "short vowel"
        elif said in LONG and other in LONG:
            yield other, "long vowel"
        elif other in (DOUBLED.get(said), SINGLE.get(said)):
            yield other, "shadda"
        elif len(letters) == 2 and all(letters):
            yield other, "/".join(letters)
