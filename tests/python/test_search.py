"""Worked searches, held to the judge and to the brute force of test_steps.py."""

import json
import os
import pickle
import random
import subprocess
from collections import Counter

import pytest
from test_steps import reachable

import make24

SCALE = int(os.environ.get("MAKE24_TEST_SCALE", "1"))
HAND = [4, 9, 10, 13]
PLAIN_RULES = [{}, {"values": "whole"}, {"use": "some"}, {"keep_order": True}, {"ops": "+-*"}]
OTHER_RULES = [
    {"keep_order": True, "use": "some"},
    {"max_step": 30, "values": "integer"},
    {"ops": "-/", "no_negation": True},
    {"allow": "power,negation"},
    {"allow": "sqrt,factorial", "max_step": 1000, "use": "some"},
    {"allow": "join,point"},
    {"allow": "join,sqrt", "keep_order": True},
]


def spaced(values):
    return " ".join(map(str, values))


def path_to(found, step):
    return [*(path_to(found, found.steps[step.parent]) if step.parent is not None else []), step]


def check_lines(found, cards, target, rules):
    lines = ["<think>", f"Make {target} from {spaced(cards)}."]
    for at, step in enumerate(found.steps):
        before = cards if step.parent is None else found.steps[step.parent].left
        if step.parent != (at - 1 if at else None):
            lines.append(f"From {spaced(before)}:")
        lines.append(f"{step.text} (left: {spaced(step.left)})")
        assert found.text[slice(*step.span)] == step.text
        worked, result = (
            make24.evaluate(side, allow=rules.get("allow")) for side in step.text.split("=")
        )
        assert worked == result
        assert not Counter(step.left) - Counter([*before, result])
    assert found.text.split("\n") == [*lines, "</think>", f"<answer>{found.solution}</answer>"]


@pytest.mark.parametrize("rules", PLAIN_RULES + OTHER_RULES, ids=str)
def test_every_line_and_label_is_true_and_the_judge_accepts_the_text(rules):
    draw = random.Random(str(rules))
    endings = set()
    for seed in range(36 * SCALE):
        cards = [draw.randint(0, 9) for _ in range(draw.randint(1, 3 if "allow" in rules else 4))]
        if seed % 6 == 0 and "allow" not in rules:
            cards[0] = draw.choice([-3, make24.evaluate("5/2")])
        target = draw.choice([24, 12, 6, 2, 1, 0, -2, make24.evaluate("1/2")])
        options = {"strategy": draw.choice(["dfs", "dfs", "bfs", "direct"]), "seed": seed}
        options |= {"budget": draw.choice([0, 5, 40]), "width": draw.choice([None, None, 2])}
        found = make24.search(cards, target, **options, **rules)
        endings.add((found.solvable, found.guided))

        assert make24.check(found.text, cards, target, **rules).correct, found.text
        truth = {"cards": cards, "target": target}
        assert make24.rewards.compute_score(found.text, truth, **rules) == 1
        check_lines(found, cards, target, rules)
        assert len(found.steps) <= options["budget"] or all(s.solvable for s in found.steps)
        if found.solvable and found.steps:
            assert all(step.solvable for step in path_to(found, found.steps[-1]))
            assert target in found.steps[-1].left
        for step in draw.sample(found.steps, min(6, len(found.steps))):
            listed = "; ".join(each.text for each in path_to(found, step))
            if rules in PLAIN_RULES:
                assert step.solvable == reachable(step.left, target, rules), found.text
            elif "keep_order" not in rules:  # in order, a trace may have taken other equal cards
                traced = make24.trace(listed, cards, target, extract="whole", **rules)
                assert all(each.legal for each in traced), listed
                if len(traced) == len(path_to(found, step)):
                    assert sorted(traced[-1].left) == sorted(step.left), listed
                    assert traced[-1].solvable == step.solvable, listed
    assert endings >= {(True, False), (True, True), (False, True)}


@pytest.mark.parametrize("rules", PLAIN_RULES, ids=str)
@pytest.mark.parametrize("strategy", ["dfs", "bfs"])
def test_with_room_the_search_settles_a_hand_by_itself(rules, strategy):
    for puzzle in make24.deal(15 * SCALE, seed=1, any=True, rate=False, **rules):
        found = make24.search(puzzle.cards, strategy=strategy, budget=5000, **rules)
        assert (found.solvable, found.guided) == (puzzle.solvable, False)


def test_a_label_knows_which_digits_may_still_be_joined():
    steps = make24.search([1, 1, 4], 24, allow="join", strategy="bfs").steps
    assert [step.solvable for step in steps if step.text == "1 + 1 = 2"] == [False]
    steps = make24.search([2, 4, 3, 3], 24, allow="join", ops="+-", strategy="bfs").steps
    assert [step.solvable for step in steps if step.text == "3 - 3 = 0"][0]


def test_the_strategies_take_their_own_orders():
    deep, broad, direct = (make24.search(HAND, strategy=s) for s in ("dfs", "bfs", "direct"))
    assert [len(step.left) for step in deep.steps[:3]] == [3, 2, 1]
    sizes = [len(step.left) for step in broad.steps]
    assert sizes == sorted(sizes, reverse=True)
    assert [step.parent for step in direct.steps] == [None, 0, 1]
    assert direct.solution == make24.solve(HAND)[0]
    narrow = make24.search([1, 1, 5, 13], 997, strategy="bfs", width=3)
    assert max(Counter(step.parent for step in narrow.steps).values()) == 3


def test_a_budget_counts_the_steps_of_the_ending():
    whole = make24.search(HAND)
    assert make24.search(HAND, budget=len(whole.steps)) == whole
    cut = make24.search(HAND, budget=len(whole.steps) - 1)
    assert (cut.guided, len(cut.steps)) == (True, len(whole.steps) - 1)
    assert cut.steps[:-3] == whole.steps[:-4]


def test_a_seed_decides_the_text():
    texts = [make24.search(HAND, seed=seed).text for seed in (0, 0, 1, 2)]
    assert len(set(texts)) == 3
    assert make24.search(HAND, lang="zh").text == texts[0]


def test_values_past_64_bits_stay_exact():
    cards = [10**18, 10**18 - 1, 10**17 + 3, 7]
    found = make24.search(cards, 1, budget=300)
    check_lines(found, cards, 1, {})
    assert max(value for step in found.steps for value in step.left) > 2**64


def test_a_result_can_be_sent_to_another_process():
    found = make24.search(HAND)
    assert pickle.loads(pickle.dumps(found)).steps == found.steps


def test_what_cannot_be_done_is_refused():
    with pytest.raises(ValueError, match="dfs"):
        make24.search(HAND, strategy="astar")
    with pytest.raises(ValueError, match="budget"):
        make24.search(HAND, budget=-1)
    with pytest.raises(make24.UndecidedError):
        make24.search([2, 3, 5, 7, 11, 13, 17, 19, 23, 29], "1000003/999983", timeout=1e-9)


def search_file(program, rows, *flags):
    command = [program, "search", "--from", "-", "--json", *flags]
    return subprocess.run(command, input=rows, capture_output=True, text=True, check=False)


def test_the_command_writes_what_python_does_for_every_row(program):
    puzzles = make24.deal(20, seed=2, rules="tinyzero", any=True, rate=False)
    rows = "".join(json.dumps(puzzle.to_dict()) + "\n" for puzzle in puzzles)
    done = search_file(program, rows, "--rules", "tinyzero", "--seed", "7", "--budget", "30")
    assert done.returncode == 0
    assert list(map(json.loads, done.stdout.splitlines())) == [
        make24.search(each.cards, each.target, rules="tinyzero", seed=7, budget=30).to_dict()
        for each in puzzles
    ]


def test_the_command_has_the_same_default_seed(program):
    done = search_file(program, "4 9 10 13\n")
    assert json.loads(done.stdout)["text"] == make24.search(HAND).text


def test_a_bad_row_ends_the_run_so_that_no_result_stands_beside_another_row(program):
    done = search_file(program, "4 6\nfour six\n3 8\n")
    assert (done.returncode, len(done.stdout.splitlines())) == (2, 1)
    assert "<stdin>:2" in done.stderr
