import collections
import functools
import inspect
import json
import pickle
import sys
import types
from decimal import Decimal

import numpy as np
import pytest

import make24
from make24.rewards import (
    compute_score,
    openrlhf_reward,
    step_rewards,
    trl_reward,
    verl_metrics,
    verl_score,
)

TRUTH = {"target": np.int64(24), "numbers": np.array([3, 3, 8, 8])}  # as pandas reads Parquet
RIGHT = "<answer> 8 / (3 - 8 / 3) </answer>"
# The example in the request is itself right, so scoring it would show.
REQUEST = f"Think in <think> </think> tags, then answer like this: {RIGHT}."
PROMPTS = [
    "",
    f"User: {REQUEST}\nAssistant: Step by step.\n<think>",
    f"User: {REQUEST}\nAssistant: {RIGHT}\nUser: Again.\nAssistant: <think>",
    f"<|im_start|>user\n{REQUEST}<|im_end|>\n<|im_start|>assistant\n<think>",
    f"user\n{REQUEST}\nassistant\n<think>",
    f"{REQUEST}<|eot_id|><|start_header_id|>assistant<|end_header_id|>\n\n<think>",
    f"<｜User｜>{REQUEST}<｜Assistant｜><think>",
    f"[INST] {REQUEST} [/INST]<think>",
]
RESPONSES = [
    (f"hm</think>\n{RIGHT}<|endoftext|>", 1.0),
    (f"hm</think>\n{RIGHT}\n\nDone.", 1.0),
    (f"hm</think> <answer>3*8</answer> or rather {RIGHT}", 1.0),
    (f"hm</think> {RIGHT} or rather <answer>3*8</answer>", 0.1),
    ("hm</think><answer>8/(3-8/3) = 24</answer>", 1.0),
    ("hm</think><answer>3+3+8+8</answer>", 0.1),
    ("hm</think><answer>8*3*(8//3)</answer>", 0.1),
    ("hm</think><answer>no solution</answer>", 0.0),
    ("hm</think><answer>none</answer>", 0.0),
    ("hm</think><answer>banana</answer>", 0.0),
    ("hm</think>8/(3-8/3)", 0.0),
    (f"hm</think><answer>3*8</answer><|endoftext|>{RIGHT}", 0.1),
    (f"hm</think><answer>3*8</answer><|im_end|>\n{RIGHT}", 0.1),
    (f"hm</think><answer>3*8</answer>\nUser: No.\nAssistant: {RIGHT}", 0.1),
    (f"hm</think><think>Assistant: {RIGHT}", 0.0),
    ("and on and on", 0.0),
]


@pytest.mark.parametrize("prompt", PROMPTS)
def test_only_the_response_is_scored(prompt):
    for response, expected in RESPONSES:
        text = prompt + response
        assert compute_score(solution_str=text, ground_truth=TRUTH) == expected, response
        assert compute_score(text, TRUTH) == compute_score(text, TRUTH, "strict") == expected
        assert verl_score("countdown", text, TRUTH, {"index": 0}) == expected, response
        assert verl_metrics("countdown", text, TRUTH)["score"] == expected, response
        assert trl_reward([text], [24], [[3, 3, 8, 8]]) == [expected], response
        assert trl_reward([response], prompts=[prompt], cards=["3 3 8 8"]) == [expected], response
        assert list(openrlhf_reward([text], [prompt], [TRUTH])["rewards"]) == [expected], response


@pytest.mark.parametrize("prompt", PROMPTS)
def test_reasoning_that_is_cut_off_earns_nothing(prompt):
    for cut_off in (f"hm, so {RIGHT}", f"Assistant: {RIGHT}"):
        text = prompt + cut_off
        options = {} if prompt else {"reasoning_open": True}
        assert compute_score(text, TRUTH, **options) == 0
        assert verl_score("countdown", text, TRUTH, **options) == 0
        assert trl_reward([text], [24], [[3, 3, 8, 8]], **options) == [0]
        assert trl_reward([cut_off], prompts=[prompt], cards=["3 3 8 8"], **options) == [0]
        assert list(openrlhf_reward([text], [prompt], [TRUTH], **options)["rewards"]) == [0]
        assert step_rewards(text, TRUTH, **options) == []
    assert compute_score(f"{prompt}hm</think>{RIGHT}", TRUTH, reasoning_open=True) == 1


def test_a_chat_may_open_the_reasoning_or_keep_it_apart():
    asked = [{"role": "user", "content": "Start with <think>"}]
    begun = [*asked, {"role": "assistant", "content": "Step by step.\n<think>\n"}]
    unparsed = [{"role": "assistant", "content": f"Perhaps {RIGHT} but"}]
    assert trl_reward([unparsed] * 2, prompts=[asked, begun], cards="3 3 8 8") == [1, 0]
    for field in ("reasoning_content", "thinking"):
        parsed = [{"role": "assistant", field: "hm", "content": RIGHT}]
        cut_off = [{"role": "assistant", field: RIGHT, "content": ""}]
        batch = [parsed, cut_off, unparsed]
        assert trl_reward(batch, cards="3 3 8 8", reasoning_open=True) == [1, 0, 0]
        assert trl_reward(batch, cards="3 3 8 8", prompts=[begun] * 3) == [1, 0, 0]
        assert compute_score(parsed, TRUTH, reasoning_open=True) == 1
        assert step_rewards(parsed, TRUTH, reasoning_open=True) == [1, 1, 1]
        assert make24.check(parsed, "3 3 8 8", reasoning_open=True)
        results = make24.check_many(batch, "3 3 8 8", reasoning_open=True)
        assert [each.correct for each in results] == [True, False, False]


def test_a_prompt_may_open_the_answer():
    prompt, response = f"{REQUEST}\n<answer>", "8/(3-8/3)</answer>"
    assert trl_reward([response], prompts=[prompt], cards=["3 3 8 8"]) == [1]
    assert list(openrlhf_reward([prompt + response], [prompt], [TRUTH])["rewards"]) == [1]


def test_a_claim_that_cannot_be_decided_earns_nothing():
    hand = "101 103 107 109 113 127 131 137 139 149 151 -> 123456789123456789"
    result = verl_metrics("", "<answer>none</answer>", hand)
    assert (result["verdict"], result["score"]) == ("undecided", 0)


def test_compute_score_passes_for_a_python_function():
    assert pickle.loads(pickle.dumps(compute_score)) is compute_score
    assert str(inspect.signature(compute_score)).startswith(
        "(solution_str, ground_truth, method='strict', format_score=0.1, score=1.0"
    )
    assert "TinyZero" in compute_score.__doc__
    assert compute_score(ground_truth=TRUTH, solution_str=RIGHT) == 1
    assert compute_score(RIGHT, ground_truth=TRUTH) == 1
    with pytest.raises(TypeError, match="solution_str"):
        compute_score(RIGHT, solution_str=TRUTH)


@pytest.mark.parametrize(
    ("response", "puzzle", "score"),
    [
        ("<answer>1000001/1000000</answer>", "1000000 1000001 -> 1", 0.1),
        ("<answer>2**3</answer>", "2 3 -> 8", 0.1),
        ("<answer>7//2</answer>", "2 7 -> 3", 0.1),
        ("<answer>-2-3</answer>", "2 3 -> -5", 0.1),
        (r"<answer>$3 \times 8$</answer>", "3 8", 1),
        ("<answer>no solution</answer>", "1 1 1 1", 1),
        ("<answer>\n3 × 8\n</answer>", "3 8", 1),
        ("<think><answer>3*8</answer></think>", "3 8", 0),
        ("<answer></answer>", "3 8", 0),
        ("<answer>1</answer>", "3 8", 0),
        ("<answer>24</answer>", "3 8", 0),
        ("<answer>-24</answer>", "3 8", 0),
        ("<answer>24</answer>", "24 -> 24", 1),
    ],
)
def test_the_documented_differences(response, puzzle, score):
    assert compute_score(f"Assistant: {response}", puzzle) == score


def test_scores_and_rules_are_configurable():
    assert compute_score(RIGHT, TRUTH, "strict", 0.2, 5.0) == 5
    assert compute_score("<answer>3*8</answer>", TRUTH, "strict", 0.2, 5.0) == 0.2
    assert compute_score(None, TRUTH, no_answer_score=-1) == -1
    assert compute_score("<answer>3*8</answer>", TRUTH, use="some") == 1
    assert compute_score("3*8", TRUTH, use="some") == 0
    assert compute_score("Answer: 8/(3-8/3)", TRUTH, method="flexible") == 1
    assert compute_score(r"\boxed{8/(3-8/3)}", TRUTH, extract="boxed") == 1
    with pytest.raises(ValueError, match="method must be"):
        compute_score(RIGHT, TRUTH, method="loose")


@pytest.mark.parametrize(
    "truth",
    [{"nums": [2, 5, 7], "target": 17.0}, {"cards": "2 5 7", "target": "17"}, "2 5 7 -> 17"]
    + [json.dumps({"numbers": [2, 5, 7], "target": 17}), {"hand": [2, 5, 7], "goal": 17}],
)
def test_shapes_of_ground_truth(truth):
    assert compute_score("<answer>2*5+7</answer>", truth) == 1


@pytest.mark.parametrize(
    "truth",
    [{"numbers": [3, 8], "answer": 11}, {"target": 24}, None, "{", {"numbers": [], "target": 1}]
    + [{"numbers": [3, 8], "target": None}, {"nums": [3, 8], "target": None}]
    + ["24", " 24 ", "24.0", "[ 24 ]", ["24"], 24],
)
def test_a_bad_ground_truth_raises(truth):
    with pytest.raises(ValueError, match="."):
        compute_score(RIGHT, truth)


def test_rules_with_a_range_of_targets_need_the_puzzles_own():
    for score in (compute_score, step_rewards):
        with pytest.raises(ValueError, match="target"):
            score("<answer>3*8*1</answer>", "1 3 8", rules="tinyzero")
    with pytest.raises(ValueError, match="target"):
        trl_reward(["<answer>3*8*1</answer>"], nums=[[1, 3, 8]], rules="tinyzero")
    assert compute_score("<answer>3*8*1</answer>", "1 3 8", rules="tinyzero", target=24) == 1


def test_the_two_countdowns():
    through_a_fraction = ("<answer>7/2*4</answer>", {"numbers": [7, 2, 4], "target": 14})
    leaving_a_card = ("<answer>7*2</answer>", {"numbers": [7, 2, 4], "target": 14})
    for rules, expected in {"tinyzero": [1, 0.1], "countdown": [0.1, 1]}.items():
        calls = (through_a_fraction, leaving_a_card)
        assert [compute_score(*call, rules=rules) for call in calls] == expected
    dealt = make24.deal(50, seed=1, rules="tinyzero", rate=False)
    assert {len(each.cards) for each in dealt} == {3, 4}
    assert all(1 <= number <= 100 for each in dealt for number in (*each.cards, each.target))
    assert all(compute_score(f"<answer>{each.solution}</answer>", each) == 1 for each in dealt)


@pytest.mark.parametrize(
    "option",
    [
        {"ops": ["+", "-"]},
        {"ops": {"+", "-"}},
        {"ops": collections.UserList("+-")},  # as verl's configuration gives a list
        {"keep_order": np.True_},
        {"max_step": Decimal(20)},
    ],
    ids=str,
)
def test_no_option_is_dropped_for_its_type(option):
    reply = "<answer>3*8</answer>"
    assert verl_score("", reply, "8 3", **option) == 0.1
    assert verl_metrics("", reply, "8 3", **option)["score"] == 0.1
    assert list(openrlhf_reward([reply], [""], ["8 3"], **option)["rewards"]) == [0.1]
    assert trl_reward([reply] * 3, cards=["8 3"] * 3, **option) == [0.1] * 3


@pytest.mark.parametrize("name", ["score", "scores", "method", "values", "ops", "rules"])
def test_a_column_may_not_hide_an_option(name):
    with pytest.raises(ValueError, match=f"hide the option {name}. Rename the column"):
        trl_reward([RIGHT] * 2, cards=["3 3 8 8"] * 2, **{name: [1, 2]})


def test_verl_keywords():
    call = functools.partial(
        verl_score, data_source="countdown", ground_truth=TRUTH, extra_info={"num_turns": None}
    )
    assert call(solution_str=RIGHT, reward_router_address="", reward_model_tokenizer=None) == 1
    assert call(solution_str=RIGHT, values="whole", format_score=0) == 0
    with pytest.raises(ValueError, match="formatscore"):
        call(solution_str=RIGHT, formatscore=0)


@pytest.mark.parametrize("chat", [False, True])
def test_trl(chat):
    texts, expected = (list(column) for column in zip(*RESPONSES))
    call = {
        "prompts": [REQUEST] * len(texts),
        "completions": [[{"role": "assistant", "content": t}] for t in texts] if chat else texts,
        "completion_ids": [[0]] * len(texts),
        "target": [24] * len(texts),
        "nums": [[3, 3, 8, 8]] * len(texts),
        "value": ["a column whose name is nearly a rule's"] * len(texts),
        "lang": ["fr"] * len(texts),
        "image": [object()] * len(texts),
        "trainer_state": object(),
        "log_metric": print,
    }
    assert trl_reward(**call) == expected
    bound = pickle.loads(pickle.dumps(functools.partial(trl_reward, format_score=0, score=2)))
    assert bound(**call) == [2.0 * (score == 1) for score in expected]


def test_any_verdict_has_a_price():
    none, scores = "<answer>none</answer>", {"gave_up": -1, "wrong_cards": 0.05}
    assert compute_score(none, TRUTH, scores=scores) == -1
    assert compute_score(none, "1 1 1 1", scores=scores) == 1
    assert verl_score("", "<answer>3*8</answer>", TRUTH, scores=scores) == 0.05
    assert verl_metrics("", none, TRUTH, scores=scores) == {
        "score": -1,
        "acc": 0,
        "verdict": "gave_up",
    }
    assert trl_reward([none], nums=["3 3 8 8"], scores=scores) == [-1]
    with pytest.raises(ValueError, match="format_score must be a number"):
        compute_score(none, TRUTH, format_score=float("nan"))
    for bad in ({"gaveup": 0}, {"gave_up": "0"}, {"gave_up": float("nan")}, 0.5):
        with pytest.raises(ValueError, match="score"):
            compute_score(none, TRUTH, scores=bad)


def test_trl_takes_the_columns_that_verify_takes():
    for name in ("cards", "nums", "numbers", "hand", "puzzle", "Puzzle"):
        assert trl_reward([RIGHT], **{name: ["3 3 8 8"]}) == [1]
    assert trl_reward([RIGHT], card1=[3], card2=[3], card3=[8], card4=[8], card5=[None]) == [1]
    assert trl_reward(["<answer>2*5+7</answer>"], puzzle=["2 5 7 -> 17"]) == [1]
    dealt = make24.deal(3, seed=1, targets="10-30")
    columns = {name: [dict(each)[name] for each in dealt] for name in dict(dealt[0])}
    assert trl_reward([f"<answer>{each.solution}</answer>" for each in dealt], **columns) == [1] * 3
    with pytest.raises(ValueError, match="cards"):
        trl_reward([RIGHT], dealt=["3 3 8 8"])
    with pytest.raises(ValueError, match="one number"):
        trl_reward([RIGHT] * 2, puzzle=["24", "24"])


def test_trl_finds_the_target_or_raises():
    replies = ["<answer>2*5+7</answer>", "<answer>2*(5+7)</answer>"]
    score = functools.partial(trl_reward, replies, nums=[[2, 5, 7]] * 2)
    for name in ("target", "targets", "goal", "Target number"):
        assert score(**{name: [17, 17]}) == [1, 0.1]
    assert score(target=17) == score(target=np.array([17, 17])) == [1, 0.1]
    assert score(answer=[17, 17], target_field="answer") == [1, 0.1]
    assert score() == [0.1, 1]
    assert score(prompts=["Make 24"] * 2) == [0.1, 1]
    for prompt in ("Make 17", [{"role": "user", "content": "Make 17", "image": object()}]):
        with pytest.raises(ValueError, match="asks for 17"):
            score(prompts=[prompt] * 2)
    for doubtful in ({"answer": [17, 17]}, {"target": [17, None]}, {"goal": [17]}):
        with pytest.raises(ValueError, match="target|goal"):
            score(**doubtful)


def test_a_hand_of_digits_is_no_lone_number():
    reply = "<answer>20+2*5</answer>"
    assert trl_reward([reply], cards=["2025"], target=[30], rules="year") == [1]
    assert compute_score(reply, "2025", target=30, rules="year") == 1


def test_trl_leaves_out_a_row_with_no_puzzle():
    hands = [None, [3, 3, 8, 8], [], float("nan"), ""]
    assert trl_reward([RIGHT] * 5, [None, 24, 0, None, None], hands) == [None, 1, None, None, None]
    assert trl_reward([RIGHT], [None], [None]) == [None]


def test_openrlhf_reads_only_the_reply_and_gives_tensors(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", types.SimpleNamespace(tensor=np.array))
    queries = [f"<s>{REQUEST} {reply}" for reply in (RIGHT, "<answer>3*8</answer>", "Hm.")]
    result = openrlhf_reward(queries, [REQUEST] * 3, ["3 3 8 8 -> 24"] * 3)
    assert result["rewards"].tolist() == [1, 0.1, 0]
    assert result["scores"].tolist() == result["extra_logs"]["accuracy"].tolist() == [1, 0, 0]


def test_each_row_of_a_batch_is_read_for_itself():
    answers = ["<answer>4*6</answer>"] * 3
    puzzles = [{"nums": [4, 6], "target": 24}, None, {"nums": [4, 6], "target": 10}]
    assert trl_reward(answers, puzzle=puzzles) == [1, None, 0.1]
    assert trl_reward(answers, cards=["4 6"] * 3, prompts=["Go", "<think>", "Go"]) == [1, 0, 1]
    with pytest.raises(ValueError, match="asks for 10"):
        trl_reward(answers, cards=["4 6"] * 3, prompts=["Make 24", "Make 24", "Make 10"])
