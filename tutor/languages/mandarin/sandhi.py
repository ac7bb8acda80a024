"""The tones that are spoken in a phrase: third-tone sandhi, 一 and 不."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tutor.languages.mandarin.pinyin import NEUTRAL, TONES, Syllable
from tutor.languages.mandarin.tables import read_table
from tutor.languages.mandarin.tokens import Option, Token

_NUMERALS = "〇零一二三四五六七八九十百千万亿幺"
_PINYIN_SUFFIX = "de|le|zhe|me|zi|ne|ba|ma|la|ya|a"


class Spoken(NamedTuple):
    """A syllable in its dictionary tone, and the tones that pass for it, the likeliest first."""

    syllable: Syllable
    tones: tuple[int, ...]


class _Next(NamedTuple):
    """What follows a syllable."""

    tones: tuple[int, ...] = ()
    """The dictionary tones that it may have; none before a pause."""
    rises: bool = False
    """It is a third tone that is itself likely to rise."""
    characters: str = ""


def spoken_tones(phrase: Sequence[Token]) -> list[list[tuple[Spoken, ...]]]:
    """For each token, each of its options as it is spoken."""
    spoken: list[list[tuple[Spoken, ...]]] = []
    following = _Next()
    for at in reversed(range(len(phrase))):
        token = phrase[at]
        before = phrase[at - 1].plain if at else ""
        options = [_speak(token, option, before, following) for option in token.options]
        spoken.append(options)
        tones = tuple(dict.fromkeys(option[0].syllable.tone for option in options)) or TONES
        characters = (token.options[0].characters if token.options else "") or token.plain
        following = _Next(
            tones, bool(options) and _rises(options[0][0]), (characters + following.characters)[:3]
        )
    return spoken[::-1]


def merge_tones(options: Sequence[tuple[Spoken, ...]]) -> tuple[tuple[Spoken, ...], ...]:
    """Options that differ only in tone become one, which accepts the tones of all."""
    if len(options) == 1:
        return tuple(options)
    merged: dict[tuple[str, ...], tuple[Spoken, ...]] = {}
    for option in options:
        key = tuple(spoken.syllable.letters for spoken in option)
        merged[key] = tuple(
            Spoken(first.syllable, tuple(dict.fromkeys(first.tones + other.tones)))
            for first, other in zip(merged.get(key, option), option, strict=True)
        )
    return tuple(merged.values())


def _rises(spoken: Spoken) -> bool:
    return spoken.syllable.tone == 3 and spoken.tones[0] == 2


def _speak(token: Token, option: Option, before: str, following: _Next) -> tuple[Spoken, ...]:
    spoken: list[Spoken] = []
    for at, syllable in reversed(list(enumerate(option.syllables))):
        character = option.characters[at : at + 1]
        if syllable.tone == 3:
            tones = _third(following, bound=token.bound and not spoken)
        elif syllable.numbered == "yi1" and character in ("一", ""):
            tones = _yi(token, before + option.characters[:at], following)
        elif syllable.numbered == "bu4" and character in ("不", ""):
            tones = tuple(dict.fromkeys(2 if tone == 4 else 4 for tone in _full(following))) or (4,)
        else:
            tones = (syllable.tone,)
        if not character and syllable.tone != 3:  # Pinyin does not say whether yī is 一 or 衣.
            tones = tuple(dict.fromkeys((syllable.tone, *tones)))
        spoken.append(Spoken(syllable, tones))
        following = _Next((syllable.tone,), _rises(spoken[-1]), character + following.characters)
    return tuple(spoken[::-1])


def _full(following: _Next) -> tuple[int, ...]:
    """The tones that may lie under the next syllable."""
    full = tuple(tone for tone in following.tones if tone != NEUTRAL)
    return full or ((4, 1) if following.tones else ())


def _third(following: _Next, *, bound: bool) -> tuple[int, ...]:
    if 3 not in following.tones:
        # A neutral tone that was a third can still make this one rise, as in 想想; a suffix never does.
        doubtful = following.tones == (NEUTRAL,) and not _is_suffix(following.characters)
        return (3, 2) if doubtful else (3,)
    if bound and following.tones[0] == 3:
        return (2,) if following.tones == (3,) else (2, 3)
    return (2, 3) if _full(following)[0] == 3 and not following.rises else (3, 2)


def _is_suffix(characters: str) -> bool:
    table = read_table("readings")
    return bool(re.match(f"[{table['always_neutral']}{table['kin']}]|{_PINYIN_SUFFIX}", characters.lower()))


def _yi(token: Token, before: str, following: _Next) -> tuple[int, ...]:
    changed = tuple(dict.fromkeys(2 if tone == 4 else 4 for tone in _full(following)))
    after = following.characters
    if not changed or before.endswith(("第", "初")):
        # Many speakers change it all the same in 第一个 and 第一次.
        return (1, 2) if changed and before.endswith("第") and after.startswith(("个", "次")) else (1,)
    if re.match("[百千万亿]", after):
        return (1, *changed) if before.endswith("十") else (*changed, 1)
    counting = re.match(f"[{_NUMERALS}0-9]", after) or re.search(f"[{_NUMERALS}点]$", before)
    closes_word = token.ends_word and not before.endswith(tuple("这那哪每另同上下"))
    if counting or closes_word or re.match(read_table("readings")["ordinal_after_yi"], after):
        return (1, *changed)
    # Outside a word it may be a name or a label, which keeps its tone.
    return changed if token.bound else (*changed, 1)
