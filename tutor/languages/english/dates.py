"""The usual ways to read a date out, the commonest first."""

import re

from tutor.languages.english import numbers
from tutor.languages.english.lexicon import word_lists

DATE = (
    r"(?:\d{4}-\d\d-\d\d|\d{4}/\d\d?/\d\d?|\d\d?/\d\d?/(?:\d\d){1,2}|\d\d?[-.]\d\d?[-.](?:19|20)\d\d)(?!\d)"
)


def month_named(word: str) -> str | None:
    """The month that a word names in full, or by its first three letters."""
    name = word.lower().removesuffix(".")
    months: list[str] = word_lists()["calendar"]["months"]
    name = "sep" if name == "sept" else name
    return next((month for month in months if name in (month, month[:3])), None)


def day_after_month(day: str) -> list[str]:
    return numbers.joined(["", "the"], numbers.ordinal(day))


def day_before_month(day: str) -> list[str]:
    return numbers.joined(["the", ""], numbers.ordinal(day), ["of", ""])


def date(figures: str) -> list[str]:
    """3/4/2024 is in March to an American and in April to others, so both pass. None when it is no date."""
    parts = re.split("[-./]", figures)
    if len(parts[0]) == 4:
        year, orders = parts[0], [(int(parts[1]), int(parts[2]))]
    else:
        year, orders = parts[2], [(int(parts[0]), int(parts[1])), (int(parts[1]), int(parts[0]))]
    american, british = [], []
    for month, day in orders:
        if 1 <= month <= 12 and 1 <= day <= 31:
            name = word_lists()["calendar"]["months"][month - 1]
            american.append(f"{name} {day_after_month(str(day))[0]}")
            british.append(f"{day_before_month(str(day))[0]} {name}")
    if not american:
        return []
    years = numbers.whole(year)[:3]
    in_figures = " ".join(numbers.whole(part.lstrip("0") or "0")[0] for part in parts)
    usual, *others = (numbers.joined(american + british, [one]) for one in years)
    return [*usual, in_figures, *(way for ways in others for way in ways)]
