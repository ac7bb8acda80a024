"""Real speakers, from the calibration rows of the corpora beside the checkout. The limits are loose: they
catch a model or a profile that is broken, and docs/accuracy.md has the real figures."""

import gzip
import json
from pathlib import Path

import pytest

from tutor.cli import main

CORPORA = Path(__file__).resolve().parents[3] / "shared" / "corpora"

pytestmark = pytest.mark.skipif(not CORPORA.is_dir(), reason="the corpora are not here")


@pytest.fixture
def evaluate(tmp_path, capsys):
    def evaluate(name, level, limit):
        lines = gzip.decompress((CORPORA / "sets" / f"{name}.jsonl.gz").read_bytes()).splitlines()
        rows = [row | {"audio": str(CORPORA / row["audio"])} for row in map(json.loads, lines)]
        listing = tmp_path / "listing.jsonl"
        listing.write_text("".join(json.dumps(row) + "\n" for row in rows))
        main(
            ["evaluate", str(listing), "--split", "calibration", "--level", level, "--limit", limit, "--json"]
        )
        return json.loads(capsys.readouterr().out)

    return evaluate


def test_english_scores_follow_the_experts(evaluate):
    report = evaluate("speechocean762", "novice", "80")
    assert report["phone_pcc"] > 0.5
    assert report["sentence_pcc"] > 0.6


def test_a_southern_accent_is_heard(evaluate):
    assert evaluate("aishell3-accent", "advanced", "40")["marked_errors"]["all"]["caught"]["rate"] > 0.4


def test_most_ordinary_reciters_are_judged(evaluate):
    assert evaluate("quran-app-users", "novice", "10")["all_takes"]["refused"]["rate"] < 0.4
