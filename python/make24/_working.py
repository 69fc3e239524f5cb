"""make24.working, and what it returns."""

from __future__ import annotations

from itertools import repeat
from typing import NamedTuple

from . import _core
from ._convert import USUAL, Cards, Number, given


class Equation(NamedTuple):
    """`output[span[0]:span[1]]` is `text`. A chain such as `3*8 = 4*6 = 24` is one equation."""

    text: str
    span: tuple[int, int]
    true: bool


class WrittenSolution(NamedTuple):
    """An expression, an equation, or steps in a row, that the judge would call correct."""

    text: str
    span: tuple[int, int]


class Working(NamedTuple):
    """What `working` found."""

    equations: list[Equation]
    first_solution: WrittenSolution | None


def working(output: object, cards: Cards, target: Number = USUAL, **rules: object) -> Working:
    """Audits the whole of an output, reasoning included. It takes what `check` takes.

    An equation is left out if its writer may have meant something true, such as `100/7 = 14`, or
    did not state it, as in `is 3*7 = 24?`. Reasoning that a chat keeps apart counts as the first
    lines of the text. A text that is too long to judge raises ValueError.
    """
    equations, solution = _core.working(output, cards, given(target), rules)
    first = None if solution is None else WrittenSolution(*solution)
    # As Equation._make does, without a call of Python for each.
    return Working(list(map(tuple.__new__, repeat(Equation), equations)), first)
