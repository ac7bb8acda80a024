"""An offline pronunciation tutor."""

from os import PathLike
from typing import TYPE_CHECKING

from tutor.assessment import Assessment, Verdict
from tutor.errors import AudioError, TextError, TutorError

if TYPE_CHECKING:
    from tutor.engine import Audio, Progress
    from tutor.feedback.profiles import Profile

__all__ = ["Assessment", "AudioError", "TextError", "TutorError", "Verdict", "assess"]


def assess(
    audio: "Audio",
    text: str,
    language: str = "en",
    level: str = "novice",
    profile: "Profile | str | PathLike[str] | None" = None,
    *,
    pitch_hz: float | None = None,
    progress: "Progress | None" = None,
) -> Assessment:
    """Judge a recording of `text`, sound by sound.

    `audio` is a file, or mono samples at 16 kHz. A `profile` (a file, or one already loaded) takes
    the place of `level`. `pitch_hz` is the speaker's usual pitch, when it is known. `progress` is called
    with the share of the work that is done, and cancels it by raising.
    Input that cannot be used raises `TutorError`; a take that cannot be judged comes back with a `reason`.

    >>> assess("think.wav", "think").words[0].sounds[0].heard  # doctest: +SKIP
    'S'
    """
    # Imported here so that `import tutor` loads neither NumPy nor onnxruntime.
    from tutor.engine import gather_evidence
    from tutor.feedback.judge import judge
    from tutor.feedback.profiles import Profile, load_level, load_profile
    from tutor.languages import load_language

    if not isinstance(profile, Profile):
        profile = load_level(level) if profile is None else load_profile(profile)
    if pitch_hz is not None and not 0 < pitch_hz < float("inf"):
        raise TutorError(f"The usual pitch must be a number of hertz above 0, not {pitch_hz}.")
    if not isinstance(text, str):
        raise TextError(f"The text must be a string, not {type(text).__name__}.")
    prompt = load_language(language).prompt(text)
    return judge(gather_evidence(audio, prompt, usual_hz=pitch_hz, progress=progress), profile)
