"""Traces, held to a brute force that shares nothing with the core."""

import csv
import io
import itertools
import json
import operator
import pickle
import random
import subprocess
from fractions import Fraction

import pytest

import make24

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
HAND = [4, 9, 10, 13]
COUNTDOWN = "100 50 1 2 3 4 -> 150"
RULES = [{}, {"values": "whole"}, {"use": "some"}, {"keep_order": True}, {"ops": "+-*"}]


def moves(values, rules):
    for i, j in itertools.permutations(range(len(values)), 2):
        if rules.get("keep_order") and j != i + 1:
            continue
        for symbol in rules.get("ops", "+-*/"):
            if symbol == "/" and values[j] == 0:
                continue
            result = OPERATORS[symbol](values[i], values[j])
            if rules.get("values") != "whole" or (result > 0 and result.denominator == 1):
                yield i, symbol, j, result


def after(items, i, j, result):
    return [result if at == i else item for at, item in enumerate(items) if at != j]


def reachable(values, target, rules):
    if target in values and (len(values) == 1 or rules.get("use") == "some"):
        return True
    return any(
        reachable(after(values, i, j, result), target, rules)
        for i, _, j, result in moves(values, rules)
    )


def outline(answer, cards=HAND, **rules):
    return [(s.text, s.verdict, s.solvable) for s in make24.trace(answer, cards, **rules)]


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_random_play_is_traced_as_brute_force_finds_it(rules):
    chance = random.Random(14)
    seen = set()
    for _ in range(120):
        # Unequal cards, so that a step has one place where the order is kept.
        cards, target = chance.sample(range(1, 10), 4), chance.randrange(1, 13)
        values, texts = [Fraction(card) for card in cards], [str(card) for card in cards]
        lines, positions = [], []
        while options := list(moves(values, rules)):
            i, symbol, j, result = chance.choice(options)
            lines.append(f"({values[i]}) {symbol} ({values[j]}) = {result}")
            texts = after(texts, i, j, f"({texts[i]} {symbol} {texts[j]})")
            values = after(values, i, j, result)
            positions.append(values)
            if rules.get("keep_order") and len(set(values)) < len(values):
                break
        for count in range(1, len(lines) + 1):
            steps = make24.trace("\n".join(lines[:count]), cards, target, **rules)
            assert [sorted(step.left) for step in steps] == list(map(sorted, positions[:count]))
            expected = [reachable(each, target, rules) for each in positions[:count]]
            assert [step.solvable for step in steps] == expected, lines
            assert expected == [make24.solvable(p, target, **rules) for p in positions[:count]]
            seen.update(expected)
        if len(texts) == 1:
            steps = make24.trace(texts[0], cards, target, **rules)
            assert [step.legal for step in steps] == [True] * 3
            assert steps[-1].left == values
            for step in steps:
                assert texts[0][slice(*step.span)] == step.text
                assert make24.evaluate(step.text) in step.left
                if not rules.get("keep_order"):
                    assert step.solvable == reachable(step.left, target, rules)
    assert seen == {True, False}


def test_solvable_takes_any_rational_values():
    chance = random.Random(5)
    for _ in range(400):
        scale = chance.choice([1, 1, 4096, 10**20])
        values = [
            Fraction(chance.randint(-4, 4) * scale, chance.randint(1, 3))
            for _ in range(chance.randint(1, 3))
        ]
        target = Fraction(chance.randint(-3, 3) * scale, chance.randint(1, 2))
        assert make24.solvable(values, target) == reachable(values, target, {}), (values, target)
    assert make24.solvable("[Q, 0.5]")
    for bad in ["", "3 x", "1/0", [0.1], 7]:
        with pytest.raises(ValueError, match=r"empty|value|card"):
            make24.solvable(bad)
    with pytest.raises(make24.UndecidedError):
        make24.solvable(range(1, 13), 987654321, timeout=0.01)


@pytest.mark.parametrize(
    ("answer", "rules", "expected"),
    [
        ("10-4=6", {}, [("10-4=6", "legal", True)]),
        ("10 - 4 = 6 (left: 6 9 13)", {}, [("10 - 4 = 6 (left: 6 9 13)", "legal", True)]),
        ("10-4=6\n10-4=6", {}, [("10-4=6", "legal", True)]),
        ("10-4=7", {}, [("10-4=7", "false_claim", False)]),
        ("10-4=7", {"ignore_claims": True}, [("10-4=7", "legal", True)]),
        ("(10-4)*5", {}, [("10-4", "legal", True), ("(10-4)*5", "wrong_cards", False)]),
        ("10/4+9+13", {"values": "whole"}, [("10/4", "forbidden_step", False)]),
        ("10/4+9+13", {"ops": "+-"}, [("10/4", "forbidden_operator", False)]),
        ("no solution", {}, []),
        ("(10-", {}, []),
    ],
)
def test_unfinished_and_illegal_answers(answer, rules, expected):
    assert outline(answer, **rules) == expected


def test_a_fault_of_the_whole_falls_on_the_last_step():
    assert outline("(10-4)*(13-9)=25")[-1] == ("(10-4)*(13-9)", "false_claim", False)
    assert outline("4+9+10+13=24")[-1][1] == "false_claim"
    assert outline("3*(1+2)", [1, 2, 3], target=9, keep_order=True)[-1][1] == "wrong_cards"
    assert not make24.trace("1+2=3+3=6*4=24", [1, 2, 3, 4])[-1].legal


def test_a_minus_sign_is_no_step():
    assert outline("-(4-8)*6", [4, 8, 6]) == [
        ("-(4-8)", "legal", True),
        ("-(4-8)*6", "legal", True),
    ]
    assert [step.left for step in make24.trace("(-4+8)*6", [4, 8, 6])] == [[4, 6], [24]]


@pytest.mark.parametrize(
    ("reply", "texts"),
    [
        ("想一想🙂\n答案：（10－4）×（13－9）", ["10－4", "13－9", "（10－4）×（13－9）"]),
        ("é\n1. 10 - 4 = 6\n2. 13 - 9 = 4\n", ["10 - 4 = 6", "13 - 9 = 4"]),
        ("<answer>(10-4)*(13-9) or (9-13)*(4-10)</answer>", ["9-13", "4-10", "(9-13)*(4-10)"]),
        (r"\boxed{\frac{10-4}{13-9}}", ["10-4", "13-9", r"\frac{10-4}{13-9}"]),
    ],
)
def test_spans_count_characters_of_the_whole_reply(reply, texts):
    steps = make24.trace(reply, HAND)
    assert [step.text for step in steps] == texts
    assert [reply[slice(*step.span)] for step in steps] == texts
    assert pickle.loads(pickle.dumps(steps)) == steps


def test_step_rewards():
    prices = {"score": 2, "dead_end_score": 0, "illegal_score": -1}
    rewards = make24.rewards.step_rewards
    assert rewards("10-4=6\n6+9=15\n15+12=27", "4 9 10 13", **prices) == [2, 0, -1]
    assert rewards("10-4=6", "4 9 10 13", "strict") == []
    assert rewards("10-4=6\n7+9=16", "4 9 10 13", scores={"wrong_cards": -5}) == [1, -5]
    assert rewards("10-4=6\n6+9=16", "4 9 10 13", scores={"wrong_cards": -5}) == [1, 0]


@pytest.mark.parametrize(
    ("answer", "puzzle", "rules", "expected"),
    [
        ("10-4=6\n13-9=4\n6*4=24", "4 9 10 13", {}, [1, 1, 1]),
        ("10-4=6\n6*(13-9)=24", "4 9 10 13", {}, [1, 2]),
        ("(10-4)*(13-9)*1", "4 9 10 13", {}, [1, 1, 0, 0]),
        ("1+3=4\n4!=24", "1 3", {"allow": "factorial"}, [0, 1]),
        ("100+50=150", COUNTDOWN, {"rules": "countdown"}, [5]),
        ("1+2=3\n3+3=6\n6+4=10", COUNTDOWN, {"rules": "countdown"}, [0, 0, 0]),
        ("100+50=150\n150*1=150", COUNTDOWN, {"rules": "countdown"}, [5, 0]),
        ("100*1=100", "100 50 1 -> 150", {"rules": "countdown"}, [0]),
        ("100+50=150", "100 50 3 -> 153", {"rules": "countdown"}, [1]),
        ("no solution", "1 1 1 1", {}, [3]),
        ("no solution", "4 9 10 13", {}, []),
    ],
)
def test_what_a_step_earns(answer, puzzle, rules, expected):
    assert make24.rewards.step_rewards(answer, puzzle, **rules) == expected


def test_a_step_that_changes_nothing_earns_nothing():
    rewards = make24.rewards.step_rewards
    assert sum(rewards("1! = 1\n" * 50, "1 2 3 4", allow="factorial")) == 0
    assert sum(rewards("1! = 1\n" * 50, "1 1 1 1", allow="factorial")) == 0


def wander(chance, cards, rules):
    """Random legal steps, with signs and factorials that lead nowhere, and now and then a slip."""
    values, lines = [Fraction(card) for card in cards], []
    while (options := list(moves(values, rules))) and chance.random() < 0.9:
        if "allow" in rules and chance.random() < 0.4:
            at = chance.randrange(len(values))
            if values[at] in (1, 2):
                lines += [f"{values[at]}! = {values[at]}"] * chance.randint(1, 5)
            else:
                lines += [f"-({values[at]}) = {-values[at]}", f"-({-values[at]}) = {values[at]}"]
        i, symbol, j, result = chance.choice(options)
        slip = chance.random() < 0.05
        lines.append(f"({values[i]}) {symbol} ({values[j]}) = {result + slip}")
        values = after(values, i, j, result)
    return lines


@pytest.mark.parametrize(
    "rules",
    [*RULES, {"use": "some", "values": "whole"}, {"allow": "factorial,negation"}],
    ids=str,
)
def test_no_list_of_steps_sums_to_more_than_a_right_one(rules):
    chance = random.Random(23)
    rights = 0
    for _ in range(25):
        cards = [chance.randint(1, 4) for _ in range(chance.randint(2, 4))]
        truth = {"numbers": cards, "target": chance.randint(0, 6)}
        answers = ["no solution", *make24.solve(cards, truth["target"], first=True, **rules)]
        for _ in range(12):
            lines = wander(chance, cards, rules)
            answers += ["\n".join(lines[:end]) for end in range(1, len(lines) + 1)]
        sums = {True: set(), False: set()}
        for answer in answers:
            is_right = make24.check(answer, cards, truth["target"], **rules).correct
            sums[is_right].add(sum(make24.rewards.step_rewards(answer, truth, **rules)))
            rights += is_right and "\n" in answer
        assert sums[True] == {len(cards) - 1}, truth
        assert max(sums[False]) < len(cards) - 1, truth
    assert rights > 0


def test_the_commands_give_the_same_steps(program):
    def run(*arguments, text=""):
        command = [program, *arguments, "--trace"]
        return subprocess.run(command, input=text, capture_output=True, encoding="utf-8").stdout

    reply = "好。\n10 - 4 = 6\n6 * 9 = 55"
    steps = [step.to_dict() for step in make24.trace(reply, HAND)]
    assert len(steps) == 2
    row = json.dumps({"cards": HAND, "answer": reply, "steps": 7})
    assert json.loads(run("check", reply, "--cards", "4 9 10 13", "--json"))["steps"] == steps
    result = json.loads(run("verify", "-", "--json", "--keep", "steps", text=row))
    assert (result["steps"], result["input_steps"]) == (steps, 7)
    (result,) = csv.DictReader(io.StringIO(run("verify", "-", "--csv", text=row)))
    assert json.loads(result["steps"]) == steps
    assert "\n  step 2: 6 * 9 = 55 is not legal" in run("verify", "-", text=row)
