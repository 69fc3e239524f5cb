"""How fast a data set is made, beside reasoning-gym's Countdown, and how much memory it takes.

Usage: python3 scripts/bench/dataset.py [REASONING_GYM]

REASONING_GYM is a checkout of it, whose Countdown needs SymPy and NumPy. make24 must be importable.
"""

from __future__ import annotations

import importlib
import sys
import tempfile
import time
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

from measure import measure, print_table

import make24

# The name, make24's keywords, reasoning-gym's, and the rows that make24 deals.
GAMES: list[tuple[str, dict[str, Any], dict[str, int], int]] = [
    (
        "`tinyzero`: 3 or 4 cards",
        {"rules": "tinyzero"},
        {"min_numbers": 3, "max_numbers": 4, "min_target": 1, "max_target": 100},
        50_000,
    ),
    ("its default: 4 to 6 cards", {"size": "4-6", "deck": "1-100", "targets": "100-999"}, {}, 3000),
]
PEER_ROWS = 500
LARGE = {"train": 490_000, "test": 10_000}


def load_countdown(checkout: Path) -> Any:
    """The packages' own __init__ would import every other task, and all that those need."""
    for name in ("reasoning_gym", "reasoning_gym.games"):
        sys.modules[name] = types.ModuleType(name)
        sys.modules[name].__path__ = [str(checkout.joinpath(*name.split(".")))]
    return importlib.import_module("reasoning_gym.games.countdown")


def microseconds(rows: int, make: Callable[..., object], *args: Any, **keywords: Any) -> float:
    """Of processor time, for each row."""
    start = time.process_time()
    make(*args, **keywords)
    return 1e6 * (time.process_time() - start) / rows


def print_speeds(countdown: Any) -> None:
    table = []
    for name, rules, config, rows in GAMES:
        theirs = None
        if countdown:
            tasks = countdown.CountdownConfig(seed=1, size=PEER_ROWS, **config)
            theirs = microseconds(PEER_ROWS, list, countdown.CountdownDataset(tasks))
        for rate in (True, False):
            splits = {"train": rows - rows // 20, "test": rows // 20}
            ours = microseconds(rows, make24.dataset, splits, seed=1, threads=1, rate=rate, **rules)
            beside = [f"{theirs:,.0f} µs", f"{theirs / ours:.0f}"] if theirs else ["", ""]
            table.append([name, "yes" if rate else "no", f"{ours:,.1f} µs", *beside])
    print_table(["A row, on one thread", "Rated", "make24", "reasoning-gym", "Ratio"], table)


def print_memory() -> None:
    with tempfile.TemporaryDirectory() as folder:
        splits = [f"{name}={rows}" for name, rows in LARGE.items()]
        flags = ["--rules=tinyzero", "--seed=1", f"--output={folder}"]
        call = f"import make24; make24.dataset({LARGE}, rules='tinyzero', seed=1)"
        runs = {
            "the command": measure([sys.executable, "-m", "make24", "dataset", *splits, *flags]),
            "Python": measure([sys.executable, "-c", call]),
        }
    print_table(
        [f"{sum(LARGE.values()):,} rows", "Time", "Peak memory"],
        [[name, f"{run.seconds:.1f} s", f"{run.peak_mib:.0f} MiB"] for name, run in runs.items()],
    )


if __name__ == "__main__":
    print_speeds(load_countdown(Path(sys.argv[1])) if len(sys.argv) > 1 else None)
    print()
    print_memory()
