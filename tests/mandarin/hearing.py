"""Ways to ask what a prompt shows and accepts, and evidence made to order."""

from dataclasses import replace

import numpy as np

from tutor.arrays import FRAME_S
from tutor.evidence import Alternative, Evidence, SoundEvidence, Span, WordEvidence
from tutor.languages.mandarin import LANGUAGE

INITIAL_S, FINAL_S = 0.1, 0.3


def shown(text):
    """The first reading, as spoken."""
    captions = " ".join(word.caption for word in LANGUAGE.prompt(text).words).split()
    return " ".join(caption.split("→")[-1] for caption in captions)


def passes(text, said):
    return not LANGUAGE.transcribed(LANGUAGE.prompt(text), said)


def heard(prompt, faults=None, pause_s=0.0, pauses=None, omitted=(), extra=()):
    """A right reading but for `faults`, {(word, kind): (heard, p_wrong)}. Every final dips and rises."""
    words, clock = [], 0.0
    for index, word in enumerate(prompt.words):
        start = clock + pause_s + (pauses or {}).get(index, 0)
        middle = start + INITIAL_S * (word.sounds[0].kind == "initial")
        clock = middle + FINAL_S
        due = {slot.sound: slot.accepted[0] for slot in reversed(word.readings[0].slots)}
        sounds = []
        for number, sound in enumerate(word.sounds):
            said, p_wrong = (faults or {}).get((index, sound.kind), ("", 0.0))
            unit = due.get(number, sound.expected)
            span = Span(start, middle) if sound.kind == "initial" else Span(middle, clock)
            errors = (Alternative(said, 1.0),)
            sounds.append(
                SoundEvidence(sound, unit, unit, p_wrong, errors, span, 100 * (1 - p_wrong), -p_wrong)
            )
        said = WordEvidence(word, tuple(sounds), Span(start, clock), 90.0)
        if index in omitted:
            said = WordEvidence(
                word, tuple(replace(one, span=None, gop=None) for one in sounds), omitted=True
            )
        words.append(said)
    evidence = Evidence(
        prompt, clock, tuple(words), extra, pitch_hz=np.full(round(clock / FRAME_S) + 1, np.nan)
    )
    for index in set(range(len(words))) - set(omitted):
        draw_pitch(evidence, index, [180, 150, 200])
    return evidence


def draw_pitch(evidence, word, hertz):
    span = evidence.words[word].sounds[-1].span
    frames = evidence.pitch_hz[round(span.start_s / FRAME_S) : round(span.end_s / FRAME_S)]
    frames[:] = np.interp(np.linspace(0, len(hertz) - 1, len(frames)), range(len(hertz)), hertz)
