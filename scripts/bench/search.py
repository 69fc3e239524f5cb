"""Times worked searches beside the generator of Stream of Search, on its own kind of puzzle.

PYTHONPATH=build/python python3 scripts/bench/search.py [--peer CHECKOUT] [--rows 300]

CHECKOUT is one of kanishkg/stream-of-search. Both sides are timed in processor seconds, on one
thread, and only ours label their steps. Its count of tokens is left out.
"""

from __future__ import annotations

import argparse
import importlib
import random
import sys
import time
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

from measure import print_table

import make24

Puzzle = tuple[list[int], int]
Searches = Callable[[], list[str]]
RULES: dict[str, Any] = {"deck": "1-99", "targets": "10-100", "values": "whole-or-zero"}
WIDTH = 5


def deal(rows: int) -> list[Puzzle]:
    dealt = make24.deal(rows, seed=1, rate=False, threads=1, **RULES)
    return [(puzzle.cards, int(puzzle.target)) for puzzle in dealt]


def our_work(puzzles: list[Puzzle]) -> list[Searches]:
    def search(puzzle: Puzzle, strategy: str, width: int | None = None) -> str:
        found = make24.search(*puzzle, strategy=strategy, width=width, values=RULES["values"])
        return found.text

    def either(puzzle: Puzzle) -> str:
        return search(puzzle, *random.choice([("dfs", None), ("bfs", random.randint(1, WIDTH))]))

    return [
        lambda: list(map(either, deal(len(puzzles)))),
        lambda: [search(puzzle, "dfs") for puzzle in puzzles],
        lambda: [search(puzzle, "bfs", WIDTH) for puzzle in puzzles],
    ]


def peer_work(checkout: Path, puzzles: list[Puzzle]) -> list[Searches]:
    sys.path.append(str(checkout / "src"))
    sys.modules["tiktoken"] = types.ModuleType("tiktoken")  # imported, but not used by these calls
    game, utils, deep, broad = (
        importlib.import_module(f"countdown{name}") for name in ("", "_utils", "_dfs", "_bfs")
    )

    def search(puzzle: Puzzle, width: int | None) -> str:
        cards, target = puzzle
        heuristic = random.choice([utils.sum_heuristic, utils.mult_heuristic])
        if width:
            return str(broad.bfs(target, cards, width, heuristic))
        return str(deep.dfs(target, cards, heuristic, threshold=target, open_set=[]))

    def generate() -> str:
        target = random.randint(10, 100)
        cards, _ = game.CountDown(100, 4).generate(target)
        return search((cards, target), random.choice([None, random.randint(1, WIDTH)]))

    return [
        lambda: [generate() for _ in puzzles],
        lambda: [search(puzzle, None) for puzzle in puzzles],
        lambda: [search(puzzle, WIDTH) for puzzle in puzzles],
    ]


def measure(work: Searches, step_mark: str) -> tuple[float, float]:
    """The least seconds of three runs, and the steps, each for one search."""
    times = []
    for _ in range(3):
        random.seed(1)
        start = time.process_time()
        texts = work()
        times.append(time.process_time() - start)
    return min(times) / len(texts), sum(text.count(step_mark) for text in texts) / len(texts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--rows", type=int, default=300)
    options = parser.parse_args()
    puzzles = deal(options.rows)
    peers = peer_work(options.peer, puzzles) if options.peer else []
    table = []
    for at, work in enumerate(our_work(puzzles)):
        seconds, steps = measure(work, "(left:")
        name = ["deal, then either search", "depth first", f"breadth first, width {WIDTH}"][at]
        row = [name, f"{seconds * 1e6:,.0f} µs, {steps:.0f} steps", "", "", ""]
        if peers:
            their_seconds, their_steps = measure(peers[at], "Exploring Operation")
            ratio = their_seconds / seconds
            theirs = f"{their_seconds * 1e6:,.0f} µs, {their_steps:.0f} steps"
            row[2:] = [theirs, f"{ratio:.1f}", f"{ratio * steps / their_steps:.1f}"]
        table.append(row)
    print_table(["a search", "make24", "Stream of Search", "ratio", "ratio for a step"], table)


if __name__ == "__main__":
    main()
