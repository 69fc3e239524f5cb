"""An exact checker and solver for the 24 game and its relatives.

    >>> import make24
    >>> make24.check("8/(3-8/3)", [3, 3, 8, 8]).correct
    True
    >>> make24.solve("3 3 8 8")
    ['8 / (3 - 8 / 3)']

Cards are a list, a NumPy array, or a str such as "A J Q K". A card or target is an int, a
Fraction, or a str such as "1/3". The target is 24 unless you or a preset give another.
Under rules with a range of targets, such as "countdown", you must give one.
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

from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING, cast

from . import _convert, _core, rewards
from ._convert import USUAL, Cards, Number, given
from ._core import VERDICTS, Judgement
from ._datasets import Overlap, dataset, overlap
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
from ._search import census, deal, difficulty, solve
from ._steps import SearchStep, Step, WorkedSearch, search, solvable, trace
from ._verify import Results, Verification, verify
from ._working import Equation, Working, WrittenSolution, working
from ._worksheet import Worksheet, worksheet

if TYPE_CHECKING:
    from ._env import Env
else:

    def __getattr__(name: str) -> type:
        """Env loads Gymnasium, which most callers never need."""
        if name != "Env":
            raise AttributeError(f"module 'make24' has no attribute {name!r}")
        from ._env import Env

        return Env


__version__ = _core.VERSION
__all__ = [
    "VERDICTS",
    "Census",
    "Closest",
    "Env",
    "Equation",
    "Judgement",
    "ListedPuzzle",
    "MissingTargets",
    "Overlap",
    "Puzzle",
    "Results",
    "SearchStep",
    "Solutions",
    "Step",
    "TargetCount",
    "UndecidedError",
    "Verification",
    "WorkedPuzzle",
    "WorkedSearch",
    "Working",
    "Worksheet",
    "WrittenSolution",
    "census",
    "check",
    "check_many",
    "dataset",
    "deal",
    "difficulty",
    "evaluate",
    "minimal",
    "overlap",
    "rewards",
    "search",
    "solvable",
    "solve",
    "trace",
    "verify",
    "working",
    "worksheet",
]


def check(answer: object, cards: Cards, target: Number = USUAL, **rules: object) -> Judgement:
    """Judges one answer: an expression, an equation, a list of steps, or "no solution".

    `answer` is a str, bytes, or chat messages, of which the last assistant one counts. Anything
    else, such as None, gets the verdict "no_answer".

    Besides the rules, it takes `extract` ("auto", "tag", "boxed", "marker" or "whole"), which says
    where the answer stands in a longer text, and `ignore_claims`, which lets a right expression
    pass although an = beside it is false. The text ends at `stop`, a str or a list of them.
    """
    return _core.check(answer, cards, given(target), rules)


def check_many(
    answers: Iterable[object],
    cards: Cards | Iterable[Cards],
    targets: Number | Iterable[Number] | None = None,
    *,
    threads: int | None = None,
    **rules: object,
) -> list[Judgement]:
    """Judges many answers as `check` does, on every core unless `threads` says otherwise.

    `cards` is one hand for each answer, or a single hand for them all, and likewise `targets`,
    which is 24 by default.
    """
    if (target := rules.pop("target", None)) is not None:
        if targets is not None:
            raise ValueError("target and targets cannot be used together")
        targets = cast(Number, target)
    texts = _convert.column(answers, "answers")
    return _core.check_many(
        texts,
        _convert.hands_column(cards, len(texts), "rules" in rules and _core.reads_digits(rules)),
        _convert.targets_column(targets, len(texts)),
        dict(rules, threads=threads),
    )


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
