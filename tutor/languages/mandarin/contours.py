"""The pitch to aim for in each tone."""

from tutor.evidence import SoundEvidence
from tutor.languages.mandarin.ipa import HALF_THIRD
from tutor.languages.mandarin.tables import read_table

_MIDDLE_LEVEL = 3


def target_contour(sound: SoundEvidence) -> tuple[float, ...]:
    """Semitones from the speaker's usual pitch; nothing for a sound that is no tone."""
    if sound.sound.kind != "tone":
        return ()
    table = read_table("contours")
    tone = sound.due or sound.sound.expected
    levels = table["levels"]["half_third" if tone == "3" and sound.sound.ipa == HALF_THIRD else tone]
    return tuple((level - _MIDDLE_LEVEL) * table["semitones_per_level"] for level in levels)
