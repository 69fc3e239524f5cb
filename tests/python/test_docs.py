import doctest
from pathlib import Path

import make24

PAGE = Path(__file__).resolve().parents[2] / "docs" / "python.md"


def test_the_examples_print_what_they_say():
    text = PAGE.read_text(encoding="utf-8").replace("```", "") + make24.__doc__
    examples = doctest.DocTestParser().get_doctest(text, {}, PAGE.name, str(PAGE), 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried > 10
    assert failed == 0
