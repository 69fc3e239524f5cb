"""Reads a recording of calls, and says whether a new result is the recorded one."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
STORED = HERE / "stored"
PATIENCE = 120

FREE = "…"  # stands for words that may change
NUMBER = "…number"  # stands for a time, in JSON
# Free words never take part of a number, so "4…" does not match "42".
FREE_PATTERN = r"(?!(?<=\d)\d).*(?!(?<=\d)\d)"
QUOTE_AND_CARET = re.compile(r"^  .*\n +\^[\^~]*\n", re.MULTILINE)


@dataclass
class Call:
    """A shell command after `$ `, or a Python expression after `>>> `, and what it gave."""

    prompt: str
    source: str
    lines: list[str] = field(default_factory=list)


def read_calls(path: Path) -> list[Call]:
    calls: list[Call] = []
    for line in path.read_text(encoding="utf-8").split("\n")[:-1]:
        if start := re.match(r"(\$ |>>> )(.*)", line):
            calls.append(Call(*start.groups()))
        else:
            calls[-1].lines.append(line)
    return calls


def run_command(command: str, environment: dict[str, str], folder: Path) -> list[str]:
    """Standard output and any exit status but 0, from a run beside a copy of the stored files."""
    if "stored/" in command:
        shutil.copytree(STORED, folder / "stored")
    result = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=PATIENCE,
    )
    *lines, unended = QUOTE_AND_CARET.sub("", result.stdout.decode()).split("\n")
    lines = [line.replace("\r", "␍") for line in lines]
    if unended:
        lines.append(f"{unended}[no end of line]")
    if result.returncode:
        silent = result.returncode == 2 and not result.stderr and not lines
        lines.append(f"[{result.returncode}{', without a word' if silent else ''}]")
    return lines


def same_text(recorded: str, actual: str) -> bool:
    pattern = FREE_PATTERN.join(re.escape(part) for part in recorded.split(FREE))
    return re.fullmatch(pattern, actual, re.DOTALL) is not None


def same_json(recorded: Any, actual: Any, may_grow: bool = True) -> bool:
    if recorded == NUMBER:
        return type(actual) in (int, float)
    if type(recorded) is not type(actual):
        return False
    if isinstance(recorded, dict):
        # The keys of "verdicts" are data, not fields.
        return (may_grow or len(recorded) == len(actual)) and all(
            name in actual and same_json(value, actual[name], name != "verdicts")
            for name, value in recorded.items()
        )
    if isinstance(recorded, list):
        return len(recorded) == len(actual) and all(map(same_json, recorded, actual))
    return same_text(recorded, actual) if isinstance(recorded, str) else recorded == actual


def same_line(recorded: str, actual: str) -> bool:
    if not recorded.startswith('{"'):
        return same_text(recorded, actual)
    try:
        return same_json(json.loads(recorded), json.loads(actual))
    except json.JSONDecodeError:
        return False


def with_allowed_changes_undone(recorded: list[str], actual: list[str]) -> list[str]:
    """Equals `recorded` if nothing broke. Otherwise the two differ in just the broken lines."""
    undone = [old if same_line(old, new) else new for old, new in zip(recorded, actual)]
    return undone + actual[len(recorded) :]
