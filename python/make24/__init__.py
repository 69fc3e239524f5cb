"""An exact checker and solver for the 24 game and its relatives.

    >>> import make24
    >>> make24.check("8/(3-8/3)", [3, 3, 8, 8]).correct
    True
    >>> make24.solve("3 3 8 8")
    ['8 / (3 - 8 / 3)']

Cards are a list, a NumPy array, or a str such as "A J Q K". A card or target is an int, a
Fraction, or a str such as "1/3". The target is 24 unless you or a preset give another.
The rules are the program's flags, as keywords:

    rules="countdown"   a preset, which the other rules override; also "four-fours", "year",
                        "train", "krypto" and "tinyzero"
    allow="power,sqrt"  more than the four operators; also "factorial", "double-factorial",
                        "join", "point", "negation" and "zero-to-zero"
    ops="+-*"           the allowed operators
    use="some"          each card at most once, not exactly once
    values="whole"      what a step may produce: "rational", "nonnegative", "integer",
                        "whole-or-zero" or "whole"
    faces=10            what J, Q and K count
    max_step=1000       the largest numerator or denominator that a step may give
    keep_order=True     the cards stay in the given order
    no_negation=True    no minus sign before a card or bracket
    size=4, deck="1-13", copies=4, targets="101-999"    what deal draws from

`lang="zh"` gives messages in Chinese. A bad puzzle, rule or option raises ValueError.
An answer never raises.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal, SupportsIndex, Union, overload

from . import _convert, _core, rewards
from ._core import VERDICTS, Judgement
from ._results import Closest, Puzzle, Solutions, UndecidedError, WorkedPuzzle
from ._steps import Step, solvable, trace
from ._verify import Results, Verification, verify

__version__ = _core.VERSION
__all__ = [
    "VERDICTS",
    "Closest",
    "Judgement",
    "Puzzle",
    "Results",
    "Solutions",
    "Step",
    "UndecidedError",
    "Verification",
    "WorkedPuzzle",
    "check",
    "check_many",
    "deal",
    "difficulty",
    "evaluate",
    "minimal",
    "rewards",
    "solvable",
    "solve",
    "trace",
    "verify",
]

_Number = Union[SupportsIndex, Fraction, Decimal, float, str]
_Cards = Union[str, Iterable[_Number]]


class _UsualTarget(int):
    """24, unless a preset has a target of its own."""


_USUAL = _UsualTarget(24)
_NOT_GIVEN: Any = ...


def _given(target: _Number) -> Any:
    return _NOT_GIVEN if target is _USUAL else target


def check(answer: object, cards: _Cards, target: _Number = _USUAL, **rules: object) -> Judgement:
    """Judges one answer: an expression, an equation, a list of steps, or "no solution".

    `answer` is a str, bytes, or chat messages, of which the last assistant one counts. Anything
    else, such as None, gets the verdict "no_answer".

    Besides the rules, it takes `extract` ("auto", "tag", "boxed", "marker" or "whole"), which says
    where the answer stands in a longer text, and `ignore_claims`, which lets a right expression
    pass although an = beside it is false.
    """
    return _core.check(answer, cards, _given(target), rules)


def check_many(
    answers: Iterable[object],
    cards: _Cards | Iterable[_Cards],
    targets: _Number | Iterable[_Number] | None = None,
    *,
    threads: int | None = None,
    **rules: object,
) -> list[Judgement]:
    """Judges many answers as `check` does, on every core unless `threads` says otherwise.

    `cards` is one hand for each answer, or a single hand for them all, and likewise `targets`,
    which is 24 by default.
    """
    if targets is not None and rules.get("target") is not None:
        raise ValueError("target and targets cannot be used together")
    texts = _convert.column(answers, "answers")
    return _core.check_many(
        texts,
        _convert.hands_column(cards, len(texts), "rules" in rules and _core.reads_digits(rules)),
        _convert.targets_column(targets, len(texts)),
        dict(rules, threads=threads),
    )


@overload
def solve(cards: _Cards = ..., *, missing: Literal[True], **options: Any) -> list[int]: ...
@overload
def solve(
    cards: _Cards = ..., *, rules: Literal["four-fours", "year"], **options: Any
) -> dict[int, Solutions]: ...
@overload
def solve(cards: _Cards, *, targets: str | range, **options: Any) -> dict[int, Solutions]: ...
@overload
def solve(cards: _Cards = ..., target: _Number = ..., **options: Any) -> Solutions: ...
def solve(
    cards: _Cards = _NOT_GIVEN,
    target: _Number = _USUAL,
    *,
    targets: str | range | None = None,
    missing: bool = False,
    order: str | None = None,
    rate: bool = False,
    distinct: str = "algebraic",
    first: bool = False,
    limit: int | None = None,
    closest: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
    max_memory: int | str | None = None,
    **rules: object,
) -> Solutions | dict[int, Solutions] | list[int]:
    """Lists the solutions, simplest first. The list is empty only if there is none.

    `distinct` says which count as the same: "algebraic", "essential" or "trees". `first` stops at
    one solution, and `limit` at that many. With `closest`, an empty result's `.closest` is the
    nearest value that can be made. With `order="natural"`, what a person would find comes first.
    `rate` sets the result's `.difficulty`.

    With `targets`, such as "1-100" or a range, it gives a dict from each target to its solutions:
    one of them, unless there is a `limit`. A target that is given too takes their place. The
    rules "four-fours" and "year" have such targets of their own, and the first needs no cards.
    With `missing`, it gives only a list of the targets that cannot be made.

    If `timeout` (in seconds) or `max_memory` (bytes, or such as "500M") stops the search, the
    solutions so far are returned with `.complete` false. With none so far, it raises
    UndecidedError.
    """
    rules.update(distinct=distinct, first=first, limit=limit, closest=closest)
    rules.update(threads=threads, timeout=timeout, max_memory=max_memory)
    rules.update(targets=targets, order=order, rate=rate)
    has_arrow = isinstance(cards, str) and ("->" in cards or "→" in cards)
    has_target = target is not _USUAL or has_arrow
    if missing:
        gaps, finished, stop = _core.missing(cards, has_target, rules)
        if not finished:
            raise UndecidedError(stop)
        return gaps
    if has_target or (targets is None and not ("rules" in rules and _core.has_table(rules))):
        return _solutions(*_core.solve(cards, _given(target), rules))
    rules.update(first=first or limit is None)
    least, rows, finished, stop = _core.solve_targets(cards, rules)
    if not finished:
        raise UndecidedError(stop)
    return {each: _solutions(*row) for each, row in enumerate(rows, least)}


def _solutions(
    found: list[str],
    possible: bool | None,
    complete: bool,
    near: tuple[str, str, str, bool] | None,
    stop: str,
    difficulty: float | None,
) -> Solutions:
    nearest = None
    if near:
        nearest = Closest(near[0], _convert.fraction(near[1]), _convert.fraction(near[2]), near[3])
    if not found and possible is not False:
        raise UndecidedError(stop, closest=nearest)
    solutions = Solutions(found, complete, nearest)
    if difficulty is not None:
        solutions.difficulty = round(difficulty, 2)
    return solutions


def difficulty(cards: _Cards, target: _Number = _USUAL, **rules: Any) -> float | None:
    """The difficulty that `deal` gives this puzzle, or None if it has no solution."""
    options = dict(rules, first=True, rate=True)
    return _solutions(*_core.solve(cards, _given(target), options)).difficulty


def evaluate(expression: str, **rules: object) -> Fraction:
    """The exact value of an expression. Raises ValueError if it has none.

    It takes the rules that need no hand, such as `allow`, `values` and `max_step`.
    """
    return _convert.fraction(_core.evaluate(expression, rules))


def minimal(
    expression: str, *, style: str = "plain", keep_tree: bool = False, **rules: object
) -> str:
    """An expression with the fewest brackets. Raises ValueError if it is not a legal one.

    `style` is "plain", "unicode", "latex", "full", "rpn" or "tree". With `keep_tree`, the result
    reads back as the same tree, not only as the same function. It takes the rules that `evaluate`
    does.
    """
    return _core.minimal(expression, dict(rules, style=style, keep_tree=keep_tree))


def deal(
    count: int = 1,
    seed: int | None = None,
    *,
    level: str | None = None,
    large: int | None = None,
    order: str | None = None,
    steps: bool = False,
    unsolvable: bool = False,
    any: bool = False,
    unique: bool = False,
    exclude: Iterable[Any] = (),
    rate: bool = True,
    threads: int | None = None,
    timeout: float | None = None,
    max_memory: int | str | None = None,
    **rules: object,
) -> list[Puzzle]:
    """Deals puzzles, solvable ones unless `unsolvable` or `any`. A seed deals what --seed does.

    `level` is "easy", "medium", "hard" or "expert", and `large` the number of large tiles.
    `unique` repeats no puzzle, and `exclude` leaves out those given, as puzzles, dicts or hands.
    `order` chooses the solution as for `solve`, and `steps` adds its working. `rate=False` skips
    the difficulty, which is the slow part.

    Raises ValueError if too few such puzzles exist, and UndecidedError at a limit.
    """
    if seed is None:
        seed = int.from_bytes(os.urandom(8), "little")  # forked workers must not share one
    rules.update(count=count, seed=seed, level=level, unsolvable=unsolvable, any=any, unique=unique)
    rules.update(rate=rate, threads=threads, timeout=timeout, max_memory=max_memory)
    rules.update(large=large, order=order)
    if isinstance(exclude, str):
        raise ValueError("exclude must be a list of puzzles, not a str")
    excluded = [_convert.puzzle_parts(each) for each in exclude]
    rows, finished, stop = _core.deal(excluded, bool(steps), rules)
    targets = {text: _convert.fraction(text) for text in {row[1] for row in rows}}
    puzzles = []
    for cards, text, answer, hard, working in rows:
        row = (cards, targets[text], bool(answer), answer or "no solution", hard and round(hard, 2))
        puzzles.append(WorkedPuzzle(*row, working) if steps else Puzzle(*row))
    if not finished:
        raise UndecidedError(stop, puzzles=puzzles)
    return puzzles
