"""Listings: JSON Lines files with one recording a row."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Row:
    id: str
    language: str
    split: str
    speaker: str
    text: str
    audio: Path
    fields: Mapping[str, Any]  # The row as written, with any ratings.


def read_listing(path: Path, split: str | None = None) -> list[Row]:
    rows = [json.loads(line) for line in path.read_text("utf-8-sig").splitlines() if line.strip()]
    return [
        Row(r["id"], r["language"], r["split"], r["speaker"], r["text"], path.parent / r["audio"], r)
        for r in rows
        if split in (None, r["split"]) and not r.get("doubt")
    ]
