"""The verdicts that each front end gives on language cases.

A case is one JSON object: `answer`, `cards`, `target`, `flags` for `make24 check`, and `verdict`.
The verdict `not correct` stands for any other than `correct`.
"""

import itertools
import json
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pytest

Case = dict[str, Any]


def read_cases(path: Path) -> list[Case]:
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def options_of(case: Case) -> dict[str, str]:
    """`--use some --no-negation` as {"use": "some", "no-negation": "on"}."""
    options = {}
    for flag, after in itertools.pairwise([*case["flags"], "--"]):
        if flag.startswith("--"):
            options[flag.removeprefix("--")] = "on" if after.startswith("--") else after
    return options


def by_program(program: str, cases: Sequence[Case]) -> list[str]:
    verdicts = []
    for flags, group in itertools.groupby(cases, lambda case: case["flags"]):
        rows = "".join(json.dumps(case) + "\n" for case in group)
        command = [program, "verify", "--json", "--exit-zero", *flags]
        done = subprocess.run(command, input=rows.encode(), capture_output=True, check=True)
        verdicts += [json.loads(line)["verdict"] for line in done.stdout.splitlines()]
    return verdicts


def by_python(_program: str, cases: Sequence[Case]) -> list[str]:
    make24 = pytest.importorskip("make24")
    verdicts = []
    for case in cases:
        keywords = {name.replace("-", "_"): value for name, value in options_of(case).items()}
        result = make24.check(case["answer"], case["cards"], case["target"], **keywords)
        verdicts.append(result.verdict)
    return verdicts


def by_library(_program: str, cases: Sequence[Case]) -> list[str]:
    """The installed C++ API takes only text, so it gets no chats."""
    caller = os.environ.get("MAKE24_API_CALLER")
    if not caller or not all(isinstance(case["answer"], str) for case in cases):
        pytest.skip("the C++ API is not built, or these cases are chats")
    verdicts = []
    for case in cases:
        puzzle = f"{' '.join(map(str, case['cards']))} -> {case['target']}"
        options = [f"{name}={value}" for name, value in options_of(case).items()]
        command = [caller, case["answer"], puzzle, *options]
        done = subprocess.run(command, capture_output=True, check=True, encoding="utf-8")
        verdicts.append(done.stdout)
    return verdicts


def assert_all_judge_rightly(program: str, front_end: Any, path: Path) -> None:
    """Each front end gives the stored verdict, and where that is open, the program's."""
    cases = read_cases(path)
    verdicts = front_end(program, cases)
    misjudged = [
        (case["answer"], verdict)
        for case, verdict in zip(cases, verdicts, strict=True)
        if verdict != case["verdict"] and (case["verdict"] != "not correct" or verdict == "correct")
    ]
    assert cases
    assert misjudged == []
    assert verdicts == by_program(program, cases)


FRONT_ENDS = [by_program, by_python, by_library]
