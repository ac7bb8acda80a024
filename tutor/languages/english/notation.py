"""Phones as a learner sees them, from assets/en/advice.toml."""

import tomllib
from functools import cache
from typing import Any

from tutor.languages.english.phones import Phones, is_vowel, unit_of
from tutor.paths import ASSETS


@cache
def advice() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "en" / "advice.toml").read_text(encoding="utf-8"))


def entry(phone: str) -> dict[str, str]:
    """A phone's `ipa`, `example` and `how`. The weak vowels AH0 and ER0 have their own."""
    found: dict[str, str] = advice()["phones"].get(phone) or advice()["phones"][unit_of(phone)]
    return found


def phone_ipa(phone: str) -> str:
    return entry(phone)["ipa"]


def word_ipa(phones: Phones) -> str:
    """The stress mark stands right before its vowel, since the dictionary marks no syllables."""
    marked = sum(map(is_vowel, phones)) > 1
    return "".join(("ˈ" if marked and phone.endswith("1") else "") + phone_ipa(phone) for phone in phones)
