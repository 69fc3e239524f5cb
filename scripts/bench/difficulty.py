"""Fits the difficulty formula to half of the human solve rates, and tests it on the other half.

The file is `24.csv` of princeton-nlp/tree-of-thought-llm; its figures are those of 4nums.com.
"""

from __future__ import annotations

import argparse
import csv
import itertools
import json
import math
import statistics
import subprocess
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

Hand = tuple[int, ...]
Tree = tuple[int, int]  # the product of its results' heights, and its real divisions


def rows_from(program: str, arguments: str, text: str = "") -> list[Any]:
    command = [program, *arguments.split(), "--json"]
    output = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def describe_tree(steps: Sequence[str]) -> Tree:
    heights, divisions = 1, 0
    for step in steps:
        left, operator, right, _, result = step.split()
        heights *= Fraction(result).numerator + Fraction(result).denominator
        divisions += operator == "/" and right not in ("1", left)
    return heights, divisions


def count_orders(hand: Hand) -> float:
    return math.factorial(len(hand)) / math.prod(map(math.factorial, Counter(hand).values()))


def ranks(values: Sequence[float]) -> list[float]:
    places: dict[float, list[int]] = {}
    for place, value in enumerate(sorted(values)):
        places.setdefault(value, []).append(place)
    return [statistics.fmean(places[value]) for value in values]


def spearman(score: dict[Hand, float], failure: dict[Hand, float], hands: Sequence[Hand]) -> float:
    x, y = (ranks([values[hand] for hand in hands]) for values in (score, failure))
    middle = (len(hands) - 1) / 2
    spreads = math.prod(sum((rank - middle) ** 2 for rank in each) for each in (x, y))
    return sum((a - middle) * (b - middle) for a, b in zip(x, y)) / math.sqrt(spreads)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rates", type=Path, help="the CSV file of solve rates")
    parser.add_argument("--program", default=str(Path(__file__).parents[2] / "build" / "make24"))
    options = parser.parse_args()

    with options.rates.open(encoding="utf-8") as file:
        failure = {
            tuple(map(int, row["Puzzles"].split())): 100 - float(row["Solved rate"].rstrip("%"))
            for row in csv.DictReader(file)
        }
    hands = sorted(failure)
    fitting, held_out = hands[0::2], hands[1::2]

    listing = "solve --from - --distinct trees --values nonnegative --steps"
    text = "".join(" ".join(map(str, hand)) + "\n" for hand in hands)
    trees = {
        tuple(row["cards"]): [describe_tree(steps) for steps in row["steps"]]
        for row in rows_from(options.program, listing, text)
    }

    def formula(power: float, division: float) -> dict[Hand, float]:
        return {
            hand: count_orders(hand) / sum(size**-power * division**count for size, count in each)
            for hand, each in trees.items()
        }

    grid = itertools.product((0, 1 / 4, 1 / 2, 3 / 4, 1), (1, 1 / 2, 1 / 3, 1 / 4, 1 / 8))
    power, division = max(grid, key=lambda point: spearman(formula(*point), failure, fitting))
    print(f"best on the fitting half: height^-{power:.2f}, division {division:.2f}")

    dealt = rows_from(options.program, f"deal --unique --count {len(hands)}")
    shipped = {tuple(row["cards"]): row["difficulty"] for row in dealt}
    for name, score in (("trees per order", formula(0, 1)), ("make24's difficulty", shipped)):
        fit, test = (spearman(score, failure, half) for half in (fitting, held_out))
        print(f"{name}: Spearman {fit:.3f} on the fitting half, {test:.3f} on the other")


if __name__ == "__main__":
    main()
