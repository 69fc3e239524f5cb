"""make24 worksheet, read as its user reads it."""

from __future__ import annotations

import html
import json
import os
import pty
import re
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest

# The browser's tests read the same file. A row never changes: its code may be on paper.
PINNED = json.loads((Path(__file__).parent / "worksheet_codes.json").read_text("utf-8"))

Run = Callable[..., subprocess.CompletedProcess[str]]


@pytest.fixture
def run(program: Path, environment: dict[str, str], tmp_path: Path) -> Run:
    def call(*words: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [program, *words],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env=environment,
            cwd=tmp_path,
            timeout=300,
            check=False,
        )

    return call


def text_of(markup: str) -> str:
    plain = html.unescape(re.sub("<[^>]*>", " ", markup))
    return " ".join(plain.replace("−", "-").split())


def printed_puzzles(page: str) -> list[str]:
    puzzles = []
    for section in re.findall('<section class="page">.*?</section>', page, re.DOTALL):
        heading, *questions = section.split("<li>")
        for question in questions:
            hand = re.findall('<div class="hand">.*?</div>', heading + question)[0]
            target = re.findall('"answer">= (.*?)</p>', question)[0]
            puzzles.append(f"{text_of(hand)} -> {text_of(target)}")
    return puzzles


def key_rows(page: str) -> list[tuple[str, list[str]]]:
    rows = re.findall(r"<tr><th>\d+<td>.*?<td>(.*?)<td>(.*)", page)
    return [(answer, re.findall("<span>(.*?)</span>", steps)) for answer, steps in rows]


def codes_on_pages(page: str) -> list[str]:
    return re.findall("<code>([^<]*)</code></span></footer>", page)


@pytest.mark.parametrize("pin", PINNED, ids=lambda pin: pin["code"])
def test_a_code_keeps_its_puzzles_and_its_key_is_right(run: Run, pin: dict[str, str]) -> None:
    page = run("worksheet", "--code", pin["code"]).stdout
    puzzles = printed_puzzles(page)
    assert ", ".join(puzzles) == pin["puzzles"]

    rows = []
    for puzzle, (answer, steps) in zip(puzzles, key_rows(page), strict=True):
        cards, target = puzzle.split(" -> ")
        rows.append({"cards": cards, "target": target, "answer": answer})
        for step in steps:
            assert re.fullmatch(r".+ = \S+", step)
    lines = "".join(json.dumps(row) + "\n" for row in rows)
    verified = run("verify", "-", "--json", *pin["rules"].split(), stdin=lines)
    verdicts = [json.loads(line)["verdict"] for line in verified.stdout.splitlines()]
    assert verdicts == ["correct"] * len(puzzles)


def test_the_steps_of_a_key_solve_the_puzzle(run: Run) -> None:
    page = run("worksheet", "--seed", "3", "--level", "expert", "--count", "4").stdout
    for puzzle, (_, steps) in zip(printed_puzzles(page), key_rows(page), strict=True):
        assert len(steps) == 3
        assert run("check", "\n".join(steps), "--cards", puzzle).returncode == 0


def test_each_version_has_a_code_of_its_own(run: Run) -> None:
    page = run("worksheet", "--versions", "3", "--count", "5").stdout
    codes = codes_on_pages(page)
    assert len(set(codes)) == 3
    second = run("worksheet", codes[1].lower(), "--lang", "zh").stdout
    assert printed_puzzles(second) == printed_puzzles(page)[5:10]
    assert "2 号卷" in second
    whole = re.findall("Code for all versions <code>(.*?)<", page)[0]
    assert run("worksheet", "--code", whole, "--threads", "1").stdout == page


def test_a_title_stays_text(run: Run) -> None:
    title = '</title><script>alert("&{}")</script>'
    page = run("worksheet", "--title", title, "--no-key").stdout
    assert "<script" not in page
    assert "<table" not in page
    assert html.unescape(re.findall("<h1>(.*?)</h1>", page)[0]) == title


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("--count 1000000000", "from 1 to 100"),
        ("--versions 0", "from 1 to 200"),
        ("--count 100 --versions 200", "the most is 6,000"),
        ("-n 13", "at most 12 cards"),
        ("--level steep", "rising"),
        ("--target 100000", "1,820 were tried"),
        ("--deck 1-3", "only 6 were found"),
        ("--level expert --count 100", "only 69 of this level"),
        ("--deck 1-4 --count 1 --versions 30", "too few for 30 different versions"),
        ("1 2 3 4", "needs a range of targets"),
        ("--rules year", "give its digits"),
        ("--code A0001-C5GG", "has a typing mistake"),
        ("--code A0001-C5G?", "no code has the character '?'"),
        ("--code A0001-C5GF --target 10", "leave out --target"),
        ("--title " + "题" * 81, "81 characters"),
    ],
)
def test_an_impossible_request_is_refused(run: Run, words: str, reason: str) -> None:
    result = run("worksheet", *words.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert reason in result.stderr


def test_output_replaces_only_a_worksheet_and_says_so(run: Run, tmp_path: Path) -> None:
    notes = tmp_path / "notes.html"
    notes.write_text("<!doctype html>mine")
    assert run("worksheet", "--output", "notes.html").returncode == 2
    assert notes.read_text() == "<!doctype html>mine"

    assert "replaces" not in run("worksheet", "A0001-C5GF", "--output", "a.html").stderr
    assert run("worksheet", "--target", "100000", "--output", "a.html").returncode == 2
    assert "replaces worksheet A0001-C5GF" in run("worksheet", "--output", "a.html").stderr


def test_output_never_replaces_a_sheet_that_was_edited(run: Run, tmp_path: Path) -> None:
    page = run("worksheet", "A0001-C5GF").stdout
    unsealed = page[: page.rindex("<!--")]
    for edited in (page.replace("</h1>", "!</h1>", 1), page + "<p>Homework", unsealed):
        (tmp_path / "a.html").write_text(edited, "utf-8")
        done = run("worksheet", "--output", "a.html")
        assert (done.returncode, "may have been edited" in done.stderr) == (2, True)
        assert (tmp_path / "a.html").read_text("utf-8") == edited


def test_a_terminal_gets_a_file(program: Path, environment: dict[str, str], tmp_path: Path) -> None:
    ends = pty.openpty()
    words = [program, "worksheet", "A0001-C5GF"]
    subprocess.run(words, stdout=ends[1], env=environment, cwd=tmp_path, timeout=60, check=True)
    for end in ends:
        os.close(end)
    assert len(printed_puzzles((tmp_path / "worksheet-A0001-C5GF.html").read_text("utf-8"))) == 12
