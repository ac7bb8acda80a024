"""Constructed errors: edits that make one initial, final or tone of a right reading wrong."""

from collections.abc import Iterator, Sequence

from tutor.languages.mandarin.analysis import Entry
from tutor.languages.mandarin.confusions import confusions
from tutor.languages.mandarin.pinyin import FINALS, FULL_TONES, NEUTRAL, Syllable, is_real
from tutor.languages.mandarin.units import FOLDED, final_slots, final_unit, spelling
from tutor.languages.mandarin.words import sound_indices
from tutor.prompt import ABSENT, Change

_COMMON = 0.5  # A contrast is worth testing when one of its directions has this weight.
_CHANGING = ("yi1", "bu4")


def word_changes(entries: Sequence[Entry], word: int) -> list[Change]:
    entry = entries[word]
    if (
        entry.token.kind in ("number", "digit")
        or entry.if_paused
        or [len(option) for option in entry.options] != [1]
    ):
        return []
    ((syllable, tones),) = entry.options[0]
    # A pin keeps third-tone sandhi, but not that of 一 and 不.
    if len(tones) > 1 or syllable.erhua or syllable.tone not in (3, tones[0]):
        return []
    unit = final_unit(syllable)
    if unit in FOLDED:
        return []
    ((initial, final, tone),) = sound_indices(entry.options[0])

    def text(new: Syllable) -> str:
        return new.numbered if entry.token.kind == "pinyin" else f"{entry.token.text}{{{new.numbered}}}"

    changes = []
    for other, contrast in _partners(syllable.initial):
        new = syllable._replace(initial=other)
        if is_real(other, new.final) and unit in final_slots(new)[0]:
            changes.append(Change(text(new), "initial", initial, syllable.initial, contrast))
    changes += [
        Change(text(new), "final", final, spelling(unit), contrast)
        for other, contrast in _partners(unit)
        for new in (syllable._replace(final=name) for name in FINALS)
        if is_real(new.initial, new.final) and final_unit(new) == other and unit not in final_slots(new)[0]
    ]
    if syllable.tone == tones[0] != NEUTRAL:
        changes += [
            Change(text(new), "tone", tone, str(syllable.tone), "tone")
            for new in map(syllable.in_tone, FULL_TONES)
            if new != syllable and not _meets_sandhi(entries, word, new)
        ]
    return changes


def _partners(said: str) -> Iterator[tuple[str, str]]:
    for due, confusion in confusions(said).items():
        if ABSENT not in (due, said) and max(confusion.weight, confusions(due)[said].weight) >= _COMMON:
            yield due, confusion.contrast


def _meets_sandhi(entries: Sequence[Entry], word: int, new: Syllable) -> bool:
    """Whether the new tone would change the syllable before, or be changed by the one after."""
    entry = entries[word]
    involved = (entry.options[0][0].syllable.tone, new.tone)
    if word and not entries[word - 1].ends_phrase:
        for before in (option[-1].syllable for option in entries[word - 1].options):
            if (before.tone == 3 and 3 in involved) or (before.numbered in _CHANGING and 4 in involved):
                return True
    if entry.ends_phrase:
        return False
    after = {tone for one in entries[word + 1].options for tone in (one[0].syllable.tone, *one[0].tones)}
    return new.numbered in _CHANGING or (new.tone == 3 and (not after or bool(after & {3, NEUTRAL})))
