"""The judge against real model outputs and the reference cases."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = Path(os.environ.get("MAKE24_SHARED", ROOT.parent / "shared"))

sys.path.append(str(ROOT / "tests" / "cases"))
from front_ends import FRONT_ENDS, assert_all_judge_rightly  # noqa: E402

pytestmark = pytest.mark.skipif(not SHARED.is_dir(), reason="the real answer files are not here")


def read_rows(path):
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def verify(program, *arguments, text=""):
    command = [program, "verify", "--json", "--exit-zero", *arguments]
    done = subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def graded(program, name):
    path = SHARED / "answers" / f"{name}.jsonl"
    return list(zip(read_rows(path), verify(program, path), strict=True))


@pytest.mark.parametrize("name", ["tree-of-thought", "reasoning-gym", "d1", "meta-prompting"])
def test_verdicts_agree_with_expected(program, name):
    rows = [(row, result) for row, result in graded(program, name) if row["expected"] is not None]
    assert rows
    assert [row["id"] for row, result in rows if row["expected"] != result["correct"]] == []


def test_the_published_count_of_tree_of_thoughts(program):
    rows = graded(program, "tree-of-thought")
    standard = [result["correct"] for row, result in rows if row["run"] == "standard"]
    assert (len(standard), sum(standard)) == (10_000, 734)


@pytest.mark.parametrize("front_end", FRONT_ENDS)
@pytest.mark.parametrize("name", ["cases", "written", "misjudged"])
def test_every_reference_case(program, front_end, name):
    assert_all_judge_rightly(program, front_end, SHARED / f"{name}.jsonl")
