"""Random expressions, evaluated by make24 and by Python's fractions.

MAKE24_TEST_SCALE multiplies their number.
"""

import json
import operator
import os
import random
import subprocess
from fractions import Fraction

import pytest

BATCH = 10_000
SCALE = int(os.environ.get("MAKE24_TEST_SCALE", "1"))

SUM, PRODUCT, ATOM = range(3)
OPERATORS = [
    (operator.add, SUM, ["+", " + "]),
    (operator.sub, SUM, ["-", " - ", " \N{MINUS SIGN} "]),
    (operator.mul, PRODUCT, ["*", " x ", "\N{MULTIPLICATION SIGN}", r" \cdot "]),
    (operator.truediv, PRODUCT, ["/", " / ", "\N{DIVISION SIGN}", r" \div "]),
]
BRACKETS = [("(", ")"), ("(", ")"), ("[", "]"), ("{", "}"), (r"\left(", r"\right)")]


def number(rng):
    kind = rng.randrange(10)
    if kind == 0:
        return str(2 ** rng.choice([31, 32, 62, 63, 64]) + rng.randint(-2, 2))
    if kind == 1:
        return str(rng.randrange(10 ** rng.randint(1, 40)))
    if kind == 2:
        return f"{rng.randrange(100):02}.{rng.randrange(1000):03}"
    return str(rng.randrange(14))


def expression(rng, numbers, least=SUM):
    """A text that binds at least as tightly as `least`, and its value or None."""
    if numbers == 1:
        text = number(rng)
        value, level = Fraction(text), ATOM
    else:
        function, level, spellings = rng.choice(OPERATORS)
        split = rng.randint(1, numbers - 1)
        left_text, left = expression(rng, split, level)
        right_text, right = expression(rng, numbers - split, level + 1)
        text = left_text + rng.choice(spellings) + right_text
        undefined = left is None or right is None or (function is operator.truediv and right == 0)
        value = None if undefined else function(left, right)
    negated = rng.random() < 0.1
    if level < (ATOM if negated else least) or rng.random() < 0.1:
        text = text.join(rng.choice(BRACKETS))
    return ("-" + text, value and -value) if negated else (text, value)


def evaluate(program, texts):
    done = subprocess.run(
        [program, "eval", "--json"],
        input="\n".join(texts).encode(),
        capture_output=True,
        check=False,
    )
    assert done.returncode in (0, 1), done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("seed", range(SCALE))
def test_values_agree_with_fractions(program, seed):
    rng = random.Random(seed)
    cases = [expression(rng, rng.randint(1, 9)) for _ in range(BATCH)]
    results = evaluate(program, [text for text, _ in cases])
    reread = evaluate(program, [result["minimal"] for result in results])
    for (text, value), result, again in zip(cases, results, reread, strict=True):
        assert result["value"] == again["value"] == (None if value is None else str(value)), text
        assert result.get("error") == ("division_by_zero" if value is None else None), text
