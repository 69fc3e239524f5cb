"""Reward functions with the signatures that TinyZero, verl, TRL and OpenRLHF call.

Each gives `score` (1) for a correct answer, `format_score` (0.1) for a calculation that is not, and
`no_answer_score` (0) for anything else. `scores={"gave_up": -0.5}` prices any verdict. The answer
is in the last <answer> tag, or with `method="flexible"` wherever `make24.check` finds it. Each also
takes the keywords of `make24.check`, such as `rules="tinyzero"`, or `reasoning_open=True` where the
chat template ends the prompt in <think>.
"""

from __future__ import annotations

import difflib
import functools
import inspect
import json
import math
import numbers
import reprlib
import sys
from collections.abc import Callable, Iterable, Mapping, MutableSequence, Sequence
from typing import Any, TypeVar

from make24 import _convert, _core, _rows  # not relative, since verl may load this file by its path

__all__ = [
    "compute_score",
    "openrlhf_reward",
    "step_rewards",
    "trl_reward",
    "verifiers_reward",
    "verl_metrics",
    "verl_score",
]

_Function = TypeVar("_Function", bound=Callable[..., float])
_Options = dict[str, Any]
_Puzzle = tuple[Any, Any]  # the cards and the target, as `check` takes them

_EXTRACT = {"strict": "tag", "flexible": "auto"}
_PRICES = ("score", "format_score", "no_answer_score", "scores")
_OPTIONS = ("method", *_PRICES, *_core.CHECK_OPTIONS)
# A column may have one of these names. It is the puzzle's, or the option changes no reward.
_COLUMN_OPTIONS = ("target", "targets", "size", "deck", "copies", "lang")
_FIELD_OPTIONS = ("cards_field", "target_field", "puzzle_field", "puzzle_pattern")
_TRUTH_FORMS = "Write a ground truth as {'numbers': [2, 5, 7], 'target': 17} or '2 5 7 -> 17'"
_NO_CALCULATION = ("too_large", "no_answer", "gave_up", "undecided", "syntax_error")


# ---- Options


@functools.lru_cache(maxsize=256)
def _is_meant_for_us(name: str) -> bool:
    """A slip such as `formatscore` counts, so that it is refused and not ignored."""
    return bool(difflib.get_close_matches(name, _OPTIONS, n=1, cutoff=0.85))


def _own_options(keywords: Mapping[str, Any]) -> _Options:
    """Leaves out what a trainer adds to its calls. verl's lists are of a class of their own."""
    return {
        name: list(value) if isinstance(value, MutableSequence) else value
        for name, value in keywords.items()
        if value is not None and _is_meant_for_us(name)
    }


def _price(value: Any, name: str) -> float:
    if not isinstance(value, (float, int, numbers.Real)) or not math.isfinite(value):
        raise ValueError(f"{name} must be a number, not {value!r}")
    return float(value)


@functools.lru_cache(maxsize=16)
def _usual_prices(correct: float, wrong: float, no_calculation: float) -> dict[str, float]:
    prices = dict.fromkeys(_core.VERDICTS, wrong)
    return prices | dict.fromkeys(_NO_CALCULATION, no_calculation) | {"correct": correct}


def _prices(
    score: float = 1.0,
    format_score: float = 0.1,
    no_answer_score: float = 0.0,
    scores: Mapping[str, float] | None = None,
) -> dict[str, float]:
    """The reward for each verdict, in the order of `VERDICTS`."""
    prices = _usual_prices(
        _price(score, "score"),
        _price(format_score, "format_score"),
        _price(no_answer_score, "no_answer_score"),
    )
    if scores is None:
        return prices
    if not isinstance(scores, Mapping):
        raise ValueError(f"scores must be a dict such as {{'gave_up': -0.5}}, not {scores!r}")
    for verdict in scores:
        if verdict not in prices:
            raise ValueError(f"scores has {verdict!r}, but the verdicts are {', '.join(prices)}")
    return prices | {each: _price(scores[each], f"the score for {each}") for each in scores}


def _rules(method: str, keywords: _Options) -> _Options:
    """The keywords for the core."""
    if method not in _EXTRACT:
        raise ValueError(f"method must be strict or flexible, not {method!r}")
    return {**keywords, "extract": keywords.get("extract") or _EXTRACT[method]}


def _prices_and_rules(keywords: Mapping[str, Any]) -> tuple[dict[str, float], _Options]:
    options = _own_options(keywords)
    prices = _prices(**{name: options.pop(name) for name in _PRICES if name in options})
    return prices, _rules(options.pop("method", "strict"), options)


# ---- Puzzles and prompts


def _puzzles_in(
    columns: Mapping[str, Sequence[Any]], rows: int, fields: list[tuple[str, str]], rules: _Options
) -> list[Any]:
    """The cards and the target, as `verify` finds them in each row. None if its cards are blank."""
    texts = [(name, _rows.json_text(cells)) for name, cells in columns.items()]
    puzzles = _core.puzzles_in(texts, rows, fields, rules)
    for at, puzzle in enumerate(puzzles):
        if not puzzle or " " in puzzle[0]:
            continue
        if "->" not in _rows.json_text([cells[at] for cells in columns.values()]):
            # Data sets of sums keep only the target as their ground truth.
            raise ValueError(f"{puzzle[0]} is one number, and no puzzle: give the cards too")
    return puzzles


def _puzzle_of(truth: Any, rules: _Options) -> _Puzzle:
    """The usual forms leave nothing to find out, and are taken as they are, which is quicker."""
    if isinstance(truth, dict):
        for name in _convert.CARD_FIELDS:
            if truth.get(name) is not None and "target" in truth:
                return truth[name], truth["target"]
    elif hasattr(truth, "keys"):
        return _puzzle_of(dict(truth), rules)
    elif isinstance(truth, str) and truth.lstrip().startswith("{"):
        return _puzzle_of(json.loads(truth), rules)
    parts = truth.strip("[]() ").split() if isinstance(truth, str) else truth
    if isinstance(parts, list) and len(parts) > 1:
        return truth, ...
    try:
        row = truth if isinstance(truth, dict) else {"cards": truth}
        [puzzle] = _puzzles_in({str(name): [cell] for name, cell in row.items()}, 1, [], rules)
    except ValueError as error:
        raise ValueError(f"{error}. {_TRUTH_FORMS}") from None
    if puzzle is None:
        raise ValueError(f"{reprlib.repr(truth)} has no cards. {_TRUTH_FORMS}")
    return puzzle


def _verdict(response: object, puzzle: _Puzzle, rules: _Options) -> str:
    return _core.VERDICTS[_core.grade(response, puzzle[0], puzzle[1], rules)]


def _grades_after(
    prompts: tuple[Any, ...], responses: Iterable[Any], puzzles: list[Any], rules: _Options
) -> list[Any]:
    """Each verdict's place in `VERDICTS`. A prompt may open the reasoning or the answer."""
    whole = [
        f"<answer>{response}"
        if isinstance(prompt, str)
        and prompt.rstrip().endswith("<answer>")
        and isinstance(response, str)
        else response
        for prompt, response in zip(prompts, responses)
    ]
    return _core.grade_many(whole, prompts, puzzles, rules)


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
    rules = _rules(method, rules)
    return prices[_verdict(solution_str, _puzzle_of(ground_truth, rules), rules)]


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
    return compute_score(solution_str, ground_truth, **(options and _own_options(options)))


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
    prices, rules = _prices_and_rules(options)
    verdict = _verdict(solution_str, _puzzle_of(ground_truth, rules), rules)
    return {"score": prices[verdict], "acc": float(verdict == "correct"), "verdict": verdict}


def _take_columns(keywords: _Options, rows: int) -> dict[str, tuple[Any, ...]]:
    """Takes the data set's columns out of TRL's keywords. One plain value stands for every row."""
    columns = {}
    for name, value in list(keywords.items()):
        if not _convert.is_sequence(value):
            if isinstance(value, (str, numbers.Number)) and not _is_meant_for_us(name):
                columns[name] = (value,) * rows
        elif name not in _OPTIONS or name in _COLUMN_OPTIONS:
            columns[name] = _convert.column(keywords.pop(name), name, rows)
        elif len(items := list(value)) != rows:
            keywords[name] = items
        else:
            raise ValueError(
                f"{name} has an item for each completion, so it may be a column, which would hide "
                f"the option {name}. Rename the column, or give the option as one value: "
                "a list of rules can be a str, such as ops='+-' or allow='power,sqrt'"
            )
    return columns


def trl_reward(
    completions: Iterable[Any],
    target: Any = None,
    nums: Any = None,
    *,
    prompts: Iterable[Any] | None = None,
    completion_ids: object = None,
    **kwargs: Any,
) -> list[float | None]:
    """Scores a batch of plain or chat completions, as TRL's GRPOTrainer calls a reward function.

    The other keywords are the data set's columns. The puzzle is found in them as `verify` finds it,
    and by its keywords such as `target_field`. A row with no cards gets None, which TRL leaves out.
    Bind those keywords and the options of `compute_score` with functools.partial.
    """
    texts = _convert.column(completions, "completions")
    asked = (
        ("",) * len(texts) if prompts is None else _convert.column(prompts, "prompts", len(texts))
    )
    fields = [(name, kwargs.pop(name)) for name in _FIELD_OPTIONS if kwargs.get(name) is not None]
    keywords = {"target": target, "nums": nums, **kwargs}
    columns = _take_columns(keywords, len(texts))
    prices, rules = _prices_and_rules(keywords)
    if target is None and prompts is not None:  # a prompt may state another target than 24
        columns.setdefault("prompts", asked)
    grades = _grades_after(asked, texts, _puzzles_in(columns, len(texts), fields, rules), rules)
    by_grade = list(prices.values())
    return [None if grade is None else by_grade[grade] for grade in grades]


def _without_prompt(query: object, prompt: object) -> object:
    """A query is decoded from tokens. If that changed its prompt, the judge finds the reply."""
    if isinstance(query, str) and isinstance(prompt, str) and prompt in query:
        return query[query.index(prompt) + len(prompt) :]
    return query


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
    prices, rules = _prices_and_rules(options)
    puzzles = [_puzzle_of(truth, rules) for truth in truths]
    grades = _grades_after(asked, map(_without_prompt, texts, asked), puzzles, rules)
    verdicts = [_core.VERDICTS[grade] for grade in grades]
    as_column = getattr(sys.modules.get("torch"), "tensor", list)
    accuracy = as_column([float(verdict == "correct") for verdict in verdicts])
    return {
        "rewards": as_column([prices[verdict] for verdict in verdicts]),
        "scores": accuracy,
        "extra_logs": {"accuracy": accuracy},
    }


def verifiers_reward(**options: Any) -> Callable[..., float]:
    """Makes a reward function for a Rubric of verifiers, with the options of `compute_score`.

    The puzzle is in a row's columns or its `info`, or else its `answer` is a ground truth. The
    options are checked now, since a Rubric turns any later error into a reward of 0.
    """
    prices = _prices(**{name: options.pop(name) for name in _PRICES if name in options})
    rules = _rules(options.pop("method", "strict"), options)
    _verdict("", ([1], 1), rules)

    def make24_reward(prompt: object, completion: object, state: Mapping[str, Any]) -> float:
        row = {**state["input"], **(state["input"].get("info") or {})}
        has_cards = any(row.get(name) is not None for name in _convert.CARD_FIELDS)
        puzzle = _puzzle_of(row if has_cards else row.get("answer"), rules)
        [grade] = _grades_after((prompt,), [completion], [puzzle], rules)
        return prices[_core.VERDICTS[grade]]

    return make24_reward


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

    A legal step gets `score` for each value that it takes off the table, or `dead_end_score` if the
    target is not known to be within reach after it. An idle step gets 0. The step that wins makes
    up the total of every right answer, which is `score` for each card but one. A right answer with
    no steps gets that as its one reward.

    A step that is not legal gets `illegal_score`, unless `scores` has a price for its verdict. It
    is the last step.

    The first two arguments are those of `compute_score`. Steps seldom stand in a tag, so `method`
    is "flexible".
    """
    rules = _rules(method, rules)
    progress, dead_end = _price(score, "score"), _price(dead_end_score, "dead_end_score")
    illegal = _price(illegal_score, "illegal_score")
    refusals = _prices(illegal, illegal, illegal, scores)
    steps = _core.credit_steps(solution_str, *_puzzle_of(ground_truth, rules), rules)
    return [
        credit * (progress if solvable else dead_end) if verdict == "legal" else refusals[verdict]
        for verdict, solvable, credit in steps
    ]
