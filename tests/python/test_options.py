"""Keywords of solve and deal, against the program's flags."""

import json
import subprocess
from decimal import Decimal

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


@pytest.mark.parametrize(
    ("rules", "hand", "answer"),
    [
        ("train", "1234", "1+2+3+4"),
        ("train", [1, 2, 3, 4], "1+2+3+4"),
        ("krypto", "1 1 1 1 1 5", "1+1+1+1+1"),
        ("krypto", [1, 1, 1, 1, 1, 5], "1+1+1+1+1"),
        ("classic", "2 5 7 -> 17", "2*5+7"),
    ],
)
def test_every_function_reads_a_hand_by_the_preset(rules, hand, answer):
    assert make24.check(answer, hand, rules=rules)
    assert all(make24.check_many([answer] * 2, [hand] * 2, rules=rules))
    assert make24.verify([{"cards": hand, "answer": answer}], rules=rules).summary["correct"] == 1
    assert make24.solvable(hand, rules=rules)
    reply = f"<answer>{answer}</answer>"
    assert make24.rewards.compute_score(reply, hand, rules=rules) == 1
    assert make24.rewards.trl_reward([reply], nums=[hand], rules=rules) == [1]


def test_the_last_card_of_krypto_is_no_value():
    assert not make24.solvable([1, 1, 1, 1, 1, 25], rules="krypto")


def test_a_list_of_extras_is_never_ignored():
    reply, hand = "<answer>2^3*3</answer>", [2, 3, 3]
    assert make24.rewards.verl_score("", reply, hand, allow=["power", "sqrt"]) == 1
    with pytest.raises(ValueError, match="power,sqrt"):
        make24.rewards.trl_reward([reply], nums=[hand], allow=["power"])


def test_an_expression_takes_the_rules_that_eval_does():
    assert make24.evaluate("4!", rules="four-fours") == 24
    for function in (make24.evaluate, make24.minimal):
        with pytest.raises(ValueError, match="whole number"):
            function("1/2", values="whole")


def test_a_language_is_named_as_on_the_command_line():
    assert make24.check("4*6", "4 6", lang="zh_CN").message == "结果是 24"
    with pytest.raises(make24.UndecidedError, match="^[^a-z]*$"):
        make24.solve(range(1, 11), 231051, timeout=0.001, lang="zh")


@pytest.mark.parametrize(
    ("cards", "options", "cause"),
    [
        ("1,000 250", {}, "two ways"),
        ("3388", {}, "one card or several"),
        ([4, 6], {"rules": "countdown"}, "no target is given.*101 to 999"),
        ("4 6 -> 10", {"target": 2}, "its own target, 10, and target is 2"),
        ([1, 3], {"target": "0.3333333333333333"}, "looks rounded"),
        ([1, 3], {"target": Decimal(1) / 3}, "looks rounded"),
        ([1, 3], {"target": 1 / 3}, "not exact"),
        ([4, 6], {"deck": [1, 1, 2]}, "names a rank twice"),
    ],
)
def test_no_function_guesses_between_two_readings(cards, options, cause):
    for call in (
        lambda: make24.solve(cards, **options),
        lambda: make24.difficulty(cards, **options),
        lambda: make24.check("4*6", cards, **options),
        lambda: make24.check_many(["4*6"], cards, **options),
        lambda: make24.trace("4*6", cards, **options),
    ):
        with pytest.raises(ValueError, match=cause):
            call()


def test_a_list_has_one_reading():
    assert make24.solve([3388]) == []
    assert make24.solve([Decimal("2.500"), 2], 5) == ["(5/2) * 2"]


def test_stop_strings_are_not_split_at_commas():
    text = "4*6\nwell, then: 4+6"
    assert not make24.check(text, [4, 6])
    assert make24.check(text, [4, 6], stop="well, then")
    assert make24.check(text, [4, 6], stop=["never", "well, then"])
    assert not make24.check(text, [4, 6], stop=["well,never"])
    with pytest.raises(ValueError, match="stop must be a str"):
        make24.check(text, [4, 6], stop=5)


def test_verify_takes_each_stop_string_of_a_list():
    rows = [{"cards": "4 6", "answer": "4*6\nwell, then: 4+6"}]
    assert make24.verify(rows, stop=["never", "well, then"]).results[0]["correct"]
    assert not make24.verify(rows, stop=["well,never"]).results[0]["correct"]
