"""Assessments and accent reports for a person to read."""

from collections.abc import Iterable, Mapping

from tutor.assessment import Assessment, SoundAssessment, Verdict, WordAssessment
from tutor.feedback.accent import AccentReport

_HEADLINES = {
    Verdict.CORRECT: "Correct.",
    Verdict.SPECIFIC_ERROR: "There is something to correct.",
    Verdict.UNIDENTIFIED_ERROR: "Something was not right.",
    Verdict.REPEAT: "Please say it again.",
}
_MARKS = {
    Verdict.CORRECT: "✓",
    Verdict.SPECIFIC_ERROR: "✗",
    Verdict.UNIDENTIFIED_ERROR: "!",
    Verdict.REPEAT: "?",
}
_WORDS_NAMED = 12


def assessment_text(assessment: Assessment) -> str:
    headline = _HEADLINES[assessment.verdict]
    if assessment.reason:
        return f"{headline} {assessment.reason}"
    lines = [headline, _figures(assessment.scores, "d"), "", *map(_word, assessment.words)]
    if assessment.corrections:
        lines.append("")
    for number, correction in enumerate(assessment.corrections, 1):
        words = _some(assessment.words[index].text for index in correction.words)
        lines.append(f"{number}. {words}: {correction.message}")
    lines += [f"At {e.start_s:.1f} s: {e.message}" for e in assessment.extra if not e.verdict.is_error]
    return "\n".join(lines)


def accent_text(speaker: str | None, language: str, report: AccentReport) -> str:
    who = "rows without a speaker" if speaker is None else speaker
    judged = report.takes - report.refused
    lines = [
        f"Accent report for {who} ({language}): {judged} of {report.takes} takes judged",
        _figures(report.scores, ".0f"),
        _figures(report.measures, ".3f"),
        *([f"  {m.message}: {_some(m.words)}" for m in report.mergers] or ["  No errors were found."]),
    ]
    return "\n".join(filter(None, lines)) + "\n"


def _word(word: WordAssessment) -> str:
    score = "-" if word.score is None else word.score
    sounds = [_sound(sound) for sound in word.sounds if sound.kind != "rule"]
    rules = [_rule(sound) for sound in word.sounds if sound.kind == "rule" and sound.verdict in _MARKS]
    return f"{_MARKS[word.verdict]} {score:>3}  {word.text}  [{' '.join(sounds)}]  {' '.join(rules)}".rstrip()


def _rule(rule: SoundAssessment) -> str:
    counts = f"({rule.length.counts:g})" if rule.length else ""
    return rule.expected + counts + (_MARKS[rule.verdict] if rule.message else "")


def _sound(sound: SoundAssessment) -> str:
    expected = f"stress:{sound.expected}" if sound.kind == "stress" else sound.expected
    if sound.verdict is Verdict.SPECIFIC_ERROR:
        return f"{expected}→{sound.heard or '∅'}"
    return expected + (_MARKS[sound.verdict] if sound.message and sound.verdict in _MARKS else "")


def _figures(values: Mapping[str, float | None], style: str) -> str:
    return ", ".join(f"{name} {value:{style}}" for name, value in values.items() if value is not None)


def _some(words: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(words))
    return ", ".join(distinct[:_WORDS_NAMED]) + (", …" if len(distinct) > _WORDS_NAMED else "")
