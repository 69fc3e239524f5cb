"""Intervals, groups, comparisons and votes. test_against_scipy.py checks the figures themselves."""

import json
from collections.abc import Callable, Iterable
from typing import Any

import pytest

Summary = Callable[..., Any]


def row(puzzle: int, correct: bool, **more: object) -> dict[str, object]:
    answer = f"{puzzle} + 1" if correct else f"{puzzle} * 1"
    return {"cards": [puzzle, 1], "target": puzzle + 1, "answer": answer, **more}


def lines(rows: Iterable[object]) -> str:
    return "".join(json.dumps(each) + "\n" for each in rows)


def test_single_samples_get_wilsons_interval(summary: Summary) -> None:
    # The first example of Newcombe, "Two-sided confidence intervals for the single proportion".
    totals = summary([row(n, n < 81) for n in range(263)])
    assert totals["interval"] == pytest.approx([0.2553, 0.3662], abs=5e-5)


@pytest.mark.parametrize("solved", [0, 15, 40])
def test_repeating_an_answer_adds_no_certainty(summary: Summary, solved: int) -> None:
    once = [row(n, n < solved) for n in range(40)]
    assert summary(once * 25)["interval"] == summary(once)["interval"]


def test_a_lone_puzzle_has_an_interval_of_its_own(summary: Summary) -> None:
    totals = summary([row(7, n < 81) for n in range(263)])
    assert totals["interval"] == pytest.approx([0.2553, 0.3662], abs=5e-5)


@pytest.mark.parametrize("heavy", [0, 6])
def test_past_its_bound_pooled_puzzles_give_nearly_the_same(summary: Summary, heavy: int) -> None:
    rows = [row(n, n % 5 < 3 - sample) for sample in range(2) for n in range(45_000)]
    # A few puzzles may hold most of the answers, and none of those may be missed.
    rows += [row(n, True) | {"answer": [row(n, n % 2)["answer"]] * 8000} for n in range(heavy)]
    sampled, exact = summary(rows)["interval"], summary(rows, "--pass-at", "1")["interval"]
    assert sampled != exact
    assert sampled[1] - sampled[0] == pytest.approx(exact[1] - exact[0], rel=0.02)


def test_groups_of_several_fields(summary: Summary) -> None:
    rows = [
        row(2, True, a="x, y", b="z"),
        row(2, False, a="x", b="y, z"),
        row(2, True, a="x"),
        row(2, True, a=10, b=1),
        row(2, True, a=9, b=1),
        row(2, True),
    ]
    groups = summary(rows, "--group-by", "a,b")["groups"]
    assert list(groups) == ["9, 1", "10, 1", '"x, y", z', 'x, "y, z"', "x, (none)", "(none)"]


@pytest.mark.parametrize("name", ["last, first", "@size", "a,"])
def test_a_real_field_keeps_its_name(summary: Summary, name: str) -> None:
    rows = [row(2, True, **{name: "Ng, Bo"}), row(3, True, **{name: "Ada"})]
    totals = summary(rows, "--group-by", name)
    assert (list(totals["groups"]), totals["complete"]) == (["Ng, Bo", "Ada"], True)


def test_made_fields(summary: Summary) -> None:
    rows = [{"cards": hand, "answer": "1"} for hand in ["8 3 8 3", "3 3 8 8", "1 1", "1 2 3 4"]]
    groups = summary(rows, "--group-by", "@file,@size,@level,@puzzle")["groups"]
    assert {name: group["answers"] for name, group in groups.items()} == {
        "<stdin>, 2, unsolvable, 1 1 -> 24": 1,
        "<stdin>, 4, easy, 1 2 3 4 -> 24": 1,
        "<stdin>, 4, hard, 3 3 8 8 -> 24": 2,
    }


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_levels_are_those_of_dealing(shell: Summary, summary: Summary, level: str) -> None:
    _, dealt = shell(f"make24 deal --count 40 --seed 1 --level {level}")
    rows = [{"cards": hand, "answer": "1"} for hand in dealt.splitlines()]
    assert list(summary(rows, "--group-by", "@level")["groups"]) == [level]


def test_a_puzzle_of_another_game_gets_no_level(verify: Summary, summary: Summary) -> None:
    rows = [{"cards": [6, 12, 13], "target": 59, "answer": "1"}]
    run = verify(lines(rows), "--group-by", "@level")
    assert (run.status, "never deals 6 12 13 -> 59" in run.err) == (2, True)
    assert list(summary(rows, "--group-by", "@level")["groups"]) == ["unrated"]
    own_game = summary(rows, "--group-by", "@level", "-n", "3", "--targets", "10-99")
    assert (own_game["complete"], list(own_game["groups"])) == (True, ["hard"])


def test_samples_are_grouped_by_how_their_answers_were_found(summary: Summary) -> None:
    samples = ["<answer>4*6</answer>", "\\boxed{4+6}", "<answer>6*4</answer>", "<think>4*6"]
    groups = summary([{"cards": "4 6", "answer": samples}], "--group-by", "@found_by,@cut_off")
    assert {name: group["answers"] for name, group in groups["groups"].items()} == {
        "box, false": 1,
        "tag, false": 2,
        "(none), true": 1,
    }


def test_the_interval_of_a_difference_agrees_with_its_p(summary: Summary) -> None:
    rows = [row(n, n < solved, model=solved) for solved in range(13) for n in range(12)]
    rows += [row(n, n >= 12 - solved, model=-solved) for solved in range(1, 12) for n in range(12)]
    pairs = summary(rows, "--compare", "model")["comparisons"]
    assert {pair["p"] < 0.05 for pair in pairs} == {True, False}
    for pair in pairs:
        low, high = pair["interval"]
        assert -1 <= low <= pair["difference"] <= high <= 1
        assert (low > 0 or high < 0) == (pair["p"] < 0.05), pair


def test_a_group_keeps_its_counts_as_it_grows(summary: Summary) -> None:
    rows = [row(2, n % 3 == 0, team="a", score=1) for n in range(600)]
    rows += [row(3, True, team="a", score=0), {"cards": "x", "team": "a", "answer": "1"}]
    totals = summary(rows, "--group-by", "team", "--pass-at", "1", "--vote", "--audit", "score")
    assert (totals["answers"], totals["puzzles"], totals["disagreements"]) == (602, 3, 401)
    assert totals["groups"]["a"].items() <= totals.items()


def test_the_commonest_answer_is_taken_however_it_is_written(summary: Summary) -> None:
    rows = [
        {"cards": "2 3 4", "answer": ["2*3*4", "4*(3*2)", "3×2×4 = 24", "2+3+4", "2+3+4"]},
        {"cards": "4 6", "answer": ["4*6", "4+6", "6+4"]},
        {"cards": "3 8", "answer": ["3*8", "3+8", "", "", ""]},
        {"cards": "1 1", "answer": ["no solution", "It is impossible.", "1+1"]},
        {"cards": "2 12", "answer": ["", ""]},
    ]
    vote = summary(rows, "--vote")["vote"]
    assert (vote["share"], vote["puzzles"], vote["ties"]) == (2.5 / 5, 5, 1)


def test_only_shared_puzzles_are_compared(summary: Summary) -> None:
    rows = [row(n, True, model="a") for n in range(9)]
    rows += [row(n, n > 6, model="b") for n in range(1, 20)]
    (pair,) = summary(rows, "--compare", "model")["comparisons"]
    assert (pair["first"], pair["puzzles"], pair["wins"], pair["losses"]) == ("a", 8, 6, 0)
    assert (pair["difference"], pair["test"], pair["p"]) == (0.75, "sign", 2 / 2**6)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--compare one", "needs two values of 'one'"),
        ("--compare half", "share a puzzle"),
        ("--compare id", "takes at most 100"),
        ("--compare modle", "no row has a field 'modle'"),
        ("--group-by half,@levle", "no row has a field '@levle'"),
    ],
)
def test_nothing_to_compare_is_an_error(verify: Summary, flags: str, cause: str) -> None:
    run = verify(lines(row(n, True, id=n, one=1, half=n % 2) for n in range(101)), *flags.split())
    assert (run.status, run.err.count(cause)) == (2, 1)
