"""Needs Gymnasium and an installed make24, so .ci/packages runs it, not scripts/test."""

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import make24

gymnasium.register("Make24-v0", "make24:Env")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("keywords", [{}, {"turn": "answer"}, {"rules": "tinyzero", "lang": "zh"}])
def test_check_env_has_no_complaint(keywords):
    check_env(gymnasium.make("Make24-v0", **keywords).unwrapped)


def test_a_vector_of_environments_plays():
    envs = gymnasium.vector.SyncVectorEnv([make24.Env] * 2)
    _, infos = envs.reset(seed=1)
    answers = (make24.solve(infos["cards"][0])[0], "1 +")
    _, rewards, terminated, _, _ = envs.step(answers)
    assert (list(rewards), list(terminated)) == ([1, 0], [True, False])
