import copy
import json
import pickle
import random
import subprocess
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import make24

HAND = [3, 3, 8, 8]
RIGHT = "8/(3-8/3)"


def test_attributes():
    result = make24.check("(8)/(3-(8/3))", HAND)
    assert result.correct is True
    assert (result.verdict, result.minimal) == ("correct", "8 / (3 - 8 / 3)")
    assert type(result.value) is Fraction
    assert dict(result)["value"] == result.value == 24
    assert result
    assert not make24.check("3+3+8+8", HAND)
    assert repr(result) == f"<Judgement correct: {result.message}>"


@pytest.mark.parametrize(
    ("answer", "rules", "flags", "verdict"),
    [
        (RIGHT, {}, [], "correct"),
        ("8/(3-3)*8", {}, [], "division_by_zero"),
        ("8/3+8/3", {"target": Fraction(16, 3)}, ["-t", "16/3"], "correct"),
        (RIGHT, {"ops": "+-*"}, ["--ops", "+-*"], "forbidden_operator"),
        (RIGHT, {"ops": ["-", "/"]}, ["--ops=-/"], "correct"),
        (RIGHT, {"values": "whole"}, ["--values", "whole"], "forbidden_step"),
        (RIGHT, {"keep_order": True}, ["--keep-order"], "wrong_cards"),
        (RIGHT, {"keep_order": np.False_, "use": None}, [], "correct"),
        ("8/(-8/3+3)", {"no_negation": True}, ["--no-negation"], "forbidden_operator"),
        ("3*8", {"use": "some"}, ["--use", "some"], "correct"),
        (
            "3*8",
            {"use": "all", "rules": "countdown", "target": 24},
            ["--use", "all"],
            "wrong_cards",
        ),
        (RIGHT + "=25", {"ignore_claims": True}, ["--ignore-claims"], "correct"),
        (RIGHT, {"extract": "tag"}, ["--extract", "tag"], "no_answer"),
        ("no solution", {}, [], "gave_up"),
    ],
)
def test_keywords_are_the_flags(program, answer, rules, flags, verdict):
    command = [program, "check", answer, "--cards", "3 3 8 8", "--json", *flags]
    printed = subprocess.run(command, capture_output=True, check=False).stdout
    result = make24.check(answer, HAND, **rules)
    assert result.verdict == verdict
    assert result.to_dict() == json.loads(printed)
    assert make24.check_many([answer], [HAND], **rules) == [result]


@pytest.mark.parametrize("answer", [RIGHT, None, "1 \ud800 2", "无", "9" * 900 + "/7"])
def test_results_survive_pickling(answer):
    result = make24.check(answer, HAND)
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert dict(pickle.loads(pickle.dumps(result, protocol))) == dict(result)
    assert {copy.deepcopy(result), result} == {result}
    assert result != make24.check("3*8", HAND)
    assert json.loads(json.dumps(result.to_dict()))["verdict"] == result.verdict


def test_a_value_may_pass_pythons_limit_on_digits():
    assert make24.check("*".join(["1" + "0" * 900] * 6), HAND).verdict == "wrong_cards"
    assert make24.evaluate("*".join(["1" + "0" * 900] * 6)) == 10**5400


class Hostile:
    def __reversed__(self):
        raise OSError


@pytest.mark.parametrize(
    "answer",
    [None, "", float("nan"), np.nan, [], [None], {}, [{"role": "user", "content": RIGHT}], True]
    + [object(), Hostile(), np.array(3), [{"role": "assistant", "content": None}]],
)
def test_what_holds_no_text_is_no_answer(answer):
    assert make24.check(answer, HAND).verdict == "no_answer"


def test_noise_gets_a_verdict():
    noise = random.Random(1).randbytes(1 << 20)
    answers = [noise, noise.decode("latin-1"), noise.decode("utf-16", "surrogatepass")]
    answers += ["\ud800", "8/(3-8/3)\0", "(" * 10**6, 10**5000, "<answer>\udcff</answer>"]
    for result in make24.check_many(answers, HAND):
        assert result.verdict in make24.VERDICTS
        assert not result.correct
        json.dumps(result.to_dict(), ensure_ascii=False).encode()


@pytest.mark.parametrize(
    "answer",
    [
        RIGHT.encode(),
        np.str_(RIGHT),
        {"role": "assistant", "content": RIGHT},
        [{"role": "assistant", "content": "1"}, {"role": "assistant", "content": RIGHT}],
        [{"role": "assistant", "content": RIGHT}, {"role": "tool", "content": "1"}],
        np.array([{"role": "assistant", "content": [{"type": "text", "text": RIGHT}]}]),
    ],
)
def test_other_holders_of_text(answer):
    assert make24.check(answer, HAND).correct


@pytest.mark.parametrize(
    "cards",
    ["A 2 Q", "[1, 2, 12]", (1, 2, 12), ["A♠", 2, "q"], [1.0, Fraction(2), Decimal("12.0")]]
    + [np.array([1, 2, 12], kind) for kind in (np.int8, np.uint64, np.float32, object, str)]
    + [[np.int64(1), np.uint8(2), np.float64(12)], np.array([1, 0, 2, 0, 12])[::2]],
)
def test_ways_to_give_cards(cards):
    assert make24.check("1*2*12", cards).correct
    assert [r.correct for r in make24.check_many(["1*2*12"] * 3, cards)] == [True] * 3
    assert make24.check_many(["1*2*12"], [cards])[0].correct


@pytest.mark.parametrize(
    ("target", "meant"),
    [(24.0, 24), (2.5, "5/2"), (-0.0, 0), (np.float32(0.25), "1/4"), (np.int16(-7), -7)]
    + [(Decimal("0.1"), "1/10"), ("0.1", "1/10"), (Fraction(-1, 3), "-1/3"), (2**64, 2**64)],
)
def test_ways_to_give_a_target(target, meant):
    assert make24.solve([1], target, closest=True).closest.distance == abs(1 - Fraction(meant))


@pytest.mark.parametrize(
    ("cards", "keywords", "cause"),
    [
        ([], {}, "empty|no card"),
        ([3, "8/0"], {}, "8/0"),
        ([3, 8 / 3], {}, "not exact"),
        ([3, 1e17], {}, "not exact"),
        (np.array([2**24 + 1], np.float32), {}, "not exact"),
        ([10**18 + 1], {}, "10\\^18"),
        ([2**64 + 3], {}, "10\\^18"),
        ([True, 24], {}, "a card must be a number, not True"),
        (np.array([True]), {}, "a card must be a number"),
        ([3, None], {}, "a card must be a number, not None"),
        (["3 8"], {}, "'3 8' is not one card"),
        (["3", "", "8"], {}, "'' is not one card"),
        ([[3, 8]], {}, "a card must be a number"),
        ({3, 8}, {}, "must be a list"),
        (b"38", {}, "must be a list"),
        (None, {}, "must be a list"),
        ([1] * 65, {}, "64"),
        ("3 \ud800", {}, "in the hand"),
        (HAND, {"target": 1 / 3}, "0.3333333333333333, which is not exact"),
        (HAND, {"target": 0.1}, "not exact"),
        (HAND, {"target": float(2**53 + 1)}, "not exact"),
        (HAND, {"target": float("nan")}, "not exact"),
        (HAND, {"target": Decimal("1e999999999")}, "the target"),
        (HAND, {"target": None}, "the target must be a number"),
        (HAND, {"target": "1/0"}, "divides by zero"),
        (HAND, {"ops": "+^"}, "unknown operator"),
        (HAND, {"use": "any"}, "use must be all or some"),
        (HAND, {"keep_ordr": True}, "did you mean keep_order"),
        (HAND, {"extract": "last"}, "extract must be"),
    ],
)
def test_bad_puzzles_and_rules_name_the_cause(cards, keywords, cause):
    with pytest.raises(ValueError, match=cause):
        make24.check(RIGHT, cards, **keywords)


@pytest.mark.parametrize("threads", [1, 3])
def test_check_many_is_check_in_order(threads):
    rng = np.random.default_rng(1)
    hands = rng.integers(1, 5, (9000, 2))
    targets = rng.integers(2, 6, 9000)
    answers = [f"{a}+{b}" if row % 7 else None for row, (a, b) in enumerate(hands)]
    results = make24.check_many(iter(answers), hands, targets, threads=threads)
    assert results == [make24.check(*row) for row in zip(answers, hands, targets)]
    assert {result.verdict for result in results} == {"correct", "wrong_value", "no_answer"}
    assert make24.check_many([], [], []) == []


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("bad", [4095, 4096, 8999])
def test_check_many_names_a_bad_hand_wherever_it_is(threads, bad):
    hands = [[4, "Z"] if row == bad else [4, 6] for row in range(9000)]
    with pytest.raises(ValueError, match=f"at index {bad}: "):
        make24.check_many(["4*6"] * 9000, hands, threads=threads)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((["1", "2"], [[1]]), "2 answers but 1 hands"),
        ((["1", "2"], [1], [1]), "2 answers but 1 targets"),
        ((["1"], []), "1 answers but 0 hands"),
        ((RIGHT, HAND), "answers must be a list"),
        ((["1", "2"], [[1], "Z"]), "at index 1: .*Z"),
        ((["1", "2"], [1], [1, None]), "at index 1: the target must be a number"),
    ],
)
def test_check_many_refuses_ragged_or_bad_columns(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        make24.check_many(*arguments)


def test_a_card_may_be_negative_or_a_fraction():
    assert list(make24.solve([-2, Fraction(8, 3), 7])) == ["(7 - (-2)) * (8/3)"]
    assert make24.check("2.5 * 4 + 14", [2.5, 4, 14]).verdict == "correct"
    assert make24.check("9 * (8/3)", [9, "8/3"]).verdict == "correct"
