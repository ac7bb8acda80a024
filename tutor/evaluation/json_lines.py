"""Reading JSON Lines files, a row at a time."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NoReturn

from tutor.errors import TutorError


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """The lines that are not blank. Bytes that are not UTF-8 spoil only their own line."""
    try:
        with path.open(encoding="utf-8-sig", errors="surrogateescape") as lines:
            yield from ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    except OSError as error:
        raise TutorError(f"The list {path} cannot be opened ({error.strerror}).") from error


def parse_row(number: int, line: str) -> dict[str, Any]:
    try:
        # Files joined end to end have a byte order mark at each seam.
        row = json.loads(line.encode().decode("utf-8-sig"), parse_constant=_refuse_constant)
    except UnicodeError as error:
        raise TutorError(f"Line {number} is not UTF-8: save the list in that encoding.") from error
    except (ValueError, RecursionError) as error:
        raise TutorError(f"Line {number} is not JSON: write one object a line, in UTF-8.") from error
    if not isinstance(row, dict):
        raise TutorError(f"Line {number} is not a JSON object: write one object a line.")
    return row


def text_field(row: Mapping[str, Any], name: str, number: int, default: str | None = None) -> str:
    """A field as text. A whole number passes, since ids and speakers are often written so."""
    value = default if row.get(name) is None else row[name]
    if value is None:
        raise TutorError(f'Line {number} has no "{name}".')
    if type(value) not in (str, int):
        raise TutorError(f'The "{name}" on line {number} must be text in quotes.')
    return str(value)


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)
