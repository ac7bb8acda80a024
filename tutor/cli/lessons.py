"""`tutor lessons`."""

from argparse import Namespace

from tutor.languages import load_language
from tutor.languages.practice_texts import practice_texts


def run(arguments: Namespace) -> int:
    print("\n".join(practice_texts(load_language(arguments.language).code)))
    return 0
