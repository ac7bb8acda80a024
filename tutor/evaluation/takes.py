"""What evaluation keeps of a take: enough to apply any profile, and small enough to hold a corpus."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise

from tutor.evaluation.labels import Label, Labels
from tutor.evaluation.listing import Row
from tutor.evidence import Evidence, SoundEvidence, Summary, WordEvidence
from tutor.feedback.decision import Chances, chances_of
from tutor.feedback.judge import symbol_of
from tutor.languages import load_language
from tutor.languages.base import Language
from tutor.prompt import Kind

NATURAL = ("rated", "transcribed", "fluent")
CONSTRUCTED = ("changed", "spliced")


@dataclass(frozen=True, slots=True)
class Observed:
    kind: Kind
    expected: str
    label: Label | None
    named: bool
    """Its likeliest error is the one that the label gives."""
    score: float


@dataclass(frozen=True)
class Take:
    row: Row
    labels: Labels
    fluent: bool
    """Read by a standard speaker, with no error marked: any complaint about it is a false alarm."""
    refused: bool
    sounds: tuple[Observed, ...]
    """Of a constructed take, only the sound that was made wrong."""
    chances: Chances
    """One for each of `sounds`, then the added sounds."""
    word_scores: tuple[float, ...]
    syllables: tuple[tuple[int, float], ...]
    """For each initial before a final: its index in `sounds`, and the final's duration over its own."""
    summaries: Mapping[float, Summary]
    """By COFF."""


def observe(row: Row, evidence: Evidence, labels: Labels, coffs: Iterable[float] = ()) -> Take:
    language = load_language(row.language)
    refused, natural = evidence.refusal is not None, labels.source in NATURAL
    placed = [
        (word, sound, labels.sounds.get((word_index, index)))
        for word_index, word in enumerate(evidence.words)
        for index, sound in enumerate(word.sounds)
    ]
    kept = [index for index, (_, _, label) in enumerate(placed) if natural or label]
    chances = chances_of(evidence)
    return Take(
        row,
        labels,
        fluent=natural and labels.source != "rated" and bool(labels.sounds) and not labels.errors,
        refused=refused,
        sounds=tuple(_observe(language, *placed[index], refused) for index in kept),
        chances=chances if natural else chances[kept],
        word_scores=tuple(_score(word.score, refused or word.omitted) for word in evidence.words),
        syllables=tuple(_syllables([sound for _, sound, _ in placed])) if natural else (),
        summaries={coff: Summary() if refused else language.summarise(evidence, coff) for coff in coffs},
    )


def _observe(
    language: Language, word: WordEvidence, sound: SoundEvidence, label: Label | None, refused: bool
) -> Observed:
    kind, named = sound.sound.kind, False
    if label and label.said is not None and sound.errors:
        heard = sound.errors[0].heard
        named = label.said in (heard, symbol_of(language, kind, heard))
    return Observed(kind, sound.sound.expected, label, named, _score(sound.score, refused or word.omitted))


def _score(score: float | None, failed: bool) -> float:
    """What has no score has either failed outright or been let through."""
    return 0.0 if failed else 100.0 if score is None else score


def _syllables(sounds: list[SoundEvidence]) -> Iterable[tuple[int, float]]:
    for index, (initial, final) in enumerate(pairwise(sounds)):
        is_syllable = (initial.sound.kind, final.sound.kind) == ("initial", "final")
        if is_syllable and initial.span and final.span and initial.span.duration_s and final.span.duration_s:
            yield index, final.span.duration_s / initial.span.duration_s
