"""The usual ways to read a number out. Each function lists them, the commonest first."""

import re
from itertools import product

from tutor.languages.english.lexicon import word_lists

_UP_TO_TEN = "zero one two three four five six seven eight nine ten"
_TEENS = "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_SMALL = f"{_UP_TO_TEN} {_TEENS}".split()
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = {10**12: "trillion", 10**9: "billion", 10**6: "million", 1000: "thousand", 100: "hundred"}
_ORDINALS = {
    **{"one": "first", "two": "second", "three": "third", "five": "fifth"},
    **{"eight": "eighth", "nine": "ninth", "twelve": "twelfth"},
}
_MAX_DIGITS = 15
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50}


def joined(*parts: list[str]) -> list[str]:
    """Every combination of the parts' readings."""
    return [" ".join(filter(None, words)) for words in product(*parts)]


def _name(number: int, british: bool = False) -> str:
    if number < 20:
        return _SMALL[number]
    if number < 100:
        return _TENS[number // 10 - 2] + (f" {_SMALL[number % 10]}" if number % 10 else "")
    size = next(size for size in _SCALES if size <= number)
    count, rest = divmod(number, size)
    link = " and " if british and rest < 100 else " "
    return f"{_name(count, british)} {_SCALES[size]}" + (link + _name(rest, british) if rest else "")


def digit_by_digit(digits: str) -> list[str]:
    said = " ".join(_SMALL[int(digit)] for digit in digits)
    return [said, said.replace("zero", "oh")]


def _pair(number: int) -> str:
    """The second half of a year or a time."""
    return _name(number) if number >= 10 else f"oh {_name(number)}"


def cardinal(digits: str) -> list[str]:
    digits = digits.replace(",", "")
    if len(digits) > _MAX_DIGITS or digits[0] == "0":
        return digit_by_digit(digits)
    number = int(digits)
    ways = [_name(number), _name(number, british=True)]
    ways += [f"a {way[4:]}" for way in ways if way.startswith("one ")]
    if 1100 <= number < 10_000 and number // 100 % 10:  # twelve hundred and fifty
        hundreds, rest = f"{_name(number // 100)} hundred", number % 100
        ways += [f"{hundreds} {link}{_name(rest)}" for link in ("", "and ")] if rest else [hundreds]
    return list(dict.fromkeys(ways))


def whole(digits: str) -> list[str]:
    """A number that stands alone may also be a year, a room or a code."""
    ways = cardinal(digits)
    if "," in digits or digits[0] == "0" or len(digits) < 3:
        return ways
    if len(digits) <= 4 and int(digits) % 1000:
        high, low = divmod(int(digits), 100)
        paired = f"{_name(high)} {_pair(low) if low else 'hundred'}"
        is_year = 11 <= high <= 20 and not (high == 20 and low < 10)
        ways = [paired, *ways] if is_year else [*ways, paired]
    return ways if digits.endswith("00") else [*ways, *digit_by_digit(digits)]


def amount(number: str) -> list[str]:
    """With or without a decimal point."""
    before, *after = number.split(".")
    if not after:
        return cardinal(before)
    start = cardinal(before) if before.strip("0") else ["zero", "", "oh", "nought"]
    if len(after) > 1:  # version 3.11.7
        return [" point ".join(cardinal(part or "0")[0] for part in (before, *after))]
    ends = digit_by_digit(after[0]) + (cardinal(after[0]) if len(after[0]) == 2 else [])
    return joined(start, ["point"], list(dict.fromkeys(ends)))


def ordinal(digits: str) -> list[str]:
    def last_word(match: re.Match[str]) -> str:
        return _ORDINALS.get(match[0]) or re.sub("y$", "ie", match[0]) + "th"

    ways = [re.sub(r"\w+$", last_word, way) for way in cardinal(digits)]
    return ways + [way[2:] for way in ways if way.startswith("a ")]


def plural(digits: str) -> list[str]:
    """The 1990s, her 20s."""
    return [re.sub("x$", "xe", re.sub("y$", "ie", whole(digits)[0])) + "s"]


def fraction(above: str, below: str) -> list[str]:
    apart = joined(cardinal(above)[:1], ["", "over", "out of"], cardinal(below)[:1])
    if len(above + below) > 5 or not 0 < int(above) < int(below):
        return apart
    names = {2: ["half"], 4: ["quarter", "fourth"]}.get(int(below)) or ordinal(below)[-1:]
    if int(above) > 1:
        return joined(cardinal(above)[:1], [f"{name}s" for name in names]) + apart[1:]
    return joined(["one", "a", ""], names) + apart[1:]


def clock(hours: str, minutes: str) -> list[str]:
    hour, minute = int(hours), int(minutes)
    named, this, following = _name(hour), _name(hour % 12 or 12), _name(hour % 12 + 1)
    if not minute:
        return [f"{this} o'clock", named, f"{named} hundred", this]
    ways = [f"{named} {_pair(minute)}", f"{this} {_pair(minute)}"]
    past = min(minute, 60 - minute)
    spans = {15: ["quarter", "a quarter"], 30: ["half"]}.get(past, [_name(past)])
    return ways + joined(spans, [f"past {this}" if minute <= 30 else f"to {following}"])


def height(feet: str, inches: str) -> list[str]:
    ways = joined(cardinal(feet)[:1], ["foot", "feet", ""], cardinal(inches)[:1])
    return ways + joined(ways[:2], ["inches"])


def money(sign: str, number: str, scale: str = "") -> list[str]:
    coin, coins, cent, cents = word_lists()["currencies"][sign]
    if scale:
        return joined(amount(number), [scale], [coins, coin])
    before, _, after = number.partition(".")
    if after and not (len(after) == 2 and after.isdigit()):
        return joined(amount(number), [coins])
    count = cardinal(before or "0")
    main = joined([*count, "a"], [coin]) if before == "1" else joined(count, [coins])
    if not int(after or 0):
        return main + joined(count[:1], [coin])  # a $5 bill
    small = [f"{_name(int(after))} {cent if int(after) == 1 else cents}"]
    if not before.strip("0"):
        return small
    short = [_pair(int(after))]
    return joined(main, ["and"], small) + joined(count, short) + joined(main, [*short, *small])


def roman(letters: str) -> list[str]:
    """World War II, Henry VIII."""
    values = [_ROMAN[letter] for letter in letters]
    digits = str(
        sum(-one if one < after else one for one, after in zip(values, [*values[1:], 0], strict=True))
    )
    return cardinal(digits) + joined(["the", ""], ordinal(digits))
