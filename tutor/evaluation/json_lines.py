"""Reading JSON Lines files, a row at a time."""

import json
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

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
        # Files joined end to end have a byte order mark at each seam. Data frames write a blank as NaN.
        row = json.loads(line.encode().decode("utf-8-sig"), parse_constant=lambda _: None)
    except UnicodeError as error:
        raise TutorError(f"Line {number} is not UTF-8: save the list in that encoding.") from error
    except json.JSONDecodeError as error:
        fault = f"{error.msg.removesuffix(' at')} at column {error.pos + 1}"
        raise TutorError(f"Line {number} is not JSON ({fault}): write one object a line.") from error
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
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) not in (str, int):
        raise TutorError(f'The "{name}" on line {number} must be text in quotes.')
    return str(value)


def name_field(row: Mapping[str, Any], name: str, number: int) -> str | None:
    """A field that groups rows, such as the speaker, in one spelling. None when it is blank."""
    return unicodedata.normalize("NFC", text_field(row, name, number, default="")).strip() or None


def keyword(text: str) -> str:
    """A language, level or split, however it was typed."""
    return unicodedata.normalize("NFKC", text).strip().lower()
