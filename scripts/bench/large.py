"""Requests that take seconds, one flag away from the headline ones."""

from __future__ import annotations

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path

from measure import measure, print_table

from solver import BUILD, one_to


@dataclass(frozen=True)
class Request:
    arguments: str
    shows: str  # a part of the right output
    is_slow: bool = False


def least_missing(hand: str, least: int) -> Request:
    return Request(f"solve {hand} --targets 1-10000000 --missing --first", f"{least}\n")


# The other requests are also shown as multiples of this one, which rules out a target of ten cards.
YARDSTICK = Request(f"solve {one_to(10)} -t 231051", "no solution")

REQUESTS = [
    YARDSTICK,
    Request("solve 3 5 7 8 9 11 12 13 -t 1000003 --closest --json", '"distance":"4"'),
    Request(f"solve {one_to(9)} -t 38103 --closest --json", '"distance":"2/5"'),
    Request("solve 1234 5678 9012 3456 7890 2345 6789 --closest --json", '"1207/1066176"'),
    Request(f"solve {one_to(13)} --keep-order -t 987653 --first --json", '"solvable":true'),
    Request("solve 1 2 4 11 34 152 1143 8285 98863 -t 657309 --use some", "no solution"),
    Request(f"solve {one_to(8)} --count", "898569"),
    Request(f"solve {one_to(8)} --use some --targets 1-7187", "7187: no solution"),
    Request("census -n 6 --targets 1-1000", "15,122,101 solvable"),
    Request("census --rules countdown -n 7", "24,691,553 solvable"),
    Request("deal --count 1000000 --seed 1", "7 9 13 13\n"),
    least_missing("1 2 4 11 34 152 1079 6610", 93221),
    least_missing("1 2 4 11 34 152 1079 6610 93221", 678230),
    least_missing("1 2 4 11 34 152 1143 8285 98863 --use some", 657309),
    least_missing(" ".join(["12"] * 12), 1121),
    Request(f"solve {one_to(11)} -t 1765186", "no solution", is_slow=True),
    Request(f"solve {one_to(12)} -t 10539427", "no solution", is_slow=True),
    # A term of OEIS A060315.
    Request(f"solve {one_to(11)} --use some --targets 1-1765186 --missing", "1765186", True),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=BUILD / "make24")
    parser.add_argument("--quick", action="store_true", help="leave out the slowest")
    options, _ = parser.parse_known_args()
    rows = []
    seconds: dict[Request, float] = {}
    for request in REQUESTS:
        if options.quick and request.is_slow:
            continue
        command = [str(options.program), *request.arguments.split()]
        run = measure(command, repeats=1 if request.is_slow else 3)
        if request.shows not in run.output:
            sys.exit(f"wrong result from: make24 {request.arguments}")
        seconds[request] = run.seconds
        ratio = run.seconds / seconds[YARDSTICK]
        rows.append(
            [request.arguments, f"{run.seconds:.3g}", f"{ratio:.2f}", f"{run.peak_mib:.0f}"]
        )
    print_table(["Work", "Seconds", "Times the first", "Peak MiB"], rows)


if __name__ == "__main__":
    main()
