"""Times `make24 verify` beside the plain Python checker, from JSON Lines in to JSON Lines out.

python3 scripts/bench/verify.py [--program build/make24] [--rows 1000000] [--most-rows 10000000]
                                [--outputs FILE] [--against PROGRAM]

Then it times real model outputs, if there are any, beside another build if one is named.
"""

from __future__ import annotations

import argparse
import filecmp
import json
import os
import random
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from measure import Measurement, measure, print_table

HERE = Path(__file__).resolve().parent
SHAPES = (
    "(({} {} {}) {} {}) {} {}",
    "({} {} {}) {} ({} {} {})",
    "{} {} ({} {} {}) {} {}",
    "{} {} {} {} {} {} {}",
)
DISTINCT_ANSWERS = 50_000
MODEL_OUTPUTS = HERE.parents[2] / "shared/answers/reasoning-gym.jsonl"


def guess(chance: random.Random, cards: list[int]) -> str:
    a, b, c, d = chance.sample(cards, 4)
    x, y, z = chance.choices("+-*/", k=3)
    return chance.choice(SHAPES).format(a, x, b, y, c, z, d)


def solvable_hands(program: str) -> list[tuple[list[int], str]]:
    dealt = measure([program, "deal", "--count", "5000", "--seed", "1", "--json"]).output
    return [(row["cards"], row["solution"]) for row in map(json.loads, dealt.splitlines())]


def answers(program: str) -> Iterator[str]:
    """Three in ten are right, six have the right cards, and one has a wrong card."""
    chance = random.Random(24)
    for cards, solution in cycle(solvable_hands(program)):
        kind = chance.randrange(10)
        used = [cards[0] + 1, *cards[1:]] if kind == 9 else cards
        answer = solution if kind < 3 else guess(chance, used)
        yield json.dumps({"cards": cards, "target": 24, "answer": answer})[1:]


def write_rows(path: Path, pool: list[str], count: int) -> None:
    with path.open("w") as file:
        file.writelines(
            f'{{"id": {i}, {rest}\n' for i, rest in enumerate(islice(cycle(pool), count))
        )


def verdicts(results: Path) -> list[bool]:
    with results.open() as file:
        return [json.loads(line)["correct"] for line in islice(file, DISTINCT_ANSWERS)]


def compare(program: str, rows: int, most_rows: int, scratch: Path) -> None:
    source, theirs, one, two = (scratch / name for name in ("in", "python", "one", "two"))
    pool = list(islice(answers(program), DISTINCT_ANSWERS))

    def verify(threads: int, results: Path, repeats: int) -> Measurement:
        command = [program, "verify", "--json", "--threads", str(threads)]
        return measure(command, stdin=source, stdout=results, repeats=repeats)

    write_rows(source, pool, rows)
    baseline = [sys.executable, str(HERE / "baseline_checker.py")]
    python = measure(baseline, stdin=source, stdout=theirs)
    single, double = verify(1, one, 5), verify(2, two, 5)
    if verdicts(one) != verdicts(theirs):
        sys.exit("make24 and the baseline disagree")
    if not filecmp.cmp(one, two, shallow=False):
        sys.exit("two threads gave other results than one")
    write_rows(source, pool, most_rows)
    longest = verify(2, Path(os.devnull), 1)

    def row(name: str, count: int, run: Measurement, ratio: str, goal: str) -> list[str]:
        rate = f"{count / run.seconds:,.0f}"
        return [name, f"{count:,}", rate, f"{run.peak_mib:.1f}", ratio, goal]

    over_python = f"{python.seconds / single.seconds:.1f}x Python"
    over_single = f"{single.seconds / double.seconds:.2f}x one thread"
    print_table(
        ["Checker", "Rows", "Answers a second", "Peak MiB", "Ratio", "Goal"],
        [
            row("plain Python", rows, python, "", ""),
            row("verify, one thread", rows, single, over_python, "10x"),
            row("verify, two threads", rows, double, over_single, "1.6x"),
            row("the same, to /dev/null", most_rows, longest, "", "under 100 MiB"),
        ],
    )


def time_outputs(program: str, against: str | None, outputs: Path, scratch: Path) -> None:
    """The shorter file is there to show that memory does not grow with the rows."""
    source = scratch / "outputs"
    content = outputs.read_bytes()

    def verify(which: str) -> Measurement:
        command = [which, "verify", "--json", "--threads", "1"]
        return measure(command, stdin=source, stdout=Path(os.devnull), repeats=5)

    rows = []
    for copies in (4, 40):
        source.write_bytes(content * copies)
        megabytes = len(content) * copies / 1e6
        run = verify(program)
        ratio = f"{verify(against).seconds / run.seconds:.2f}x" if against else ""
        rate = f"{megabytes / run.seconds:,.0f}"
        rows.append([f"{megabytes:,.0f}", rate, f"{run.peak_mib:.1f}", ratio])
    print()
    print_table(["Model outputs, MB", "MB a second", "Peak MiB", "Ratio to the other build"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=str(HERE.parents[1] / "build" / "make24"))
    parser.add_argument("--rows", type=int, default=1_000_000, help="rows to time")
    parser.add_argument("--most-rows", type=int, default=10_000_000, help="rows for peak memory")
    parser.add_argument("--outputs", type=Path, default=MODEL_OUTPUTS, help="real model outputs")
    parser.add_argument("--against", help="another build, to time on the model outputs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        compare(options.program, options.rows, options.most_rows, Path(scratch))
        if options.outputs.exists():
            time_outputs(options.program, options.against, options.outputs, Path(scratch))


if __name__ == "__main__":
    main()
