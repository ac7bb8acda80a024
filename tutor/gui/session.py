"""What the window shows, and every way to change it. It knows no Qt."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from tutor import engine
from tutor.acoustic.pitch import track_pitch
from tutor.arrays import FRAME_SAMPLES, SAMPLE_RATE, Floats
from tutor.assessment import Assessment
from tutor.audio.files import read_audio
from tutor.errors import TutorError
from tutor.evidence import Evidence
from tutor.feedback.accent import AccentReport, accent_report
from tutor.feedback.judge import judge
from tutor.feedback.persistence import EARLIER_TAKES, with_new_advice
from tutor.feedback.profiles import LEVELS, Profile, load_profile
from tutor.gui.takes import Take, usual_pitch
from tutor.languages import CODES, load_language
from tutor.languages.base import Language
from tutor.languages.practice_texts import practice_texts
from tutor.paths import ASSETS
from tutor.prompt import Prompt

Result = TypeVar("Result")

_SAMPLE = "sample.opus"
_VOICE_SAMPLES = 30 * SAMPLE_RATE  # Enough to tell whose voice it is.


class RunJob(Protocol):
    def __call__(
        self, work: Callable[[], Result], done: Callable[[Result], object], failed: Callable[[str], object]
    ) -> None: ...


class Engine(Protocol):
    def warm_up(self, code: str, /) -> object: ...

    def gather_evidence(
        self,
        audio: Floats,
        prompt: Prompt,
        /,
        *,
        usual_hz: float | None,
        progress: Callable[[float], None] | None = None,
    ) -> Evidence: ...


@dataclass(eq=False)
class Scoring:
    """A take that is being judged. The job's thread writes `share`, and the window looks now and then."""

    share: float = 0.0
    cancelled: bool = False

    def report(self, share: float) -> None:
        if self.cancelled:
            raise TutorError("The check was cancelled.")
        self.share = share


@dataclass(frozen=True)
class State:
    language: str = CODES[0]
    level: str = LEVELS[0]
    route: str | None = None
    by_heart: bool = False
    """The text is hidden until it has been recited."""
    languages: Mapping[str, Language] = field(default_factory=dict)
    """Those that have loaded."""
    has_sample: bool = False
    texts: tuple[str, ...] = ()
    text: str = ""
    prompt: Prompt | None = None
    take: Take | None = None
    assessment: Assessment | None = None
    selected: int | None = None
    scoring: Scoring | None = None
    notice: str | None = None
    """What last went wrong."""
    fault: str | None = None
    """Why this language cannot judge any take."""

    @property
    def judged(self) -> Assessment | None:
        """The assessment, unless the take was refused."""
        return self.assessment if self.assessment and self.assessment.reason is None else None

    @property
    def hidden(self) -> bool:
        return self.by_heart and self.judged is None


class Session:
    """Its methods return at once. Of the jobs on one subject, only the latest is listened to."""

    def __init__(self, run_job: RunJob, changed: Callable[[State], None], engine: Engine = engine) -> None:
        self.state = State()
        self._run_job, self._changed, self._engine = run_job, changed, engine
        self._latest: dict[str, object] = {}
        self._heard: list[Evidence] = []
        self._hear_again: Callable[[], None] | None = None

    def start(self, language: str, level: str, route: str | None) -> None:
        self.set_route(route)
        self.set_level(level if level in LEVELS else LEVELS[0])
        self.set_language(language if language in CODES else CODES[0])
        for code in CODES:
            self._run(f"language {code}", partial(load_language, code), self._add_language)

    def set_language(self, code: str) -> None:
        def offer(texts: list[str]) -> None:
            self._update(texts=tuple(texts))
            if texts and not self.state.text:
                self.set_text(texts[0])

        has_sample = (ASSETS / code / _SAMPLE).exists()
        self._update(language=code, has_sample=has_sample, texts=(), prompt=None, fault=None, by_heart=False)
        self.set_text("")
        self._run("texts", partial(practice_texts, code), offer)
        warm_up = partial(self._engine.warm_up, code)
        self._run("models", warm_up, lambda _: None, lambda fault: self._update(fault=fault))

    def set_level(self, level: str) -> None:
        self._update(level=level)
        if self.state.take:
            self._judge(self.state.take)

    def set_route(self, route: str | None) -> None:
        self._update(route=route)
        self.set_level(self.state.level)

    def set_by_heart(self, by_heart: bool) -> None:
        if by_heart:
            self.drop_take()
        self._update(by_heart=by_heart, selected=None)

    def set_text(self, text: str) -> None:
        self._change_text(text, selected=None)

    def select(self, word: int | None) -> None:
        self._update(selected=word)

    def notify(self, notice: str | None) -> None:
        self._update(notice=notice)

    def pin(self, word: int, choice: str) -> None:
        """Pin one of a word's `choices`, and hear the take on screen again with it."""
        prompt, take, hear_again = self.state.prompt, self.state.take, self._hear_again
        if prompt is None or prompt.text != self.state.text:
            return
        start, end = prompt.words[word].span
        self._change_text(prompt.text[:start] + prompt.words[word].choices[choice] + prompt.text[end:], word)
        if take:
            self._heard = [evidence for evidence in self._heard if evidence is not take.evidence]
        if hear_again:
            hear_again()

    def with_prompt(self, then: Callable[[Prompt], object]) -> None:
        """Call back once the present text has been read, unless it changes first."""
        self._run("waiting", partial(_prompt, self.state.language, self.state.text), then)

    def assess(self, audio: Path | Floats) -> None:
        self._update(selected=None)
        self._assess(audio, is_learners=True)

    def drop_take(self) -> None:
        """Clear the take from the screen, or stop judging it."""
        self._drop_take()

    def _drop_take(self, **changes: Any) -> None:
        if self.state.scoring:
            self.state.scoring.cancelled = True
        self._forget("take", "verdict")
        self._hear_again = None
        self._update(take=None, assessment=None, scoring=None, **changes)

    def try_sample(self) -> None:
        def assess(text: str) -> None:
            self.set_text(text.strip())
            self._assess(folder / _SAMPLE, is_learners=False)

        folder = ASSETS / self.state.language
        self._run("take", partial((folder / "sample.txt").read_text, "utf-8"), assess)

    def report_accent(self, done: Callable[[AccentReport], object]) -> None:
        """Over the learner's takes in this language since launch, at the present level."""
        heard = [evidence for evidence in self._heard if evidence.prompt.language == self.state.language]
        state = self.state

        def work() -> AccentReport:
            profile = _profile(state)
            return accent_report((evidence, judge(evidence, profile)) for evidence in heard)

        self._run("report", work, done)

    def _add_language(self, language: Language) -> None:
        self._update(languages={**self.state.languages, language.code: language})

    def _change_text(self, text: str, selected: int | None) -> None:
        self._forget("prompt", "waiting")
        self._drop_take(text=text, selected=selected, notice=None)
        if not text.strip():
            self._update(prompt=None)
            return
        self._run(
            "prompt",
            partial(_prompt, self.state.language, text),
            lambda prompt: self._update(prompt=prompt),
            lambda notice: self._update(prompt=None, notice=notice),
        )

    def _assess(self, audio: Path | Floats, is_learners: bool) -> None:
        """The shipped sample is not the learner's, and says nothing about their voice or accent."""
        language, text = self.state.language, self.state.text
        earlier = tuple(self._heard) if is_learners else ()
        scoring = Scoring()

        def work() -> Take:
            prompt = _prompt(language, text)
            samples = read_audio(audio) if isinstance(audio, Path) else audio
            comparable = earlier and len(samples) >= FRAME_SAMPLES
            usual_hz = (
                usual_pitch(earlier, track_pitch(samples[:_VOICE_SAMPLES]).hertz) if comparable else None
            )
            evidence = self._engine.gather_evidence(
                samples, prompt, usual_hz=usual_hz, progress=scoring.report
            )
            return Take(samples, evidence, usual_hz)

        def keep(take: Take) -> None:
            if is_learners:
                self._heard.append(take.evidence)
            self._update(take=take, prompt=take.evidence.prompt)
            self._judge(take)

        self.drop_take()
        self._hear_again = partial(self._assess, audio, is_learners)
        self._update(scoring=scoring, notice=None)
        self._run("take", work, keep, self._stop_scoring)

    def _judge(self, take: Take) -> None:
        def show(assessment: Assessment) -> None:
            selected = self.state.selected
            if selected is None and assessment.corrections:
                selected = assessment.corrections[0].words[0]
            self._update(assessment=assessment, selected=selected, scoring=None)

        def work() -> Assessment:
            profile = _profile(state)
            return with_new_advice(judge(take.evidence, profile), [judge(one, profile) for one in earlier])

        state, earlier = self.state, self._takes_before(take.evidence)
        self._run("verdict", work, show, self._stop_scoring)

    def _takes_before(self, latest: Evidence) -> list[Evidence]:
        """The learner's last few judged takes in its language. The sample has none."""
        if not self._heard or self._heard[-1] is not latest:
            return []
        own = [one for one in self._heard[:-1] if one.prompt.language == latest.prompt.language]
        return [one for one in own if one.refusal is None][-EARLIER_TAKES:]

    def _stop_scoring(self, notice: str) -> None:
        self._update(scoring=None, notice=notice)

    def _run(
        self,
        subject: str,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        failed: Callable[[str], object] | None = None,
    ) -> None:
        ticket = self._latest[subject] = object()

        def if_latest(handle: Callable[[Any], object]) -> Callable[[Any], object]:
            return lambda outcome: handle(outcome) if self._latest.get(subject) is ticket else None

        self._run_job(work, if_latest(done), if_latest(failed or self.notify))

    def _forget(self, *subjects: str) -> None:
        for subject in subjects:
            self._latest.pop(subject, None)

    def _update(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)
        self._changed(self.state)


def _profile(state: State) -> Profile:
    route = state.route if state.route in load_language(state.language).routes() else None
    return replace(load_profile(state.level), route=route)


@lru_cache(maxsize=2)
def _prompt(language: str, text: str) -> Prompt:
    return load_language(language).prompt(text)
