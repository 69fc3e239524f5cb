"""make24.worksheet, against the program."""

import subprocess

import pytest

import make24


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        ({"level": "rising", "seed": 1, "title": "5B"}, "--level rising --seed 1 --title 5B"),
        ({"code": "A0001-C5GF", "no_key": True, "lang": "zh"}, "A0001-C5GF --no-key --lang zh"),
        (
            {"cards": [1, 2, 3, 4], "targets": range(1, 21), "seed": 2},
            "1 2 3 4 --targets 1-20 --seed 2",
        ),
    ],
)
def test_the_sheet_is_the_programs(program, keywords, flags):
    printed = subprocess.check_output([program, "worksheet", *flags.split()], timeout=60)
    sheet = make24.worksheet(**keywords)
    assert sheet.html == printed.decode()
    assert f"<code>{sheet.code}</code>" in sheet.html


def test_a_code_takes_no_rule():
    with pytest.raises(ValueError, match="leave out keep_order"):
        make24.worksheet(code="A0001-C5GF", keep_order=True)
