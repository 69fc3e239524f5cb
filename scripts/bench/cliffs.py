"""Draws random requests across the rules and hand sizes, and lists the slowest.

The requests depend only on the seed. Each runs on one thread and is judged by its CPU time.
"""

from __future__ import annotations

import argparse
import random
import resource
import shlex
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from measure import print_table

from solver import BUILD

UNDECIDED = 3  # the exit status
PAST_THE_LIMIT = b"too many expressions to list"  # which the README states


def draw_cards(chance: random.Random, size: int) -> list[str]:
    largest = chance.choices([6, 13, 100, 10**4, 10**9], [2, 10, 4, 2, 1])[0]
    cards = [str(chance.randint(1, largest)) for _ in range(size)]
    if chance.random() < 0.15:
        cards[chance.randrange(size)] = chance.choice(["0", "-3", "1/2", "8/3"])
    return cards


def draw_target(chance: random.Random) -> str:
    target = str(chance.choice([24, chance.randint(0, 1000), chance.randint(1, 10**7)]))
    return chance.choices([target, f"-{target}", f"{target}/{chance.randint(2, 99)}"], [8, 1, 1])[0]


def draw_rules(chance: random.Random) -> list[str]:
    operators = "".join(chance.sample("+-*/", chance.randint(1, 3)))
    values = chance.choice(["nonnegative", "whole", "whole-or-zero", "integer"])
    flags = [
        (0.25, [f"--ops={operators}"]),
        (0.35, ["--values", values]),
        (0.25, ["--use", "some"]),
        (0.2, ["--keep-order"]),
        (0.1, ["--max-step", str(10 ** chance.randint(2, 6))]),
    ]
    return [word for share, words in flags if chance.random() < share for word in words]


def draw_request(chance: random.Random, most_cards: int) -> list[str]:
    cards = draw_cards(chance, chance.randint(min(4, most_cards), most_cards))
    target = f"--target={draw_target(chance)}"
    targets = ["--targets", f"1-{chance.choice([100, 1000])}"]
    question = chance.choice(
        [
            [target],
            [target, "--first"],
            [target, "--first", "--closest"],
            [target, "--first", "--order", "natural"],
            [target, "--limit", "10"],
            [target, "--count"],
            targets,
            [*targets, "--missing"],
        ]
    )
    return ["solve", *question, *draw_rules(chance), "--", *cards]


@dataclass(frozen=True)
class Timing:
    request: list[str]
    seconds: float
    result: Literal["", "undecided", "past the limit"]


def cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_request(program: Path, request: list[str], timeout: float) -> Timing:
    command = [str(program), request[0], "--threads", "1", "--timeout", str(timeout), *request[1:]]
    before = cpu_seconds_of_children()
    run = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    if run.returncode not in (0, 1, UNDECIDED):
        raise RuntimeError(f"{shlex.join(command)} failed: {run.stderr.decode()}")
    seconds = cpu_seconds_of_children() - before
    if run.returncode != UNDECIDED:
        return Timing(request, seconds, "")
    return Timing(
        request, seconds, "past the limit" if PAST_THE_LIMIT in run.stderr else "undecided"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=BUILD / "make24")
    parser.add_argument("--requests", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--most-cards", type=int, default=10)
    parser.add_argument("--timeout", type=float, default=5, help="seconds for each request")
    parser.add_argument("--top", type=int, default=15, help="how many to list")
    options = parser.parse_args()

    chance = random.Random(options.seed)
    requests = [draw_request(chance, options.most_cards) for _ in range(options.requests)]
    timings = [time_request(options.program, each, options.timeout) for each in requests]
    timings.sort(key=lambda timing: -timing.seconds)
    rows = [
        [f"{each.seconds:.2f}", each.result, shlex.join(each.request)]
        for each in timings[: options.top]
    ]
    print_table(["CPU s", "Result", "Request"], rows)
    seconds = [each.seconds for each in timings]
    results = [each.result for each in timings]
    print(
        f"\n{len(timings)} requests: median {1e3 * statistics.median(seconds):.0f} ms,"
        f" {sum(each > 1 for each in seconds)} over a second,"
        f" {results.count('past the limit')} past the limit for listing,"
        f" {results.count('undecided')} undecided"
    )


if __name__ == "__main__":
    main()
