"""What `tutor evaluate` and `tutor calibrate` both do."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from tutor.cli.console import Progress, note
from tutor.errors import TutorError
from tutor.evaluation.gathering import Gathered, Plan, gather
from tutor.evaluation.listing import Row, read_listing, sample_rows
from tutor.feedback.profiles import LEVELS, Profile, load_profile

_FAILURES_SHOWN = 5


def chosen_profiles(arguments: Namespace) -> dict[str | Path, Profile]:
    """By the level or file that was given."""
    return {given: load_profile(given) for given in arguments.profiles or LEVELS[:1]}


def chosen_rows(listing: Path, split: str, limit: int | None) -> list[Row]:
    if rows := read_listing(listing, split):
        return sample_rows(rows, limit)
    raise TutorError(f'The listing {listing} has no row whose "split" is "{split}".')


def gather_aloud(rows: Sequence[Row], plan: Plan) -> Gathered:
    gathered = gather(rows, plan, Progress())
    for row, reason in gathered.failures[:_FAILURES_SHOWN]:
        note(f"{row.id}: {reason}")
    if gathered.failures:
        note(f"{len(gathered.failures)} of {len(rows)} rows could not be scored, and are left out.")
    return gathered
