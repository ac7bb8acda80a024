"""The tables under assets/zh."""

import tomllib
from functools import cache
from typing import Any

from tutor.paths import ASSETS


@cache
def read_table(name: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "zh" / f"{name}.toml").read_text("utf-8-sig"))
