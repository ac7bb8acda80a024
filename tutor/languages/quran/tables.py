"""The tables under assets/quran."""

import tomllib
from functools import cache
from typing import Any

from tutor.paths import ASSETS


@cache
def read_table(name: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "quran" / f"{name}.toml").read_text("utf-8-sig"))
