"""The steps of an answer or a search, and whether the target can still be reached after each."""

from __future__ import annotations

import functools
import json
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from . import _convert, _core
from ._convert import USUAL, Cards, Number, given
from ._results import UndecidedError, _Record
from ._search import _exact

_FIELDS = ("text", "verdict", "left", "solvable", "span", "message")


class Step:
    """One step of an answer. Its fields are made when they are read, as most never are."""

    __slots__ = ("_row",)

    def __init__(self, row: _core._Step) -> None:
        self._row = row

    @property
    def text(self) -> str:
        """The step as it was written."""
        return self._row[0]

    @property
    def verdict(self) -> str:
        """Either "legal", or the verdict that refuses the step."""
        return self._row[1]

    @property
    def legal(self) -> bool:
        return self._row[1] == "legal"

    @property
    def left(self) -> list[Fraction]:
        """The values to play with after it."""
        return [_convert.fraction(value) for value in self._row[2].split()]

    @property
    def solvable(self) -> bool | None:
        """Whether the target can still be made. None if the search ran past its limit."""
        return self._row[3]

    @property
    def span(self) -> tuple[int, int]:
        """`answer[span[0]:span[1]]` is `text`."""
        return self._row[4], self._row[5]

    @property
    def message(self) -> str | None:
        """Why the step is not legal."""
        return self._row[6]

    def keys(self) -> list[str]:
        return list(_FIELDS)

    def __getitem__(self, name: str) -> Any:
        if name not in _FIELDS:
            raise KeyError(name)
        return getattr(self, name)

    def to_dict(self) -> dict[str, Any]:
        """The fields as `--trace --json` writes them."""
        return dict(self, left=self._row[2].split(), span=list(self.span))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Step) and self._row == other._row

    def __hash__(self) -> int:
        return hash(self._row)

    def __reduce__(self) -> tuple[Any, ...]:
        return Step, (self._row,)

    def __repr__(self) -> str:
        return f"Step({', '.join(f'{name}={self[name]!r}' for name in _FIELDS)})"


def trace(answer: object, cards: object, target: object = ..., **rules: object) -> list[Step]:
    """The steps of an answer, up to the first that is not legal. It takes what `check` takes.

    A list of steps need not be finished. The steps of an expression are its operations, in order.
    An answer that cannot be read, or that is "no solution", has none.
    """
    return list(map(Step, _core.trace(answer, cards, target, rules)))


def solvable(
    cards: str | Iterable[Any],
    target: Any = ...,
    *,
    timeout: float | None = None,
    **rules: object,
) -> bool:
    """Whether `cards` can make the target. They may be negative or fractions, as in "-4 8/3 9".

    Raises UndecidedError if `timeout` (in seconds) or a limit on the work stops the search.
    """
    if not isinstance(cards, str):
        cards = [_text_of(value, "a value") for value in _convert.column(cards, "cards")]
    goal = target if target is ... else _text_of(target, "the target")
    found = _core.solvable(cards, goal, dict(rules, timeout=timeout))
    if isinstance(found, str):
        raise UndecidedError(found)
    return found


def _text_of(number: object, what: str) -> str:
    return number if isinstance(number, str) else _convert.number_text(number, what)


@dataclass(frozen=True, repr=False)
class SearchStep(_Record):
    """One step of a worked search. `parent` is the index of the step that it goes on from."""

    text: str
    left: list[Fraction]
    solvable: bool
    span: tuple[int, int]
    parent: int | None


@dataclass(frozen=True, repr=False)
class WorkedSearch(_Record):
    """A search as text. `guided` is true if the solver gave its ending, as at the end of a budget.

    `solution` may be "no solution". `max_step` and `scope` then say what that covers.
    """

    cards: list[int]
    target: Fraction
    solvable: bool
    solution: str
    guided: bool
    text: str
    max_step: Fraction | None = None
    scope: str | None = None

    @functools.cached_property
    def steps(self) -> list[SearchStep]:
        """They are made when they are read, which takes longer than the search."""
        rows = json.loads(self["_steps_json"])
        for row in rows:
            row.update(left=list(map(_convert.fraction, row["left"])), span=tuple(row["span"]))
        return [SearchStep(**row) for row in rows]

    def to_dict(self) -> dict[str, Any]:
        """The fields as `search --json` writes them."""
        return super().to_dict() | {"steps": json.loads(self["_steps_json"])}


def search(
    cards: Cards,
    target: Number = USUAL,
    *,
    strategy: str = "dfs",
    seed: int = 0,
    budget: int | None = None,
    width: int | None = None,
    timeout: float | None = None,
    **rules: object,
) -> WorkedSearch:
    """Writes out a search with its dead ends. Its text ends in a right answer, whatever the hand.

    `strategy` is "dfs", "bfs" or "direct", and `seed` breaks its ties. It writes at most `budget`
    steps (1,000), and at most `width` from each position.

    Raises UndecidedError if `timeout` (in seconds) or a limit on the work stops the solver.
    """
    rules.update(strategy=strategy, seed=seed, budget=budget, width=width, timeout=timeout)
    reply = _core.search(cards, given(target), rules)
    if isinstance(reply, str):
        raise UndecidedError(reply)
    found = WorkedSearch(**_exact(json.loads(reply[0])))
    vars(found)["_steps_json"] = reply[1]
    return found
