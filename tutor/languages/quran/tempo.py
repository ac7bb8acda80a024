"""The reciter's own beat: how long an ordinary letter takes together with its short vowel."""

from collections.abc import Iterator, Sequence

import numpy as np

from tutor.evidence import WordEvidence
from tutor.languages.quran.rules import all_rules
from tutor.languages.quran.tables import read_table
from tutor.languages.quran.units import LETTERS, LONG, SHORT, SINGLE

_NEAREST = 60  # Sounds. In a long take the pace drifts.
_FEWEST = 3
_TRIMMED = 0.15


def beats_s(words: Sequence[WordEvidence]) -> list[float | None]:
    """The beat around each word; None when the take holds too little to tell, as the single letter ن does."""
    typical = read_table("lengths")["beats"]
    timed = np.array(
        [(at, s, typical[sort]) for at, word in enumerate(words) for sort, s in timed_sounds(word)]
    )
    if len(timed) < _FEWEST:
        return [None] * len(words)
    beats: list[float | None] = []
    for at in range(len(words)):
        near = timed[np.argsort(abs(timed[:, 0] - at), kind="stable")[:_NEAREST]]
        near = near[np.argsort(near[:, 1] / near[:, 2])]
        cut = round(_TRIMMED * len(near))
        _, seconds, due = near[cut : len(near) - cut].sum(axis=0)
        beats.append(float(seconds / due))
    return beats


def timed_sounds(word: WordEvidence) -> Iterator[tuple[str, float]]:
    """The sort and the seconds of each sound that no rule lets the reciter draw out."""
    if word.reading is None:
        return
    reading = word.word.readings[word.reading]
    ruled = {sound: all_rules()[rule.name] for rule in reading.rules for sound in rule.governs}
    served = [slot.sound for slot in reading.slots]
    # The last sound may fade into a pause.
    for slot in reading.slots if reading.pause_after is False else reading.slots[:-1]:
        unit, span, rule = slot.accepted[0], word.sounds[slot.sound].span, ruled.get(slot.sound)
        if not span or not span.duration_s or served.count(slot.sound) > 1:
            continue
        if rule and rule.counts:
            if unit in LONG and rule.counts == (2, 2):
                yield "natural", span.duration_s
        elif unit in SHORT:
            yield "short", span.duration_s
        elif unit in LETTERS:
            yield "letter", span.duration_s
        elif unit in SINGLE and unit not in ("m̃", "ñ"):
            yield "doubled", span.duration_s
