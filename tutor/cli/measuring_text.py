"""Evaluations and calibrations for a person to read."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from tutor.cli.console import columns
from tutor.evaluation.calibration import CONSTRUCTED_RATE, Calibration, Outcome
from tutor.evaluation.rates import Rate
from tutor.evaluation.robustness import OUTCOMES, SHOULD_STILL_PASS
from tutor.feedback.profiles import JUDGMENTS, Profile

_HEADLINE = ("mean_response", "always_correct", "headroom", "phone_pcc", "word_pcc", "sentence_pcc")
_SHARES = {
    "experts": "Phones, by the experts' marks",
    "all_takes": "All takes",
    "fluent_takes": "Fluent takes",
}
_CATCHES = {
    "marked_errors": "Errors marked in transcripts",
    "constructed_changed": "Constructed errors, changed text",
    "constructed_spliced": "Constructed errors, spliced audio",
}


def evaluation_text(report: Mapping[str, Any]) -> str:
    parts = [
        f"{report['level']}, on {report['takes']} {report['split']} takes",
        columns([(name, report[name]) for name in _HEADLINE]),
        _occurrences(report["occurrences"]),
        *(f"{title}\n{columns(list(_shares(report[key])))}" for key, title in _SHARES.items() if report[key]),
        *(f"{title}\n{_catches(report[key])}" for key, title in _CATCHES.items() if report[key]),
        _robustness(report["robustness"]) if "robustness" in report else "",
        _wei(report["wei"]) if report["wei"] else "",
        *(_groups(name, report[name]) for name in ("provinces", "speakers") if report[name]),
    ]
    return "\n\n".join(filter(None, parts))


def calibration_text(profile: Profile, calibration: Calibration) -> str:
    capped, uncapped = _outcome(calibration.capped), _outcome(calibration.uncapped)
    lines = [
        f"{profile.name}, {calibration.language}, on calibration rows. Caps are held with a margin of "
        f"{profile.safety_margin:.0%}; constructed errors weigh {CONSTRUCTED_RATE:.1%} of fluent speech.",
        columns(
            [("", "within the caps", "uncapped"), *((key, capped[key], uncapped[key]) for key in capped)]
        ),
        *(f"No thresholds hold the cap {cap}; these come nearest." for cap in calibration.unmet_caps),
    ]
    if sweep := calibration.coff_sweep:
        points = [
            (f"{coff:g}", at.sentence, at.speaker) for coff, at in sweep.curve.items() if coff % 0.5 == 0
        ]
        lines += [
            f"\nCorrelation of eq. 4 with ratings ({sweep.ratings})",
            columns([("COFF", "sentence", "speaker"), *points]),
            f"The peak is at {sweep.best:g}. The profile has {profile.coff:g}.",
        ]
    return "\n".join(lines)


def _outcome(outcome: Outcome) -> dict[str, object]:
    rows: dict[str, object] = {**asdict(outcome.thresholds), **asdict(outcome.usefulness)}
    for key in "experts", "fluent_takes":
        rows |= {f"{_words(key)}: {name}": value for name, value in _shares(outcome.rates[key] or {})}
    for key in _CATCHES:
        if section := outcome.rates[key]:
            for group, figures in {"all": section["all"], **section["by_kind"]}.items():
                rows |= {f"{_words(key)}, {group}: {name}": value for name, value in _shares(figures)}
    return rows


def _occurrences(table: Mapping[str, Mapping[str, int]]) -> str:
    counts = {name: [row[column] for column in JUDGMENTS] for name, row in table.items()}
    counts["total"] = [sum(column) for column in zip(*counts.values(), strict=True)]
    if not (total := sum(counts["total"])):
        return ""
    rows = [(_words(name), *(f"{n / total:.2%}" for n in (*row, sum(row)))) for name, row in counts.items()]
    heading = ("tutor \\ people", *map(_words, JUDGMENTS), "total")
    return f"Hamid's Table 2, over {total} labelled sounds\n{columns([heading, *rows])}"


def _shares(section: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, value in section.items():
        if "rate" in value:
            yield _words(name), _rate(value)
        else:
            yield from ((f"{_words(name)}, {kind}", _rate(each)) for kind, each in value.items())


def _catches(section: Mapping[str, Any]) -> str:
    groups = {"all": section["all"]}
    for key in section:
        if key.startswith("by_"):
            groups |= {f"{key.removeprefix('by_')} {name}": figures for name, figures in section[key].items()}
    rows = [(name, *map(_rate, figures.values())) for name, figures in groups.items()]
    return columns([("", *map(_words, section["all"])), *rows])


def _robustness(kinds: Mapping[str, Any]) -> str:
    rows = [
        (_words(kind), *(_rate(shares[outcome]) if shares else None for outcome in OUTCOMES))
        for kind, shares in kinds.items()
    ]
    title = f"Robustness, constructed. The last {len(SHOULD_STILL_PASS)} kinds count only takes that pass"
    return f"{title}\n{columns([('', *map(_words, OUTCOMES)), *rows])}"


def _wei(wei: Mapping[str, Any]) -> str:
    rows = [("", "sentence", "speaker"), ("goodness (eq. 3)", *wei["gop"].values())]
    if wei["weighted_gop"]:
        rows.append((f"weighted (eq. 4, COFF {wei['coff']:g})", *wei["weighted_gop"].values()))
    sizes = f"{wei['sentences']} sentences by {wei['speakers']} speakers"
    return f"Wei's Table 2, over {sizes}. Ratings: {wei['ratings']}\n{columns(rows)}"


def _groups(title: str, groups: Mapping[str, Any]) -> str:
    measures = list(dict.fromkeys(name for group in groups.values() for name in group["measures"]))
    rows = [
        (name, group["takes"], _rate(group["sounds_flagged"]), *map(group["measures"].get, measures))
        for name, group in groups.items()
    ]
    return f"{title.capitalize()}\n{columns([('', 'takes', 'sounds flagged', *measures), *rows])}"


def _rate(rate: Rate) -> str:
    return "-" if rate["rate"] is None else f"{rate['rate']:.2%} ({rate['count']}/{rate['of']})"


def _words(name: str) -> str:
    return name.replace("_", " ")
