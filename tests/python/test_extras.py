"""`allow` and the presets, as keywords."""

import pytest

import make24


def test_allow_takes_a_list_a_set_or_a_str():
    for allow in (["power", "sqrt"], {"sqrt", "power"}, "power,sqrt", "all"):
        assert make24.check("2^3 * sqrt(9)", [2, 3, 9], allow=allow).correct
    refused = make24.check("2^3 * 3", [2, 3, 3], allow=[])
    assert refused.message.endswith('allow="power" admits it')
    with pytest.raises(ValueError, match="not 'cube'"):
        make24.check("24", [24], allow=["cube"])


def test_a_preset_reads_its_own_hands_and_target():
    assert make24.check("20 + 2 * 5", "2025", 30, rules="year").correct
    assert [step.solvable for step in make24.trace("1 + 2 = 3", "1234", rules="train")] == [True]
    assert make24.trace("1 + 2 + 3 + 4 + 5", [1, 2, 3, 4, 5, 15], rules="krypto")[-1].solvable


def test_a_trace_has_steps_of_one_operand_and_joins_no_result():
    steps = make24.trace("44/4 + 4!", [4, 4, 4, 4], 35, rules="four-fours")
    assert [(step.text, step.left) for step in steps] == [
        ("44/4", [11, 4]),
        ("4!", [11, 24]),
        ("44/4 + 4!", [35]),
    ]
    assert not make24.trace("1 + 1 = 2", [1, 1, 4], allow="join")[0].solvable


def test_a_reward_takes_the_rules():
    truth = {"numbers": [1, 3], "target": 24}
    answer = "<answer>(1 + 3)!</answer>"
    assert make24.rewards.compute_score(answer, truth, allow="factorial") == 1
    assert make24.rewards.compute_score(answer, truth) < 1
