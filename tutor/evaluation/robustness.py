"""How verdicts hold up when a take is spoiled, or is no reading of the text at all."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from tutor import engine
from tutor.arrays import Floats
from tutor.assessment import Assessment, Verdict
from tutor.audio.files import read_audio
from tutor.errors import TutorError
from tutor.evaluation import disturbances
from tutor.evaluation.labels import row_prompt
from tutor.evaluation.listing import Row, read_listing
from tutor.evaluation.rates import rate
from tutor.evidence import Evidence
from tutor.feedback.judge import judge
from tutor.feedback.profiles import Profile
from tutor.prompt import Prompt

MUST_NOT_PASS = ("silence", "noise_alone", "another_sentence", "cut_off")
"""These are made from every take."""
SHOULD_STILL_PASS = ("household_noise", "telephone", "quiet")
"""These count only takes that pass as they are."""
_CLEAN = "clean"
_TEXTS_DRAWN = 5


@dataclass(frozen=True)
class _Outcome:
    verdict: Verdict
    reason: str | None
    flagged: tuple[str, ...]


OUTCOMES: dict[str, Callable[[_Outcome], bool]] = {
    "passed": lambda outcome: outcome.verdict is Verdict.CORRECT,
    "with_error": lambda outcome: outcome.verdict.is_error,
    "asked_again": lambda outcome: outcome.verdict is Verdict.REPEAT,
    "refused": lambda outcome: outcome.reason is not None,
}


def read_noises(listing: Path, split: str) -> dict[str, Floats]:
    """By id: the split's rows, or else those that are not kept for testing, or else all."""
    rows = read_listing(listing)
    chosen = (
        [row for row in rows if row.split == split] or [row for row in rows if row.split != "test"] or rows
    )
    noises = {row.id: noise for row in chosen if (noise := read_audio(row.audio)).var()}
    if not noises:
        raise TutorError(f"The listing {listing} holds no noise.")
    return noises


def measure_robustness(
    rows: Sequence[Row],
    profiles: Sequence[Profile],
    noises: Sequence[Floats] = (),
    progress: Callable[[int, int], None] | None = None,
) -> list[dict[str, Any]]:
    """A report for each profile, on rows that can be scored. A kind that no take gave is None."""

    def outcomes(row: Row) -> list[dict[str, _Outcome]]:
        found: list[dict[str, _Outcome]] = [{} for _ in profiles]
        for kind, evidence in _trials(row, rows, profiles, noises):
            for each, profile in zip(found, profiles, strict=True):
                each[kind] = _outcome(judge(evidence, profile))
        return found

    by_row = []
    for found in engine.in_parallel(outcomes, rows):
        by_row.append(found)
        if progress:
            progress(len(by_row), len(rows))
    return [_report([found[at] for found in by_row]) for at in range(len(profiles))]


def _trials(
    row: Row, rows: Sequence[Row], profiles: Sequence[Profile], noises: Sequence[Floats]
) -> Iterator[tuple[str, Evidence]]:
    prompt, samples = row_prompt(row), read_audio(row.audio)
    random = np.random.default_rng(list(row.id.encode(errors="replace")))
    hearing = engine.listen(samples, row.language)
    clean = engine.weigh(hearing, prompt)
    yield _CLEAN, clean
    if other := _another_text(row, prompt, rows):
        yield "another_sentence", engine.weigh(hearing, other)
    spoiled = {
        "silence": disturbances.silence(samples, random),
        "noise_alone": disturbances.noise_alone(samples, noises, random),
        "cut_off": disturbances.cut_off(samples),
    }
    if any(judge(clean, profile).verdict is Verdict.CORRECT for profile in profiles):
        spoiled |= {"telephone": disturbances.over_telephone(samples), "quiet": disturbances.quiet(samples)}
        if noises:
            spoiled["household_noise"] = disturbances.with_noise(samples, noises, random)
    for kind, audio in spoiled.items():
        yield kind, engine.gather_evidence(audio, prompt)


def _another_text(row: Row, prompt: Prompt, rows: Sequence[Row]) -> Prompt | None:
    """Of a few that share under half of their words, the nearest in length, which is the hardest to tell."""
    own = {word.text.casefold() for word in prompt.words if not word.optional}
    others = [other for other in rows if other.language == row.language and other.text != row.text]
    unlike = []
    for other in Random(f"another {row.id}").sample(others, min(_TEXTS_DRAWN, len(others))):
        text = row_prompt(other)
        words = [word.text.casefold() for word in text.words if not word.optional]
        if 2 * sum(word in own for word in words) < len(words):
            unlike.append(text)
    return min(unlike, key=lambda text: abs(len(text.words) - len(prompt.words)), default=None)


def _outcome(assessment: Assessment) -> _Outcome:
    flagged = [sound.expected for word in assessment.words for sound in word.sounds if sound.verdict.is_error]
    flagged += [f"+{extra.heard}" for extra in assessment.extra if extra.verdict.is_error]
    return _Outcome(assessment.verdict, assessment.reason, tuple(flagged))


def _report(takes: Sequence[dict[str, _Outcome]]) -> dict[str, Any]:
    passing = [take for take in takes if take[_CLEAN].verdict is Verdict.CORRECT]
    return {
        kind: _shares([take[kind] for take in among if kind in take])
        for kinds, among in (((_CLEAN, *MUST_NOT_PASS), takes), (SHOULD_STILL_PASS, passing))
        for kind in kinds
    }


def _shares(outcomes: Sequence[_Outcome]) -> dict[str, Any] | None:
    if not outcomes:
        return None
    every = np.ones(len(outcomes), bool)
    return {
        **{name: rate(np.array(list(map(test, outcomes))), every) for name, test in OUTCOMES.items()},
        "reasons": dict(Counter(each.reason for each in outcomes if each.reason).most_common()),
        "flagged": dict(Counter(sound for each in outcomes for sound in each.flagged).most_common()),
    }
