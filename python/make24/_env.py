"""The game as an environment for reinforcement learning. It is imported on first use, because
Gymnasium is slow to load."""

from __future__ import annotations

import importlib.util
import json
import numbers
import operator
import random
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from . import _convert, _core
from ._datasets import dataset
from ._search import deal

if not TYPE_CHECKING and importlib.util.find_spec("gymnasium"):
    from gymnasium import Env as _Base
    from gymnasium import Space as _Space
else:

    class _Base:
        def reset(self, *, seed: int | None = None) -> Any: ...

        @property
        def unwrapped(self) -> _Base:
            return self

    class _Space:
        np_random: Any


_READING = ("extract", "reasoning_open", "stop")


class _AnyText(_Space):
    """Gymnasium's own Text has a fixed alphabet and length, which no model keeps to."""

    def contains(self, x: object) -> bool:
        return isinstance(x, str)

    def sample(self, mask: None = None, probability: None = None) -> str:
        left, right = self.np_random.integers(1, 14, 2)
        return f"{left} {self.np_random.choice(list('+-*/'))} {right}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _AnyText)


def _plain(value: int | str) -> int | str:
    """Trainers log `info` as JSON, which has no fractions."""
    return value if "/" in str(value) else int(value)


class Env(_Base):
    """Deals a puzzle at each `reset`, and plays a model's replies. Only solving it pays, with 1.0.

    `turn` is "step", or "answer" for whole answers only. An episode is truncated after `max_turns`.
    It takes the keywords of `deal`, and `extract`, `reasoning_open` and `stop` as `check` does. It
    deals as `dataset` does, so `exclude` holds out hands unless `hold_out` says otherwise.

    It is a gymnasium.Env if Gymnasium is installed. GEM's `register` and verifiers' `GymEnv` take
    it as it is.
    """

    def __init__(
        self, *, turn: str = "step", max_turns: int = 20, seed: int | None = None, **rules: Any
    ) -> None:
        if turn not in ("step", "answer"):
            raise ValueError(f"turn must be step or answer, not {turn!r}")
        if not isinstance(max_turns, (int, numbers.Integral)) or max_turns < 1:
            raise ValueError(f"max_turns must be a whole number of 1 or more, not {max_turns!r}")
        self.turn, self.max_turns = turn, int(max_turns)
        self.observation_space, self.action_space = _AnyText(), _AnyText()
        if _convert.is_sequence(rules.get("exclude")):
            rules["exclude"] = list(rules["exclude"])  # it is read at every reset
        self._judging = {name: rules[name] for name in rules if name in _core.CHECK_OPTIONS}
        self._dealing = {"rate": False} | {n: rules[n] for n in rules if n not in _READING}
        # A bad keyword is refused here, and not in a trainer's worker.
        deal(0, **{name: self._dealing[name] for name in self._dealing if name != "hold_out"})
        self._seeds = None if seed is None else random.Random(operator.index(seed))
        self._steps: list[str] | None = None  # those on the board; None between episodes

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Starts an episode. `options` may give its cards and target, as a data set's row does."""
        super().reset(seed=seed)
        if seed is not None:
            self._seeds = random.Random(operator.index(seed))
        if not options:
            hand_seed = self._seeds.getrandbits(64) if self._seeds else None
            options = dataset({"one": 1}, seed=hand_seed, **self._dealing)["one"][0]
        only_cards = list(options) == ["cards"]
        cards, target = (options["cards"], ...) if only_cards else _convert.puzzle_parts(options)
        opening = json.loads(
            _core.play(None, cards, target, self.turn == "step", None, self._judging)
        )
        self._cards, self._target = opening["cards"], opening["target"]
        self._steps, self._turns = [], 0
        return opening["observation"], self._info(opening)

    def step(self, action: object) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Plays one reply, which may be anything that `check` takes as an answer."""
        if self._steps is None:
            raise RuntimeError("no episode is in play: call reset first")
        turn = json.loads(
            _core.play(
                action, self._cards, self._target, self.turn == "step", self._steps, self._judging
            )
        )
        self._turns += 1
        terminated = turn["over"]
        truncated = not terminated and self._turns >= self.max_turns
        self._steps = None if terminated or truncated else turn["steps"]
        info = self._info(turn) | {"verdict": turn["verdict"]}
        return turn["observation"], float(turn["verdict"] == "correct"), terminated, truncated, info

    def sample_random_action(self) -> str:
        """A step on two of the numbers in play, as GEM's examples ask of a game."""
        left, right = random.sample(self._left if len(self._left) > 1 else self._left * 2, 2)
        return f"<answer>({left}) {random.choice('+-*/')} ({right})</answer>"

    def _info(self, reply: Mapping[str, Any]) -> dict[str, Any]:
        self._left: list[str] = reply["left"]
        return {
            "cards": list(map(_plain, self._cards)),
            "target": _plain(self._target),
            "left": list(map(_plain, self._left)),
        }
