"""The less common kinds of argument, as text for the core to read as it reads a flag."""

from __future__ import annotations

import functools
import math
import numbers
import operator
import os
import re
import reprlib
from collections.abc import Iterable, Mapping, Sequence, Set
from decimal import Decimal
from fractions import Fraction
from typing import Any, SupportsIndex, Union

# By a float's size in bytes: from here up, neighbouring whole numbers round to the same float.
_FIRST_INEXACT = {2: 2**11, 4: 2**24, 8: 2**53}
_MOST_FLOAT_DIGITS = 15

PATH = (str, bytes, os.PathLike)
CARD_FIELDS = ("numbers", "nums", "cards")

Number = Union[SupportsIndex, Fraction, Decimal, float, str]
Cards = Union[str, Iterable[Number]]


class _UsualTarget(int):
    """24, unless a preset has a target of its own."""


USUAL = _UsualTarget(24)
NOT_GIVEN: Any = ...


def given(target: Number) -> Any:
    return NOT_GIVEN if target is USUAL else target


@functools.lru_cache(maxsize=1024)  # a Fraction is slow to make, and targets repeat
def fraction(text: str) -> Fraction:
    """Reads `-8/3`. Decimal has no limit on digits, as int has."""
    numerator, _, denominator = text.partition("/")
    return Fraction(int(Decimal(numerator)), int(Decimal(denominator or 1)))


def _is_switch(value: object) -> bool:
    return type(value).__name__ in ("bool", "bool_")  # Python's or NumPy's


def is_sequence(value: object) -> bool:
    return (
        isinstance(value, Iterable)
        and not isinstance(value, (str, bytes, bytearray, Mapping, Set))
        and getattr(value, "ndim", 1) > 0
    )


def _float_text(value: Any, what: str) -> str:
    """A float is taken only if it is surely what was meant: 24.0 and 2.5, but not 1/3."""
    limit = _FIRST_INEXACT.get(getattr(value, "itemsize", 8), 0)
    if math.isfinite(value) and abs(value) < limit:
        exact = Decimal(float(value))
        most_digits = _MOST_FLOAT_DIGITS if limit == 2**53 else len(str(limit)) - 2
        if value == int(value) or len(exact.as_tuple().digits) <= most_digits:
            return f"{exact:f}" if exact else "0"
    raise ValueError(
        f"{what} is the float {value}, which is not exact: "
        "pass an int, a Fraction, or a str such as '1/3' or '0.1'"
    )


def number_text(value: Any, what: str) -> str:
    if not _is_switch(value):
        if isinstance(value, numbers.Rational):
            top, bottom = (Decimal(operator.index(n)) for n in (value.numerator, value.denominator))
            return f"{top:f}" if bottom == 1 else f"{top:f}/{bottom:f}"
        if isinstance(value, numbers.Real):
            return _float_text(value, what)
        if isinstance(value, Decimal):
            whole = value.to_integral_value() if value.is_finite() else None
            plain = whole if whole is not None and whole == value else value
            # A vast exponent is left for the core to refuse, not written out.
            if abs(plain.adjusted()) > 1000:
                return str(plain)
            text = f"{plain:f}"
            return text.rstrip("0") if "." in text else text  # in a hand, 2.500 may be 2500
    raise ValueError(f"{what} must be a number, not {reprlib.repr(value)}")


def _is_one_card(item: object) -> bool:
    if not isinstance(item, str):
        return not is_sequence(item)
    return re.fullmatch(r"[-−]?\w+([./]\d+)?", item.strip("♠♥♦♣ ")) is not None


def hand_text(cards: Any) -> str:
    if not is_sequence(cards):
        raise ValueError(
            f"the cards must be a list, an array or a str such as '3 3 8 8', "
            f"not {reprlib.repr(cards)}"
        )
    texts = []
    for card in cards:
        if isinstance(card, str) and not _is_one_card(card):
            raise ValueError(f"{reprlib.repr(card)} is not one card")
        texts.append(card if isinstance(card, str) else number_text(card, "a card"))
    return " ".join(texts)


def option_text(name: str, value: Any) -> str:
    if _is_switch(value):
        return "on" if value else "off"
    if isinstance(value, range) and value and value.step == 1:
        return f"{value[0]}-{value[-1]}"
    if isinstance(value, (list, tuple, range, Set)):
        return ",".join(v if isinstance(v, str) else option_text(name, v) for v in value)
    if name == "timeout" and isinstance(value, numbers.Real):
        return repr(float(value))
    return number_text(value, name)


def option_texts(name: str, value: Any) -> list[str]:
    """A stop string may hold a comma, so each of a list is a value of its own."""
    if name != "stop":
        return [option_text(name, value)]
    texts = list(value) if isinstance(value, (list, tuple, Set)) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError(f"stop must be a str or a list of them, not {reprlib.repr(value)}")
    return texts


def _flag_values(name: str, value: Any) -> list[Any]:
    if isinstance(value, PATH):
        return [value]
    if name == "column" and isinstance(value, dict):
        return [f"{column}={role}" for column, role in value.items()]
    return [hand_text(value)] if name == "cards" else option_texts(name, value)


def flag_texts(flags: Mapping[str, object]) -> list[tuple[str, bytes]]:
    """Keywords that may name files, as a command line would give them."""
    return [
        (
            name,
            text.encode(errors="surrogateescape") if isinstance(text, str) else os.fsencode(text),
        )
        for name, value in flags.items()
        if value is not None
        for text in _flag_values(name, value)
    ]


def plain_chat(value: Any) -> str | list[Any] | dict[Any, Any]:
    """A part of a chat in the shapes of JSON. The objects of an SDK count as their fields."""
    if isinstance(value, (bytes, bytearray)):
        return bytes(value).decode(errors="replace")
    if _is_switch(value):
        return "true" if value else "false"
    if isinstance(value, numbers.Integral):
        return str(value)
    if isinstance(value, numbers.Real):
        return "" if math.isnan(value) else str(value)
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "as_py"):  # Arrow
        return [value.as_py()]
    if isinstance(value, Sequence) or getattr(value, "ndim", 0) > 0:
        return list(value)
    return dict(getattr(value, "__dict__", {}))


def plain_answer(answer: Any) -> str | bytes | list[Any] | dict[Any, Any]:
    """An answer as a text or a chat."""
    if isinstance(answer, (bytes, bytearray)):
        return bytes(answer)
    if isinstance(answer, numbers.Number):
        return number_text(answer, "the answer")
    chat = plain_chat(answer)
    # A list of texts is several samples, and not one answer.
    return chat if isinstance(chat, dict) or not all(isinstance(item, str) for item in chat) else ""


def column(values: Any, name: str, length: int | None = None) -> tuple[Any, ...]:
    """One item for each answer."""
    if not is_sequence(values):
        raise ValueError(f"{name} must be a list or an array, not {reprlib.repr(values)}")
    if hasattr(values, "to_pylist"):  # Arrow, whose items are wrappers
        values = values.to_pylist()
    elif getattr(getattr(values, "dtype", None), "kind", "") in ("i", "u"):
        values = values.tolist()
    items = tuple(values)
    if length is not None and len(items) != length:
        raise ValueError(f"there are {length} answers but {len(items)} {name}")
    return items


def hands_column(cards: Any, length: int, of_digits: bool = False) -> tuple[Any, ...]:
    """One hand for each answer, or just one if `cards` is itself a hand.

    In a game `of_digits`, "2025" is a hand and not a card.
    """
    if isinstance(cards, str):
        return (cards,)
    items = column(cards, "cards")
    are_hands = of_digits and all(isinstance(item, str) and len(item) > 1 for item in items)
    if items and not are_hands and all(item is not None and _is_one_card(item) for item in items):
        return (items,)
    return column(items, "hands", length)


def targets_column(targets: Any, length: int) -> tuple[Any, ...]:
    if targets is None:
        return ()
    return column(targets, "targets", length) if is_sequence(targets) else (targets,)


def excluded(puzzles: Iterable[Any]) -> list[tuple[Any, ...]]:
    if not is_sequence(puzzles) and not isinstance(puzzles, Set):
        raise ValueError(f"exclude must be a list of puzzles, not a {type(puzzles).__name__}")
    return [puzzle_parts(each) for each in puzzles]


def puzzle_parts(puzzle: Any) -> tuple[Any, ...]:
    """The cards, and the target if there is one, of a dict, a dealt puzzle or a hand."""
    if not hasattr(puzzle, "keys"):
        return (puzzle,)
    fields = dict(puzzle)
    names = [name for name in CARD_FIELDS if fields.get(name) is not None]
    if not names or "target" not in fields:
        raise ValueError(
            f"a puzzle needs 'target' and one of 'numbers', 'nums' or 'cards', "
            f"and this has {reprlib.repr(list(fields))}"
        )
    return fields[names[0]], fields["target"]
