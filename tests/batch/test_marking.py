"""A class's answers, as forms export them and as teachers lay them out."""

import csv
import datetime
import io
import json
import re
import zipfile

import openpyxl
import pytest

RIGHT = "3*(7+3-2)"
WRONG = "7*3+3+2"
QUESTION = "Q1. Make 24 from 2, 3, 3, 7"


def table(*rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def marks(run):
    return [(each["pupil"], each["question"], each["mark"]) for each in run.results]


def read_grid(path):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))


# Each service's own columns, with the name, a right answer and a wrong one in the places marked.
EXPORTS = {
    "Google Forms quiz": [
        ("Timestamp", "2026/09/14 9:02:11 AM GMT+1"),
        ("Username", "ada@example.org"),
        ("Total score", "0.00 / 2"),
        ("What is your name?", "Ada"),
        ("What is your name? [Score]", "-- / 0"),
        (QUESTION, RIGHT),
        (f"{QUESTION} [Score]", "0.00 / 1"),
        (f"{QUESTION} [Feedback]", ""),
        ("Q2. Make 24 from\n1, 3, 4 and 6 (2 points)", "1+3+4+6"),
    ],
    "Microsoft Forms quiz": [
        ("ID", "1"),
        ("Start time", "9/14/26 9:01:00"),
        ("Completion time", "9/14/26 9:02:11"),
        ("Email", "anonymous"),
        ("Name", ""),
        ("Total points", "0"),
        ("Name2", "Ada"),
        ("Points - Name2", ""),
        ("Make 24 with 2 3 3 7", RIGHT),
        ("Points - Make 24 with 2 3 3 7", "0"),
        ("Feedback - Make 24 with 2 3 3 7", ""),
        ("Make 24 with 1 3 4 6", "1+3+4+6"),
    ],
    "问卷星": [
        ("序号", "1"),
        ("提交答卷时间", "2026/9/14 9:02:11"),
        ("所用时间", "71秒"),
        ("来源", "微信"),
        ("来源详情", "N/A"),
        ("来自IP", "192.0.2.1(山东-济南)"),
        ("总分", "0"),
        ("1、2、3、3、7", RIGHT),
        ("2、用1、3、4、6这4个数算24点（5分）", "1+3+4+6"),
        ("3、您的姓名：", "Ada"),
    ],
    "腾讯问卷": [
        ("编号", "1"),
        ("开始答题时间", "14-Sep-2026 09:01:00"),
        ("结束答题时间", "14-Sep-2026 09:02:11"),
        ("答题时长", "71"),
        ("地理位置省", "山东省"),
        ("1.姓名", "Ada"),
        ("2.第一题：２ ３ ３ ７", RIGHT),
        ("3.第2题：1 3 4 6", "1+3+4+6"),
    ],
}


@pytest.mark.parametrize("delimiter", [",", "\t"])
@pytest.mark.parametrize("service", EXPORTS)
def test_an_export_is_recognised(verify, service, delimiter):
    run = verify(table(*zip(*EXPORTS[service]), delimiter=delimiter))
    assert marks(run) == [("Ada", 1, "right"), ("Ada", 2, "wrong")]
    assert run.verdicts == ["correct", "wrong_value"]
    assert "not marked" not in run.err


@pytest.mark.parametrize(
    ("heading", "hand"),
    [
        ("2 3 3 7", "2 3 3 7"),
        ("2、3、3、7", "2 3 3 7"),
        ("1) [2, 3, 3, 7]", "2 3 3 7"),
        ("Q 2 3 4", "12 2 3 4"),
        ("Question 1: A♠ 5♥ 10♦ K♣", "1 5 10 13"),
        ("Make 24, 3 3 8 8", "3 3 8 8"),
        ("Make twenty-four with 3 and 8", "3 8"),
        ("用1，2，3和4算24点", "1 2 3 4"),
        ("3 3 8 8, 2 points", "3 3 8 8"),
        ("Make 1, 3, 4 and 6 into 10", "1 3 4 6 -> 10"),
        ("Use the 4 numbers 2, 5, 7, 9 to get 17", "2 5 7 9 -> 17"),
        ("2 5 7 -> 17", "2 5 7 -> 17"),
        ("Name a way to make 1/2 from -2, 8/3 and 6", "-2 8/3 6 -> 1/2"),
        ("24点：用1、2、3、4算出10", "1 2 3 4 -> 10"),
        ("用1、3、4、6分别算一次36点", "1 3 4 6 -> 36"),
    ],
)
def test_the_hand_is_read_from_the_heading(verify, tmp_path, heading, hand):
    verify(table(["Name", heading], ["Ada", ""]), "--marks", "m.csv")
    assert read_grid(tmp_path / "m.csv")[0] == ["Name", f"Q1 ({hand})", "Total"]


@pytest.mark.parametrize(
    "header",
    [
        ("Name", "Question", "Solution"),
        ("Student name", "Problem", "Your answer:"),
        ("姓名", "题目", "答案"),
    ],
)
def test_a_teachers_headings(verify, header):
    title = ["Make 24 from 2 3 3 7", "", ""]
    rows = [["Ada", QUESTION, RIGHT], [" ada", "Q2: 4 6 = 10", "4+6"], ["Bo", QUESTION, WRONG]]
    run = verify(table(title, header, *rows), "--marks", "m.csv")
    assert marks(run) == [("Ada", 1, "right"), ("Ada", 2, "right"), ("Bo", 1, "wrong")]


@pytest.mark.parametrize(("key", "own"), [("Answer", "Your answer"), ("答案", "学生答案")])
def test_the_key_is_not_marked(verify, key, own):
    rows = table(["Name", "Question", key, own], ["Ada", "2 3 3 7", RIGHT, WRONG])
    run = verify(rows, "--marks", "m.csv")
    assert marks(run) == [("Ada", 1, "wrong")]


REPEATS = table(
    ["Name", QUESTION, "Q2. 4 6 -> 10"],
    ["Zoë Li", WRONG, "4+6"],
    ["Bo", RIGHT, ""],
    [" ZOË\u00a0 li\u200b", RIGHT, ""],
)


@pytest.mark.parametrize(("which", "mark"), [("last", "right"), ("first", "wrong")])
def test_a_repeat_is_pointed_out_and_counted_once(verify, tmp_path, which, mark):
    flags = ["--repeats", "first"] if which == "first" else []
    run = verify(REPEATS, *flags, "--summary", "s.json", "--group-by", "name")
    assert sorted(marks(run)) == [
        ("Bo", 1, "right"),
        ("Bo", 2, "blank"),
        ("Zoë Li", 1, mark),
        ("Zoë Li", 2, "right"),
    ]
    assert f"'Zoë Li' answered more than once (lines 2, 4); the {which} answer" in run.err
    summary = json.loads((tmp_path / "s.json").read_text())
    assert (summary["answers"], summary["marks"]["pupils"]) == (4, 2)
    assert set(summary["groups"]) == {"Bo", "Zoë Li"}


def test_samples_are_repeats_only_in_a_class(verify):
    rows = table(["name", "cards", "answer"], ["a", "2 3 3 7", WRONG], ["a", "7 3 3 2", RIGHT])
    assert verify(rows).verdicts == ["wrong_value", "correct"]
    assert verify(rows, "--marks", "m.csv").verdicts == ["correct"]


def test_a_list_of_answers_is_so_many_tries(verify):
    row = {"name": "Ada", "cards": [2, 3, 3, 7], "answer": [WRONG, RIGHT]}
    assert verify(json.dumps(row), "--repeats", "first").column("answer") == [WRONG]


def test_a_pupil_who_handed_nothing_in_has_a_row(verify, tmp_path):
    verify(f"Name,Question,Answer\nAda,2 3 3 7,{RIGHT}\nBo,,\n", "--marks", "m.csv")
    assert read_grid(tmp_path / "m.csv")[1:] == [["Ada", "1", "1"], ["Bo", "", "0"]]


def test_two_kinds_of_number_are_not_mixed(verify):
    run = verify("1、姓名,2、第1题：1 3 4 6,3、用2、3、3、7算24点\nAda,,\n")
    assert run.column("question") == [1, 2]


def test_namesakes_and_nameless_rows_stay_apart(verify):
    rows = [["王伟", "1"], ["王 伟", "2"], ["", ""], ["", ""], ["李明", "3"], ["李明", ""]]
    run = verify(table(["姓名", "学号", QUESTION], *([*row, RIGHT] for row in rows)))
    assert run.column("pupil") == ["王伟 (1)", "王 伟 (2)", "#4", "#5", "李明"]
    assert "lines 4, 5 have no name" in run.err


def test_names_in_parts_or_under_another_heading(verify):
    rows = table(["First name", "Last name", QUESTION], ["Ada", "Li", RIGHT], ["Ada", "Wu", RIGHT])
    assert verify(rows).column("pupil") == ["Ada Li", "Ada Wu"]
    assert verify(rows, "--name-field", "last name").column("pupil") == ["Li", "Wu"]


@pytest.mark.parametrize(
    "header",
    [["Name", "Cards", "Answer"], ["Name", QUESTION, "Q2. 7 3 3 2 1"]],
    ids=["long", "form"],
)
def test_totals_and_units_are_no_answers(verify, header):
    row = ["Ada", "2 3 3 7", RIGHT] if header[1] == "Cards" else ["Ada", RIGHT, f"{RIGHT}*1"]
    fillers = [["Total", "1", "=SUM(C2:C3)"], ["合计：", "", "100%"], header]
    run = verify(table(header, ["(text)", "-", "(expression)"], row, *fillers))
    assert (set(run.verdicts), run.status) == ({"correct"}, 0)
    assert "lines 2, 4, 5, 6 hold totals" in run.err
    assert verify(table(header, ["Sum", *row[1:]])).verdicts[0] == "correct"


UNREAD = ["3*(7+3-2", "seven threes", "8-Mar", "2026-03-08", "24", "7+3-2 = 8. Then triple it"]


def test_what_cannot_be_read_is_never_wrong(verify, tmp_path):
    answers = [RIGHT, WRONG, "", "(空)", "I don't know", *UNREAD]
    rows = table(["Name", QUESTION], *([f"p{at}", each] for at, each in enumerate(answers)))
    assert verify(rows).column("mark") == ["right", "wrong", *["blank"] * 3, *["unread"] * 6]

    run = verify(rows, "--marks", "m.csv", style=None)
    kinds = [line.split(": ")[1] for line in run.out.splitlines()]
    assert kinds == ["wrong_value", *["to mark"] * 6]
    assert "1 right, 1 wrong, 3 blank, and 6 for you to mark" in run.err
    assert re.search(r"1/5 +20.00% +6 +wrong_value \(1\)", run.err)
    cells = [row[1] for row in read_grid(tmp_path / "m.csv")[1:]]
    assert cells == ["1", "0", "", "", "", *(f"? {each}" for each in UNREAD)]


def test_an_answer_that_is_partly_understood_is_not_wrong(verify):
    unsure = ["8/8=1 and 7 less that is 6 so 6x4=24", "7-8/8 = 6. Then quadruple it"]
    wrong = ["I got 8+8+7+4", "8 x 4 - 8", "(8 × 4) - 8 = 24"]
    run = verify(table(["Name", "4 7 8 8"], *enumerate(unsure + wrong)))
    assert run.column("mark") == ["unread"] * 2 + ["wrong"] * 3


def test_a_damaged_row_goes_to_the_pile(verify):
    run = verify(f"Name,2 3 3 7\nAda,{RIGHT},more\nBo,{RIGHT}\n")
    assert (marks(run), run.status) == ([("Ada", 1, "unread"), ("Bo", 1, "right")], 2)


def test_names_and_answers_stay_text(verify, tmp_path):
    rows = table(
        ["姓名", QUESTION], ["=1+1", "=cmd|x"], ["\x1b[2J陈静", f"={RIGHT}"], ["x;=1+1", ""]
    )
    run = verify(rows, "--marks", "m.csv", "--all", style=None)
    assert "\x1b" not in run.out + run.err
    assert read_grid(tmp_path / "m.csv")[1:] == [
        ["'=1+1", "? cmd|x", "0"],
        ["\\x1b[2J陈静", "1", "1"],
        ["x;'=1+1", "", "0"],
    ]
    verify(rows, "--marks", "m.xlsx")
    with zipfile.ZipFile(tmp_path / "m.xlsx") as book:
        cells = book.read("xl/worksheets/sheet1.xml").decode()
    assert re.findall("<f>(.*?)</f>", cells) == ["SUM(B2:B2)", "SUM(B3:B3)", "SUM(B4:B4)"]


@pytest.mark.parametrize(("name", "language"), [("m.csv", "en"), ("m.xlsx", "zh")])
def test_a_grid_of_marks_is_not_marked_again(verify, name, language):
    rows = [["Ada", ""], ["Bo", RIGHT], ["Cy", WRONG], ["Di", "3*("]]
    verify(table(["Name", QUESTION], *rows), "--marks", name, "--lang", language)
    run = verify("", name)
    assert (run.status, run.out) == (2, "")
    assert "this is a grid of marks" in run.err
    assert marks(verify(table(["Name", QUESTION, "Total"], ["Ada", "1", ""], ["Bo", RIGHT, ""])))


def test_marks_never_overwrite(verify, tmp_path):
    assert verify(REPEATS, "--marks", "m.csv").status == 1
    before = (tmp_path / "m.csv").read_bytes()
    for flags, reason in [
        (["--marks", "m.csv"], "m.csv exists"),
        (["--marks", "m.csv", "m.csv"], "would overwrite the input"),
        (["--marks", "n.csv", "--summary", "./n.csv"], "the same file"),
        (["--marks", "n.ods"], ".xlsx or .csv"),
        (["--marks", "n.csv", "-", "-"], "one file"),
        (["--marks", "n.csv", "--name-field", "who"], "no field 'who'"),
    ]:
        run = verify(REPEATS, *flags)
        assert (run.status, reason in run.err) == (2, True), run.err
    assert [path.name for path in tmp_path.iterdir()] == ["m.csv"]
    assert (tmp_path / "m.csv").read_bytes() == before


# `worksheet --count 2 --versions 2 --values whole --seed 1`. The first version has 1 4 7 13 and
# 1 1 4 9, and the second 4 4 5 6 and 1 7 10 13.
SET, FIRST, SECOND = "A0001-20100-512Q9", "A0001-20110-512PE", "A0001-20120-512NK"


def test_each_pupil_is_marked_on_their_own_sheet(verify):
    rows = table(
        ["Name", "Worksheet code", "Q1", "第2题"],
        ["Ada", FIRST, "4*1*(13-7)", "(1-9)*(1-4)"],
        ["Bo", SECOND.lower().replace("-", " "), "4*1*(13-7)", "(7+1)*(13-10)"],
        ["Cy", FIRST[:-1] + "F", "4*1*(13-7)", ""],
        ["Dee", "", "4*1*(13-7)", ""],
    )
    run = verify(rows)
    assert run.verdicts[:4] == ["correct", "forbidden_step", "wrong_cards", "correct"]
    assert run.column("mark")[4:] == ["unread", "blank", "unread", "blank"]
    run = verify(rows, "--worksheet", FIRST)
    assert marks(run)[6] == ("Dee", 1, "right")
    assert "line 5 has no worksheet code" in run.err


def test_a_worksheet_by_version_or_by_question_number(verify):
    rows = table(["Name", "Version", "2"], ["Ada", "2", "(7+1)*(13-10)"], ["Bo", "3", "1"])
    assert marks(verify(rows, "--worksheet", SET)) == [("Ada", 2, "right"), ("Bo", 2, "unread")]
    assert "--worksheet" in verify(rows).err
    rows = table(["Name", "Question", "Answer"], ["Ada", "Q2", "(9-1)*(4-1)"], ["Ada", "3", "1"])
    assert verify(rows, "--worksheet", FIRST).column("mark") == ["right", "unread"]


def test_a_workbook_of_two_classes(verify):
    book = openpyxl.Workbook()
    book.active.title = "3A"
    for row in (["Friday"], ["Name", QUESTION], ["Ada", f"={RIGHT}"], ["Total", "=SUM(B3:B3)"]):
        book.active.append(row)
    other = book.create_sheet("3B")
    for row in ([QUESTION, "Name"], [datetime.date(2026, 3, 8), "Ada"]):
        other.append(row)
    book.save(saved := io.BytesIO())
    run = verify(saved.getvalue())
    assert marks(run) == [("Ada (3A)", 1, "right"), ("Ada (3B)", 1, "unread")]
    assert run.column("sheet") == ["3A", "3B"]
    assert "date" in run.results[1]["message"]


def test_each_result_names_its_sheet(verify, tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "3A"
    for sheet in (book.active, book.create_sheet("=3B")):
        sheet.append(["cards", "answer"])
        sheet.append(["4 6", "4+6"])
    book.save(tmp_path / "b.xlsx")
    (tmp_path / "a.txt").write_text("4 6: 4*6\n")

    def places(content, *arguments):
        out = verify(content, *arguments, style="--csv").out
        return [row[:2] for row in csv.reader(io.StringIO(out))]

    piped = places((tmp_path / "b.xlsx").read_bytes(), "--report", "r.html")
    assert piped == [["sheet", "line"], ["3A", "2"], ["'=3B", "2"]]
    assert "[=3B]:2" in (tmp_path / "r.html").read_text()
    files = [row[0] for row in places("", "a.txt", "b.xlsx")]
    assert files == ["file", "a.txt", "b.xlsx[3A]", "b.xlsx[=3B]"]
    assert places("", "missing.xlsx") == [["line", "id"]]


def test_a_score_says_that_it_counts_unread_answers(verify, tmp_path):
    note = "counts 1 unread answer as not correct"
    for answer, said in (("3*(7+3-2", True), (WRONG, False)):
        rows = table(["Name", QUESTION], ["Ada", answer])
        verify(rows, "--report", "r.html")
        assert (note in (tmp_path / "r.html").read_text()) == said
        assert (note in verify(rows, "--summary", "s.json").err) == said
        assert note not in verify(rows).err


def test_direction_marks_make_no_other_pupil(verify):
    names = ["Ada", "\u202aAda\u202c", "\u061cAda", "\u2066Ada\u2069", "Ada\u200f"]
    run = verify(table(["Name", QUESTION], *([name, RIGHT] for name in names)))
    assert marks(run) == [("Ada", 1, "right")]


def test_threads_change_no_mark(verify):
    rows = table(["Name", QUESTION], *([at, RIGHT if at % 3 else WRONG] for at in range(2500)))
    one = verify(rows, "--threads", "1")
    assert one.column("mark").count("wrong") == 834
    assert verify(rows, "--threads", "3") == one


def test_one_hand_and_a_target_in_each_heading(verify):
    run = verify(
        table(["Name", "Make 7", "Make 2"], ["Ada", "4+4-4/4", "4"]), "--rules", "four-fours"
    )
    assert run.column("mark") == ["right", "wrong"]
