"""`verify` against the reference files. Each is read rightly, or else asked about."""

import csv
import json
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FILES = Path(os.environ.get("MAKE24_SHARED", ROOT.parent / "shared")) / "files.jsonl"
LINES = FILES.read_text(encoding="utf-8").splitlines() if FILES.exists() else []
CASES = [json.loads(line) for line in LINES]


def read_totals(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    # Any row after the pupils' sums up a question, and has no total of its own.
    totals = [(row[0], row[header.index("Total")]) for row in rows]
    return [(name, int(total)) for name, total in totals if total.isdigit()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_a_file_is_read_rightly_or_asked_about(program, tmp_path, case):
    for name, text in {case["name"]: case["text"], **case.get("other_files", {})}.items():
        (tmp_path / name).write_bytes(text.encode(case.get("encoding", "utf-8")))
    marks = tmp_path / "marks.csv"
    flags = [*case["flags"], *(["--marks", marks] if "totals" in case else [])]
    done = subprocess.run(
        [program, "verify", case["name"], "--json", *flags],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    verdicts = [json.loads(line)["verdict"] for line in done.stdout.splitlines()]

    if case["may_ask"] and not verdicts:
        assert (done.returncode, marks.exists()) == (2, False)
        assert re.search(r"--[a-z]", done.stderr), "the question names no flag"
    elif "verdicts" in case:
        assert verdicts == case["verdicts"], done.stderr
    elif "rows" in case["totals"]:
        assert len(read_totals(marks)) == case["totals"]["rows"]
    else:
        assert sorted(read_totals(marks)) == sorted(case["totals"].items())
