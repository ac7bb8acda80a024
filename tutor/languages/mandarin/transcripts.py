"""Compares a corpus's pinyin transcript with the accepted readings."""

from collections.abc import Iterator, Sequence

from tutor.errors import TextError
from tutor.languages.mandarin.analysis import Entry
from tutor.languages.mandarin.pinyin import Syllable, parse_syllable
from tutor.languages.mandarin.sandhi import Spoken
from tutor.languages.mandarin.units import ERHUA, final_slots, final_unit, spelling
from tutor.languages.mandarin.words import sound_indices
from tutor.languages.matching import line_up, match_sounds
from tutor.prompt import ABSENT


def mismatches(entries: Sequence[Entry], said: str) -> list[tuple[int, int, str]]:
    """(word, sound, what was said). Added sounds belong to no sound of the text, and are not listed."""
    syllables = [syllable for written in said.split() if (syllable := parse_syllable(written))]
    if not syllables:
        raise TextError("The transcript is not pinyin: write it as in ni2 hao3.")
    owners = [word for word, entry in enumerate(entries) for _ in (entry.options or [()])[0]]
    due = [spoken.syllable.letters for entry in entries for spoken in (entry.options or [()])[0]]
    shares: list[list[Syllable]] = [[] for _ in entries]
    for syllable, at in zip(syllables, match_sounds(due, _letters(syllables), _distance), strict=True):
        shares[owners[at]].append(syllable)
    found = []
    for word, (entry, share) in enumerate(zip(entries, shares, strict=True)):
        comparisons = [dict(_compare(entry.options[0], option, share)) for option in entry.options]
        found += [(word, sound, heard) for sound, heard in min(comparisons, key=len, default={}).items()]
    return found


def _letters(syllables: Sequence[Syllable]) -> list[str]:
    return [syllable.letters for syllable in syllables]


def _distance(one: str, other: str) -> float:
    return 1 - len(set(one) & set(other)) / len(set(one) | set(other))


def _compare(
    first: Sequence[Spoken], option: Sequence[Spoken], said: list[Syllable]
) -> Iterator[tuple[int, str]]:
    if option[-1].syllable.erhua and len(said) > 1 and said[-1].letters == ERHUA:
        said = [*said[:-2], said[-2]._replace(erhua=True)]  # Transcripts may write erhua as a syllable.
    letters = _letters([spoken.syllable for spoken in option])
    served = match_sounds(_letters([spoken.syllable for spoken in first]), letters)
    indices = sound_indices(first)
    for ours, theirs in line_up(letters, _letters(said), _distance):
        if ours is None:
            continue
        initial, final, tone = indices[served[ours]]
        if theirs is None:
            yield from ((sound, ABSENT) for sound in (initial, final, tone))
            continue
        (due, tones), heard = option[ours], said[theirs]
        if due.initial and due.initial != heard.initial:
            yield initial, heard.initial
        if heard.final != due.final and final_unit(heard) not in final_slots(due)[-1]:
            yield final, spelling(final_unit(heard))
        elif due.erhua and not heard.erhua:
            yield final, ABSENT
        if heard.tone not in tones:
            yield tone, str(heard.tone)
