"""Everything that `tutor evaluate` says about one profile, in the shape of its JSON."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict
from statistics import fmean
from typing import Any

import numpy as np

from tutor.arrays import Bools
from tutor.evaluation.agreement import expert_correlations, wei_table
from tutor.evaluation.gathering import Gathered
from tutor.evaluation.listing import Row
from tutor.evaluation.matrix import occurrences, score_matrix, usefulness
from tutor.evaluation.rates import rate, rates
from tutor.evaluation.table import UNLABELLED, SoundTable, sound_table
from tutor.evaluation.takes import NATURAL, Take
from tutor.feedback.decision import UNIDENTIFIED
from tutor.feedback.profiles import JUDGMENTS, RESPONSES, Profile


def evaluate(gathered: Gathered, profile: Profile) -> dict[str, Any]:
    """The takes must have been gathered with a COFF of 0 and with the profile's."""
    takes = gathered.takes
    table = sound_table(takes)
    verdicts = table.verdicts(profile)
    counts = occurrences(table, verdicts, (table.natural & (table.judgment != UNLABELLED)).astype(float))

    def grouped(key: Callable[[Row], object]) -> dict[str, Any]:
        return _groups(takes, table, verdicts >= UNIDENTIFIED, profile.coff, key)

    return {
        "level": profile.name,
        "takes": sum(take.labels.source in NATURAL for take in takes),
        "failed": [{"id": row.id, "error": reason} for row, reason in gathered.failures],
        **asdict(usefulness(counts, score_matrix(profile))),
        **expert_correlations(takes, profile.coff),
        "occurrences": {
            response: dict(zip(JUDGMENTS, row, strict=True))
            for response, row in zip(RESPONSES, counts.astype(int).tolist(), strict=True)
        },
        **rates(table, verdicts),
        "wei": wei_table(takes, profile.coff),
        "speakers": grouped(lambda row: row.speaker),
        "provinces": grouped(lambda row: row.province),
    }


def _groups(
    takes: Sequence[Take], table: SoundTable, flagged: Bools, coff: float, key: Callable[[Row], object]
) -> dict[str, Any]:
    members = defaultdict(list)
    for index, take in enumerate(takes):
        if take.labels.source in NATURAL and key(take.row) is not None:
            members[str(key(take.row))].append(index)
    assessed = table.assessed
    return {
        name: {
            "takes": len(indices),
            "speakers": len({takes[index].row.speaker for index in indices}),
            "sounds_flagged": rate(flagged, assessed & np.isin(table.take, indices)),
            "measures": _mean_measures([takes[index] for index in indices], coff),
        }
        for name, indices in sorted(members.items())
    }


def _mean_measures(takes: Sequence[Take], coff: float) -> dict[str, float]:
    values = defaultdict(list)
    for take in takes:
        for name, value in take.summaries[coff].measures.items():
            values[name].append(value)
    return {name: fmean(each) for name, each in values.items()}
