"""The help of every command, in both languages."""

import re
import subprocess
import unicodedata

import pytest

OPTION_ROW = re.compile(r"^  (?:-\w,|   ) (--[\w-]+)", re.MULTILINE)


@pytest.fixture
def run(environment):
    return lambda *words: subprocess.check_output(["make24", *words], env=environment, text=True)


@pytest.fixture
def commands(run):
    listed = run("--help").split("Commands:\n")[1].split("\n\n")[0]
    names = re.findall(r"^  (\w+)", listed, re.MULTILINE)
    assert {"solve", "verify", "play"} < set(names)
    return names


def entries(text):
    """Each heading, sentence and row, with the lines that continue it. Examples are left out."""
    lines = re.sub(r"\n {13,}", " ", text).splitlines()
    return [line for line in lines if line and not re.match(r"  (echo |make24)", line)]


def width(line):
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in line)


def test_every_entry_has_its_chinese(run, commands):
    pages = [["--help"]] + [[name, flag] for name in commands for flag in ("--help", "--help-all")]
    for words in pages:
        english, chinese = run(*words), run(*words, "--lang", "zh")
        assert len(entries(chinese)) == len(entries(english))
        assert [each for each in entries(chinese) if not re.search("[一-鿿]", each)] == []
        assert [line for line in (english + chinese).splitlines() if width(line) > 80] == []


def test_short_help_leads_with_examples_and_names_every_option(run, commands):
    for name in commands:
        short, full = run(name, "--help"), run(name, "--help-all")
        assert short.index("Examples:") < short.index("Common options:")
        assert 1 <= len(OPTION_ROW.findall(short)) <= 8
        options = OPTION_ROW.findall(full)
        assert len(options) == len(set(options))
        assert set(options) <= set(re.findall(r"--[\w-]+", short))
