"""Times the Python module against the plain Python checker, on the same answers in one process.

PYTHONPATH=build/python /usr/bin/python3 scripts/bench/python_calls.py    # after scripts/test
"""

from __future__ import annotations

import argparse
import itertools
import json
import random
import time
from collections.abc import Callable, Sequence
from typing import Any

import baseline_checker
from measure import print_table

import make24

REASONING = (
    "<think>" + "Let me try 7 * 4 = 28, and 28 - 5 = 23. That is too small.\n" * 16 + "</think>\n"
)
ROUNDS = 7
GOALS = {"compute_score": "5x", "check_many": "10x"}


def make_answers(count: int) -> tuple[list[str], list[dict[str, Any]]]:
    """Right answers, wrong values and wrong cards in equal parts, in a random order."""
    puzzles = make24.deal(count, seed=1, deck="1-100", targets="10-100", rate=False)
    rng = random.Random(1)
    answers, truths = [], []
    for puzzle in puzzles:
        cards, target = list(puzzle.cards), int(puzzle.target)
        fault = rng.choice(("none", "value", "cards"))
        cards[0] += fault == "cards"
        target += fault == "value"
        answers.append(f"<answer>{puzzle.solution}</answer>")
        truths.append({"numbers": cards, "target": target})
    return answers, truths


def best_times(*works: Callable[[], object]) -> list[float]:
    """The works take turns, so that a busy moment falls on all alike."""
    best = [float("inf")] * len(works)
    for _, (index, work) in itertools.product(range(ROUNDS), enumerate(works)):
        start = time.perf_counter()
        work()
        best[index] = min(best[index], time.perf_counter() - start)
    return best


def time_calls(texts: Sequence[str], truths: Sequence[dict[str, Any]]) -> dict[str, float]:
    """Microseconds for one answer."""
    hands = [truth["numbers"] for truth in truths]
    targets = [truth["target"] for truth in truths]

    def plain() -> list[float]:
        return list(map(baseline_checker.compute_score, texts, truths))

    def one_by_one() -> list[float]:
        return list(map(make24.rewards.compute_score, texts, truths))

    def together() -> list[make24.Judgement]:
        return make24.check_many(texts, hands, targets)

    scores = plain()
    if one_by_one() != scores or [r.correct for r in together()] != [s == 1 for s in scores]:
        raise SystemExit("make24 and the baseline disagree")
    times = best_times(plain, one_by_one, together)
    return {call: 1e6 * t / len(texts) for call, t in zip(("baseline", *GOALS), times)}


def compare(kind: str, micros: dict[str, float]) -> list[list[str]]:
    plain = micros["baseline"]
    return [
        [call, kind, f"{plain:.2f}", f"{micros[call]:.2f}", f"{plain / micros[call]:.1f}x", goal]
        for call, goal in GOALS.items()
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=50_000)
    parser.add_argument("--json", action="store_true", help="print only the times, as JSON")
    options = parser.parse_args()
    answers, truths = make_answers(options.answers)
    times = {
        "a tag alone": time_calls(answers, truths),
        "1 kB of reasoning first": time_calls([REASONING + answer for answer in answers], truths),
    }
    if options.json:
        print(json.dumps(times))
        return
    print_table(
        ["Call", "Text", "Baseline, µs", "make24, µs", "Ratio", "Goal"],
        [row for kind, micros in times.items() for row in compare(kind, micros)],
    )


if __name__ == "__main__":
    main()
