"""What 1.0.0 printed and stored still holds. README.md says what may change."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

import pytest
from history import HISTORY_FILE, LINES, UP, open_prompt
from recording import HERE, STORED, Call, read_calls, run_command, with_allowed_changes_undone

COMMANDS = ["check", "eval_and_fmt", "solve", "deal", "census", "verify", "repl", "play", "usage"]


def each_call(*names: str) -> pytest.MarkDecorator:
    calls = [call for name in names for call in read_calls(HERE / "calls" / f"{name}.txt")]
    return pytest.mark.parametrize("call", calls, ids=[call.source[:100] for call in calls])


def assert_unchanged(call: Call, actual: list[str]) -> None:
    undone = with_allowed_changes_undone(call.lines, actual)
    assert "\n".join(undone) == "\n".join(call.lines), call.source


@each_call(*COMMANDS, "stored")
def test_program(call: Call, environment: dict[str, str], tmp_path: Path) -> None:
    assert_unchanged(call, run_command(call.source, environment, tmp_path))


@each_call("cpp")
def test_cpp(call: Call, environment: dict[str, str], tmp_path: Path) -> None:
    environment["PATH"] += f":{Path(os.environ['MAKE24_API_CALLER']).parent}"
    assert_unchanged(call, run_command(call.source, environment, tmp_path))


@each_call("python")
def test_python(call: Call) -> None:
    from python_calls import run_expression  # needs the module, which not every build has

    assert_unchanged(call, run_expression(call.source))


@pytest.mark.parametrize("presses", range(1, len(LINES) + 1))
def test_history(presses: int, environment: dict[str, str], tmp_path: Path) -> None:
    (tmp_path / HISTORY_FILE).parent.mkdir(parents=True)
    shutil.copy(STORED / "history", tmp_path / HISTORY_FILE)
    with open_prompt(environment) as prompt:
        assert prompt.enter(UP * presses) == LINES[-presses]
        prompt.enter("1 + 1")
    # Saving new lines keeps the old ones.
    with open_prompt(environment) as prompt:
        added = 1 if presses == 1 else 2
        assert prompt.enter(UP * (added + len(LINES))) == LINES[0]


@pytest.mark.parametrize(
    ("recorded", "actual", "allowed"),
    [
        ('{"value":"24","message":"…"}', '{"value":"24","new":1,"message":"other"}', True),
        ("wrong_value: …", "wrong_value: other words", True),
        ('{"value":"24"}', '{"value":"25"}', False),
        ('{"value":"24"}', '{"value":24}', False),
        ('{"value":null}', "{}", False),
        ('{"correct":true}', '{"correct":1}', False),
        ('{"message":"…"}', '{"message":null}', False),
        ('{"solutions":["a","b"]}', '{"solutions":["b","a"]}', False),
        ('{"solutions":["a"]}', '{"solutions":["a","b"]}', False),
        ('{"verdicts":{"correct":1}}', '{"verdicts":{"correct":1,"gave_up":1}}', False),
        ('{"seconds":"…number"}', '{"seconds":"1"}', False),
        ("wrong_value: …", "wrong_cards: other words", False),
        ("4…", "42 answers", False),
        ("4 * 6", "4 * 6\n6 * 4", False),
        ("no solution\n[1]", "no solution", False),
    ],
)
def test_comparison(recorded: str, actual: str, allowed: bool) -> None:
    lines = recorded.split("\n")
    assert (with_allowed_changes_undone(lines, actual.split("\n")) == lines) == allowed
