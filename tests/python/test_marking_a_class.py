"""make24.verify on a class's table."""

from pathlib import Path

import pytest

import make24

FORM = Path(__file__).resolve().parents[2] / "docs" / "examples" / "form.csv"


def test_a_form_gives_marks_and_a_grid(tmp_path):
    grid = tmp_path / "marks.csv"
    found = make24.verify(FORM, marks=grid)
    assert found.summary["marks"] == {"pupils": 4, "right": 5, "wrong": 4, "blank": 1, "unread": 2}
    assert any("counts 2 unread answers" in note for note in found.notes)
    assert grid.read_text("utf-8-sig").splitlines()[1] == "Ada,1,1,1,3"
    with pytest.raises(ValueError, match="exists"):
        make24.verify(FORM, marks=grid)


def test_rows_may_be_a_form():
    rows = [{"姓名": "陈静", "第1题：4 6": "4×6"}, {"姓名": "李明", "第1题：4 6": None}]
    marks = [(each["pupil"], each["mark"]) for each in make24.verify(rows)]
    assert marks == [("陈静", "right"), ("李明", "blank")]


def test_a_doubt_is_settled_by_a_keyword():
    rows = [{"Name": "Ada", "Q1. 4 6": "4*6", "Q2. Make ten from 2, 5": "2*5", "Bonus": "3*8"}]
    with pytest.raises(ValueError, match="column 3, .* column 4 is in doubt too"):
        make24.verify(rows)
    found = make24.verify(rows, column={3: "2, 5 -> 10", "Bonus": "skip"})
    assert [each["mark"] for each in found] == ["right", "right"]
