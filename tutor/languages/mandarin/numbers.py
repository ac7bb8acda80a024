"""The usual ways to read a number, in characters."""

import re
from itertools import product

from tutor.languages.mandarin.pinyin import Syllable, syllables_of

_DATE = r"[12][0-9]{3}[-/.](?:1[0-2]|0?[1-9])[-/.](?:[12][0-9]|3[01]|0?[1-9])(?![0-9])"
NUMBER = (
    rf"{_DATE}|[0-9]{{1,2}}:[0-5][0-9](?![0-9])"
    r"|(?<![0-9/])[0-9]{1,3}/[0-9]{1,3}(?![0-9/])"
    r"|(?:(?<![0-9A-Za-z%])[-−])?[¥$€£]?(?:[0-9]{1,3}(?:,[0-9]{3}(?![0-9]))+|[0-9]{1,40})"
    r"(?:\.[0-9]{1,40})?(?:[%‰℃]|°C?)?"
)
_DIGITS = "零一二三四五六七八九"
_MAX_CARDINAL_DIGITS = 16
_MAX_READINGS = 16
_SYLLABLES = dict(
    zip(
        "零一二三四五六七八九十百千万亿两幺点分之负下半刻整元块美欧英镑度摄氏比年月日号",
        syllables_of(
            "ling2 yi1 er4 san1 si4 wu3 liu4 qi1 ba1 jiu3 shi2 bai3 qian1 wan4 yi4 liang3 yao1 dian3 fen1 "
            "zhi1 fu4 xia4 ban4 ke4 zheng3 yuan2 kuai4 mei3 ou1 ying1 bang4 du4 she4 shi4 bi3 "
            "nian2 yue4 ri4 hao4"
        ),
        strict=True,
    )
)
_SIGNS = {
    "%": ("百分之{}",),
    "‰": ("千分之{}",),
    "¥": ("{}元", "{}块", "{}"),
    "$": ("{}美元", "{}"),
    "€": ("{}欧元", "{}"),
    "£": ("{}英镑", "{}"),
    "°": ("{}度",),
    "℃": ("{}摄氏度", "{}度", "摄氏{}度"),
}


def is_long_code(number: str) -> bool:
    """Whether it is a telephone number or the like, which is read digit by digit, with pauses."""
    return bool(re.fullmatch("0[0-9]{6,}|[0-9]{9,}(?<!000)", number))


def read_digit(digit: str) -> list[str]:
    return list(dict.fromkeys(_digit_strings(digit)))


def number_syllables(characters: str) -> tuple[Syllable, ...]:
    return tuple(_SYLLABLES[character] for character in characters)


def read_number(number: str, before: str, after: str) -> list[str]:
    """The readings of a match of `NUMBER` between two stretches of text, the likeliest first."""
    return list(dict.fromkeys(_readings(number.replace("°C", "℃"), before, after)))[:_MAX_READINGS]


def _readings(number: str, before: str, after: str) -> list[str]:
    if number[0] in "-−":
        return [sign + rest for sign in ("负", "零下", "") for rest in _readings(number[1:], before, after)]
    if re.fullmatch(_DATE, number):
        year, month, day = re.split("[-/.]", number)
        date = f"{_digit_strings(year)[0]}年{_cardinals(int(month))[0]}月{_cardinals(int(day))[0]}"
        return [date + "日", date + "号"]
    if ":" in number:
        return _time(*map(int, number.split(":")))
    if "/" in number:
        above, below = (_cardinals(int(part))[0] for part in number.split("/"))
        return [f"{below}分之{above}", above + below]
    for sign, forms in _SIGNS.items():
        if sign in number:
            amounts = _amounts(re.sub("[^0-9.]", "", number))
            return [form.format(amount) for form in forms for amount in amounts]
    if not number.isdigit():
        return _amounts(number.replace(",", ""))
    if number == "2":
        ordinal = before.endswith(("第", "初")) or re.match("[月日号]|年级", after)
        return (
            ["二"] if ordinal else ["两", "二"] if after and after[0] not in "楼班加减乘除" else ["二", "两"]
        )
    if len(number) == 1 or before.endswith("第"):
        return _amounts(number)
    is_code = number[0] == "0" or (len(number) == 4 and after.startswith("年"))
    if is_code:
        return _digit_strings(number) + _amounts(number)
    return _amounts(number) + _digit_strings(number)


def _digit_strings(digits: str) -> list[str]:
    plain = "".join(_DIGITS[int(digit)] for digit in digits)
    return [plain, plain.replace("一", "幺")]


def _amounts(number: str) -> list[str]:
    whole, _, fraction = number.partition(".")
    wholes = _cardinals(int(whole)) if len(whole) <= _MAX_CARDINAL_DIGITS else _digit_strings(whole)
    if not fraction:
        return wholes
    fractions = [_digit_strings(digits)[0] for digits in (fraction, fraction.rstrip("0")) if digits]
    return [f"{one}点{other}" for one, other in product(wholes, fractions)]


def _cardinals(value: int) -> list[str]:
    formal = re.sub("^一十", "十", _spell(value)) or "零"
    spoken = re.sub("(?<![十零])二(?=[千万亿])", "两", formal)
    readings = [spoken, re.sub("二(?=百)", "两", spoken), formal]
    # 一百五 for 150: the last unit goes without saying when it follows from the one before.
    readings += [one[:-1] for one in readings if re.search("百.十$|千[^两]百$|万[^两]千$", one)]
    return list(dict.fromkeys([*readings, "两"] if value == 2 else readings))


def _spell(value: int) -> str:
    for size, unit in ((10**8, "亿"), (10**4, "万"), (1000, "千"), (100, "百"), (10, "十")):
        if value >= size:
            count, rest = divmod(value, size)
            return _spell(count) + unit + "零" * (0 < rest < size // 10) + _spell(rest)
    return _DIGITS[value] if value else ""


def _time(hour: int, minute: int) -> list[str]:
    minutes = "零" * (0 < minute < 10) + _cardinals(minute)[0]
    endings = ["", "整"] if minute == 0 else [minutes, minutes + "分"]
    endings += {15: ["一刻"], 30: ["半"], 45: ["三刻"]}.get(minute, [])
    score = f"{_cardinals(hour)[0]}比{_cardinals(minute)[0]}"
    return [*(f"{one}点{ending}" for one in reversed(_cardinals(hour)) for ending in endings), score]
