import doctest
from pathlib import Path

import pytest

import make24

DOCS = Path(__file__).resolve().parents[2] / "docs"


@pytest.mark.parametrize("name", ["python.md", "rewards.md"])
def test_the_examples_print_what_they_say(name):
    page = DOCS / name
    text = page.read_text(encoding="utf-8").replace("```", "") + make24.__doc__
    examples = doctest.DocTestParser().get_doctest(text, {}, name, str(page), 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried > 5
    assert failed == 0
