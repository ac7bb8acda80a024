"""Correlations between the tutor's scores and ratings, as Wei et al. report them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tutor.evaluation.takes import Take

COFF_SWEEP = tuple(step / 4 for step in range(25))
WEIGHTED = "weighted_gop"
"""The measure that holds eq. 4, in a language that has it."""
_RATINGS = {
    "rated": "the median of the experts' totals",
    "graded": "constructed, not human: minus the share of sounds changed in the text",
}


@dataclass(frozen=True)
class Correlation:
    sentence: float | None
    speaker: float | None


@dataclass(frozen=True)
class Sweep:
    """Wei's figures 4 and 5."""

    ratings: str
    human: bool
    curve: dict[float, Correlation]
    best: float
    """The COFF at the sentence curve's peak."""


def pearson(pairs: Iterable[tuple[float, float]]) -> float | None:
    """None when there is too little to correlate."""
    values = np.array(list(pairs), float)
    if len(values) < 3 or not np.ptp(values, axis=0).all():
        return None
    return float(np.corrcoef(values.T)[0, 1])


def expert_correlations(takes: Sequence[Take], coff: float) -> dict[str, float | None]:
    """Over every rated item. A refused take scores 0 throughout."""
    rated = [take for take in takes if take.labels.source == "rated"]
    return {
        "phone_pcc": pearson(
            (sound.score, sound.label.score)
            for take in rated
            for sound in take.sounds
            if sound.label and sound.label.score is not None
        ),
        "word_pcc": pearson(pair for t in rated for pair in zip(t.word_scores, t.labels.words, strict=True)),
        "sentence_pcc": pearson(
            (take.summaries[coff].scores.get("total", 0.0), take.labels.sentence or 0.0) for take in rated
        ),
    }


def wei_table(takes: Sequence[Take], coff: float) -> dict[str, Any] | None:
    """Wei's Table 2. A language without eq. 4 gives its mean goodness in place of eq. 3."""
    if not (rated := _rated(takes)):
        return None
    weighted = _has_coff(rated)
    return {
        "ratings": _RATINGS[rated[0].labels.source],
        "sentences": len(rated),
        "speakers": len({take.row.speaker for take in rated}),
        "coff": coff if weighted else None,
        "gop": vars(_correlate(rated, WEIGHTED if weighted else "gop", 0.0)),
        "weighted_gop": vars(_correlate(rated, WEIGHTED, coff)) if weighted else None,
    }


def sweep_coff(takes: Sequence[Take]) -> Sweep | None:
    """None without ratings, or when the language's measures do not depend on COFF."""
    rated = _rated(takes)
    curve = {coff: _correlate(rated, WEIGHTED, coff) for coff in COFF_SWEEP}
    heights = {coff: point.sentence for coff, point in curve.items() if point.sentence is not None}
    if not heights:
        return None
    source = rated[0].labels.source
    return Sweep(_RATINGS[source], source == "rated", curve, max(heights, key=heights.__getitem__))


def _rated(takes: Sequence[Take]) -> list[Take]:
    """People's ratings if there are any, otherwise constructed ones. A refused take has no measures."""
    for source in _RATINGS:
        if rated := [take for take in takes if take.labels.source == source and not take.refused]:
            return rated
    return []


def _has_coff(takes: Sequence[Take]) -> bool:
    return any(WEIGHTED in take.summaries[0.0].measures for take in takes)


def _correlate(takes: Sequence[Take], measure: str, coff: float) -> Correlation:
    speakers = defaultdict(list)
    for take in takes:
        value = take.summaries[coff].measures.get(measure)
        if value is not None and take.labels.sentence is not None:
            speakers[take.row.speaker].append((value, take.labels.sentence))
    return Correlation(
        pearson(pair for pairs in speakers.values() for pair in pairs),
        pearson(tuple(np.mean(pairs, axis=0)) for pairs in speakers.values()),
    )
