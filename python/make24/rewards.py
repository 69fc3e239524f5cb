"""Reward functions with the signatures that TinyZero, verl and TRL call.

Each gives `score` (1) for a correct answer, `format_score` (0.1) for an answer that is not, and
`no_answer_score` (0) where there is none. The answer is in the last <answer> tag, or with
`method="flexible"` wherever `make24.check` finds it. Each also takes the keywords of
`make24.check`, such as `use="some"` or `extract="boxed"`.
"""

from __future__ import annotations

import difflib
import functools
import inspect
import json
import numbers
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from make24 import _convert, _core  # not relative, since verl may load this file by its path

__all__ = ["compute_score", "trl_reward", "verl_score"]

_Function = TypeVar("_Function", bound=Callable[..., float])

_EXTRACT = {"strict": "tag", "flexible": "auto"}
_SCORES = ("score", "format_score", "no_answer_score")
_OPTIONS = ("method", *_SCORES, *_core.CHECK_OPTIONS)


@functools.lru_cache(maxsize=256)
def _is_meant_for_us(name: str) -> bool:
    """A slip such as `formatscore` counts, so that it is refused and not ignored."""
    return bool(difflib.get_close_matches(name, _OPTIONS, n=1, cutoff=0.85))


def _own_options(keywords: dict[str, Any]) -> dict[str, Any]:
    """Leaves out what a trainer adds to its calls: columns, which are lists, and its own state."""
    return {
        name: value
        for name, value in keywords.items()
        if isinstance(value, (str, numbers.Real)) and _is_meant_for_us(name)
    }


def _with_method(method: str, rules: dict[str, Any]) -> dict[str, Any]:
    if method not in _EXTRACT:
        raise ValueError(f"method must be strict or flexible, not {method!r}")
    return {**rules, "extract": rules.get("extract") or _EXTRACT[method]}


def _score_for(
    verdict: str, score: float = 1.0, format_score: float = 0.1, no_answer_score: float = 0.0
) -> float:
    if verdict == "correct":
        return score
    # A text that is too large to read earns nothing for its format.
    return no_answer_score if verdict in ("no_answer", "too_large") else format_score


def _with_shortcut(function: _Function) -> _Function:
    """A built-in that answers a call with no options itself, and hands the rest to `function`."""
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    doc = f"{function.__name__}{inspect.Signature(bare)}\n--\n\n{inspect.getdoc(function)}"
    return _core.with_shortcut(function, [_score_for(each) for each in _core.VERDICTS], doc)


def _read_ground_truth(ground_truth: Any, default_target: Any) -> tuple[Any, Any]:
    if isinstance(ground_truth, str) and ground_truth.lstrip().startswith("{"):
        ground_truth = json.loads(ground_truth)
    cards, *target = _convert.puzzle_parts(ground_truth)
    return cards, target[0] if target else default_target


@_with_shortcut
def compute_score(
    solution_str: object,
    ground_truth: Any,
    method: str = "strict",
    format_score: float = 0.1,
    score: float = 1.0,
    no_answer_score: float = 0.0,
    **rules: Any,
) -> float:
    """Scores one response, as TinyZero's countdown.compute_score is called.

    `solution_str` may start with the prompt: only what follows the last marker of the model's turn,
    such as "Assistant:" or "<|im_start|>assistant", is read. `ground_truth` is a dict such as
    {"target": 24, "numbers": [3, 3, 8, 8]}, its JSON, or a str such as "2 5 7 -> 17".
    """
    try:
        cards, target = ground_truth["numbers"], ground_truth["target"]
    except (LookupError, TypeError):
        cards, target = _read_ground_truth(ground_truth, rules.get("target", 24))
    if method != "strict":
        rules = _with_method(method, rules)
    verdict = _core.VERDICTS[_core.grade(solution_str, cards, target, rules)]
    return _score_for(verdict, score, format_score, no_answer_score)


def verl_score(
    data_source: object,
    solution_str: object,
    ground_truth: Any,
    extra_info: object = None,
    **options: Any,
) -> float:
    """Scores one response, as verl calls a custom reward function.

    `data_source` and `extra_info` are not read. The options are those of `compute_score`, and come
    from verl's `reward_kwargs`; other keywords are ignored.
    """
    if not options:
        return compute_score(solution_str, ground_truth)
    return compute_score(solution_str, ground_truth, **_own_options(options))


def trl_reward(completions: Iterable[Any], target: Any, nums: Any, **kwargs: Any) -> list[float]:
    """Scores a batch of plain or chat completions, as TRL's GRPOTrainer calls a reward function.

    `target` and `nums` are columns of the data set. Bind the options of `compute_score` with
    functools.partial. The other columns and the trainer's own keywords are ignored.
    """
    options = _own_options(kwargs)
    given = {name: options.pop(name) for name in _SCORES if name in options}
    scores = {verdict: float(_score_for(verdict, **given)) for verdict in _core.VERDICTS}
    method = str(options.pop("method", "strict"))
    texts = _convert.column(completions, "completions")
    results = _core.check_many(
        texts,
        _convert.hands_column(nums, len(texts)),
        _convert.targets_column(target, len(texts)),
        _with_method(method, options),
    )
    return [scores[result.verdict] for result in results]
