"""`tutor exam`."""

from argparse import Namespace
from dataclasses import asdict

from tutor.cli.console import columns, json_line
from tutor.errors import TutorError
from tutor.languages.pins import without_pins
from tutor.practice.estimate import Estimate, estimate
from tutor.practice.exam import Exam, load_exam


def run(arguments: Namespace) -> int:
    exam = load_exam(arguments.language)
    if arguments.part is None:
        if arguments.audio:
            raise TutorError(f"Say which --part was read: {', '.join(exam.parts)}.")
        print(json_line(asdict(exam)) if arguments.json else _overview(exam))
        return 0
    part = exam.part(arguments.part)
    prompt = exam.prompt(part, arguments.paper)
    if arguments.audio is None:
        sheet = {
            "instructions": part.instructions,
            "limit_s": part.limit_s,
            "text": without_pins(prompt.text),
        }
        print(
            json_line(sheet)
            if arguments.json
            else "{instructions} You have {limit_s} s.\n\n{text}".format(**sheet)
        )
        return 0
    from tutor.engine import gather_evidence  # Slow to import, and only needed here.

    result = estimate(exam, part, gather_evidence(arguments.audio, prompt))
    print(json_line(asdict(result)) if arguments.json else _result(result))
    return 0


def _overview(exam: Exam) -> str:
    rows = [(name, part.limit_s, part.points, len(part.texts)) for name, part in exam.parts.items()]
    return f"{exam.title}\n{columns([('part', 'seconds', 'points', 'papers'), *rows])}"


def _result(result: Estimate) -> str:
    if result.reason:
        return f"Please read it again. {result.reason}"
    rows = [(one.label, one.count, f"{one.points:g}") for one in result.deductions]
    lines = [
        f"{result.headline}. Read in {result.reading_s:.0f} s of {result.limit_s} s.",
        columns([("", "count", "points"), *rows]),
        *([f"Often off: {', '.join(result.habits)}"] if result.habits else []),
        "",
        *(f"{fault.word + 1:>4}  {fault.text}  {fault.severity}: {fault.message}" for fault in result.faults),
        result.notice,
    ]
    return "\n".join(lines)
