"""Requests one flag away from the headline ones, each with its goal against the release."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from solver import one_to

MODEL_OUTPUTS = Path(__file__).resolve().parents[3] / "shared/answers/reasoning-gym.jsonl"


def whole_output(output: str) -> object:
    return output


def closest_value(output: str) -> object:
    closest = json.loads(output)["closest"]
    return closest["value"], closest["proven"]


def solvable_lines(output: str) -> object:
    return [json.loads(line)["solvable"] for line in output.splitlines()]


def line_count(output: str) -> object:
    return output.count("\n")


@dataclass(frozen=True)
class Goal:
    name: str
    arguments: str
    speedup: int
    result: Callable[[str], object] = whole_output  # what both builds must agree on
    release_arguments: str | None = None  # where the release has to be asked another way


def list_goals(scratch: Path) -> list[Goal]:
    each_target = scratch / "targets.txt"
    each_target.write_text("".join(f"{one_to(8)} -> {target}\n" for target in range(1, 7188)))

    def closest(name: str, puzzle: str, speedup: int) -> Goal:
        return Goal(f"closest, {name}", f"solve {puzzle} --closest --json", speedup, closest_value)

    goals = [
        closest("8 cards", "3 5 7 8 9 11 12 13 -t 1000003", 20),
        closest("9 cards", f"{one_to(9)} -t 38103", 30),
        closest("7 large cards", "1234 5678 9012 3456 7890 2345 6789", 20),
        Goal("13 cards in order", f"solve {one_to(13)} --keep-order -t 987653 --first", 10),
        Goal(
            "some of 9 large cards", "solve 1 2 4 11 34 152 1143 8285 98863 -t 657309 --use some", 5
        ),
        Goal("count for 8 cards", f"solve {one_to(8)} --count", 3),
        Goal(
            "7,187 targets",
            f"solve {one_to(8)} --use some --targets 1-7187 --json",
            100,
            solvable_lines,
            f"solve --from {each_target} --use some --first --json",
        ),
        Goal("census of 1,000 targets", "census -n 6 --targets 1-1000 --json", 10),
        Goal("census of 7 Countdown tiles", "census --rules countdown -n 7 --json", 3),
        Goal("deal 1,000,000", "deal --count 1000000 --seed 1", 10),
        Goal("no solution for 11 cards", f"solve {one_to(11)} -t 1765186 --json", 3),
    ]
    if MODEL_OUTPUTS.exists():
        outputs = scratch / "outputs.jsonl"
        outputs.write_bytes(MODEL_OUTPUTS.read_bytes() * 40)
        arguments = f"verify {outputs} --json --threads 1"
        goals.append(Goal("verify model outputs", arguments, 4, line_count))
    return goals


@dataclass(frozen=True)
class Record:
    """Work that is beyond the release."""

    name: str
    arguments: str
    output: str


def list_records() -> list[Record]:
    least_missing = {9: 38103, 10: 231051, 11: 1765186}  # OEIS A060315
    records = [
        Record(
            f"A060315 for {cards} cards",
            f"solve {one_to(cards)} --use some --targets 1-{least} --missing",
            f"{least}\n",
        )
        for cards, least in least_missing.items()
    ]
    twelve = Record("no solution for 12 cards", f"solve {one_to(12)} -t 10539427", "no solution\n")
    return [*records, twelve]
