"""Times tracing beside judging, on four-card answers.

PYTHONPATH=build/python python3 scripts/bench/tracing.py [--program build/make24] [--rows 100000]
"""

from __future__ import annotations

import argparse
import ast
import json
import tempfile
import time
from collections.abc import Callable
from fractions import Fraction
from itertools import islice
from pathlib import Path
from typing import Any

from measure import measure, print_table

import make24
from verify import answers

Row = dict[str, Any]
REPEATS = 3
SYMBOLS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}


def with_claim(row: Row) -> Row:
    return {**row, "answer": row["answer"] + " = 24"}


def as_step_list(row: Row) -> Row:
    """Works from the innermost operation outward, so each line has two operands."""

    def work_out(node: Any) -> str:
        if isinstance(node, ast.Constant):
            return str(node.value)
        step = f"{work_out(node.left)} {SYMBOLS[type(node.op)]} {work_out(node.right)}"
        try:
            value = make24.evaluate(step)
        except ValueError:  # a division by zero, which is then claimed to be 0
            value = Fraction(0)
        lines.append(f"{step} = {value}")
        return str(value) if value >= 0 and value.denominator == 1 else f"({value})"

    lines: list[str] = []
    work_out(ast.parse(row["answer"], mode="eval").body)
    return {**row, "answer": "\n".join(lines)}


def command_seconds(program: str, rows: list[Row]) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        source, results = Path(folder, "answers.jsonl"), Path(folder, "results.jsonl")
        source.write_text("".join(json.dumps(row) + "\n" for row in rows))
        command = [program, "verify", str(source), "--json", "--threads", "1"]
        return [
            measure(command + flags, stdout=results, repeats=REPEATS).seconds
            for flags in ([], ["--trace"])
        ]


def python_seconds(call: Callable[..., object], rows: list[Row]) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        for row in rows:
            call(row["answer"], row["cards"])
        times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=str(Path(__file__).parents[2] / "build/make24"))
    parser.add_argument("--rows", type=int, default=100_000)
    options = parser.parse_args()
    rows = [json.loads("{" + row) for row in islice(answers(options.program), options.rows)]
    table = []
    for name, given in {
        "expressions": rows,
        "equations": list(map(with_claim, rows)),
        "step lists": list(map(as_step_list, rows)),
    }.items():
        for front_end, (judging, tracing) in {
            "verify --json": command_seconds(options.program, given),
            "Python": [python_seconds(call, given) for call in (make24.check, make24.trace)],
        }.items():
            figures = [f"{judging:.3f} s", f"{tracing:.3f} s", f"{tracing / judging:.1f}"]
            table.append([name, front_end, *figures])
    print_table([f"{len(rows):,} answers", "through", "judging", "tracing", "ratio"], table)


if __name__ == "__main__":
    main()
