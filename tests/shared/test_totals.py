"""The published figures of real answer files."""

import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
ANSWERS = Path(os.environ.get("MAKE24_SHARED", ROOT.parent / "shared")) / "answers"

pytestmark = pytest.mark.skipif(not ANSWERS.is_dir(), reason="the real answer files are not here")


@pytest.fixture
def verify(program, tmp_path):
    def run(name, *flags):
        summary = tmp_path / "summary.json"
        command = [program, "verify", name, "--summary", summary, *flags]
        done = subprocess.run(command, cwd=ANSWERS, capture_output=True, text=True, check=False)
        assert done.returncode == 1, done.stderr
        return done.stdout, json.loads(summary.read_text())

    return run


def test_the_audit_lists_the_answers_accepted_with_the_wrong_cards(verify):
    with (ANSWERS / "reasoning-gym.jsonl").open(encoding="utf-8") as file:
        rows = enumerate(map(json.loads, file), start=1)
        accepted = [line for line, row in rows if row["label"] and row["expected"] is False]
    listing, summary = verify("reasoning-gym.jsonl", "--audit", "label")
    lines = listing.splitlines()
    assert [int(line.split(":")[1]) for line in lines if ": wrong_cards: " in line] == accepted
    assert summary["wrongly_accepted"] == len(accepted) == 56
    # Its scorer also rejected right answers, and those are listed too.
    assert summary["disagreements"] == len(lines) == 56 + summary["wrongly_rejected"]


def test_pass_at_k_of_tree_of_thoughts(verify):
    _, summary = verify("tree-of-thought.jsonl", "--group-by", "run", "--pass-at", "1,100")
    standard, search = summary["groups"]["standard"], summary["groups"]["tree-search"]
    assert (standard["answers"], standard["correct"], standard["puzzles"]) == (10_000, 734, 100)
    assert standard["pass_at"] == {"1": 0.0734, "100": 0.33}
    assert search["pass_at"]["100"] is None
