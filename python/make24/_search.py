"""Solving, dealing and counting."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any, Literal, overload

from . import _convert, _core
from ._convert import NOT_GIVEN, USUAL, Cards, Number, given
from ._results import (
    Census,
    Closest,
    ListedPuzzle,
    MissingTargets,
    Puzzle,
    Solutions,
    TargetCount,
    UndecidedError,
    WorkedPuzzle,
)

_EXACT_FIELDS = ("target", "value", "distance", "max_step")


def _exact(row: dict[str, Any]) -> dict[str, Any]:
    """JSON holds exact values as str."""
    for name in _EXACT_FIELDS:
        if name in row:
            row[name] = _convert.fraction(row[name])
    return row


def _solutions(row: dict[str, Any]) -> Solutions:
    found = Solutions(row["solutions"])
    found.complete = row["complete"]
    if "closest" in row:
        found.closest = Closest(**_exact(row["closest"]))
    found.difficulty = row.get("difficulty")
    if "scope" in row:
        found.max_step, found.scope = _exact(row).get("max_step"), row["scope"]
    return found


@overload
def solve(cards: Cards = ..., *, missing: Literal[True], **options: Any) -> MissingTargets: ...
@overload
def solve(
    cards: Cards = ..., *, rules: Literal["four-fours", "year"], **options: Any
) -> dict[int, Solutions]: ...
@overload
def solve(cards: Cards, *, targets: str | range, **options: Any) -> dict[int, Solutions]: ...
@overload
def solve(cards: Cards = ..., target: Number = ..., **options: Any) -> Solutions: ...
def solve(
    cards: Cards = NOT_GIVEN,
    target: Number = USUAL,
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
) -> Solutions | dict[int, Solutions] | MissingTargets:
    """Lists the solutions, simplest first. The list is empty only if the rules allow none.

    `distinct` says which count as the same: "algebraic", "essential" or "trees". `first` stops at
    one solution, and `limit` at that many. With `closest`, an empty result's `.closest` is the
    nearest value that can be made. With `order="natural"`, what a person would find comes first.
    `rate` sets the result's `.difficulty`.

    With `targets`, such as "1-100" or a range, it gives a dict from each target to its solutions:
    one of them, unless there is a `limit`. A target that is given too takes their place. The
    rules "four-fours" and "year" have such targets of their own, and the first needs no cards.
    With `missing`, it gives only a list of the targets that cannot be made, or with `first`
    too only the least.

    Where roots, powers or `max_step` narrow the search, an empty list of solutions or a list of
    missing targets says so in its `.scope`.

    If `timeout` (in seconds) or `max_memory` (bytes, or such as "500M") stops the search, the
    solutions so far are returned with `.complete` false. With none so far, it raises
    UndecidedError. So does a range, and the error's `.targets` has what was decided of it.
    """
    rules.update(distinct=distinct, first=first, limit=limit, closest=closest)
    rules.update(threads=threads, timeout=timeout, max_memory=max_memory)
    rules.update(targets=targets, missing=missing or None, order=order, rate=rate)
    reply = json.loads(_core.solve(cards, given(target), rules))
    kind, rows = reply["kind"], reply["rows"]
    if kind == "one":
        found = _solutions(rows[0])
        if "undecided" in reply:
            raise UndecidedError(reply["undecided"], closest=found.closest)
        return found
    decided: dict[int, Solutions] | MissingTargets
    if kind == "each":
        decided = {
            int(row["target"]): _solutions(row) for row in rows if row["solvable"] is not None
        }
    else:
        decided = MissingTargets(rows)
        decided.max_step, decided.scope = _exact(reply).get("max_step"), reply.get("scope")
    if "undecided" in reply:
        raise UndecidedError(reply["undecided"], targets=decided)
    return decided


def difficulty(cards: Cards, target: Number = USUAL, **rules: Any) -> float | None:
    """The difficulty that `deal` gives this puzzle, or None if it has no solution."""
    found = solve(cards, target, **{**rules, "first": True, "rate": True})
    if not isinstance(found, Solutions):
        raise ValueError("these rules have many targets, and a difficulty needs one: set target")
    if found and found.difficulty is None:
        raise UndecidedError("undecided: a limit was reached before the puzzle was rated")
    return found.difficulty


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
    rules.update(count=count, seed=seed, level=level, unsolvable=unsolvable, any=any, unique=unique)
    rules.update(rate=rate, threads=threads, timeout=timeout, max_memory=max_memory)
    rules.update(large=large, order=order, steps=bool(steps))
    reply = json.loads(_core.deal(_convert.excluded(exclude), rules))
    kind = WorkedPuzzle if steps else Puzzle
    puzzles = [kind(**_exact(row)) for row in reply["rows"]]
    if "undecided" in reply:
        raise UndecidedError(reply["undecided"], puzzles=puzzles)
    return puzzles


def census(
    *,
    distinct: str | None = None,
    list: str | None = None,
    sort: str | None = None,
    by_target: bool = False,
    every_order: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
    max_memory: int | str | None = None,
    **rules: object,
) -> Census:
    """Solves every puzzle of a game, and counts those that have a solution.

    With `distinct`, it counts the solutions too. `list` keeps the puzzles of one kind in `.listed`:
    "solvable", "unsolvable", "unique" or "fractions". `sort="difficulty"` puts the easiest first.
    `by_target` gives a count for each target. `every_order` counts each order of a hand.

    Raises UndecidedError at a limit.
    """
    rules.update(distinct=distinct, list=list, sort=sort, by_target=by_target)
    rules.update(every_order=every_order, threads=threads, timeout=timeout, max_memory=max_memory)
    reply = _exact(json.loads(_core.census(rules)))
    for name, kind in (("listed", ListedPuzzle), ("by_target", TargetCount)):
        if name in reply:
            reply[name] = [kind(**_exact(row)) for row in reply[name]]
    if reply.pop("complete", True):
        return Census(**reply)
    raise UndecidedError(reply.pop("undecided"), census=Census(**reply))
