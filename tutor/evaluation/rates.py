"""Errors caught and false alarms, each as a share with its counts."""

from typing import Any, TypedDict

import numpy as np

from tutor.arrays import Bools, Ints
from tutor.evaluation.labels import Judgment
from tutor.evaluation.table import SoundTable
from tutor.evaluation.takes import CONSTRUCTED, NATURAL
from tutor.feedback.decision import REPEAT, SPECIFIC, UNIDENTIFIED


class Rate(TypedDict):
    rate: float | None
    count: int
    of: int


def rate(happened: Bools, among: Bools) -> Rate:
    count, total = int((happened & among).sum()), int(among.sum())
    return {"rate": count / total if total else None, "count": count, "of": total}


def rates(table: SoundTable, verdicts: Ints) -> dict[str, Any]:
    """A section is None when no row has its kind of label."""
    rated = table.from_sources("rated")
    flagged = verdicts >= UNIDENTIFIED
    experts = {
        "rejected_flagged": rate(flagged, rated & (table.judgment == Judgment.WRONG_UNIDENTIFIED)),
        "not_perfect_flagged": rate(flagged, rated & (table.judgment == Judgment.NOT_PERFECT)),
        "accepted_flagged": rate(flagged, table.accepted),
    }
    return {
        "experts": experts if rated.any() else None,
        "all_takes": _complaints(
            table, verdicts, np.isin(table.take_source, NATURAL), table.natural & table.assessed
        ),
        "fluent_takes": _complaints(table, verdicts, table.take_fluent, table.fluent),
        "marked_errors": _catches(table, verdicts, "transcribed", ("kind", "expected", "contrast")),
        **{
            f"constructed_{source}": _catches(table, verdicts, source, ("kind", group))
            for source, group in zip(CONSTRUCTED, ("contrast", "expected"), strict=True)
        },
    }


def _complaints(table: SoundTable, verdicts: Ints, takes: Bools, sounds: Bools) -> dict[str, Any] | None:
    if not takes.any():
        return None
    worst, flagged = table.take_verdicts(verdicts), verdicts >= UNIDENTIFIED
    return {
        "with_error": rate(worst >= UNIDENTIFIED, takes),
        "asked_again": rate(worst == REPEAT, takes),
        "refused": rate(table.take_refused, takes),
        "sounds_flagged": rate(flagged, sounds),
        "flagged_by_kind": {
            kind: rate(flagged, sounds & (table.kind == kind))
            for kind in np.unique(table.kind[sounds]).tolist()
        },
    }


def _catches(
    table: SoundTable, verdicts: Ints, source: str, columns: tuple[str, ...]
) -> dict[str, Any] | None:
    """An error in a take that was refused counts as missed."""
    errors = np.flatnonzero(table.from_sources(source) & (table.judgment == Judgment.WRONG))
    if not len(errors):
        return None
    caught, specific = verdicts[errors] >= UNIDENTIFIED, verdicts[errors] == SPECIFIC
    named = specific & table.named[errors]

    def figures(among: Bools) -> dict[str, Rate]:
        return {
            "caught": rate(caught, among),
            "named_rightly_when_named": rate(named, among & specific),
            "named_rightly_of_all": rate(named, among),
        }

    section: dict[str, Any] = {"all": figures(np.ones(len(errors), bool))}
    for column in columns:
        values = getattr(table, column)[errors]
        section[f"by_{column}"] = {value: figures(values == value) for value in np.unique(values).tolist()}
    return section
