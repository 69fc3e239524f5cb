"""Needs Dask, PyArrow and an installed make24, so .ci/packages runs it, not scripts/test."""

import json
import subprocess
import sys
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

import make24

EXAMPLE = Path(__file__).resolve().parents[2] / "docs" / "examples" / "score_with_dask.py"
ANSWERS = ["<answer>{}</answer>", "Answer: {} = 1", "{} + 1", "({}", "no solution", "", "-{}"]


def test_a_cluster_gives_the_totals_of_verify(program, tmp_path):
    puzzles = make24.deal(8000, seed=1, deck="1-30", targets="10-99", rate=False)
    rows = [
        {
            "completion": ANSWERS[index % len(ANSWERS)].format(puzzle.solution),
            "nums": puzzle.cards,
            "target": int(puzzle.target),
        }
        for index, puzzle in enumerate(puzzles)
    ]
    data, lines, summary = (tmp_path / name for name in ("data", "rows.jsonl", "summary.json"))
    data.mkdir()
    for part in range(8):
        pq.write_table(pa.Table.from_pylist(rows[part::8]), data / f"{part}.parquet")
    lines.write_text("".join(json.dumps(row) + "\n" for row in rows))

    totals = json.loads(subprocess.check_output([sys.executable, EXAMPLE, data], timeout=300))
    verify = [program, "verify", lines, "--summary", summary, "--exit-zero"]
    subprocess.run(verify, stdout=subprocess.DEVNULL, check=True)

    expected = json.loads(summary.read_text())["verdicts"]
    assert totals == {verdict: count for verdict, count in expected.items() if count}
    assert sum(totals.values()) == len(rows)
    assert len(totals) >= 6
