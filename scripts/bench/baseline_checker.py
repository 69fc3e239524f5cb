"""The plain Python checker that the benchmarks compare with: json.loads, a regex and eval.

It is the usual way to score these puzzles, and has the usual faults: it computes in floating point
and lets `**` and `//` through. Use it for timing only.

    python3 scripts/bench/baseline_checker.py < answers.jsonl > results.jsonl
"""

import json
import re
import sys
from collections.abc import Mapping, Sequence
from typing import Any

TAG = re.compile(r"<answer>(.*?)</answer>", re.DOTALL)
NUMBER = re.compile(r"\d+")
ARITHMETIC = re.compile(r"[\d+\-*/() ]+")


def is_correct(expression: str, cards: Sequence[int], target: float) -> bool:
    if not ARITHMETIC.fullmatch(expression):
        return False
    if sorted(map(int, NUMBER.findall(expression))) != sorted(cards):
        return False
    try:
        return bool(abs(eval(expression, {"__builtins__": {}}) - target) < 1e-6)
    except (ArithmeticError, SyntaxError, TypeError):
        return False


def compute_score(solution_str: str, ground_truth: Mapping[str, Any]) -> float:
    """0 with no <answer> tag, 0.1 for a wrong answer in one, and 1 for a right one."""
    tagged = TAG.findall(solution_str)
    if not tagged:
        return 0.0
    right = is_correct(tagged[-1].strip(), ground_truth["numbers"], ground_truth["target"])
    return 1.0 if right else 0.1


def main() -> None:
    for number, line in enumerate(sys.stdin, start=1):
        row = json.loads(line)
        tagged = TAG.findall(row["answer"])
        answer = (tagged[-1] if tagged else row["answer"]).strip()
        correct = is_correct(answer, row["cards"], row["target"])
        result = {"line": number, "id": row["id"], "correct": correct, "answer": answer}
        sys.stdout.write(json.dumps(result) + "\n")


if __name__ == "__main__":
    main()
