"""Times make24.working beside a plain Python audit, and on ever longer texts.

PYTHONPATH=build/python python3 scripts/bench/working.py OUTPUTS.jsonl

Each row of the file has `cards`, `target` and a model's whole output as `answer`.
"""

from __future__ import annotations

import argparse
import ast
import json
import operator
import re
import time
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import Any

from measure import print_table

import make24

Row = dict[str, Any]
REPEATS = 3
SIDE = r"[\d(][\d+\-*/(). ]*"
CALCULATION = re.compile(rf"{SIDE}(?:= *-?{SIDE})*")
NUMBER = re.compile(r"\d+")
SIGNS = str.maketrans("×÷−", "*/-")
OPERATORS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def value_of(node: Any) -> Fraction:
    if isinstance(node, ast.Constant):
        return Fraction(node.value if isinstance(node.value, int) else str(node.value))
    if isinstance(node, ast.UnaryOp):
        return -value_of(node.operand)
    return OPERATORS[type(node.op)](value_of(node.left), value_of(node.right))


def plain_audit(text: str, cards: list[int], target: int) -> tuple[list[Any], Any]:
    """It knows no rounding, LaTeX or steps, so it is for timing only."""
    equations, first_solution = [], None
    for match in CALCULATION.finditer(text.translate(SIGNS)):
        sides = [side.strip() for side in match[0].rstrip(" .(").split("=")]
        if len(sides) == 1 and (first_solution or sides[0].isdigit()):
            continue
        try:
            values = [value_of(ast.parse(side, mode="eval").body) for side in sides]
        except (SyntaxError, ArithmeticError, AttributeError, KeyError, RecursionError, ValueError):
            continue
        if len(sides) > 1:
            equations.append((match[0], match.span(), len(set(values)) == 1))
        if not first_solution and values[0] == target:
            numbers = sorted(map(int, NUMBER.findall(sides[0])))
            first_solution = match.span() if numbers == sorted(cards) else None
    return equations, first_solution


def seconds(audit: Callable[..., object], rows: list[Row]) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.process_time()
        for row in rows:
            audit(row["answer"], row["cards"], row["target"])
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("outputs", type=Path)
    rows = [json.loads(line) for line in parser.parse_args().outputs.read_bytes().splitlines()]
    plain, ours = seconds(plain_audit, rows), seconds(make24.working, rows)
    print_table(
        ["outputs", "plain Python", "make24.working", "ratio"],
        [[f"{len(rows):,}", f"{plain:.3f} s", f"{ours:.3f} s", f"{plain / ours:.1f}"]],
    )

    # No solution is ever found for this hand, so none of the work is spared.
    longest = max((row["answer"] for row in rows), key=lambda text: text.count("="))
    table = []
    for megabytes in (0.1, 1, 10):
        size = int(megabytes * 1e6)
        text = (longest * (size // len(longest) + 1))[:size]
        took = seconds(make24.working, [{"answer": text, "cards": [1, 1, 1, 1], "target": 24}])
        table.append([f"{size:,}", f"{took:.4f} s", f"{took / size * 1e9:.0f}"])
    print()
    print_table(["characters", "make24.working", "ns a character"], table)


if __name__ == "__main__":
    main()
