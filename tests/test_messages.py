"""Every kind of message has a sentence in every language, and each takes the same values."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
MESSAGES = ROOT / "api" / "wording" / "messages"
LANGUAGES = ["english", "chinese"]
TEXT = r'\s*("(?:[^"\\]|\\.)*")'
ROW = re.compile(rf"\{{(\w+(?:::\w+)*)::(\w+),{TEXT},{TEXT}\}}")
ENUMERATION = re.compile(r"enum class (\w+)[^{;]*\{(.*?)\}", re.DOTALL)


def sentences(language):
    text = "".join(path.read_text("utf-8") for path in MESSAGES.glob("*.cpp"))
    place = LANGUAGES.index(language)
    rows = [((family, kind), texts[place]) for family, kind, *texts in ROW.findall(text)]
    assert len(rows) == len(dict(rows)), "a kind has two sentences"
    return dict(rows)


def enumerations():
    headers = [
        path for path in ROOT.glob("*/**/*.hpp") if "build" not in str(path.relative_to(ROOT))
    ]
    for header in headers:
        for name, body in ENUMERATION.findall(re.sub("//.*", "", header.read_text("utf-8"))):
            yield name, {item.split("=")[0].strip() for item in body.split(",") if item.strip()}


def slots(words):
    """The values that a sentence shows, and the options that it names."""
    return set(re.findall(r"\{(\d(?!\?)|--[\w=-]+)", words.replace("{{", "")))


def test_each_enumeration_is_worded_whole():
    worded = {}
    for family, kind in sentences("english"):
        worded.setdefault(family, set()).add(kind)
    assert len(worded) > 10
    declared = list(enumerations())
    for family, kinds in worded.items():
        assert kinds in [members for name, members in declared if name == family.split("::")[-1]], (
            family
        )


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_translation_loses_a_value(language):
    english, other = sentences("english"), sentences(language)
    assert {kind: slots(other[kind]) for kind in english} == {
        kind: slots(english[kind]) for kind in english
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_brace_has_a_form_that_is_known(language):
    forms = "(:(quote|count|option|spelt|and|or))*"
    known = r"\{\{|\{--[\w=-]+\}|\{\d" + forms + r"\}|\{\d\?[^{}|]*\|[^{}|]*\}"
    for kind, words in sentences(language).items():
        assert "{" not in re.sub(known, "", words), kind
