"""What solve, deal and census return. Their fields are those that the program prints as JSON."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from fractions import Fraction
from typing import Any

from . import _core


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, _Record):
        return value.to_dict()
    return str(value) if isinstance(value, Fraction) else value


@dataclass(frozen=True)
class _Record:
    def keys(self) -> list[str]:
        """A field that is None by default is left out while it is None."""
        return [
            each.name
            for each in fields(self)
            if each.default is not None or getattr(self, each.name) is not None
        ]

    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={value!r}" for name, value in dict(self).items())
        return f"{type(self).__name__}({shown})"

    def to_dict(self) -> dict[str, Any]:
        """The fields as JSON can hold them, with exact values as str."""
        return {name: _plain(value) for name, value in dict(self).items()}


@dataclass(frozen=True, repr=False)
class Puzzle(_Record):
    """A dealt puzzle. `solution` is a right answer to it, which may be "no solution".

    `max_step` and `scope` then say what that covers, as they do for Solutions.
    """

    cards: list[int]
    target: Fraction
    solvable: bool
    solution: str
    difficulty: float | None
    max_step: Fraction | None = None
    scope: str | None = None


@dataclass(frozen=True, repr=False)
class WorkedPuzzle(Puzzle):
    """A puzzle with the steps of its solution, as `deal(steps=True)` gives it."""

    steps: list[str] = field(default_factory=list)


@dataclass(frozen=True, repr=False)
class Closest(_Record):
    """The nearest value to a target that cannot be made.

    `proven` is false if the search was stopped, so that a nearer value may exist.
    """

    expression: str
    value: Fraction
    distance: Fraction
    proven: bool


class Solutions(list[str]):
    """A list of solutions, simplest first. It is empty only if the rules allow none.

    `complete` is false if there may be more, because an option or a limit cut the list.
    `closest` is the nearest value, if that was asked for and there is no solution.
    `difficulty` is set if `rate` asked for it and there is a solution.
    `scope` is a sentence on what an empty list covers, where roots, powers or a bound on steps
    narrow the search. `max_step` is that bound.
    """

    complete: bool = True
    closest: Closest | None = None
    difficulty: float | None = None
    max_step: Fraction | None = None
    scope: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """The fields as JSON can hold them."""
        others = {name: _plain(value) for name, value in vars(self).items() if value is not None}
        return {
            "solvable": bool(self),
            "count": len(self),
            "complete": self.complete,
            "solutions": list(self),
            **others,
        }


class MissingTargets(list[int]):
    """The targets that cannot be made. `scope` and `max_step` are as for Solutions."""

    max_step: Fraction | None = None
    scope: str | None = None


@dataclass(frozen=True, repr=False)
class ListedPuzzle(_Record):
    """A puzzle in the list of a census. It has a difficulty if the list is sorted by that."""

    cards: list[int]
    target: Fraction
    difficulty: float | None = None
    max_step: Fraction | None = None
    scope: str | None = None


@dataclass(frozen=True, repr=False)
class TargetCount(_Record):
    """How many hands of a census make one target."""

    target: Fraction
    hands: int
    solvable: int
    solutions: int | None = None
    max_step: Fraction | None = None
    scope: str | None = None


@dataclass(frozen=True, repr=False)
class Census(_Record):
    """The counts over every hand of a deck. `scope` and `max_step` are as for Solutions.

    `solutions`, `listed` and `by_target` are None unless a keyword asked for them.
    """

    hands: int
    puzzles: int
    solvable: int
    solutions: int | None = None
    max_step: Fraction | None = None
    scope: str | None = None
    listed: list[ListedPuzzle] | None = None
    by_target: list[TargetCount] | None = None


class UndecidedError(RuntimeError):
    """A time or memory limit stopped the work before it had an answer.

    `closest` is the nearest value that solve had found, if that was asked for. `puzzles` are those
    that deal had dealt. `census` has the counts of the hands that census had finished. `targets`
    is what solve had decided of a range: the missing targets, or a dict of the solutions.
    """

    __module__ = "make24"  # as tracebacks name it

    def __init__(
        self,
        message: str,
        closest: Closest | None = None,
        puzzles: Iterable[Puzzle] = (),
        census: Census | None = None,
        targets: dict[int, Solutions] | MissingTargets | None = None,
    ) -> None:
        super().__init__(message)
        self.targets = targets
        self.closest = closest
        self.puzzles = list(puzzles)
        self.census = census


def restore_judgement(*state: Any) -> _core.Judgement:
    """Pickles name this function, since they cannot name one of pybind11's."""
    return _core.restore_judgement(*state)
