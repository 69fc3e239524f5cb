"""What a user writes stays text: in the terminal, in JSON, in a worksheet and in every error."""

import json
import re
import subprocess
from html.parser import HTMLParser

import pytest

STEERING = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")
MARKS = "\x1b[2J\x07\x9b\u200f\u061c\u202e\u2066"
MARKUP = '=A1{0}</title><script x="y">&amp;'
ANSWERS = [
    MARKS,
    f"3*8{MARKS}",
    f"3*{MARKS}8",
    f":{MARKS}",
    "3\u200f+8\u061c=12\u202e",
    "5\u200f*8",
    f"no solution {MARKS}",
    MARKUP,
]
COMMANDS = ["deal", "cards", "target", "rules", "hint", "solve", "undo", "steps", "tree", "skip"]
RULES = ["target", "targets", "size", "deck", "faces", "ops", "allow", "values", "keep-order"]
LINES = [
    *ANSWERS,
    *(f"{command} {MARKS}" for command in COMMANDS),
    *(f"rules {rule} {MARKS}" for rule in RULES),
    "free",
    *ANSWERS,
]


@pytest.fixture
def run(program, environment, tmp_path):
    """Gives both streams, neither of which may steer a terminal."""

    def both(*words, lines=()):
        done = subprocess.run(
            [program, *words],
            input="".join(f"{line}\n" for line in lines).encode(),
            capture_output=True,
            env=environment,
            cwd=tmp_path,
            check=False,
        )
        out, err = done.stdout.decode(), done.stderr.decode()
        assert done.returncode in (0, 1, 2), err
        assert not STEERING.findall(out + err), words
        return out, err

    return both


@pytest.mark.parametrize("flags", [[], ["--json"], ["--lang", "zh"]])
@pytest.mark.parametrize(
    "command", [["repl", "--cards", "3 8 1"], ["play", "--seed", "1"], ["fmt"]]
)
def test_typed_lines(run, command, flags):
    out, err = run(*command, *flags, lines=LINES)
    assert "\\u202e" in out + err
    if flags == ["--json"]:
        assert len([json.loads(line) for line in out.splitlines()]) >= len(LINES)


def test_an_answer_and_its_steps(run):
    for answer in ANSWERS:
        run("check", f"3*8=24; {answer}", "--cards", "3 8 1", "--trace")
    out, _ = run("check", f"3*{MARKS}8", "--cards", "3 8", "--extract", "whole", "--json")
    assert json.loads(out)["answer"] == f"3*{MARKS}8"


@pytest.mark.parametrize(
    "words",
    [
        [f"a{MARKS}"],
        ["solve", MARKS],
        ["solve", f"--a{MARKS}"],
        ["deal", MARKS],
        ["deal", f"--unique={MARKS}"],
        ["deal", "--lang", MARKS],
        *(["deal", f"--{flag}", MARKS] for flag in ("deck", "ops", "allow", "target", "exclude")),
        *(["play", f"--{flag}", MARKS] for flag in ("players", "worksheet", "seconds")),
        ["worksheet", "--output", f"{MARKS}/sheet.html"],
    ],
)
def test_an_error_spells_out_what_it_quotes(run, words):
    assert "\\x1b" in run(*words)[1]


def test_the_name_of_a_file(run, tmp_path):
    (tmp_path / MARKS).write_text(f"3 8\n{MARKS}\n", "utf-8")
    assert "\\u2066:2: " in run("solve", "--from", MARKS)[1]
    assert "\\u2066.html" in run("worksheet", "--count", "1", "--output", f"{MARKS}.html")[1]


def test_the_name_of_a_player(run):
    name = '=A1{0}<b>"\\'
    game = ["play", "--deck", "6", "--rounds", "1", "--players", f"{name},Bo"]
    assert f"{name} wins" in run(*game, lines=[f"{name}: 6+6+6+6"])[0]
    out, _ = run(*game, "--json", lines=[f"{name}: 6+6+6+6"])
    assert json.loads(out.splitlines()[-1])["scores"][0]["player"] == name
    for mark in "\u200f\u061c\u202e\u2066":
        assert "cannot be a player's name" in run("play", "--players", f"Ann{mark}")[1]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, attrs))

    def handle_data(self, data):
        self.texts.append(data)


def test_the_title_of_a_worksheet(run):
    def sheet(title):
        return Page(run("worksheet", "--seed", "1", "--count", "1", "--title", title)[0])

    page = sheet(f"{MARKUP}\r\u202e!")
    assert page.tags == sheet("Plain").tags
    assert f"{MARKUP}\\r\\u202e!" in page.texts
