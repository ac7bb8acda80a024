"""More caution with a syllable that stands alone.

The model has heard only one voice say such syllables, and is too sure of its doubts about others.
"""

from dataclasses import replace

from tutor.evidence import Evidence, WordEvidence
from tutor.languages.mandarin.analysis import analyse

_ODDS = 0.1  # Chosen on calibration rows.


def temper_lone_syllables(evidence: Evidence) -> Evidence:
    words = (
        replace(word, sounds=tuple(sound.with_odds(_ODDS) for sound in word.sounds))
        if entry.starts_phrase and entry.ends_phrase and _is_syllable(word)
        else word
        for word, entry in zip(evidence.words, analyse(evidence.prompt.text).entries, strict=True)
    )
    return replace(evidence, words=tuple(words))


def _is_syllable(word: WordEvidence) -> bool:
    return not word.omitted and sum(one.sound.kind == "tone" for one in word.sounds) == 1
