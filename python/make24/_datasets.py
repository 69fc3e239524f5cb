"""Data sets whose splits share nothing, and the check of those that others made."""

from __future__ import annotations

import json
import logging
from collections.abc import Iterable, Mapping
from typing import Any

from . import _convert, _core
from ._results import UndecidedError
from ._verify import _sources


def dataset(
    splits: Mapping[str, int],
    *,
    seed: int | None = None,
    hold_out: str = "hand",
    template: str = "answer",
    layout: str = "plain",
    exclude: Iterable[Any] = (),
    **flags: object,
) -> dict[str, list[dict[str, Any]]]:
    """Deals splits such as {"train": 20000, "test": 1000}, as the command `make24 dataset` does.

    No two splits share a `hold_out`: a "hand", a "target" or a "puzzle". Nor does any share one
    with the puzzles of `exclude`. A row has cards, target, prompt, solution, difficulty and level.

    `template` is "answer", "think", "base", or a text with {cards}, {target} and {rules}. With the
    `layout` "trl" or "verl", the prompt is a chat. `output="folder"` also writes the splits, as
    JSON Lines or with `parquet=True` as Parquet. The other keywords are those of `deal`.

    Raises ValueError if too few such puzzles exist, and UndecidedError at a limit.
    """
    if not isinstance(splits, Mapping):
        raise ValueError("splits must be a dict such as {'train': 20000, 'test': 1000}")
    counts = [f"{name}={_convert.number_text(rows, name)}" for name, rows in splits.items()]
    flags.update(seed=seed, hold_out=hold_out, template=template, layout=layout)
    rows, undecided = _core.dataset(
        counts, _convert.excluded(exclude), _convert.flag_texts(flags), flags
    )
    if undecided:
        raise UndecidedError(undecided)
    return rows


class Overlap(list[dict[str, Any]]):
    """Rows of a test set. `indexes` has their places in it, from 0."""

    indexes: list[int]


def overlap(train: object, test: object, by: str = "hand", **flags: object) -> Overlap:
    """The rows of `test` that share a "hand", a "target" or a "puzzle" with a row of `train`.

    Each is any source that `verify` reads, and the keywords for its puzzles are the same, such as
    `cards_field`. A row with no puzzle raises ValueError, since it could hide a leak.
    """
    flags.update(by=by)
    lines, notes, undecided = _core.overlap(
        _sources(train), _sources(test), _convert.flag_texts(flags), flags
    )
    for note in notes:
        logging.getLogger("make24").warning("make24: %s", note)
    if undecided:
        raise UndecidedError(undecided)
    leaks = [json.loads(line) for line in lines.splitlines()]
    found = Overlap(leak["row"] for leak in leaks)
    found.indexes = [leak["index"] for leak in leaks]
    return found
