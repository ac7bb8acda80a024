"""The ways in which a word may be said: started on or joined to, and stopped on or run on from."""

from dataclasses import dataclass, replace

from tutor.languages.quran.phones import Phone, Phones, Spoken, symbols
from tutor.languages.quran.units import DOUBLED, ECHO, SINGLE

_WASL = "ٱ"
_RAWM_COST = 5.0
_RAWM_VOWELS = {"ُ": "u", "ٌ": "u", "ِ": "i", "ٍ": "i"}
_HELD_SHUT = frozenset(DOUBLED[one] for one in ("b", "t", "d", "dˤ", "tˤ", "ʒ", "k", "q"))
_ALIF_AFTER = {"ll": "a:", "lˤlˤ": "aˤ:"}


@dataclass(frozen=True)
class Form:
    phones: Phones
    pause_before: bool | None = None
    pause_after: bool | None = None
    cost: float = 0.0


@dataclass(frozen=True)
class Position:
    opens_verse: bool = False
    closes_verse: bool = False
    opens_passage: bool = False
    closes_passage: bool = False
    before_silence: bool = False
    """The next word `begins_in_silence`."""


def begins_in_silence(word: Spoken) -> bool:
    """A doubled letter that shuts the mouth, as in ٱلضَّآلِّينَ, is as silent as a pause until it is released."""
    return word.joined[0].symbol in _HELD_SHUT


def word_forms(word: Spoken, position: Position) -> list[Form]:
    """The first is the reading of someone who stops at each verse's end and nowhere else."""
    return [
        replace(tail, phones=with_head(head, tail.phones, word), pause_before=pause_before)
        for head, pause_before in _heads(word, position)
        for tail in _tails(word, position)
    ]


def with_head(head: Phones, phones: Phones, word: Spoken) -> Phones:
    """A joined or a stopped reading of the word, with another beginning."""
    rest = phones[len(_head(phones, word)) :]
    if rest and head[-1].symbol in _ALIF_AFTER and rest[0].symbol in _ALIF_AFTER.values():
        rest = (replace(rest[0], symbol=_ALIF_AFTER[head[-1].symbol]), *rest[1:])
    return head + rest


def _head(phones: Phones, word: Spoken) -> Phones:
    """The sounds that the word before can change: up to the first letter that is always said."""
    if not word.text.startswith(_WASL):
        return phones[:1]
    if not any(mark.startswith("hamza_wasl") for mark in phones[0].marks):
        return phones[:1]
    return phones[: 3 if phones[1].symbol in "aiu" else 2]  # In ٱئْتُونِى that letter becomes a long vowel.


def _heads(word: Spoken, position: Position) -> list[tuple[Phones, bool | None]]:
    started, joined = _head(word.alone, word), _head(word.joined, word)
    if position.opens_passage:  # Only the isti'adha or the basmala comes before, and both end in a kasra.
        joined = started[2:] or started
        if joined[0].symbol == "lˤlˤ":
            joined = (replace(joined[0], symbol="ll", marks=frozenset({"tarqeeq"})),)
    if symbols(started) == symbols(joined):
        return [(started if position.opens_verse else joined, None)]
    may_follow_silence = begins_in_silence(word) and not position.opens_verse
    heads: list[tuple[Phones, bool | None]] = [
        (started, True),
        (joined, None if may_follow_silence else False),
    ]
    return heads if position.opens_verse else heads[::-1]


def _tails(word: Spoken, position: Position) -> list[Form]:
    stopped, joined = Form(_at_a_stop(word.alone), pause_after=True), Form(word.joined, pause_after=False)
    rawm = _with_rawm(word)
    others = [Form(rawm, pause_after=True, cost=_RAWM_COST)] if rawm else []
    if position.closes_passage:
        return [stopped, *others]
    if word.sakt or position.before_silence:
        joined = replace(joined, pause_after=None)
    if position.closes_verse:
        return [stopped, joined, *others]
    if rawm == word.joined:
        return [replace(joined, pause_after=None), stopped]
    return [joined, stopped, *others]


def _at_a_stop(phones: Phones) -> Phones:
    at = len(phones) - 1 - (phones[-1].symbol == ECHO)
    last = phones[at]
    # With no vowel after it, a doubled letter differs from a single one by little that can be heard.
    also = (SINGLE[last.symbol],) if last.symbol in SINGLE else ()
    marks = last.marks - {"izhar", "izhar_shafawi"}  # No letter follows that it could merge with.
    return (*phones[:at], replace(last, also=also, marks=marks), *phones[at + 1 :])


def _with_rawm(word: Spoken) -> Phones | None:
    """A stop that keeps a trace of the last damma or kasra. What comes before is as when joining."""
    last = word.alone[-1 - (word.alone[-1].symbol == ECHO)]
    if "waqf_taa_marbuta" in last.marks or not last.letters or last.symbol.endswith(":"):
        return None
    vowel = _RAWM_VOWELS.get(word.text[last.letters[1] :][:1])
    kept = [at for at, phone in enumerate(word.joined) if phone.letters == last.letters]
    if not vowel or not kept:
        return None
    stem, ending = word.joined[: kept[-1] + 1], word.joined[kept[-1] + 1 :]
    if symbols(ending) == (vowel,):
        return word.joined
    return (*stem, Phone(vowel, (last.letters[1], last.letters[1] + 1))) if ending else None
