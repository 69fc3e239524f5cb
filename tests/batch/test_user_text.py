"""Markup, formulas, direction marks and escape sequences stay text, wherever a file has them."""

import csv
import io
import zipfile

import openpyxl
import pytest

STEERING = "\u202e\u200f\u061c\u2066\x1b\x9b"
TEXT = f"=<img>{STEERING}"


def class_table():
    """The text is a title, a heading, a name, a hand, an answer, an id and a group."""
    out = io.StringIO()
    header = ["Name", "cards", "answer", "id", TEXT]
    rows = [[TEXT, "4 6", f"4+6 {TEXT}", TEXT, TEXT], ["Bo", TEXT, TEXT, "", "x"]]
    csv.writer(out).writerows([[TEXT], header, *rows, ["Cy", "4 6", f"={TEXT}", "", "x"]])
    return out.getvalue()


def cells_of(text):
    return [cell for row in csv.reader(io.StringIO(text)) for cell in row]


@pytest.mark.parametrize("style", ["--all", "--json", "--csv"])
@pytest.mark.parametrize("marks", [[], ["--marks", "m.csv"], ["--marks", "m.xlsx"]])
def test_nothing_steers_runs_or_marks_up(verify, tmp_path, style, marks):
    (tmp_path / TEXT).write_text(class_table())
    flags = [f"--{flag}={TEXT}" for flag in ("keep", "group-by", "compare")]
    files = ["--report", "r.html", "--summary", "s.json", *marks]
    run = verify("", TEXT, "--trace", *flags, *files, style=style)
    page = (tmp_path / "r.html").read_text()
    written = [run.out, run.err, page, (tmp_path / "s.json").read_text()]
    assert all("\\u202e" in text for text in written)
    assert "<img>" not in page

    cells = cells_of(run.out) if style == "--csv" else []
    if "m.csv" in marks:
        written.append((tmp_path / "m.csv").read_text())
        cells += cells_of(written[-1])
    if "m.xlsx" in marks:
        with zipfile.ZipFile(tmp_path / "m.xlsx") as book:
            written.append(book.read("xl/worksheets/sheet1.xml").decode())
        name = openpyxl.load_workbook(tmp_path / "m.xlsx").active["A2"]
        assert (name.data_type, name.value) == ("s", "=<img>\\x1b\\u009b")
    assert not [cell for cell in cells if cell.startswith("=")]
    assert not set("".join(written)) & set(STEERING)
