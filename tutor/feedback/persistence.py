"""Advice that has not helped for two takes gives way to an exercise."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.assessment import Assessment, Correction, SoundAssessment

EARLIER_TAKES = 2
_OPENING = "This keeps coming back, so try it another way."
_EXERCISES = {
    "stress": "Hum “{}” first, and tap the table on its strong syllable. Then say it to the same beat.",
    "tone": "Hum “{}” first, and draw its tune in the air, larger than life. Then say it to the same tune.",
    "rule": "Replay “{}” and listen for that one place. Then say it at half speed, with a word on each side.",
}
_HOLD = (
    "Say “{}” alone, and fold down a finger for each count that you hold. Then keep that pace in the text."
)
_BUILD_UP = "Make the sound alone, slowly, five times. Then say only “{}”, and then the whole text."


def with_new_advice(assessment: Assessment, earlier: Sequence[Assessment]) -> Assessment:
    """`earlier` are the learner's judged takes before this one, oldest first. No verdict changes."""
    if len(earlier) < EARLIER_TAKES:
        return assessment
    told = [{one.expected for one in take.corrections} for take in earlier[-EARLIER_TAKES:]]
    lasting = set.intersection(*told)
    corrections = (
        _renewed(one, assessment) if one.expected in lasting else one for one in assessment.corrections
    )
    return replace(assessment, corrections=tuple(corrections))


def _renewed(correction: Correction, assessment: Assessment) -> Correction:
    word = assessment.words[correction.words[0]]
    for sound in word.sounds:
        if word.start_s is not None and sound.message == correction.message:
            fault = correction.message.partition(". ")[0].removesuffix(".")
            return replace(correction, message=f"{fault}. {_OPENING} {_exercise(sound).format(word.text)}")
    return correction


def _exercise(sound: SoundAssessment) -> str:
    return _HOLD if sound.length else _EXERCISES.get(sound.kind, _BUILD_UP)
