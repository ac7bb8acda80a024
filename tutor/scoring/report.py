"""Putting findings and their scores back in the terms of the prompt."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from tutor.arrays import FRAME_S
from tutor.evidence import Alternative, ExtraEvidence, SoundEvidence, Span, Summary, WordEvidence
from tutor.prompt import ABSENT, Prompt, Word
from tutor.scoring.features import Examination
from tutor.scoring.scorer import Scored
from tutor.scoring.strays import Stray


class Report:
    def __init__(self, prompt: Prompt, examination: Examination, scored: Scored, first_frame: int) -> None:
        self._prompt, self._examination, self._scored = prompt, examination, scored
        self._first_frame = first_frame

    def words(self) -> tuple[WordEvidence, ...]:
        rows: defaultdict[int, list[int]] = defaultdict(list)
        for row, finding in enumerate(self._examination.findings):
            rows[finding.word].append(row)
        return tuple(self._word(index, word, rows[index]) for index, word in enumerate(self._prompt.words))

    def extra(self, strays: Iterable[Stray]) -> tuple[ExtraEvidence, ...]:
        return tuple(sorted(self._extra(strays), key=lambda extra: extra.span.start_s))

    def summary(self, words: Sequence[WordEvidence]) -> Summary:
        scores = dict(self._scored.sentence_scores)
        # The rated takes are nearly all whole, so the scorer has not learnt what missing words cost.
        said = 100 * (1 - sum(word.omitted for word in words) / len(words))
        if scores:
            scores |= {name: min(scores[name], said) for name in ("total", "accuracy")} | {
                "completeness": said
            }
        return Summary(scores, self._examination.measures)

    def _word(self, index: int, word: Word, rows: Sequence[int]) -> WordEvidence:
        attempt = self._examination.layout.attempts.get(index)
        if attempt is None:
            return unheard(word) if word.optional or not word.readings else _omitted(word)
        span = self._span_of_segments(attempt.first, attempt.last)
        findings = self._examination.findings
        sounds: list[SoundEvidence] = []
        for number, sound in enumerate(word.sounds):
            if own := [row for row in rows if findings[row].sound == number]:
                worst = max(own, key=self._scored.p_wrong.__getitem__)
                finding = findings[worst]
                evidence = SoundEvidence(
                    sound,
                    finding.due,
                    finding.nearest,
                    float(self._scored.p_wrong[worst]),
                    finding.errors,
                    self._span(findings[own[0]].start, findings[own[-1]].end),
                    float(self._scored.sound_scores[worst]),
                    finding.gop,
                )
            else:  # The reading that was followed does without this sound.
                moment = sounds[-1].span.end_s if sounds and sounds[-1].span else span.start_s
                evidence = SoundEvidence(sound, ABSENT, ABSENT, 0.0, (), Span(moment, moment), 100.0, 0.0)
            sounds.append(evidence)
        score = float(self._scored.word_scores[list(rows)].mean()) if rows else None
        reading = self._examination.alignment.segments[attempt.first].place.reading
        return WordEvidence(word, tuple(sounds), span, score, reading=reading if word.readings else None)

    def _extra(self, strays: Iterable[Stray]) -> Iterator[ExtraEvidence]:
        for finding, p_wrong in zip(self._examination.findings, self._scored.p_wrong.tolist(), strict=True):
            if finding.kind == "added":
                span = self._span(finding.start, finding.end)
                yield ExtraEvidence("sound", finding.word, finding.errors[0].heard, span, p_wrong)
        for kind, word, start, end in strays:
            attempted = "" if kind in ("speech", "hesitation") else self._prompt.words[word].text
            yield ExtraEvidence(kind, word, attempted, self._span(start, end))

    def _span_of_segments(self, first: int, last: int) -> Span:
        segments = self._examination.alignment.segments
        return self._span(segments[first].start, segments[last - 1].end)

    def _span(self, start: int, end: int) -> Span:
        return Span(
            round((self._first_frame + start) * FRAME_S, 2), round((self._first_frame + end) * FRAME_S, 2)
        )


def unheard(word: Word) -> WordEvidence:
    """A word of which nothing can be said."""
    return WordEvidence(word, tuple(SoundEvidence(sound, ABSENT, ABSENT, None) for sound in word.sounds))


def _omitted(word: Word) -> WordEvidence:
    first = word.readings[0]
    due = {slot.sound: slot.accepted[0] for slot in reversed(first.slots)}
    due |= {overlay.sound: overlay.accepted[0].name for overlay in first.overlays}
    missing = (Alternative(ABSENT, 1.0),)
    sounds = tuple(
        SoundEvidence(sound, due.get(number, ABSENT), due.get(number, ABSENT), 1.0, missing, score=0.0)
        for number, sound in enumerate(word.sounds)
    )
    return WordEvidence(word, sounds, score=0.0, omitted=True)
