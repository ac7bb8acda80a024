"""Words that were never said, although the aligner squeezed them in between their neighbours."""

from dataclasses import replace
from statistics import fmean

from tutor.arrays import FRAME_S
from tutor.evidence import Alternative, Evidence, SoundEvidence, WordEvidence
from tutor.prompt import ABSENT

_SQUEEZED_SHARE = 0.8  # Of a word's sounds, each in the one frame that it must be given.


def with_skipped_words(evidence: Evidence) -> Evidence:
    words = tuple(_left_out(word) if _is_squeezed(word) else word for word in evidence.words)
    return replace(evidence, words=words)


def _is_squeezed(word: WordEvidence) -> bool:
    phones = (one.span for one in word.sounds if one.sound.kind == "phone")
    seconds = [span.duration_s for span in phones if span and span.duration_s]
    return bool(seconds) and fmean(one < 1.5 * FRAME_S for one in seconds) >= _SQUEEZED_SHARE


def _left_out(word: WordEvidence) -> WordEvidence:
    missing = (Alternative(ABSENT, 1.0),)
    sounds = tuple(SoundEvidence(one.sound, one.due, one.due, 1.0, missing, score=0.0) for one in word.sounds)
    return WordEvidence(word.word, sounds, score=0.0, omitted=True)
