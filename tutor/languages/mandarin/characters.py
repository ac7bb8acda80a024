"""Gives each character of a phrase its readings in that context, in dictionary tones."""

import re
from collections.abc import Iterator, Sequence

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
            readings[-1] += [one._replace(erhua=True) for one in readings[-1][:1]]
        for offset, (character, bound) in enumerate(zip(word, bonds(word), strict=True)):
            at = start + offset
            syllables = readings[offset] + _variants(character, readings[offset], simple, at, offset, tokens)
            syllables += _raised(word, offset, syllables)
            syllables += _after_word(word, offset, syllables, previous_tag)
            if len(word) == 1 and run[at].plain != character:  # 乾 simplifies to 干, but not as qián.
                syllables += usual_readings(run[at].plain)[:1]
            if at == 0 and not before and len(run) > 1:  # Nothing comes before it to lean on.
                syllables = [one for one in syllables if one.tone != NEUTRAL] or syllables
            close = bound or character in read_table("readings")["binding"]
            token = run[at]._replace(
                plain=character,
                bound=close and at + 1 < len(run) and not run[at + 1].spaced,
                ends_word=0 < offset == len(word) - 1,
                choices=all_readings(character),
            )
            tokens.append(_with_readings(token, syllables))
        previous_tag = tag
    return list(_join_erhua(tokens))


def _with_readings(token: Token, syllables: Sequence[Syllable]) -> Token:
    if token.pinned:
        pinned = token.options[0].syllables
        return token._replace(options=(Option(pinned, token.plain if len(pinned) == 1 else ""),))
    if not syllables:
        raise no_reading(token.text)
    return token._replace(options=tuple(Option((one,), token.plain) for one in dict.fromkeys(syllables)))


def _in_word(word: str) -> Iterator[list[Syllable]]:
    for at, character in enumerate(word):
        syllables = [reading[at] for reading in word_readings(word)]
        if at == 1 and word == 2 * character and character in read_table("readings")["kin"]:
            syllables = [syllables[0].in_tone(NEUTRAL)]
        elif character not in read_table("readings")["always_neutral"] and all(
            one.tone == NEUTRAL for one in syllables
        ):
            syllables += [full for one in syllables for full in _full_tone(character, one)]
        if at == 1 and len(word) == 2 and word in read_table("readings")["weak_endings"]:
            syllables.append(syllables[0].in_tone(NEUTRAL))
        yield syllables


def _full_tone(character: str, syllable: Syllable) -> list[Syllable]:
    """Careful speakers restore the tone of most neutral syllables."""
    if syllable.tone != NEUTRAL:
        return []
    same = [one for one in all_readings(character) if one.letters == syllable.letters]
    return [one for one in same if one.tone != NEUTRAL]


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
    variants: list[Syllable] = []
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


def _after_word(word: str, offset: int, syllables: Sequence[Syllable], previous_tag: str) -> list[Syllable]:
    """The weak forms that the word before allows."""
    table, character = read_table("readings"), word[offset]
    if previous_tag == "v" and word == character and character in table["weak_after_verbs"]:
        return [one.in_tone(NEUTRAL) for one in syllables[:1]]
    opens_word = offset == 0 and word != character and previous_tag.startswith(("v", "a", "z"))
    closes_adverb = character == "地" and offset == len(word) - 1 > 0 and previous_tag.startswith("d")
    if character in table["particles"] and (opens_word or closes_adverb):
        return [one for one in usual_readings(character) if one.tone == NEUTRAL]
    return []


def _raised(word: str, offset: int, syllables: Sequence[Syllable]) -> list[Syllable]:
    """The first tone that a doubled syllable may take: 好好, 绿油油, 漂漂亮亮."""
    adverb = offset == 1 and word[0] == word[1] and word[0] in read_table("readings")["doubled_adverbs"]
    vivid = len(word) in (3, 4) and word[-1] == word[-2] != word[0] and offset >= len(word) - 2
    return [one.in_tone(1) for one in syllables[:1]] if adverb or vivid else []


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
        held = token._replace(options=options or (Option(syllables_of("er2"), "儿"),))
    if held:
        yield held


def _with_suffix(stem: Token, suffix: Token) -> Token:
    options = [
        Option((*syllables[:-1], syllables[-1]._replace(erhua=syllables[-1].final != "er")), characters)
        for syllables, characters in (suffix if suffix.pinned else stem).options
    ]
    # In a name or in verse it may stay a syllable.
    head = stem.options[0]
    options += [Option(head.syllables + own.syllables, head.characters) for own in suffix.options[1:]]
    return suffix._replace(
        text=stem.text + suffix.text,
        spaced=stem.spaced,
        span=(stem.span[0], suffix.span[1]),
        plain=stem.plain + suffix.plain,
        options=tuple(dict.fromkeys(options)),
        pinned=stem.pinned or suffix.pinned,
        choices=tuple(one._replace(erhua=True) for one in stem.choices if one.final != "er"),
    )
