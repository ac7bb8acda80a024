"""`tutor score`."""

from argparse import Namespace

from tutor import assess
from tutor.cli.batch import score_batch
from tutor.cli.console import json_line
from tutor.cli.score_text import assessment_text
from tutor.errors import TutorError
from tutor.feedback.profiles import LEVELS, load_profile


def run(arguments: Namespace) -> int:
    profile = load_profile(arguments.profile or arguments.level or LEVELS[0])
    if arguments.batch:
        if arguments.text is not None:
            raise TutorError('With --batch each row has its own "text": leave out --text.')
        return score_batch(arguments, profile)
    if arguments.language is None or arguments.text is None:
        raise TutorError("To score a recording, give its --language and the --text that was read.")
    if arguments.report:
        raise TutorError("An accent report covers a speaker's takes: use --report with --batch.")
    assessment = assess(
        arguments.audio, arguments.text, arguments.language, profile=profile, pitch_hz=arguments.pitch_hz
    )
    if arguments.json:
        print(json_line({"id": arguments.audio.stem, **assessment.to_dict()}))
    else:
        print(assessment_text(assessment))
    return 0
