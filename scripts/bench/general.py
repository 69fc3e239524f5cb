"""Times the general search beside a baseline, and checks its figures that are too slow for tests.

The baseline is any program that takes `countdown`.
"""

from __future__ import annotations

import json
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass

from measure import measure, print_table

from solver import read_options

IN_ORDER = "solve 1 2 3 4 5 6 7 8 9 --keep-order --targets 1-11111 --missing"


@dataclass(frozen=True)
class Work:
    name: str
    arguments: str
    goal: str
    repeats: int
    lines: int
    marker: str  # the output must hold it


WORK = [
    Work("the four-fours table", "solve --rules four-fours", "0.01x", 21, 100, "73: no solution"),
    Work(
        "census with power, sqrt and factorial",
        "census --allow power,sqrt,factorial --json",
        "0.3x",
        9,
        1,
        '"solvable":1807',
    ),
    Work(
        "1 to 9 in order, missing from 1-11111",
        f"{IN_ORDER} --allow power,join,negation",
        "0.5x, 1 GiB",
        3,
        1,
        "10958\n",
    ),
]


def time_work(work: Work, program: str, baseline: float | None) -> list[str]:
    command = [program, *work.arguments.split()]
    ours = measure(command, repeats=work.repeats)
    alone = measure([*command, "--threads", "1"], repeats=work.repeats)
    is_right = ours.output.count("\n") == work.lines and work.marker in ours.output
    if not is_right or alone.output != ours.output:
        sys.exit(f"wrong result from: make24 {work.arguments}")
    row = [work.name, f"{ours.seconds:.3g}", f"{ours.peak_mib:.0f}", f"{alone.seconds:.3g}"]
    if baseline:
        row += [f"{baseline:.3g}", f"{ours.seconds / baseline:.2g}x", work.goal]
    return row


def run(program: str, arguments: str, text: str = "") -> list[str]:
    command = [program, *arguments.split()]
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1):
        sys.exit(f"undecided or failed: make24 {arguments}: {done.stderr}")
    return done.stdout.splitlines()


def count_friedman_numbers(program: str) -> list[int]:
    """Of 2 to 5 digits. A number spells itself, so it needs a solution besides that one."""
    # Numbers with the same digits stand together, because they share the search's tables.
    numbers = sorted(map(str, range(10, 100_000)), key=sorted)
    puzzles = "".join(f"{' '.join(number)} -> {number}\n" for number in numbers)
    rows = run(program, "solve --from - --allow power,join,negation --limit 2 --json", puzzles)
    found = Counter(len(row["cards"]) for row in map(json.loads, rows) if row["count"] > 1)
    return [found[digits] for digits in range(2, 6)]


def least_missing(program: str, last: int, limit: int) -> int:
    cards = " ".join(map(str, range(1, last + 1)))
    flags = f"--use some --allow power --targets 1-{limit} --missing"
    return int(run(program, f"solve {cards} {flags}")[0])


def check_slow_figures(program: str) -> None:
    joined = run(program, f"{IN_ORDER} --allow join")
    figures = [
        ("1 to 9 in order with join", [len(joined), int(joined[0])], [93, 6964]),
        (
            "OEIS A071794",
            [least_missing(program, last, 10_000 if last == 7 else 1000) for last in range(1, 8)],
            [2, 4, 11, 34, 178, 926, 9434],
        ),
        ("OEIS A036057", count_friedman_numbers(program), [1, 13, 58, 772]),
    ]
    for name, found, expected in figures:
        if found != expected:
            sys.exit(f"{name}: {found}, not {expected}")
    print("The slow figures of the general search are right.")


def main() -> None:
    options = read_options(__doc__)

    header = ["Work", "Seconds", "MiB", "One thread"]
    baseline = None
    if options.baseline:
        baseline = measure([options.baseline, "countdown"], repeats=3).seconds
        header += ["Baseline's countdown", "Ratio", "At most"]
    print_table(header, [time_work(work, options.program, baseline) for work in WORK])
    if not options.quick:
        print()
        check_slow_figures(options.program)


if __name__ == "__main__":
    main()
