"""census, and what "no solution" covers, against the program's JSON."""

import json
import pickle
import subprocess

import pytest

import make24


def printed(program, words):
    done = subprocess.run([program, *words.split(), "--json"], capture_output=True, check=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_the_classic_game():
    counted = make24.census()
    assert (counted.hands, counted.solvable, counted.solutions) == (1820, 1362, None)
    assert dict(counted) == {"hands": 1820, "puzzles": 1820, "solvable": 1362}
    assert make24.census(distinct="algebraic").solutions == 4078
    assert make24.census(deck="0-9", target=10, every_order=True).solvable == 8147


def test_a_list(program):
    counted = make24.census(deck="1-6", list="fractions", sort="difficulty")
    rows = printed(program, "census --deck 1-6 --list fractions --sort difficulty")
    assert counted.to_dict()["listed"] == rows != []
    assert pickle.loads(pickle.dumps(counted)) == counted
    dealt = make24.deal(
        3,
        deck="1-3",
        size=1,
        target=2,
        any=True,
        exclude=make24.census(deck="1-3", size=1, target=2, list="unsolvable").listed,
    )
    assert [puzzle.cards for puzzle in dealt] == [[2]] * 3


def test_by_target():
    counts = make24.census(targets=range(23, 26), by_target=True).by_target
    assert {each.target: each.solvable for each in counts} == {23: 1108, 24: 1362, 25: 1074}


def test_a_census_refuses_what_the_program_does():
    with pytest.raises(ValueError, match="list and by_target cannot be used together"):
        make24.census(list="solvable", by_target=True)
    with pytest.raises(ValueError, match="sort needs a list"):
        make24.census(sort="difficulty")


def test_a_stopped_census_is_never_a_total():
    with pytest.raises(make24.UndecidedError, match="of 13,243 hands") as caught:
        make24.census(rules="countdown", timeout=0.01)
    assert caught.value.census.hands < 13_243


@pytest.mark.parametrize(
    ("rules", "flags", "max_step"),
    [
        ({"allow": "sqrt"}, "--allow sqrt", None),
        ({"allow": "power"}, "--allow power", 10**18),
        ({"max_step": 99}, "--max-step 99", 99),
    ],
)
def test_no_solution_says_what_it_covers(program, rules, flags, max_step):
    found = make24.solve([1, 1], **rules)
    assert (found, found.max_step) == ([], max_step)
    assert "steps" in found.scope
    [row] = printed(program, f"solve 1 1 {flags}")
    assert {"cards": [1, 1], "target": "24", **found.to_dict()} == row

    assert make24.solve([1, 1], targets="2-3", **rules)[3].scope == found.scope
    assert make24.solve([1, 1], targets="2-3", missing=True, **rules).scope == found.scope
    assert "steps" in make24.check("no solution", [1, 1], **rules).message
    [dealt] = make24.deal(deck="1", unsolvable=True, **rules)
    assert [dealt.to_dict()] == printed(program, f"deal --deck 1 --unsolvable {flags}")
    assert dealt.scope == found.scope
    counted = make24.census(deck="1", **rules)
    assert [counted.to_dict()] == printed(program, f"census --deck 1 {flags}")
    assert counted.scope == found.scope


def test_a_whole_search_or_a_solution_needs_no_scope():
    assert make24.solve([1, 1]).scope is None
    assert make24.solve([4, 6], allow="sqrt", first=True).scope is None
    assert make24.solve([1, 1], targets="2-3", missing=True).scope is None
