"""Files as people and programs save them."""

import csv
import gzip
import io
import json
import re
from math import comb

import pytest

RIGHT, WRONG = "(13 - 9) × (10 - 4)", "13+9+10+4"
ROWS = [{"cards": [4, 9, 10, 13], "answer": answer} for answer in (RIGHT, WRONG)]


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def table(header, row, delimiter=","):
    text = f"{header}\n{row.format(RIGHT)}\n{row.format(WRONG)}\n"
    return text.replace("|", delimiter)


CLEAN = {
    "text": f"# two answers\n4 9 10 13: {RIGHT}\n\n[4, 9, 10, K] -> 24: {WRONG}  # a sum\n",
    "jsonl": "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS),
    "lines of an array": "".join(json.dumps(row) + ",\n" for row in ROWS),
    "array": json.dumps(ROWS),
    "indented array": json.dumps(ROWS, indent=2, ensure_ascii=False),
    "unindented array": json.dumps([row | {"x": [{"y": 1}]} for row in ROWS], indent=0),
    "objects": "\n".join(json.dumps(row, indent=2) for row in ROWS),
    "csv": table("cards|target|answer", '"[4, 9, 10, 13]"|24.0|{}'),
    "tsv": table("|Nums|Response", "0|4,9,10,13|{}", "\t"),
    "semicolons": table("HAND|TARGET|Expression", "4 9 10 13|24,0|={}", ";"),
    "title": "2026: week 3\nsep=,\n,,\n" + table("puzzle|output|", "4 9 10 13|{}|\n,,"),
    "card columns": table("Card 2|card1|CARD_3|card4|card5|answer", "9|4|10.0|K||{}"),
    "fenced array": f"```json\n// two rows\n{json.dumps(ROWS, indent=1)}\n```\n",
    "fenced table": "```\n" + table("cards|answer", "4 9 10 13|{}") + "```\n",
    "line breaks": table("note|cards|answer", '"a\n""b"",\n"|4 9 10 13|"{}\n"'),
}
SAVED = {
    "utf-8": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no last break": lambda text: text.rstrip("\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-32": lambda text: text.encode("utf-32"),
    "marked gb18030": lambda text: f"\ufeff{text}".encode("gb18030"),
    "gzip": lambda text: gzip.compress(text.encode("utf-16")),
    "two gzips": lambda text: gzip.compress(text[:9].encode()) + gzip.compress(text[9:].encode()),
}


@pytest.mark.parametrize("name", CLEAN)
def test_every_way_of_saving_gives_the_same_results(verify, name):
    for way, save in SAVED.items():
        run = verify(save(CLEAN[name]))
        assert (run.column("answer"), run.verdicts, run.status) == (
            [RIGHT, WRONG],
            ["correct", "wrong_value"],
            1,
        ), way


@pytest.mark.parametrize(
    ("encoding", "name", "line"),
    [
        ("cp1251", "Мария", 3),
        ("windows-1252", "José", 3),
        ("gbk", "张三", 3),
        ("cp1258", "Đa", 3),
        ("utf-16be", "Ada", 1),
        ("utf-16le", "Ada", 1),
    ],
)
def test_an_encoding_is_asked_for_and_never_guessed(verify, encoding, name, line):
    # The name comes after more than is read at once, and ends the file.
    content = f"cards,answer,who\r\n4 6,4*6,{'a' * 70000}\r\n4 6,4*6,{name}".encode(encoding)
    run = verify(content)
    assert (run.status, run.verdicts) == (2, ["correct"] if line > 1 else [])
    assert re.search(f"line {line} is not UTF-8.*--encoding.*gbk or windows-1252", run.err)
    assert verify(content, "--encoding", encoding, "--keep", "who").column("who")[1:] == [name]


def test_text_that_is_not_in_its_stated_encoding_is_refused(verify):
    content = b"4 6: 4*6\n4 6: 4\xff6\n"
    assert "line 2 is not 'gbk' text" in verify(content, "--encoding", "gbk").err
    assert "line 2 is not UTF-8 text, as" in verify(b"\xef\xbb\xbf" + content).err


@pytest.mark.parametrize(
    ("printed", "value"),
    [
        (repr(each), each)
        for each in (
            ["it's", 'say "4"', "both ' and \"", "a\\n\n\t\x00\x7f\xa0\u2028\U000e0001中"],
            {"role": "user", "n": None, "ok": [True, False], "x": -1.5e-07, "big": 10**30},
        )
    ]
    + [
        ("['a'\n 'b']", ["a", "b"]),
        ("[ 4. 10.]", [4, 10]),
        ("[(4,), (), nan]", [[4], [], None]),
        ("{1: array(['a'], dtype='<U1'), 'n': np.int64(4)}", {"1": ["a"], "n": 4}),
        *((text, None) for text in ("[1 2 ... 9]", "[1+3]", "[4(6)]", "[4]*6", "['a]", "[(1])")),
    ],
)
def test_a_path_goes_into_a_value_as_python_prints_it(verify, printed, value):
    rows = [ROWS[0] | {"x": f"[{printed}]"}]
    run = verify(lines(*rows), "--keep", "x.0", "--answer-field", "answer")
    assert run.column("x.0") == [value]


@pytest.mark.parametrize(
    ("cards", "target", "answer", "verdict"),
    [
        ("[1, 10]", "0.1", "1/10", "correct"),
        ("[9007199254740993]", "9007199254740993.0", "9007199254740993", "correct"),
        ("[1e+18, 1E18]", "1" + "0" * 36, f"{10**18}*{10**18}", "correct"),
        ('["A", "4.0"]', "2.5e-1", "1/4", "correct"),
        ('"A\\u2660 3"', '"1/3"', "1/3", "correct"),
        ("[4, 6]", "null", "4*6", "bad_row"),
        ("[4, 6]", "NaN", "4*6", "bad_row"),
        ("[4, 6]", "[24]", "4*6", "bad_row"),
        ("[4, 6]", "1e30000", "4*6", "bad_row"),
        ("[4, 6.5]", "26", "4*6.5", "correct"),
        ("[9, 2.6666666666666665]", "24", "9*8/3", "bad_row"),
        ("[4, -6]", "24", "4*6", "wrong_cards"),
        ('["4 6"]', "24", "4*6", "bad_row"),
        ("[4, 1000000000000000001]", "24", "4*6", "bad_row"),
        (str([1] * 65), "24", "4*6", "bad_row"),
        ("[]", "24", "4*6", "bad_row"),
    ],
)
def test_numbers_are_read_from_their_text(verify, cards, target, answer, verdict):
    row = f'{{"cards": {cards}, "target": {target}, "answer": "{answer}"}}'
    assert verify(row).verdicts == [verdict]


@pytest.mark.parametrize(
    ("mark", "readings"),
    [
        ("auto", {"1 250": "1250", "1.250,5": "2501/2", "1,250,000": "1250000", "0,125": "1/8"}),
        ("auto", {"-2,5": "-5/2", "1,25E+03": "1250", "1.250": None, "1,250": None, "1 2": None}),
        ("point", {"1.250": "5/4", "1,250": "1250", "1,25": None}),
        ("comma", {"1.250": "1250", "1,250": "5/4"}),
    ],
)
def test_numbers_in_cells(verify, mark, readings):
    for cell, value in readings.items():
        run = verify(f"cards;target;answer\n0;{cell};0\n", "--decimal-mark", mark)
        assert run.verdicts == ["wrong_value" if value else "bad_row"], cell
        assert not value or run.results[0]["message"].endswith(f" {value}"), cell


def test_a_lost_card_does_not_make_a_smaller_hand(verify):
    run = verify("card1,card2,card3,answer\n4,,6,4*6\n4,6E+00,,4*6\n")
    assert run.verdicts == ["bad_row", "correct"]


def test_json_as_python_writes_it(verify):
    extra = {"a": [float("nan"), -float("inf")], "b": "\ud800 😀\x1b", "c": 10**400}
    run = verify(lines(ROWS[0] | {"x": extra}), "--keep", "x")
    assert run.verdicts == ["correct"]
    assert run.column("x") == [{"a": [None, None], "b": "\ufffd 😀\x1b", "c": 10**400}]


@pytest.mark.parametrize(
    "damage", ["tru", "01", "1.", "[1,]", '{"a"}', '"\\x"', '"\\ud80"', "'a'", "Inf", "-NaN", "1\0"]
)
def test_damage_in_a_skipped_field_spoils_that_row_alone(verify, damage):
    good = json.dumps(ROWS[0])
    bad = f'{good[:-1]}, "skipped": {damage}}}'
    for content in (f"\n{bad}\n{good}\n", f"[\n {bad},\n {good}\n]"):
        run = verify(content)
        assert (run.verdicts, run.column("line"), run.status) == (["bad_row", "correct"], [2, 3], 2)


def test_every_escape_at_every_place_of_a_block(verify):
    escapes = ["\n", "\\n", '"', "/\b\f\t", "\0", "é中😀", "\ud83d", "\udc80", "\ud83d😀\\ud800"]
    texts = [
        f"<{'x' * before}{escape * 2}{'y' * after}>"
        for escape in escapes
        for before in range(34)
        for after in (0, 300)
    ]
    rows = [ROWS[0] | {"x": text, "y": [text]} for text in texts]
    run = verify(lines(*rows), "--keep", "x,y.0")
    expected = [re.sub("[\ud800-\udfff]", "\ufffd", text) for text in texts]
    assert run.column("x") == run.column("y.0") == expected


def test_a_broken_csv_row_spoils_no_other(verify):
    run = verify('cards,answer\n4 6,"4*6\n4 6,4*6\n4,6,4*6\n"4 6","4*6"\n4 6,"4*6\n4 6,4*6')
    assert run.verdicts == ["bad_row", "correct"] * 3
    assert run.column("line") == [2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("content", "flag"),
    [
        ("cards,answer,response\n4 6,4*6,4+6\n", "--answer-field"),
        ("cards,Lösung\n4 6,4*6\n", "--answer-field"),
        ("Karten;Lösung\n4 6;4*6\n", "--cards-field"),
        ("puzzle,card1,card2,answer\n1,4,6,4*6\n", "--cards-field"),
        ('{"cards": [4, 6], "nums": [1], "answer": "4*6"}', "--cards-field"),
        ('{"cards": [4, 6], "text": "4*6"}', "--answer-field"),
        ("4*6\n", "--cards"),
    ],
)
def test_an_ambiguous_file_is_told_the_flag_that_settles_it(verify, content, flag):
    run = verify(content)
    assert run.status == 2
    assert flag in run.out + run.err


def test_rows_are_not_taken_for_a_title(verify):
    assert verify("4 6: 4*6\ncards,answer\n").verdicts == ["correct", "bad_row"]
    assert verify("4*6\nanswer\n6*4\n", "--cards", "4 6").column("line") == [1, 2, 3]
    assert "no header" in verify("4 6,4*6\n", "--format", "csv").err


def test_paths(verify):
    row = {"Truth": {"nums": [2, 5], "goal": 10}, "a.b": [{"text": "2+5"}, {"text": "2*5"}]}
    fields = ["--cards-field=truth.nums", "--target-field=truth.GOAL", "--answer-field=a.b.1.text"]
    assert verify(lines(row), *fields).verdicts == ["correct"]


def test_samples_and_chats(verify):
    def said(role, content):
        return {"role": role, "content": content}

    chat = [said("assistant", "4+6"), said("assistant", "4*6"), said("user", "6-4")]
    parts = [
        said("assistant", [{"type": "thinking", "text": "1"}, {"type": "text", "text": "4*6"}])
    ]
    fields = [
        ["4*6", None, "4+6"],
        chat,
        [chat, chat[:1]],
        parts,
        [{"message": chat[1]}],
        [],
        chat[2:],
    ]
    run = verify(lines(*({"cards": [4, 6], "answer": field} for field in fields)))
    assert list(zip(run.column("line"), run.column("sample"), run.column("answer"))) == [
        *[(1, 1, "4*6"), (1, 2, ""), (1, 3, "4+6"), (2, None, "4*6"), (3, 1, "4*6"), (3, 2, "4+6")],
        *[(4, None, "4*6"), (5, 1, "4*6"), (6, None, ""), (7, None, "")],
    ]


def test_bare_answers(verify):
    run = verify("[1+3]*[6]\n{1+3}*6\nAnswer: (1+3)*6\n4 6: 4*6\n", "--cards", "1 3 6")
    assert run.verdicts == ["correct"] * 4


def test_output_is_safe_for_spreadsheets_and_terminals(verify):
    answers = ["=1+1", "+4*6", "-4", "@SUM(A1)", ' =a,"b"\n;', "\x1b[2J\x9b\u202e\r4"]
    content = lines(*({"id": text, "cards": [4, 6], "answer": text} for text in answers))
    for style in ("--all", "--json", "--csv"):
        run = verify(content, "--extract", "whole", "--group-by", "id", style=style)
        assert not set(run.out + run.err) & set("\x1b\x9b\u202e\r")
    rows = list(csv.DictReader(io.StringIO(run.out)))
    assert [row["id"] for row in rows[:5]] == ["'" + text for text in answers[:5]]
    assert not any(cell.strip().startswith(tuple("=+-@")) for row in rows for cell in row.values())


def test_pass_at_k_is_the_unbiased_estimate(verify):
    rows = [{"cards": [4, 6], "answer": ["4*6"] * 2 + ["4+6"] * 5}]
    rows += [{"cards": cards, "answer": ["3*8", "3+8", "8-3"]} for cards in ([3, 8], [8, 3])]
    summary = verify(lines(*rows), "--pass-at", "1,3,6,7", "--summary", "-").results[-1]
    for k in (1, 3, 6):
        exact = 1 - (comb(5, k) / comb(7, k) + comb(4, k) / comb(6, k)) / 2
        assert summary["pass_at"][str(k)] == pytest.approx(exact, abs=1e-11)
    assert (summary["puzzles"], summary["pass_at"]["7"]) == (2, None)


def test_labels(verify):
    labels = [True, "FALSE", 1.0, 0.1, "wrong_value", None, "maybe"]
    rows = [{"cards": [4, 6], "answer": "4*6", "ok": label} for label in labels]
    rows.append({"cards": [4, 6], "answer": ["4*6", "4+6"], "ok": [1, 1]})
    run = verify(lines(*rows), "--audit", "ok")
    assert run.column("disagrees") == [False, True, False, True, True, None, None, False, True]


@pytest.mark.parametrize(
    ("flags", "idle", "working"),
    [
        (["--all"], "4 6: 4*6", None),
        (["--deck", "1-9"], "4 6: 4*6", None),
        (["--decimal-mark", "comma"], lines(*ROWS), "cards,answer\n4 6,4*6"),
        (["--cards-field", "cards"], "4 6: 4*6", lines(*ROWS)),
        (["--target-field", "t"], "4 6: 4*6", "cards,t,answer\n4 6,24,4*6"),
        (["--answer-field", "answer"], "4 6: 4*6", lines(*ROWS)),
        (["--cards", "4 6"], lines(*ROWS), "4 6: 4*6\n6*4"),
        (["--target", "10"], "4 6 -> 24: 4*6", "4 6 -> 24: 4*6\n4 6: 4+6"),
        (["--encoding", "latin1"], "\ufeff4 6: 4*6", "4 6: 4*6"),
    ],
)
def test_a_flag_with_no_effect_gets_a_note(verify, flags, idle, working):
    assert re.search(f"{flags[0]} ha[sd] no effect", verify(idle, *flags).err)
    assert working is None or "no effect" not in verify(working, *flags).err
