"""The command line's options."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from tutor.evaluation.json_lines import keyword
from tutor.feedback.profiles import LEVELS
from tutor.languages import CODES

_LOWEST_HZ, _HIGHEST_HZ = 40, 800
_LANGUAGES = ", ".join(CODES)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help).\n")


def parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(
        prog="tutor", description="An offline pronunciation tutor. With no command, it opens its window."
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary, add_options in (
        ("score", "judge a recording, or a list of them", _score),
        ("evaluate", "measure the tutor on a labelled listing", _evaluate),
        ("calibrate", "choose a profile's thresholds on labelled listings", _calibrate),
        ("train", "train a language's models", _train),
        ("exam", "practise the read parts of a language's test", _exam),
        ("lessons", "print the practice sentences", _language),
    ):
        add_options(commands.add_parser(name, help=summary, description=f"{summary.capitalize()}."))
    return parser.parse_args(argv)


def _score(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("audio", nargs="?", type=Path, metavar="AUDIO", help="a recording")
    source.add_argument(
        "--batch", type=Path, metavar="LIST", help="JSON Lines of id, audio, language and text"
    )
    parser.add_argument("--language", type=keyword, help=f"{_LANGUAGES}; in a batch, for rows that name none")
    text = parser.add_mutually_exclusive_group()
    text.add_argument("--text", help="what the learner was asked to read")
    text.add_argument("--text-file", type=Path, metavar="FILE", help="the same, from a file in UTF-8")
    level = parser.add_mutually_exclusive_group()
    level.add_argument("--level", type=keyword, choices=LEVELS, help=f"default: {LEVELS[0]}")
    level.add_argument("--profile", type=Path, metavar="FILE", help="a profile in place of a level")
    parser.add_argument("--route", type=keyword, help="permit only the lengths that this route teaches")
    parser.add_argument("--pitch-hz", type=_pitch, metavar="HZ", help="the speaker's usual pitch, if known")
    parser.add_argument("--report", action="store_true", help="end a batch with each speaker's accent report")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a recording")


def _evaluate(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("listing", type=Path, metavar="LISTING")
    parser.add_argument("--split", type=keyword, default="test", help="train, calibration or test (default)")
    parser.add_argument("--constructed", action="store_true", help="also make errors from fluent takes")
    parser.add_argument(
        "--robustness", action="store_true", help="also try silence, noise, other texts and spoiled takes"
    )
    parser.add_argument("--noise", type=Path, metavar="LISTING", help="household noise for --robustness")
    _measuring(parser, figures="1 to 3")


def _calibrate(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("listings", nargs="+", type=Path, metavar="LISTING")
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: the profile's own file")
    parser.add_argument("--dry-run", action="store_true", help="print the result and write no profile")
    parser.add_argument(
        "--search-odds", action="store_true", help="also choose the factor on an error's odds"
    )
    _measuring(parser, figures="4 and 5")


def _measuring(parser: argparse.ArgumentParser, figures: str) -> None:
    for option, choices, convert, name in (
        ("--level", LEVELS, keyword, None),
        ("--profile", None, Path, "FILE"),
    ):
        parser.add_argument(
            option,
            dest="profiles",
            action="append",
            choices=choices,
            type=convert,
            metavar=name,
            help="repeatable",
        )
    parser.add_argument("--limit", type=_count(1), metavar="N", help="a seeded sample of N rows a listing")
    parser.add_argument("--changes", type=_count(0), default=3, metavar="N", help="changed texts a take (3)")
    parser.add_argument("--splices", type=_count(0), default=1, metavar="N", help="spliced copies a take (1)")
    parser.add_argument("--figures", type=Path, metavar="DIR", help=f"draw Wei's figures {figures} here")
    parser.add_argument("--json", action="store_true", help="print JSON")


def _train(parser: argparse.ArgumentParser) -> None:
    _language(parser)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder of listings")
    parser.add_argument("--work", type=Path, required=True, metavar="DIR", help="for caches and checkpoints")
    parser.add_argument("--output", type=Path, metavar="DIR", help="default: the tutor's own models folder")


def _exam(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "audio", nargs="?", type=Path, metavar="AUDIO", help="without it, the text is printed"
    )
    _language(parser)
    parser.add_argument("--part", help="without it, the parts are listed")
    parser.add_argument(
        "--paper", type=_count(1), default=1, metavar="N", help="which of the part's texts (1)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def _language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", type=keyword, required=True, help=_LANGUAGES)


def _count(least: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be {least} or more")
        return int(text)

    return count


def _pitch(text: str) -> float:
    try:
        if _LOWEST_HZ <= float(text) <= _HIGHEST_HZ:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"must be a number from {_LOWEST_HZ} to {_HIGHEST_HZ}")
