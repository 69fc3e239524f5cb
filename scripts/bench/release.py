"""Times every row of the other benchmarks on this build and on the release, in turns.

A ratio above 1 means that this build is slower. The noise is the ratio that the same method gives
between the release's odd and even runs. A second table has the requests of goals.py, which take the
release minutes in all, and a third those that it cannot finish.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

from goals import Goal, list_goals, list_records
from measure import Measurement, measure, print_table

import solver
import verify

HERE = Path(__file__).resolve().parent

Result = TypeVar("Result")
Builds = tuple[Path, Path]  # the release, then this build
Rows = Iterator[list[str]]


def in_turns(builds: Builds, turns: int, run: Callable[[Path, int], Result]) -> list[list[Result]]:
    """The results of each build. They swap places, so that neither gains from running second."""
    results: list[list[Result]] = [[], []]
    for turn in range(turns):
        for index in (0, 1) if turn % 4 < 2 else (1, 0):
            results[index].append(run(builds[index], turn))
    return results


def compare(
    name: str,
    times: Sequence[Sequence[float]],
    typical: Callable[[Sequence[float]], float] = min,
    memory: Sequence[str] = ("", ""),
) -> list[str]:
    old, new = map(typical, times)
    halves = typical(times[0][::2]), typical(times[0][1::2])
    noise = max(halves) / min(halves)
    return [name, f"{old:.3g}", f"{new:.3g}", f"{new / old:.2f}", f"{noise:.2f}", *memory]


def compare_processes(name: str, runs: list[list[Measurement]]) -> list[str]:
    memory = [f"{max(run.peak_mib for run in each):.0f}" for each in runs]
    return compare(f"{name}, s", [[run.seconds for run in each] for each in runs], memory=memory)


def solve(work: solver.Work, flags: list[str], build: Path, _: int) -> Measurement:
    run = measure([str(build / "make24"), *work.arguments.split(), *flags])
    if not work.is_right(run.output):
        sys.exit(f"wrong result from: {build}/make24 {work.arguments}")
    return run


def solver_rows(builds: Builds, quick: bool, scratch: Path) -> Rows:
    for work in solver.list_work(scratch):
        if quick and work.repeats == 1:
            continue
        turns = max(2, work.repeats * 2 // 3) if quick else 2 * work.repeats
        for suffix, flags in (("", []), (", one thread", ["--threads", "1"])):
            runs = in_turns(builds, turns, partial(solve, work, flags))
            yield compare_processes(work.name + suffix, runs)


def milliseconds(calls: list[list[object]], build: Path, turn: int) -> float:
    return 1e3 * solver.wall_time([build / "make24", *calls[turn]])


def one_puzzle_rows(builds: Builds) -> Rows:
    turns = 101
    rows: dict[str, list[list[object]]] = {"--version": [["--version"]] * turns}
    for name, puzzle in solver.list_puzzles().items():
        rows[name] = [["solve", *puzzle()] for _ in range(turns)]
    for name, calls in rows.items():
        times = in_turns(builds, turns, partial(milliseconds, calls))
        yield compare(f"{name}, median ms", times, statistics.median)


def judge(source: Path, results: Path, threads: int, build: Path, _: int) -> Measurement:
    command = [str(build / "make24"), "verify", "--json", "--threads", str(threads)]
    return measure(command, stdin=source, stdout=results)


def verify_rows(builds: Builds, quick: bool, scratch: Path) -> Rows:
    source, results = scratch / "answers", scratch / "results"
    pool = list(islice(verify.answers(str(builds[0] / "make24")), verify.DISTINCT_ANSWERS))
    rows = 300_000 if quick else 1_000_000
    verify.write_rows(source, pool, rows)
    verdicts = []
    for build in builds:
        judge(source, results, 2, build, 0)
        verdicts.append(verify.verdicts(results))
    if verdicts[0] != verdicts[1]:
        sys.exit("this build and the release disagree")
    for name, threads in (("one thread", 1), ("two threads", 2)):
        runs = in_turns(builds, 6, partial(judge, source, results, threads))
        yield compare_processes(f"verify {rows:,}, {name}", runs)
    if not quick:
        verify.write_rows(source, pool, 10 * rows)
        runs = in_turns(builds, 2, partial(judge, source, Path(os.devnull), 2))
        yield compare_processes(f"verify {10 * rows:,} to /dev/null", runs)


def python_rows(builds: Builds, quick: bool) -> Rows:
    def time_calls(build: Path, _: int) -> dict[str, dict[str, float]]:
        command = [sys.executable, "-B", str(HERE / "python_calls.py"), "--json"]
        command += ["--answers", "10000" if quick else "50000"]
        environment = os.environ | {"PYTHONPATH": str(build / "python")}
        return dict(json.loads(subprocess.check_output(command, env=environment)))

    runs = in_turns(builds, 2 if quick else 4, time_calls)
    for kind, calls in runs[0][0].items():
        for call in calls:
            if call != "baseline":
                times = [[run[kind][call] for run in each] for each in runs]
                yield compare(f"{call}, {kind}, µs", times)


def goal_row(builds: Builds, goal: Goal) -> list[str]:
    """The release runs once, between two runs of this build, as it is slow enough to be steady."""
    command = [str(builds[1] / "make24"), *goal.arguments.split()]
    first = measure(command)
    old = measure([str(builds[0] / "make24"), *(goal.release_arguments or goal.arguments).split()])
    new = min(first, measure(command), key=lambda run: run.seconds)
    if (goal.result(old.output), old.status) != (goal.result(new.output), new.status):
        sys.exit(f"this build and the release disagree on: make24 {goal.arguments}")
    times = [f"{run.seconds:.3g}" for run in (old, new)]
    memory = [f"{run.peak_mib:.0f}" for run in (old, new)]
    return [goal.name, *times, f"{old.seconds / new.seconds:.1f}x", f"{goal.speedup}x", *memory]


def record_rows(build: Path, only: re.Pattern[str]) -> Rows:
    for record in list_records():
        if not only.search(record.name):
            continue
        run = measure([str(build / "make24"), *record.arguments.split()])
        if run.output != record.output:
            sys.exit(f"wrong result from: make24 {record.arguments}")
        yield [record.name, f"{run.seconds:.3g}", f"{run.peak_mib:.0f}"]


def print_usual_rows(builds: Builds, quick: bool, scratch: Path) -> None:
    rows = [
        *solver_rows(builds, quick, scratch),
        *one_puzzle_rows(builds),
        *verify_rows(builds, quick, scratch),
        *python_rows(builds, quick),
    ]
    print_table(["Work", "Release", "Now", "Ratio", "Noise", "Release MiB", "Now MiB"], rows)


def print_goals(builds: Builds, only: re.Pattern[str], scratch: Path) -> None:
    goals = [goal_row(builds, goal) for goal in list_goals(scratch) if only.search(goal.name)]
    if goals:
        header = ["Work", "Release s", "Now s", "Faster", "Goal", "Release MiB", "Now MiB"]
        print_table(header, goals)
        print(flush=True)
    records = list(record_rows(builds[1], only))
    if records:
        print_table(["Work", "s", "MiB"], records)
    if not goals and not records:
        names = [each.name for each in list_goals(scratch)] + [each.name for each in list_records()]
        sys.exit(f"--only {only.pattern} matches none of: " + "; ".join(names))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="the release's build folder")
    parser.add_argument("--build", type=Path, default=solver.BUILD)
    parser.add_argument("--quick", action="store_true", help="fewer turns, and no slowest work")
    parser.add_argument(
        "--only",
        type=re.compile,
        metavar="REGEX",
        help="just the rows of goals.py with such a name",
    )
    options = parser.parse_args()
    builds = (options.release, options.build)
    with tempfile.TemporaryDirectory() as scratch:
        if not options.only:
            print_usual_rows(builds, options.quick, Path(scratch))
            print(flush=True)
        if options.only or not options.quick:
            print_goals(builds, options.only or re.compile(""), Path(scratch))


if __name__ == "__main__":
    main()
