"""tests/packages/test_gymnasium.py has the tests that need Gymnasium."""

import copy
import json
import pickle
import subprocess
import sys

import pytest

import make24
from make24 import rewards

HAND = [4, 9, 10, 13]


def started(cards=HAND, **keywords):
    env = make24.Env(**keywords)
    env.reset(options={"cards": cards, "target": 24})
    return env


def outcomes(env, *replies):
    return [(info["verdict"], *rest) for _, *rest, info in map(env.step, replies)]


def test_only_the_winning_move_pays():
    assert outcomes(started(), "10-4", "13 - 9 = 4", "6*4") == [
        ("legal", 0.0, False, False),
        ("legal", 0.0, False, False),
        ("correct", 1.0, True, False),
    ]


@pytest.mark.parametrize(
    "rules",
    [{}, {"rules": "tinyzero"}, {"rules": "countdown"}, {"keep_order": True}, {"rules": "train"}],
    ids=str,
)
def test_a_direct_search_wins_every_episode(rules):
    env = make24.Env(seed=1, **rules)
    for _ in range(8):
        _, info = env.reset()
        found = make24.search(info["cards"], info["target"], strategy="direct", **rules)
        moves = [step.text for step in found.steps] or [found.solution]
        assert [env.step(move)[1] for move in moves] == [0] * (len(moves) - 1) + [1]


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("5 + 9", "5 is not on the table, which has 6 9 13"),
        ("10 + 9", "10 is not on the table"),
        ("13 - 9 = 3", "13 - 9 is 4, not 3"),
        ("9 ^ 6", "not allowed"),
        ("6", "step"),
        ("<answer>13 - 9 million</answer>", "million"),
        ("I do not know.", "no arithmetic"),
        ("<think>13 - 9", "never closed"),
        ("\x1b[2J\ud800 + 1", "Wrong"),
        (None, "no answer"),
    ],
    ids=ascii,
)
def test_an_illegal_move_gets_a_reason_and_changes_nothing(reply, reason):
    env = started()
    env.step("10 - 4")
    observation, *rest, info = env.step(reply)
    assert reason in observation
    assert "\x1b" not in observation
    assert (rest, info["left"]) == ([0.0, False, False], [6, 9, 13])


@pytest.mark.parametrize(
    "reply",
    [
        "<think>9 + 4 = 13?</think> I play \\boxed{10 - 4}.",
        "4 + 9 leads nowhere. <answer>10 − 4 = 6</answer>",
        "10 - 4 = 6 (left: 6 9 13)",
        [{"role": "user", "content": "9 + 4"}, {"role": "assistant", "content": "10-4"}],
    ],
)
def test_the_move_is_found_as_the_judge_finds_an_answer(reply):
    assert started().step(reply)[4]["left"] == [6, 9, 13]


def test_undo_takes_back_one_step():
    env = started([3, 3, 8, 8])
    replies = ["8/3", "3 - 8/3", "undo", "8/3 is bad. <answer>撤销</answer>", "UNDO", "8*3"]
    assert [env.step(reply)[4]["left"] for reply in replies] == [
        ["8/3", 3, 8],
        ["1/3", 8],
        ["8/3", 3, 8],
        [3, 3, 8, 8],
        [3, 3, 8, 8],
        [24, 3, 8],
    ]


def test_an_episode_ends_when_no_move_is_left():
    env = started([1, 4, 6])
    assert outcomes(env, "4 + 6", "10 + 1")[-1] == ("wrong_value", 0.0, True, False)
    with pytest.raises(RuntimeError, match="reset"):
        env.step("4 * 6")


@pytest.mark.parametrize("turn", ["step", "answer"])
def test_a_claim_of_no_solution_ends_the_episode(turn):
    claim = "<answer>no solution</answer>"
    assert outcomes(started(turn=turn), claim) == [("gave_up", 0.0, True, False)]
    assert outcomes(started([1, 1], turn=turn), claim) == [("correct", 1.0, True, False)]


def test_whole_answers_get_feedback_and_another_try():
    env = started(turn="answer")
    assert "9 and 13 are not used" in env.step("10-4")[0]
    assert "it makes 36" in env.step("4+9+10+13")[0]
    assert env.step("(10-4)*(13-9)")[1:4] == (1.0, True, False)


def test_the_limit_on_turns_truncates_unless_the_last_turn_wins():
    assert outcomes(started(max_turns=2), "?", "10-4")[-1] == ("legal", 0.0, False, True)
    assert outcomes(started([4, 6], max_turns=1), "4*6") == [("correct", 1.0, True, False)]


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("turn", ["step", "answer"])
def test_the_opening_states_the_puzzle_and_its_claim_is_understood(turn, lang):
    env = make24.Env(turn=turn, lang=lang, ops="+*")
    observation, info = env.reset(options={"nums": [1, 1], "target": 7, "prompt": "ignored"})
    assert all(part in observation for part in ("1 1", "7", "+ *"))
    assert info == {"cards": [1, 1], "target": 7, "left": [1, 1]}
    assert env.step(observation.splitlines()[2])[1] == 1


def test_a_seed_gives_one_sequence_of_hands():
    def hands(env, seed=None):
        return [json.dumps(env.reset(seed if at == 0 else None)[1]) for at in range(4)]

    assert hands(make24.Env(), 5) == hands(make24.Env(seed=5)) != hands(make24.Env(), 6)
    assert len(set(hands(make24.Env(), 5))) == 4


def test_excluded_puzzles_are_never_dealt():
    env = make24.Env(size=2, deck="3,4,6,8", exclude=iter([[4, 6]]), seed=0)
    assert {tuple(env.reset()[1]["cards"]) for _ in range(20)} == {(3, 8), (8, 3)}


@pytest.mark.parametrize(("hold_out", "is_dealt"), [(None, False), ("puzzle", True)])
def test_an_excluded_hand_is_not_dealt_under_another_target(hold_out, is_dealt):
    test = [{"cards": [2, 1], "target": 3}]
    env = make24.Env(size=2, deck="1-2", targets="1-4", exclude=test, hold_out=hold_out, seed=0)
    assert ([1, 2] in [sorted(env.reset()[1]["cards"]) for _ in range(30)]) == is_dealt


def test_sizes_are_even():
    env = make24.Env(rules="tinyzero", seed=1)
    assert 80 < sum(len(env.reset()[1]["cards"]) == 3 for _ in range(200)) < 120


def test_the_opening_states_the_rules_as_a_data_set_does():
    flags = {"rules": "train", "max_step": 50}
    [row] = make24.dataset({"a": 1}, template="{cards}. {rules}", rate=False, **flags)["a"]
    assert "only for subtracting" in row["prompt"]
    assert row["prompt"] in make24.Env(**flags).reset(options=row)[0]


def test_a_copy_plays_on_by_itself():
    env = started()
    env.step("10-4")
    for other in (copy.deepcopy(env), pickle.loads(pickle.dumps(env))):
        assert other.step("13-9")[4]["left"] == [6, 4]
    assert env.step("13+9")[4]["left"] == [6, 22]


@pytest.mark.parametrize(
    "keywords", [{"turn": "x"}, {"max_turns": 0}, {"rule": "x"}, {"ops": "?"}, {"output": "x"}]
)
def test_a_bad_keyword_is_refused_at_once(keywords):
    with pytest.raises(ValueError, match="turn|rule|operator|output"):
        make24.Env(**keywords)


def test_a_target_under_another_name_is_not_taken_for_24():
    with pytest.raises(ValueError, match="target"):
        make24.Env().reset(options={"cards": HAND, "goal": 10})


def test_the_environment_is_loaded_only_when_it_is_used():
    code = "import make24, sys; assert 'make24._env' not in sys.modules; from make24 import Env"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_calls_that_gem_makes():
    env = make24.Env(seed=0, max_turns=500).unwrapped
    env.reset(3)  # its wrappers give the seed by place
    verdicts = [env.step(env.sample_random_action())[4]["verdict"] for _ in range(2)]
    assert verdicts[0] == "legal"
    assert verdicts[1] in ("legal", "division_by_zero")


@pytest.mark.parametrize(
    "row",
    [
        {"cards": [2, 5, 7], "target": "17", "answer": "2*5+7"},
        {"info": {"nums": [2, 5, 7], "target": 17}, "answer": ""},
        {"info": {}, "answer": "2 5 7 -> 17"},
    ],
)
def test_the_calls_that_a_rubric_of_verifiers_makes(row):
    reward = rewards.verifiers_reward(format_score=0.25)

    def score(reply):
        completion = [{"role": "assistant", "content": reply}]
        return reward(prompt=[], completion=completion, state={"input": row})

    assert list(map(score, ["<answer>2*5+7</answer>", "<answer>2+5+7</answer>", ""])) == [
        1,
        0.25,
        0,
    ]
    assert reward.__name__ == "make24_reward"


def test_a_rubric_is_not_left_to_hide_a_bad_option():
    with pytest.raises(ValueError, match="rules"):
        rewards.verifiers_reward(rule="tinyzero")
