"""How closely the versions of a worksheet match, beside sheets that are dealt one by one.

Usage: python3 scripts/bench/worksheets.py PROGRAM [SETS]
"""

from __future__ import annotations

import json
import re
import statistics
import subprocess
import sys

VERSIONS = 30
COUNT = 12


def run(*words: str, stdin: str = "") -> str:
    command = [sys.argv[1], *words]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout


def difficulties(lines: str) -> list[float]:
    return [json.loads(line)["difficulty"] for line in lines.splitlines()]


def of_worksheet(rules: list[str], level: str, seed: str) -> list[float]:
    sizes = [f"--versions={VERSIONS}", f"--count={COUNT}"]
    page = run("worksheet", *rules, *sizes, "--level", level, "--seed", seed, "--no-key")
    puzzles = ""
    for hand, target in re.findall(r'"hand">(.*?)</div>.*?= (\d+)', page):
        puzzles += re.sub("<.*?>", "", hand) + f"-> {target}\n"
    options = ["--first", "--rate", "--json"]
    return difficulties(run("solve", "--from", "-", *options, *rules, stdin=puzzles))


def of_deal(rules: list[str], level: str, seed: str) -> list[float]:
    chosen = [] if level == "rising" else ["--level", level]
    count = f"--count={VERSIONS * COUNT}"
    return difficulties(run("deal", *rules, *chosen, count, "--seed", seed, "--json"))


def gap(rated: list[float]) -> float:
    """From the easiest version's mean difficulty to the hardest version's."""
    assert len(rated) == VERSIONS * COUNT
    means = [statistics.mean(rated[at : at + COUNT]) for at in range(0, len(rated), COUNT)]
    return max(means) - min(means)


def main() -> None:
    seeds = [str(seed) for seed in range(int(sys.argv[2]) if len(sys.argv) > 2 else 3)]
    print("| Game | Level | Mean difficulty | Gap between versions | Gap with `deal` |")
    print("|---|---|---|---|---|")
    for game, level in [("classic", "rising"), ("classic", "hard"), ("countdown", "rising")]:
        rules = ["--rules", game]
        sheets = [of_worksheet(rules, level, seed) for seed in seeds]
        mean = statistics.mean(map(statistics.mean, sheets))
        matched = statistics.mean(map(gap, sheets))
        dealt = statistics.mean(gap(of_deal(rules, level, seed)) for seed in seeds)
        print(f"| {game} | {level} | {mean:.1f} | {matched:.2f} | {dealt:.2f} |")


if __name__ == "__main__":
    main()
