from collections import Counter
from itertools import pairwise
from random import Random

import numpy as np

from tests.feedback.toy import Toy, evidence_of
from tutor.evaluation.constructed import changed_text, choose_splice, single_changes, splice
from tutor.evidence import Span


def test_changes_are_balanced_over_contrasts():
    prompt, random = Toy().prompt("sa sa sa sa sa na"), Random(0)
    counts = Counter(changed_text(prompt, random).changes[0][1].contrast for _ in range(300))
    assert set(counts) == {"s/z", "l/n", "a/i"} and min(counts.values()) > 80
    assert sorted(c.changes[0][1].contrast for c in single_changes(prompt, random, 9)) == sorted(counts)


def test_several_changes_land_on_their_words_and_keep_apart():
    prompt = Toy().prompt("sa, ni la zi na. si la")
    changed = changed_text(prompt, Random(1), 99)
    expected = [word.text for word in prompt.words]
    for word, change in changed.changes:
        expected[word] = change.replacement
    assert [word.text for word in Toy().prompt(changed.text).words] == expected
    assert len(changed.changes) >= 3
    assert all(later - earlier > 1 for (earlier, _), (later, _) in pairwise(changed.changes))


def test_a_splice_takes_another_unit_of_the_same_kind():
    chosen = [choose_splice(evidence_of("sa na sa"), Random(seed)) for seed in range(30)]
    assert {(each.word, each.sound, each.said) for each in chosen} == {(0, 0, "n"), (1, 0, "s"), (2, 0, "n")}
    assert choose_splice(evidence_of("sa sa"), Random(0)) is None


def test_a_splice_replaces_the_stretch_without_a_click():
    samples = np.repeat(np.float32([0, 1]), 3200)
    spliced = splice(samples, Span(0.05, 0.1), Span(0.25, 0.35))
    assert (len(spliced), spliced.dtype) == (len(samples) + 800, np.float32)
    assert (spliced[848:2352] == 1).all() and not spliced[:800].any() and not spliced[2400:4000].any()
    assert np.abs(np.diff(spliced[:4000])).max() < 0.03
    assert samples.sum() == 3200
