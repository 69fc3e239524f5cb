"""What solve and deal return."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Any

from . import _core


@dataclass(frozen=True)
class _Record:
    def keys(self) -> list[str]:
        return [field.name for field in fields(self)]

    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]

    def to_dict(self) -> dict[str, Any]:
        """The fields as JSON can hold them, with exact values as str."""
        return {
            name: str(value) if isinstance(value, Fraction) else value
            for name, value in vars(self).items()
        }


@dataclass(frozen=True)
class Puzzle(_Record):
    """A dealt puzzle. `solution` is a right answer to it, which may be "no solution"."""

    cards: list[int]
    target: Fraction
    solvable: bool
    solution: str
    difficulty: float | None


@dataclass(frozen=True)
class WorkedPuzzle(Puzzle):
    """A puzzle with the steps of its solution, as `deal(steps=True)` gives it."""

    steps: list[str]


@dataclass(frozen=True)
class Closest(_Record):
    """The nearest value to a target that cannot be made.

    `proven` is false if the search was stopped, so that a nearer value may exist.
    """

    expression: str
    value: Fraction
    distance: Fraction
    proven: bool


class Solutions(list[str]):
    """A list of solutions, simplest first. It is empty only if there is certainly none.

    `complete` is false if there may be more, because an option or a limit cut the list.
    `closest` is the nearest value, if that was asked for and there is no solution.
    `difficulty` is set if `rate` asked for it and there is a solution.
    """

    difficulty: float | None = None

    def __init__(
        self, solutions: Iterable[str] = (), complete: bool = True, closest: Closest | None = None
    ) -> None:
        super().__init__(solutions)
        self.complete = complete
        self.closest = closest

    def to_dict(self) -> dict[str, Any]:
        """The fields as JSON can hold them."""
        nearest = {"closest": self.closest.to_dict()} if self.closest else {}
        return {
            "solvable": bool(self),
            "count": len(self),
            "complete": self.complete,
            "solutions": list(self),
            **nearest,
            **({} if self.difficulty is None else {"difficulty": self.difficulty}),
        }


class UndecidedError(RuntimeError):
    """A time or memory limit stopped the work before it had an answer.

    `closest` is the nearest value that solve had found, if that was asked for. `puzzles` are those
    that deal had dealt.
    """

    __module__ = "make24"  # as tracebacks name it

    def __init__(
        self, message: str, closest: Closest | None = None, puzzles: Iterable[Puzzle] = ()
    ) -> None:
        super().__init__(message)
        self.closest = closest
        self.puzzles = list(puzzles)


def restore_judgement(*state: Any) -> _core.Judgement:
    """Pickles name this function, since they cannot name one of pybind11's."""
    return _core.restore_judgement(*state)
