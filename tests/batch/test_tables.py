"""CSV files that have been sorted, given a title, or exported by a form."""

import csv
import io
import json

import pytest


def test_a_sorted_table_loses_no_row(verify):
    lines = ["cards,answer", "4 6,4+6", "3 8,", "4 6,4*6", '1 x,"1+\n2"']
    run = verify("\n".join(["1 week", *sorted(lines)]) + "\n")
    assert run.column("line") == [2, 4, 5, 6]
    assert run.verdicts == ["bad_row", "no_answer", "correct", "wrong_value"]
    assert "line 1 for a title" in run.err


def test_a_no_break_space_in_a_heading_is_a_space(verify):
    run = verify("\u00a0Cards,Answer,Your\u00a0answer\n4 6,4*6,4+6\n")
    assert run.verdicts == ["wrong_value"]


def test_rows_above_a_header_without_cards(verify):
    run = verify("Ada,4+6\nname,answer\nZoe,4*6\n", "--cards", "4 6")
    assert run.verdicts == ["wrong_value", "correct"]


@pytest.mark.parametrize(
    "title", ["Date,2026-03-08", "2025/26,3-4", "Class 3 (B),Ms Li", "三(2)班"]
)
def test_a_title_is_not_a_row(verify, title):
    assert verify(f"{title}\ncards,answer\n4 6,4*6\n").verdicts == ["correct"]


def test_an_empty_answer_in_a_single_column_counts(verify):
    out = io.StringIO()
    csv.writer(out).writerows([["answer"], ["4*6"], [""], [" "], ["4+6"]])
    run = verify(out.getvalue().replace("\r\n \r\n", '\r\n" "\r\n\r\n'), "--cards", "4 6")
    assert run.verdicts == ["correct", "no_answer", "no_answer", "wrong_value"]


@pytest.mark.parametrize("line", ["sep={}", '"sep={}"', "\ufeffSEP={}\r"])
@pytest.mark.parametrize("delimiter", "~:\t")
def test_a_declared_delimiter_is_obeyed(verify, line, delimiter):
    rows = "a,b;c|cards|answer\n1,2;3|4,6|4*6\n".replace("|", delimiter)
    run = verify(f"{line.format(delimiter)}\n{rows}")
    assert (run.verdicts, run.column("line")) == (["correct"], [3])
    assert "title" not in run.err


def test_a_delimiter_that_cannot_be_used_is_named(verify):
    assert "not '§'" in verify("sep=§\ncards§answer\n4 6§4*6\n").err


@pytest.mark.parametrize("row_end", ["\r", "\n", "\r\n"])
@pytest.mark.parametrize("cell_break", ["\r", "\n", "\r\n"])
def test_cells_span_lines_however_lines_end(verify, row_end, cell_break):
    text = '"Your|working",cards,answer/"a|b|c|d|e",4 6,4*6/"f|g",4 6,4+6/'
    run = verify(text.replace("/", row_end).replace("|", cell_break))
    assert run.verdicts == ["correct", "wrong_value"]


@pytest.mark.parametrize("row_end", ["\r", "\n"])
def test_a_long_header(verify, row_end):
    text = row_end.join([f"{'why ' * 40000},cards,answer", ",4 6,4*6", ",4 6,4+6", ""])
    assert verify(text).verdicts == ["correct", "wrong_value"]


@pytest.mark.parametrize("row_end", ["\r", "\n"])
def test_a_form_with_line_breaks_html_and_repeated_names(verify, row_end):
    header = '"<p>Make 24,\nwith ""all"" cards; be quick</p>",1.0,note,1.0,note,cards,answer'
    run = verify(row_end.join([header, "a,1.0,b,0.0,c,4 6,4*6", ""]))
    assert (run.verdicts, run.column("line")) == (["correct"], [3])


def test_two_delimiters_are_told_apart_by_the_first_row_or_asked_about(verify):
    header = "cards,answer,x;cards;answer\n"
    assert verify(header + "\n4 6,4*6,x\n").verdicts == ["correct"]
    assert verify(header + "x;4 6;4+6\n").verdicts == ["wrong_value"]
    run = verify(header + "4 6,4*6,x;4 6;4+6\n")
    assert (run.status, run.out, "--delimiter" in run.err) == (2, "", True)


def test_a_title_that_could_be_an_answer(verify, tmp_path):
    table = "name,answer\nAda,4*6\n"
    (tmp_path / "a.csv").write_text("Week 3\n" + table)
    for content, *flags in [
        ("Week 3,\n" + table,),
        ("Week 3\n" + table, "--format", "csv"),
        ("", "a.csv"),
    ]:
        assert verify(content, *flags, "--cards", "4 6").verdicts == ["correct"]
    for rows, form in [(table, "csv"), ('{"answer": "4*6"}', "jsonl")]:
        run = verify("Week 3\n" + rows, "--cards", "4 6")
        assert (run.status, "correct" in run.verdicts) == (2, False)
        assert f"set --format to {form} or text" in run.err


def test_a_date_in_place_of_an_answer_is_pointed_out(verify):
    run = verify("cards,answer\n3 8,3-Aug\n3 8,8月3日\n3 8,3-A\n")
    assert ["date" in message for message in run.column("message")] == [True, True, False]


def kept(verify, texts, style):
    rows = (json.dumps({"id": text, "cards": [4, 6], "answer": text}) for text in texts)
    return verify("\n".join(rows), "--extract", "whole", "--group-by", "id", style=style)


def test_a_hidden_or_wide_sign_is_guarded(verify):
    starts = ["＝", "＋", "－", "＠", "\u200b=", "\ufeff=", "\u3000\u00ad+", "\u200f=", "\x00@"]
    run = kept(verify, [start + "1" for start in starts] + ["中=1"], "--csv")
    guarded = [row["id"].startswith("'") for row in csv.DictReader(io.StringIO(run.out))]
    assert guarded == [True] * len(starts) + [False]


@pytest.mark.parametrize("style", ["--all", "--json", "--csv"])
def test_no_direction_mark_gets_through(verify, style):
    marks = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u206a\u206f"
    run = kept(verify, [f"4{mark}+{mark}x" for mark in marks], style)
    assert "\\u061c" in run.out
    assert not set(run.out + run.err) & set(marks)
