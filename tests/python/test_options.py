"""Keywords of solve and deal, against the program's flags."""

import json
import subprocess

import pytest

import make24


def printed(program, words):
    done = subprocess.run([program, *words.split(), "--json"], capture_output=True, check=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_order_and_rate(program):
    [expected] = printed(program, "solve 2 3 4 6 --order natural --rate")
    found = make24.solve([2, 3, 4, 6], order="natural", rate=True)
    assert (found, found.difficulty) == (expected["solutions"], expected["difficulty"])
    assert found != make24.solve([2, 3, 4, 6])


def test_each_target(program):
    found = make24.solve([1, 2, 3, 4], targets=range(27, 31))
    assert {target: len(each) for target, each in found.items()} == {27: 1, 28: 1, 29: 0, 30: 1}
    expected = printed(program, "solve 1 2 3 4 --targets 5-9 --limit 3")
    found = make24.solve("1 2 3 4", targets="5-9", limit=3)
    assert found == {int(row["target"]): row["solutions"] for row in expected}
    assert make24.solve([4, 6], 24, targets="1-9") == make24.solve("4 6 -> 24", targets="1-9")
    assert make24.solve([4, 6], rules="countdown") == make24.solve([4, 6])


def test_large_tiles_and_steps(program):
    flags = "--rules countdown -n 4 --count 3 --seed 1 --large 2 --order natural --steps"
    dealt = make24.deal(3, 1, rules="countdown", size=4, large=2, order="natural", steps=True)
    assert [(each.cards, each.solution, each.steps) for each in dealt] == [
        (row["cards"], row["solution"], row["steps"]) for row in printed(program, f"deal {flags}")
    ]


def test_an_error_speaks_the_language_of_its_call():
    with pytest.raises(ValueError, match="[\u4e00-\u9fff]"):
        make24.solve("3 x", lang="zh")
    with pytest.raises(ValueError, match="^[^\u4e00-\u9fff]*$"):
        make24.solve("3 x")
