"""Errors that make another word, but that the experts behind the scorer mostly let pass in a learner."""

from dataclasses import replace

from tutor.evidence import Evidence, SoundEvidence, WordEvidence

_OVERLOOKED = {("TH", "S"), ("TH", "T"), ("TH", "F")}
_CLEAR_GOP = -2.0
_ODDS = 100.0
_MOST_FOR_A_LEARNER = 0.7  # Enough for the advanced level alone. A fluent reader has nothing else to learn.


def raise_overlooked(evidence: Evidence) -> Evidence:
    fluent = evidence.summary.native_likeness
    most = _MOST_FOR_A_LEARNER ** (1 - fluent)

    def raised(sound: SoundEvidence) -> SoundEvidence:
        if not sound.p_wrong or (sound.gop or 0) > _CLEAR_GOP:
            return sound
        if (sound.due, sound.errors[0].heard) not in _OVERLOOKED:
            return sound
        p_wrong = max(sound.p_wrong, min(sound.with_odds(_ODDS).p_wrong or 0, most))
        return replace(sound, p_wrong=p_wrong, score=sound.score and sound.score * (1 - fluent * p_wrong))

    def rejudged(word: WordEvidence) -> WordEvidence:
        sounds = tuple(map(raised, word.sounds))
        lost = sum(one.score or 0 for one in word.sounds) - sum(one.score or 0 for one in sounds)
        return replace(word, sounds=sounds, score=word.score and max(word.score - lost / len(sounds), 0))

    return replace(evidence, words=tuple(map(rejudged, evidence.words)))
