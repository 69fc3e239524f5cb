"""Callers pass these by place, so their order is part of the interface."""

import inspect

import pytest

import make24
from make24 import rewards


@pytest.mark.parametrize(
    ("function", "names"),
    [
        (make24.check, "answer cards target"),
        (make24.check_many, "answers cards targets"),
        (make24.solve, "cards target"),
        (make24.deal, "count seed"),
        (make24.Puzzle, "cards target solvable solution difficulty"),
        (make24.Closest, "expression value distance proven"),
        (
            rewards.compute_score,
            "solution_str ground_truth method format_score score no_answer_score",
        ),
        (rewards.verl_score, "data_source solution_str ground_truth extra_info"),
    ],
)
def test_the_order_of_parameters(function, names):
    assert list(inspect.signature(function).parameters)[: len(names.split())] == names.split()
