import doctest
from pathlib import Path

import pytest

import make24

DOCS = Path(__file__).resolve().parents[2] / "docs"
PAGES = sorted(page for page in DOCS.rglob("*.md") if "```pycon" in page.read_text("utf-8"))


def check_examples(text, name):
    examples = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried > 0
    assert failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manual_prints_what_it_says(page):
    check_examples(page.read_text("utf-8").replace("```", ""), str(page))


def test_the_docstring_prints_what_it_says():
    check_examples(make24.__doc__, "make24")
