"""Faults that the user can put right."""


class TutorError(Exception):
    """Its message is one plain sentence that every interface shows as it is."""


class TextError(TutorError):
    """The text cannot be turned into a prompt."""


class AudioError(TutorError):
    """A recording or a sound device cannot be used."""
