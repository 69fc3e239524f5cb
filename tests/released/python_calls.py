"""Evaluates a recorded Python expression, and writes its result as one line of JSON."""

from __future__ import annotations

import inspect
import json
import pickle
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from recording import STORED

import make24

FIELDS = {
    make24.Judgement: ["verdict", "correct", "answer", "minimal", "value", "message"],
    make24.Puzzle: ["cards", "target", "solvable", "solution", "difficulty"],
    make24.Closest: ["expression", "value", "distance", "proven"],
    make24.Solutions: ["complete", "closest"],
    make24.UndecidedError: ["closest", "puzzles"],
}


def as_json(value: Any) -> Any:
    for kind, names in FIELDS.items():
        if isinstance(value, kind):
            fields = {name: as_json(getattr(value, name)) for name in names}
            return {
                kind.__name__: fields | ({"items": list(value)} if isinstance(value, list) else {})
            }
    if isinstance(value, dict):
        return {name: as_json(each) for name, each in value.items()}
    if isinstance(value, list):
        return [as_json(each) for each in value]
    return value if isinstance(value, (str, int, float, type(None))) else repr(value)


def parameters(function: Callable[..., Any]) -> dict[str, Any]:
    """What a caller relies on. A parameter may be added, and a required one may gain a default."""
    found: dict[str, Any] = {}
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind == each.VAR_KEYWORD:
            found["**"] = {}
            continue
        found[each.name] = {} if each.kind == each.KEYWORD_ONLY else {"place": place}
        if each.default is not each.empty:
            found[each.name]["default"] = each.default
    return found


def unpickle(name: str) -> Any:
    return pickle.loads((STORED / name).read_bytes())


def run_expression(source: str) -> list[str]:
    names = {name: getattr(make24, name) for name in make24.__all__}
    names |= {"make24": make24, "Decimal": Decimal, "Fraction": Fraction, "pickle": pickle}
    names |= {"parameters": parameters, "unpickle": unpickle, "json": json, "STORED": STORED}
    code = compile(source, "<recording>", "eval")
    try:
        result = {"gives": as_json(eval(code, names))}
    except Exception as error:
        # A caller's `except` still catches a subclass.
        result = {"raises": {kind.__name__: True for kind in type(error).__mro__[:-3]}}
    return [json.dumps(result, ensure_ascii=False, separators=(",", ":"))]
