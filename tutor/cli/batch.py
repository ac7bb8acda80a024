"""`tutor score --batch`: a line out for each row in, holding only a few rows at a time."""

from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from threading import Event

from tutor import engine
from tutor.assessment import Assessment
from tutor.cli.console import Progress, json_line, note
from tutor.cli.score_text import accent_text, assessment_text
from tutor.errors import TutorError
from tutor.evaluation.json_lines import keyword, name_field, numbered_lines, parse_row, text_field
from tutor.evidence import Evidence
from tutor.feedback.accent import AccentTally
from tutor.feedback.judge import judge
from tutor.feedback.profiles import Profile
from tutor.languages import load_language


@dataclass(frozen=True)
class _Scored:
    id: object
    speaker: str | None
    evidence: Evidence
    assessment: Assessment


@dataclass(frozen=True)
class _Failed:
    id: object
    error: str


def score_batch(arguments: Namespace, profile: Profile) -> int:
    """The status is 0 unless the list has no row that can be scored."""
    tallies: defaultdict[tuple[str | None, str], AccentTally] = defaultdict(AccentTally)
    progress, rows, failed, first_error = Progress(), 0, 0, ""
    with _scoring(arguments, profile) as results:
        for result in results:
            print(_json(result) if arguments.json else _text(result), flush=True)
            rows += 1
            if isinstance(result, _Failed):
                failed, first_error = failed + 1, first_error or f" The first fault: {result.error}"
            elif arguments.report:
                language = result.evidence.prompt.language
                tallies[result.speaker, language].add(result.evidence, result.assessment)
            progress(rows)
    if not rows:
        raise TutorError(f"The list {arguments.batch} has no rows.")
    for (speaker, language), tally in tallies.items():
        if arguments.json:
            print(json_line({"speaker": speaker, "language": language, "accent": asdict(tally.report())}))
        else:
            print(accent_text(speaker, language, tally.report()))
    note(f"Scored {rows - failed} of {rows} rows.{first_error}")
    return int(failed == rows)


@contextmanager
def _scoring(arguments: Namespace, profile: Profile) -> Iterator[Iterator[_Scored | _Failed]]:
    """Leaving early, as on Ctrl+C, cancels the rows that other threads are still listening to."""
    stopped = Event()

    def score(numbered: tuple[int, str]) -> _Scored | _Failed:
        number, line = numbered
        own = Progress()  # It speaks only if this one row takes long.

        def listening(share: float) -> None:
            if stopped.is_set():
                raise CancelledError
            own.listening(share, to=f"line {number}")

        return _score_row(arguments, profile, number, line, listening)

    try:
        yield engine.in_parallel(score, numbered_lines(arguments.batch))
    finally:
        stopped.set()


def _score_row(
    arguments: Namespace, profile: Profile, number: int, line: str, progress: engine.Progress
) -> _Scored | _Failed:
    identity = None
    try:
        row = parse_row(number, line)
        identity = row.get("id")
        language = load_language(keyword(text_field(row, "language", number, arguments.language)))
        speaker = name_field(row, "speaker", number)
        prompt = language.prompt(text_field(row, "text", number))
        audio = arguments.batch.parent / text_field(row, "audio", number)
        evidence = engine.gather_evidence(audio, prompt, usual_hz=arguments.pitch_hz, progress=progress)
        return _Scored(identity, speaker, evidence, judge(evidence, profile))
    except TutorError as error:
        return _Failed(identity, str(error))
    except Exception as error:  # Even a fault of the tutor's own must not cost the other rows.
        return _Failed(identity, f"Line {number} could not be scored ({type(error).__name__}: {error}).")


def _json(result: _Scored | _Failed) -> str:
    if isinstance(result, _Failed):
        return json_line(vars(result))
    return json_line({"id": result.id, **result.assessment.to_dict()})


def _text(result: _Scored | _Failed) -> str:
    body = (
        f"Not scored. {result.error}" if isinstance(result, _Failed) else assessment_text(result.assessment)
    )
    return f"{'(no id)' if result.id is None else result.id}: {body}\n"
