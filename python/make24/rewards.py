"""Reward functions with the signatures that TinyZero, verl, TRL and OpenRLHF call.

Each gives `score` (1) for a correct answer, `format_score` (0.1) for an answer that is not, and
`no_answer_score` (0) where there is none. `scores={"gave_up": 0}` prices any verdict. The answer is
in the last <answer> tag, or with `method="flexible"` wherever `make24.check` finds it. Each also
takes the keywords of `make24.check`, such as `use="some"`, or `reasoning_open=True` for a prompt
that ends in <think> and is not passed along.
"""

from __future__ import annotations

import difflib
import functools
import inspect
import json
import math
import numbers
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from make24 import _convert, _core  # not relative, since verl may load this file by its path

__all__ = [
    "compute_score",
    "openrlhf_reward",
    "step_rewards",
    "trl_reward",
    "verl_metrics",
    "verl_score",
]

_Function = TypeVar("_Function", bound=Callable[..., float])

_EXTRACT = {"strict": "tag", "flexible": "auto"}
_PRICES = ("score", "format_score", "no_answer_score", "scores")
_OPTIONS = ("method", *_PRICES, *_core.CHECK_OPTIONS)
_HAND_COLUMNS = ("cards", "nums", "numbers", "hand", "puzzle")
_CARD_COLUMN = re.compile(r"card[ _]?(\d+)")
_LONE_NUMBER = re.compile(r"\W*\d+(\.\d+)?\W*")


# ---- Options


@functools.lru_cache(maxsize=256)
def _is_meant_for_us(name: str) -> bool:
    """A slip such as `formatscore` counts, so that it is refused and not ignored."""
    return bool(difflib.get_close_matches(name, _OPTIONS, n=1, cutoff=0.85))


def _lists_extras(value: Any) -> bool:
    """Whether `value` is a list such as ["power", "sqrt"]."""
    if isinstance(value, str) or not isinstance(value, Iterable):
        return False
    return any(isinstance(each, str) and each.replace("_", "-") in _core.EXTRAS for each in value)


def _own_options(keywords: Mapping[str, Any]) -> dict[str, Any]:
    """Leaves out what a trainer adds to its calls: columns, which are lists, and its own state."""
    options: dict[str, Any] = {
        name: value
        for name, value in keywords.items()
        if isinstance(value, (str, numbers.Real, Mapping)) and _is_meant_for_us(name)
    }
    if _lists_extras(keywords.get("allow")):
        options["allow"] = list(keywords["allow"])
    return options


def _prices(
    score: float = 1.0,
    format_score: float = 0.1,
    no_answer_score: float = 0.0,
    scores: Mapping[str, float] | None = None,
) -> dict[str, float]:
    """The reward for each verdict, in the order of `VERDICTS`."""
    prices = dict.fromkeys(_core.VERDICTS, format_score)
    # A text that is too large to read earns nothing for its format.
    prices.update(correct=score, no_answer=no_answer_score, too_large=no_answer_score)
    if scores is None:
        return prices
    if not isinstance(scores, Mapping):
        raise ValueError(f"scores must be a dict such as {{'gave_up': 0.0}}, not {scores!r}")
    for verdict, price in scores.items():
        if verdict not in prices:
            raise ValueError(f"scores has {verdict!r}, but the verdicts are {', '.join(prices)}")
        if not isinstance(price, numbers.Real) or not math.isfinite(price):
            raise ValueError(f"the score for {verdict} must be a number, not {price!r}")
        prices[verdict] = float(price)
    return prices


def _take_prices(options: dict[str, Any]) -> dict[str, float]:
    given = {name: options.pop(name) for name in _PRICES if name in options}
    return {verdict: float(price) for verdict, price in _prices(**given).items()}


def _for_core(method: str = "strict", **rules: Any) -> dict[str, Any]:
    if method not in _EXTRACT:
        raise ValueError(f"method must be strict or flexible, not {method!r}")
    return {**rules, "extract": rules.get("extract") or _EXTRACT[method]}


# ---- Puzzles


def _read_puzzle(puzzle: Any, default_target: Any) -> tuple[Any, Any]:
    """The cards and the target. Data sets of sums keep only the target as their ground truth."""
    if isinstance(puzzle, str) and puzzle.lstrip().startswith("{"):
        puzzle = json.loads(puzzle)
    lone = puzzle[0] if isinstance(puzzle, (list, tuple)) and len(puzzle) == 1 else puzzle
    if isinstance(lone, (str, numbers.Real)) and _LONE_NUMBER.fullmatch(str(lone)):
        raise ValueError(
            f"{puzzle!r} is one number, and no puzzle: give the cards too, "
            "as in {'numbers': [3, 3, 8, 8], 'target': 24} or '3 3 8 8 -> 24'"
        )
    cards, *target = _convert.puzzle_parts(puzzle)
    return cards, target[0] if target else default_target


def _is_missing(cell: Any) -> bool:
    """As a data set leaves the cells of the columns that belong to other tasks."""
    if isinstance(cell, str):
        return not cell.strip()
    if isinstance(cell, float):
        return math.isnan(cell)
    return cell is None or (hasattr(cell, "__len__") and len(cell) == 0)


def _hands_in(columns: Mapping[str, Any], rows: int) -> tuple[Any, ...]:
    """One hand for each row, from one column or from `card1`, `card2` and so on."""
    for name in _HAND_COLUMNS:
        hands = columns.get(name)
        if hands is None:
            continue
        if isinstance(hands, str):
            return (hands,) * rows
        cells = _convert.column(hands, name)
        if cells and all(isinstance(each, numbers.Integral) for each in cells):
            return (cells,) * rows
        if len(cells) != rows and len(_convert.hands_column(cells, rows)) == 1:
            return (cells,) * rows
        return _convert.column(cells, name, rows)
    places = {int(m[1]): name for name in columns if (m := _CARD_COLUMN.fullmatch(name))}
    if not places:
        raise ValueError(f"the data set needs a column named {', '.join(_HAND_COLUMNS)} or card1")
    cards = [_convert.column(columns[name], name, rows) for _, name in sorted(places.items())]
    return tuple([card for card in row if not _is_missing(card)] for row in zip(*cards))


def _verdict(text: object, truth: Any, options: Mapping[str, Any]) -> str:
    try:
        cards, target = truth["numbers"], truth["target"]
    except (LookupError, TypeError):
        cards, target = _read_puzzle(truth, options.get("target", ...))
    return _core.VERDICTS[_core.grade(text, cards, target, _for_core(**options))]


# ---- The reward functions


def _with_shortcut(function: _Function) -> _Function:
    """A built-in that answers a call with no options itself, and hands the rest to `function`."""
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    doc = f"{function.__name__}{inspect.Signature(bare)}\n--\n\n{inspect.getdoc(function)}"
    return _core.with_shortcut(function, list(_prices().values()), doc)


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

    `solution_str` may start with the prompt: only the model's own turn is read. `ground_truth` is a
    dict such as {"target": 24, "numbers": [3, 3, 8, 8]}, its JSON, or a str such as "2 5 7 -> 17".
    """
    prices = _prices(score, format_score, no_answer_score, rules.pop("scores", None))
    return prices[_verdict(solution_str, ground_truth, {"method": method, **rules})]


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


def verl_metrics(
    data_source: object,
    solution_str: object,
    ground_truth: Any,
    extra_info: object = None,
    **options: Any,
) -> dict[str, Any]:
    """Like `verl_score`, but gives {"score", "acc", "verdict"}.

    verl reports a bare score as accuracy, and would so count a wrong answer as a tenth right.
    """
    options = _own_options(options)
    prices = _take_prices(options)
    verdict = _verdict(solution_str, ground_truth, options)
    return {"score": prices[verdict], "acc": float(verdict == "correct"), "verdict": verdict}


def trl_reward(
    completions: Iterable[Any], target: Any = None, nums: Any = None, **kwargs: Any
) -> list[float | None]:
    """Scores a batch of plain or chat completions, as TRL's GRPOTrainer calls a reward function.

    The cards are in the column `cards`, `nums`, `numbers`, `hand` or `puzzle`, or in `card1`,
    `card2` and so on. With no `target`, it is 24 or the preset's. A row with no cards gets None,
    which TRL leaves out. Bind the options of `compute_score` with functools.partial. Other columns
    are ignored.
    """
    if _lists_extras(kwargs.get("allow")):
        raise ValueError("allow must be a str such as 'power,sqrt', since a list may be a column")
    texts = _convert.column(completions, "completions")
    columns = {name.lower(): value for name, value in kwargs.items()}
    hands = _hands_in(columns if nums is None else {"nums": nums}, len(texts))
    targets = _convert.targets_column(columns.get("target", target), len(texts)) or (None,)
    options = _own_options({k: v for k, v in kwargs.items() if k.lower() not in _HAND_COLUMNS})
    prices = _take_prices(options)

    places, puzzles = [], []
    for place, hand in enumerate(hands):
        if not _is_missing(hand):
            goal = targets[min(place, len(targets) - 1)]
            places.append(place)
            puzzles.append(_read_puzzle(hand, ... if _is_missing(goal) else goal))
    results = _core.check_many(
        tuple(texts[place] for place in places),
        tuple(cards for cards, _ in puzzles),
        tuple(goal for _, goal in puzzles),
        _for_core(**options),
    )
    rewards: list[float | None] = [None] * len(texts)
    for place, result in zip(places, results):
        rewards[place] = prices[result.verdict]
    return rewards


def _without_prompt(query: object, prompt: object) -> object:
    """A mark that ends the prompt, such as <think>, opens the reply and so stays with it."""
    if not isinstance(query, str) or not isinstance(prompt, str) or prompt not in query:
        return query
    opening = re.search(
        r"[<\[◁][^\s<\[◁]*(think|thought|reason|answer)[^\s>\]▷]*[>\]▷]\s*\Z", prompt[-64:], re.I
    )
    return (opening[0] if opening else "") + query[query.index(prompt) + len(prompt) :]


def openrlhf_reward(
    queries: Iterable[Any], prompts: Iterable[Any], labels: Iterable[Any], **options: Any
) -> dict[str, Any]:
    """Scores a batch, as OpenRLHF calls `reward_func`. Each label is a ground truth.

    Gives {"rewards", "scores", "extra_logs"}. `scores` is 1 for a correct answer and otherwise 0,
    as dynamic filtering expects. The values are tensors where torch is loaded, or else lists.
    """
    texts = _convert.column(queries, "queries")
    asked = _convert.column(prompts, "prompts", len(texts))
    truths = _convert.column(labels, "labels", len(texts))
    options = _own_options(options)
    prices = _take_prices(options)
    verdicts = [
        _verdict(_without_prompt(text, prompt), truth, options)
        for text, prompt, truth in zip(texts, asked, truths)
    ]
    as_column = getattr(sys.modules.get("torch"), "tensor", list)
    accuracy = as_column([float(verdict == "correct") for verdict in verdicts])
    return {
        "rewards": as_column([prices[verdict] for verdict in verdicts]),
        "scores": accuracy,
        "extra_logs": {"accuracy": accuracy},
    }


def step_rewards(
    solution_str: object,
    ground_truth: Any,
    method: str = "flexible",
    *,
    score: float = 1.0,
    dead_end_score: float = 0.1,
    illegal_score: float = 0.0,
    scores: Mapping[str, float] | None = None,
    **rules: Any,
) -> list[float]:
    """Scores each step of one response, as `make24.trace` finds them.

    A legal step gets `score` if the target is known to be within reach after it, and otherwise
    `dead_end_score`. A step that is not legal gets `illegal_score`, unless `scores` has a price
    for its verdict. It is the last step.

    The first two arguments are those of `compute_score`. Steps seldom stand in a tag, so `method`
    is "flexible".
    """
    cards, target = _read_puzzle(ground_truth, rules.get("target", ...))
    refusals = _prices(illegal_score, illegal_score, illegal_score, scores)
    steps = _core.trace(solution_str, cards, target, _for_core(method, **rules))
    return [
        refusals[verdict] if verdict != "legal" else score if solvable else dead_end_score
        for _, verdict, _, solvable, *_ in steps
    ]
