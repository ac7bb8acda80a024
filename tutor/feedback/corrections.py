"""The short list of things to work on."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from tutor.assessment import Correction, Extra, Verdict, WordAssessment
from tutor.evidence import Evidence
from tutor.languages.base import Language

_WORDS_NAMED = 5


def choose_corrections(
    language: Language,
    evidence: Evidence,
    words: Sequence[WordAssessment],
    extra: Sequence[Extra],
    limit: int | None,
) -> tuple[Correction, ...]:
    """Most useful first: words left out, errors that change the meaning, others, then what was unclear."""
    return (*_omissions(evidence), *_errors(language, evidence, words, extra), *_unclear(words))[:limit]


def left_out_message(first: str, last: str | None = None) -> str:
    if last is None:
        return f"The word “{first}” was left out."
    return f"The words from “{first}” to “{last}” were left out."


def _omissions(evidence: Evidence) -> Iterable[Correction]:
    """One for each unbroken run, so that a skipped line is not a page of corrections."""
    words = evidence.words
    for omitted, group in groupby(
        range(len(words)), lambda i: words[i].omitted and not words[i].word.optional
    ):
        if omitted:
            run = tuple(group)
            first, last = words[run[0]].word.text, words[run[-1]].word.text
            message = left_out_message(first, last if len(run) > 1 else None)
            yield Correction(Verdict.SPECIFIC_ERROR, run, first if len(run) == 1 else None, "", message)


def _errors(
    language: Language, evidence: Evidence, words: Sequence[WordAssessment], extra: Sequence[Extra]
) -> list[Correction]:
    """Equal errors share a correction, whose worth is the number of them expected to be real."""
    found = [
        (
            Correction(sound.verdict, (), sound.expected, sound.heard, sound.message),
            index,
            heard.p_wrong or 0,
            language.changes_meaning(heard),
        )
        for index, (word, source) in enumerate(zip(words, evidence.words, strict=True))
        if not source.omitted
        for sound, heard in zip(word.sounds, source.sounds, strict=True)
        if sound.verdict.is_error and sound.message
    ]
    # An added sound ranks below a wrong one: it seldom makes another word.
    found += [
        (Correction(added.verdict, (), None, added.heard or None, added.message), added.word, 0.5, True)
        for added in extra
        if added.verdict.is_error
    ]
    places: dict[Correction, set[int]] = {}
    worth: dict[Correction, float] = {}
    grave = {correction for correction, _, _, changes_meaning in found if changes_meaning}
    for correction, index, probability, _ in found:
        places.setdefault(correction, set()).add(index)
        worth[correction] = worth.get(correction, 0) + probability
    ranked = sorted(
        places, key=lambda c: (c not in grave, c.verdict is not Verdict.SPECIFIC_ERROR, -worth[c])
    )
    return [replace(correction, words=tuple(sorted(places[correction]))) for correction in ranked]


def _unclear(words: Sequence[WordAssessment]) -> Iterable[Correction]:
    if unclear := tuple(index for index, word in enumerate(words) if word.verdict is Verdict.REPEAT):
        named = ", ".join(f"“{words[index].text}”" for index in unclear[:_WORDS_NAMED])
        more = f" and {len(unclear) - _WORDS_NAMED} more" if len(unclear) > _WORDS_NAMED else ""
        yield Correction(
            Verdict.REPEAT, unclear, None, None, f"Say {named}{more} again, a little more clearly."
        )
