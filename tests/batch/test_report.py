"""The page that --report writes."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

import pytest

Run = Callable[..., Any]


class Page(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.source = source
        self.tags: list[tuple[str, dict[str, str | None]]] = []
        self.marks: list[tuple[str | None, str]] = []
        self.text = ""
        self.feed(source)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.append((tag, dict(attrs)))
        self.in_mark = tag == "mark" and any(name == "samp" for name, _ in self.tags)

    def handle_endtag(self, tag: str) -> None:
        self.in_mark = False

    def handle_data(self, data: str) -> None:
        self.text += data
        if self.tags and self.in_mark:
            self.marks.append((self.tags[-1][1]["class"], data))

    def verdicts(self) -> Counter[str | None]:
        return Counter(attrs["data-verdict"] for tag, attrs in self.tags if tag == "article")


@pytest.fixture
def report(verify: Run, tmp_path: Path) -> Run:
    def run(rows: Iterable[object], *flags: str) -> Page:
        verify("".join(json.dumps(row) + "\n" for row in rows), "--report", "r.html", *flags)
        return Page((tmp_path / "r.html").read_text("utf-8"))

    return run


@pytest.mark.parametrize("flags", [[], ["--answer-pattern", "<answer>{answer}</answer>"]])
def test_the_judged_part_is_marked_in_a_long_output(report: Run, flags: list[str]) -> None:
    output = "想一想。" * 9000 + r"<answer>4 \times 7</answer>" + " 完" * 9000
    page = report([{"cards": "4 6", "answer": output}], *flags)
    assert page.marks == [("judged", r"4 \times "), ("fault", "7")]
    assert page.text.count("characters left out") == 2
    assert len(page.source) < 20_000


def test_what_a_file_holds_stays_text(report: Run) -> None:
    markup = '"></samp></script><img src=x onerror=alert(1)><!-- &amp; {} \u202e\x00'

    def page_of(text: str) -> Page:
        rows = [
            {"cards": "4 6", "id": text, "model": name, "answer": f"{text}\n<answer>4+6</answer>"}
            for name in (text, "other")
        ]
        return report(rows, "--compare", "model")

    page, plain = page_of(markup), page_of("plain")
    assert [(tag, list(attrs)) for tag, attrs in page.tags] == [
        (tag, list(attrs)) for tag, attrs in plain.tags
    ]
    assert markup[:-2] in page.text
    assert not {"\u202e", "\x00"} & set(page.source)
    assert "//" not in plain.source
    assert "default-src 'none'" in plain.source


def test_a_large_run_gives_one_small_page_on_any_number_of_threads(report: Run) -> None:
    rows = [
        {"cards": [n, 1], "target": n + 1, "run": n % 3, "answer": [f"{n}*1", f"{n}", f"{n}+1"]}
        for n in range(2, 5000)
    ]
    rows.insert(4000, {"cards": [1, 0], "run": 1, "answer": "1/0"})
    page = report(rows, "--threads", "1", "--vote")
    assert page.source == report(rows, "--threads", "3", "--vote").source
    assert sorted(page.verdicts().values()) == [1, 249, 250]
    assert "A sample of 500 from 9,997" in page.text
    assert "a fair sample of 4,000" in page.text
    assert "Accuracy by model" in page.text


def heights_of_curves(page: Page) -> list[list[float]]:
    """As shares of the top of the chart."""
    lines = [str(attrs["points"]).split() for tag, attrs in page.tags if tag == "polyline"]
    return [[round((255 - float(at.split(",")[1])) / 240, 2) for at in line] for line in lines]


def test_a_range_of_k_gives_a_curve_for_each_model(report: Run) -> None:
    rows = [
        {"cards": "4 6", "model": "a", "answer": ["4*6", "4+6", "4+6", "4+6"]},
        {"cards": "4 6", "model": "b", "answer": ["4*6", "4+6"]},
    ]
    assert heights_of_curves(report(rows, "--pass-at", "1-8")) == [[0.25, 0.5, 0.75, 1], [0.5, 1]]
    assert heights_of_curves(report(rows, "--pass-at", "2")) == []


def test_groups_that_are_numbers_give_a_rising_curve(report: Run) -> None:
    answers = {100: ["4*6"], 0: ["4+6"], 20.5: ["4*6", "4+6"]}
    rows = [{"cards": "4 6", "step": step, "answer": each} for step, each in answers.items()]
    assert heights_of_curves(report(rows, "--group-by", "step")) == [[0, 0.5, 1]]
    rows.append({"cards": "4 6", "step": "last", "answer": "4*6"})
    assert heights_of_curves(report(rows, "--group-by", "step")) == []


@pytest.mark.parametrize(("ks", "cause"), [("8-2", "from 8"), ("1-5000", "at most 1,024")])
def test_a_bad_range_of_k_is_refused(verify: Run, ks: str, cause: str) -> None:
    run = verify("4 6: 4*6\n", "--pass-at", ks)
    assert (run.status, cause in run.err) == (2, True)


def test_the_working_has_a_chart_if_it_was_audited(report: Run) -> None:
    rows = [{"cards": "4 6", "answer": "<think>4*6 = 24</think> 4+6"}]
    assert "and then loses it1100.00%" in report(rows, "--working").text
    assert "loses" not in report(rows).text


def test_the_page_speaks_the_language_of_the_run(report: Run) -> None:
    page = report([{"cards": "4 6", "answer": "4+6"}], "--lang", "zh")
    assert ("html", {"lang": "zh"}) in page.tags
    assert "错题" in page.text


def test_a_run_with_an_error_says_so(report: Run) -> None:
    assert "incomplete" in report([]).text


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--report in", "would overwrite the input"),
        ("--report other.html", "which it did not write"),
        ("--report -", "needs the name of a file"),
        ("--report new --summary ./new", "the same file"),
    ],
)
def test_no_other_file_is_lost(shell: Run, tmp_path: Path, flags: str, cause: str) -> None:
    (tmp_path / "in").write_text("4 6: 4*6\n")
    (tmp_path / "other.html").write_text("<!doctype html>")
    status, text = shell(f"make24 verify in {flags}")
    assert (status, cause in text) == (2, True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in", "other.html"]
