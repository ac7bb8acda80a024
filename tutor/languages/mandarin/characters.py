"""Gives each character of a phrase its readings in that context, in dictionary tones."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.languages.mandarin.dictionary import (
    ERHUA_SUFFIX,
    all_readings,
    takes_erhua,
    usual_readings,
    word_readings,
)
from tutor.languages.mandarin.pinyin import NEUTRAL, Syllable, syllables_of
from tutor.languages.mandarin.segmentation import bonds, known_parts, segment, simplify
from tutor.languages.mandarin.tables import read_table
from tutor.languages.mandarin.tokens import Option, Token, no_reading

_CONTEXT = 6  # Characters that a rule sees on each side.
# 啊 takes on the end of the syllable before it.
_LINKED_A = {
    "(?:u|ao)$": "wa5",
    "n$": "na5",
    "^(?:[zcs]h|r)i$|r$": "ra5",
    "^[zcs]i$": "za5",
    "[aeiouv]$": "ya5",
}


def read_characters(run: Sequence[Token], before: str, after: str, *, alone: bool) -> list[Token]:
    """`run` is characters that touch; `alone` says that it is a whole item of a list."""
    simple = simplify("".join(token.plain for token in run))
    tokens: list[Token] = []
    previous_tag = ""
    for word, tag in segment(simple):
        start = len(tokens)
        readings: list[list[Syllable]] = []
        for part in known_parts(word):
            at = start + len(readings)
            if len(part) > 1:
                readings += _in_word(part)
            elif alone and len(run) == 1:
                readings.append(list(all_readings(part)))
            else:
                sides = (before + simple[:at])[-_CONTEXT:], (simple[at + 1 :] + after)[:_CONTEXT]
                readings.append(_by_context(part, *sides, previous_tag))
        if len(simple) > 1 and takes_erhua(word):
            readings[-1] += [replace(one, erhua=True) for one in readings[-1][:1]]
        for offset, (character, bound) in enumerate(zip(word, bonds(word), strict=True)):
            at = start + offset
            syllables = readings[offset] + _variants(character, readings[offset], simple, at, offset, tokens)
            if offset == 0 and previous_tag == "v" and word in read_table("readings")["weak_after_verbs"]:
                syllables.append(syllables[0].in_tone(NEUTRAL))
            token = replace(
                run[at],
                plain=character,
                bound=bound or (character in read_table("readings")["binding"] and at + 1 < len(run)),
                ends_word=0 < offset == len(word) - 1,
                choices=all_readings(character),
            )
            tokens.append(_with_readings(token, syllables))
        previous_tag = tag
    return list(_join_erhua(tokens))


def _with_readings(token: Token, syllables: Sequence[Syllable]) -> Token:
    if token.pinned:
        pinned = token.options[0].syllables
        return replace(token, options=(Option(pinned, token.plain if len(pinned) == 1 else ""),))
    if not syllables:
        raise no_reading(token.text)
    return replace(token, options=tuple(Option((one,), token.plain) for one in dict.fromkeys(syllables)))


def _in_word(word: str) -> Iterator[list[Syllable]]:
    for at, character in enumerate(word):
        syllables = [reading[at] for reading in word_readings(word)]
        doubled = at > 0 and word[at - 1] == character and len(word) == 2
        if doubled and syllables[0].tone == NEUTRAL:
            syllables = [one for one in syllables if one.tone == NEUTRAL]
        elif character not in read_table("readings")["always_neutral"] and all(
            one.tone == NEUTRAL for one in syllables
        ):
            syllables += [full for one in syllables for full in _full_tone(character, one)]
        yield syllables


def _full_tone(character: str, syllable: Syllable) -> list[Syllable]:
    """Careful speakers restore the tone of most neutral syllables."""
    if syllable.tone != NEUTRAL:
        return []
    same = [one for one in all_readings(character) if one.letters == syllable.letters]
    return [one for one in same if one.tone != NEUTRAL][:1]


def _by_context(character: str, before: str, after: str, previous_tag: str) -> list[Syllable]:
    if character == "儿" and before[-1:].isalpha() and not before[-1].isascii():
        return [ERHUA_SUFFIX, *syllables_of("er2 er5")]
    for rule in read_table("readings")["rules"].get(character, ()):
        if (
            re.search(f"(?:{rule.get('after', '')})$", before)
            and re.match(rule.get("before", ""), after)
            and re.match(rule.get("after_tag", ""), previous_tag)
        ):
            return list(syllables_of(rule["read"]))
    return list(usual_readings(character))


def _variants(
    character: str, syllables: Sequence[Syllable], run: str, at: int, offset: int, earlier: Sequence[Token]
) -> list[Syllable]:
    """The weakened and colloquial forms that the dictionaries leave out."""
    table = read_table("readings")
    variants = []
    if character in table["colloquial"] and at + 1 < len(run) and run[at + 1] not in "儿里么样":
        variants += syllables_of(table["colloquial"][character])
    if character == "一" and re.search("[〇零一二三四五六七八九幺]{2}", run[max(at - 1, 0) : at + 2]):
        variants += syllables_of("yao1")
    if at == 0 or not syllables or syllables[0] == ERHUA_SUFFIX:
        return variants
    repeated = character == run[at - 1] or (
        at > 1 and run[at - 2 : at] in (character + "一", character + "了")
    )
    infix = character in "一不" and (
        run[at - 1] == run[at + 1 : at + 2] or (character == "不" and offset == 1)
    )
    weak = character in table["weak"] or (offset > 0 and character in table["weak_in_words"])
    if weak or infix or (repeated and character not in "〇零一二三四五六七八九"):
        variants.append(syllables[0].in_tone(NEUTRAL))
    if character == "啊":
        letters = earlier[-1].options[0].syllables[-1].letters
        variants += [syllables_of(a)[0] for ending, a in _LINKED_A.items() if re.search(ending, letters)]
    return variants


def _join_erhua(tokens: Sequence[Token]) -> Iterator[Token]:
    """An 儿 that is no syllable joins the character before it."""
    held = None
    for token in tokens:
        if held and token.plain == "儿" and token.options[0].syllables[0].erhua:
            yield _with_suffix(held, token)
            held = None
            continue
        if held:
            yield held
        options = tuple(option for option in token.options if ERHUA_SUFFIX not in option.syllables)
        held = replace(token, options=options or (Option(syllables_of("er2"), "儿"),))
    if held:
        yield held


def _with_suffix(stem: Token, suffix: Token) -> Token:
    options = [
        Option((*syllables[:-1], replace(syllables[-1], erhua=syllables[-1].final != "er")), characters)
        for syllables, characters in (suffix if suffix.pinned else stem).options
    ]
    # In a name or in verse it may stay a syllable.
    head = stem.options[0]
    options += [Option(head.syllables + own.syllables, head.characters) for own in suffix.options[1:]]
    return replace(
        suffix,
        text=stem.text + suffix.text,
        span=(stem.span[0], suffix.span[1]),
        plain=stem.plain + suffix.plain,
        options=tuple(dict.fromkeys(options)),
        pinned=stem.pinned or suffix.pinned,
        choices=tuple(replace(one, erhua=True) for one in stem.choices if one.final != "er"),
    )
