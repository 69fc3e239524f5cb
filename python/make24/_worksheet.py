"""Sheets to print."""

from __future__ import annotations

from dataclasses import dataclass, field

from . import _convert, _core
from ._convert import Cards


@dataclass(frozen=True)
class Worksheet:
    """`html` is a whole file, to be saved as UTF-8. `code` makes the same puzzles again."""

    code: str
    html: str = field(repr=False)
    notes: list[str] = field(repr=False)


def worksheet(cards: Cards | None = None, **flags: object) -> Worksheet:
    """Makes a sheet with its answer key, as the command `make24 worksheet` does.

    The command's flags are keywords: `count=8`, `level="rising"`, `versions=30`, `code="A…"`. With
    `cards`, every puzzle has that hand and another of the `targets`.
    """
    hand = "" if cards is None else _convert.hand_text(cards)
    return Worksheet(*_core.worksheet(hand, _convert.flag_texts(flags), flags))
