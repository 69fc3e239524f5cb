"""Times the solver beside a baseline, and checks the figures that are too slow for the tests.

The baseline is any program that takes `census N`, `countdown` and `solve TARGET CARD...`.
"""

from __future__ import annotations

import argparse
import itertools
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from measure import measure, print_table

BUILD = Path(__file__).resolve().parents[2] / "build"
COUNTDOWN_TILES = [*range(1, 11), *range(1, 11), 25, 50, 75, 100]


@dataclass(frozen=True)
class Work:
    name: str
    arguments: str
    baseline: str
    goal: str
    repeats: int
    is_right: Callable[[str], bool]


def one_to(last: int) -> str:
    return " ".join(map(str, range(1, last + 1)))


def has(field: str, value: object) -> Callable[[str], bool]:
    return lambda output: bool(json.loads(output)[field] == value)


def list_work(scratch: Path) -> list[Work]:
    hands = scratch / "hands.txt"
    every_hand = itertools.combinations_with_replacement(range(1, 14), 4)
    hands.write_text("".join(" ".join(map(str, hand)) + "\n" for hand in every_hand))

    def unmakeable(last: int, target: int, goal: str, repeats: int) -> Work:
        return Work(
            f"cards 1 to {last}, target {target}",
            f"solve {one_to(last)} -t {target} --json",
            f"solve {target} {one_to(last)}",
            goal,
            repeats,
            has("solvable", False),
        )

    def worksheet(level: str, goal: str) -> Work:
        return Work(
            f"{level} worksheet of 7 cards",
            f"worksheet -n 7 --level {level} --seed 1",
            "countdown",
            goal,
            3,
            lambda page: page.count('"hand"') >= 12,
        )

    deal = "deal --count 100000 -n 4 --deck 1-100 --targets 10-100 --seed 1"
    return [
        Work(
            "Countdown census",
            "census --rules countdown --targets 101-999 --json",
            "countdown",
            "10x",
            3,
            lambda output: (
                json.loads(output) == {"hands": 13243, "puzzles": 11905457, "solvable": 10858746}
            ),
        ),
        Work(
            "census of 6 cards", "census -n 6 --json", "census 6", "4x", 9, has("solvable", 18554)
        ),
        unmakeable(9, 38103, "5x, 1 GiB", 3),
        unmakeable(10, 231051, "5x, 6 GiB", 1),
        Work(
            "all solutions of 1,820 hands",
            f"solve --from {hands}",
            "census 4",
            "1x",
            101,
            lambda output: output.count("\n") - output.count("no solution") == 4078,
        ),
        Work("deal 100,000", deal, "countdown", "1x", 3, lambda out: out.count("\n") == 100_000),
        Work(
            "deal 100,000 as JSON",
            f"{deal} --json",
            "countdown",
            "1x",
            3,
            lambda output: output.count('"solvable":true') == 100_000,
        ),
        Work(
            "deal 50,000 of 3 cards, to 1000",
            "deal -n 3 --deck 1-100 --targets 1-1000 --count 50000 --seed 1",
            "countdown",
            "5x",
            3,
            lambda output: output.count("\n") == 50_000,
        ),
        worksheet("mixed", "10x"),
        worksheet("expert", "5x"),
        Work(
            "count the solutions of 8 cards",
            "solve 2 3 4 5 6 7 8 9 --count --json",
            "countdown",
            "5x",
            3,
            has("count", 550151),
        ),
    ]


def time_work(work: Work, program: str, baseline: str | None) -> list[str]:
    command = [program, *work.arguments.split()]
    ours = measure(command, repeats=work.repeats)
    alone = measure([*command, "--threads", "1"], repeats=work.repeats)
    if not work.is_right(ours.output) or alone.output != ours.output:
        sys.exit(f"wrong result from: make24 {work.arguments}")
    row = [work.name, f"{ours.seconds:.3g}", f"{ours.peak_mib:.0f}", f"{alone.seconds:.3g}"]
    if baseline:
        theirs = measure([baseline, *work.baseline.split()], repeats=work.repeats)
        ratios = [f"{theirs.seconds / run.seconds:.1f}x" for run in (ours, alone)]
        row += [f"{theirs.seconds:.3g}", f"{theirs.peak_mib:.0f}", *ratios, work.goal]
    return row


def wall_time(command: Sequence[object]) -> float:
    start = time.perf_counter()
    status = subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL, check=False)
    if status.returncode not in (0, 1):
        sys.exit(f"undecided or failed: {command}")
    return time.perf_counter() - start


def list_puzzles() -> dict[str, Callable[[], list[object]]]:
    """Each function draws the arguments of one `solve`."""
    chance = random.Random(24)

    def classic(size: int) -> Callable[[], list[object]]:
        return lambda: ["--first", *chance.choices(range(1, 14), k=size)]

    def countdown(flag: str) -> Callable[[], list[object]]:
        return lambda: [
            *(flag, "--rules", "countdown", "-t", chance.randint(101, 999)),
            *chance.sample(COUNTDOWN_TILES, 6),
        ]

    puzzles = {f"--first, {size} cards": classic(size) for size in (4, 5, 6, 7, 8, 10, 14, 20)}
    return puzzles | {f"Countdown {flag}": countdown(flag) for flag in ("--first", "--closest")}


def time_first_solutions(program: str) -> list[list[str]]:
    rows = []
    for name, puzzle in list_puzzles().items():
        # In turns, so that both see the same machine.
        pairs = [
            (wall_time([program, "solve", *puzzle()]), wall_time([program, "--version"]))
            for _ in range(101)
        ]
        solving, starting = (statistics.median(times) for times in zip(*pairs))
        ratio = f"{solving / starting:.2f}x"
        rows.append([name, f"{solving * 1e3:.2f}", f"{starting * 1e3:.2f}", ratio, "2x at most"])
    return rows


def check_slow_figures(program: str) -> None:
    def run(*arguments: str) -> str:
        return subprocess.run([program, *arguments], capture_output=True, text=True).stdout

    if json.loads(run("census", "-n", "7", "--json")) != {
        "hands": 50388,
        "puzzles": 50388,
        "solvable": 50386,
    }:
        sys.exit("wrong census of 7 cards")
    for last, target in ((9, "38102"), (10, "231050")):
        solution = run("solve", one_to(last), "-t", target, "--first").strip()
        if not run("check", solution, "--cards", one_to(last), "-t", target).startswith("correct"):
            sys.exit(f"cards 1 to {last} should make {target}")
    subprocess.run([BUILD / "tests" / "test_solver", "[slow]"], check=True, stdout=sys.stderr)
    print("The slow figures are right.")


def read_options(description: str | None) -> argparse.Namespace:
    """scripts/bench/run gives the same arguments to each of the solver's benchmarks."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--program", default=str(BUILD / "make24"))
    parser.add_argument("--baseline", help="the program to compare with")
    parser.add_argument("--quick", action="store_true", help="leave out whatever takes a minute")
    return parser.parse_args()


def main() -> None:
    options = read_options(__doc__)

    with tempfile.TemporaryDirectory() as scratch:
        rows = [
            time_work(work, options.program, options.baseline)
            for work in list_work(Path(scratch))
            if work.repeats > 1 or not options.quick
        ]
    header = ["Work", "Seconds", "MiB", "One thread"]
    if options.baseline:
        header += ["Baseline", "Its MiB", "Ratio", "One thread", "Goal"]
    print_table(header, rows)
    print()
    print_table(
        ["One puzzle", "Median ms", "--version", "Ratio", "Goal"],
        time_first_solutions(options.program),
    )
    if not options.quick:
        print()
        check_slow_figures(options.program)


if __name__ == "__main__":
    main()
