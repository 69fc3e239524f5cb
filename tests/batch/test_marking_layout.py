"""How the columns of a class's table are told, and what is asked where they are in doubt."""

import json
import subprocess

import pytest

# A0001-35BJ has 5 5 5 6, 1 6 10 13 and 1 3 4 7.
SHEET = ["--worksheet", "A0001-35BJ"]
KEY = "6*(5-5/5)"
# Two versions of one worksheet, each with a right answer to its first question.
ONE, OTHER = "A0007-C5216B", "A0007-C52268"
TO_ONE, TO_OTHER = "7-7+11+13", "6-6+12+12"


def marks(run):
    assert run.results, run.err
    return [f"{each['pupil']} {each['question']} {each['mark']}" for each in run.results]


@pytest.mark.parametrize(
    "aside",
    [
        "Q1 key",
        "Q1 (correct answer)",
        "Right answer 1",
        "第1题 参考答案",
        "Q1. How did you find it?",
        "Q2. How did you find it?",
        "Q1b. Explain your method",
        "Q1. How did you make 24 from 5 5 5 6?",
        "Comments",
    ],
)
@pytest.mark.parametrize("own", ["Q1", "Q1. Make 24 from 5, 5, 5, 6"])
def test_a_key_or_a_follow_up_earns_nothing(verify, own, aside):
    for text in (
        f'Name,"{own}",{aside}\nAda,5*5-1,{KEY}\n',
        f'Name,{aside},"{own}"\nAda,{KEY},5*5-1\n',
    ):
        run = verify(text, *SHEET)
        assert marks(run) == ["Ada 1 wrong"]
        assert f"not marked: '{aside}'" in run.err


# The table, its flags, the column in doubt, and the marks after each way to settle it.
DOUBTS = {
    "another column for a question": (
        f"Name,Q1,Q1 (teacher's)\nAda,5*5-1,{KEY}\n",
        SHEET,
        3,
        {"skip": ["Ada 1 wrong"], "answer": ["Ada 1 right"]},
    ),
    "an unknown follow-up with a number of its own": (
        f"Name,Q1,Q2. Tell me your method\nAda,{KEY},I did 6x4\n",
        SHEET,
        3,
        {"skip": ["Ada 1 right"]},
    ),
    "the same hand twice": (
        "Name,Q1. 4 6,Q2. Another way with 6 4 = 24\nAda,4+6,4*6\n",
        [],
        3,
        {"skip": ["Ada 1 wrong"], "answer": ["Ada 1 wrong", "Ada 2 right"]},
    ),
    "an answer that may be the key": (
        "Name,Question,Answer,Pupil wrote\nAda,4 6,4*6,4+6\n",
        ["--name-field", "Name"],
        4,
        {"skip": ["Ada 1 right"], "answer": ["Ada 1 wrong"]},
    ),
    "the same, where it only divides": (
        "Name,Question,Answer,Answer in class\nAda,4 6,4*6,6/4\n",
        ["--repeats", "last"],
        4,
        {"answer": ["Ada 1 wrong"]},
    ),
    "a key beside answers that have no arithmetic": (
        f"Name,Q1,Answer 1\nAda,impossible,{KEY}\n",
        SHEET,
        3,
        {"skip": ["Ada 1 wrong"]},
    ),
    "answers under a heading for names": (
        "Name,Question,Answer,Student\nAda,4 6,4*6,4+6\n",
        ["--repeats", "last"],
        4,
        {"answer": ["Ada 1 wrong"]},
    ),
    "a question with no title": (
        "Name,Q1. 4 6,Question\nAda,4*6,3*8\n",
        [],
        3,
        {"3 8": ["Ada 1 right", "Ada 2 right"]},
    ),
    "a target beside a hand that has none": (
        "Name,Target,Q1. 4 6\nAda,10,4+6\n",
        [],
        3,
        {"4 6 -> 10": ["Ada 1 right"]},
    ),
    "a question in a picture": (
        "Name,Q1. 4 6,Bonus\nAda,4*6,3*8\n",
        [],
        3,
        {"skip": ["Ada 1 right"], "3 8": ["Ada 1 right", "Ada 2 right"]},
    ),
    "a question that nobody answered": (
        "Name,Q1. 4 6,Q2. See the board\nAda,4*6,\n",
        [],
        3,
        {"3 8": ["Ada 1 right", "Ada 2 blank"]},
    ),
    "a scale": (
        "Name,Q1. 4 6,How hard was it? 1 2 3 4 5\nAda,4*6,3\n",
        [],
        3,
        {"skip": ["Ada 1 right"]},
    ),
    "names under another heading": (
        "Zeit,Wer?,Q1. 4 6,Q2. 3 8,Wo?\n9:02,Ada,4*6,3+8,Ulm\n",
        [],
        2,
        {"name": ["Ada 1 right", "Ada 2 wrong"], "skip": ["Ulm 1 right", "Ulm 2 wrong"]},
    ),
    "no target under rules that have many": (
        "Name,Q1. 25 4 3\nAda,25*4+3\n",
        ["--rules", "countdown"],
        2,
        {"25 4 3 = 103": ["Ada 1 right"]},
    ),
} | {
    heading: (
        f'Name,Q1. 4 6,"{heading}"\nAda,4*6,2*5\n',
        [],
        3,
        {"skip": ["Ada 1 right"], "2 5 -> 10": ["Ada 1 right", "Ada 2 right"]},
    )
    for heading in [
        "Q2",
        "Q2. Make ten from 2, 5",
        "Q2. Make ten from 2, 5 and explain your steps",
        "Make twelve from 1, 2, 3, 4",
        "用1、2、3、4算出十",
        "Q2. Name a way to get ten with two and five",
        "Make 24 from 1,000 250",
        "Make 10, 1 2 3 4",
        "1 2 3 4 or 5 6 7 8",
        "1 2 3 4 (36)",
        "3-3-8-8",
        "Make 24 from 3388",
    ]
}


@pytest.mark.parametrize("case", DOUBTS)
def test_a_doubt_is_asked_and_a_flag_settles_it(verify, tmp_path, case):
    text, flags, place, settled = DOUBTS[case]
    run = verify(text, *flags, "--marks", "m.csv")
    assert (run.status, run.out) == (2, "")
    assert f"column {place}, '" in run.err
    assert f"--column {place}=skip" in run.err
    assert not (tmp_path / "m.csv").exists()
    for role, expected in settled.items():
        assert marks(verify(text, *flags, "--column", f"{place}={role}")) == expected


@pytest.mark.parametrize(
    "headings",
    [
        "Q1,Q2,Q3. Was it fun?",
        "Question 1: your answer,Question 2: your answer,Phone",
        "Q1. Write puzzle 1 here,Q2. Write puzzle 2 here,Age",
        "1.,2.,Date",
    ],
)
def test_ordinary_columns_ask_nothing(verify, headings):
    run = verify(f"Sent,Name,{headings}\n2026-09-14T09:02+08:00,Ada,{KEY},1+6,555-12-34\n", *SHEET)
    assert marks(run) == ["Ada 1 right", "Ada 2 wrong"]


def test_a_title_is_no_header(verify):
    text = "Student,Date\nName: Ms Li,Class 5B,3 March\nName,Q1. 4 6\nAda,4*6\n"
    assert marks(verify(text, "--marks", "m.csv")) == ["Ada 1 right"]


def test_columns_are_chosen_by_place_or_by_heading(verify):
    text = f"Wer,Eins,Zwei\nAda,{KEY},4+6\n"
    choices = ["--column", "wer=name", "--column", "Eins=Q1", "--column", "3=4 6 = 10"]
    assert marks(verify(text, *SHEET, *choices)) == ["Ada 1 right", "Ada 2 right"]
    for choice, reason in [
        ("3", "as in 3=skip"),
        ("3=", "as in 3=skip"),
        ("4=skip", "no column 4"),
        ("0=skip", "no column 0"),
        ("Drei=skip", "no field 'Drei'"),
        ("3=skpi", "'skpi' is neither"),
    ]:
        run = verify(text, *SHEET, *choices, "--column", choice)
        assert (run.status, run.out, reason in run.err) == (2, "", True), run.err


def test_a_row_for_each_answer_has_its_own_target(verify):
    rows = "Name,Card 1,Card 2,Goal,Answer\nAda,4,6,10,4+6\nBo,4,6,,4*6\n"
    assert verify(rows, "--repeats", "last").verdicts == ["correct", "bad_row"]


def test_a_code_is_found_under_any_heading_and_among_words(verify):
    codes = [f"Code {ONE}.", f"my code is {ONE.lower().replace('-', ' ')} I think", f"代码：{ONE}"]
    unread = [f"{ONE} or {OTHER}", f"Code {ONE[:-1]}C"]
    rows = "".join(f"p{at},{code},{TO_ONE}\n" for at, code in enumerate(codes + unread))
    for heading in ["Version code", "Version", "What is at the foot of your sheet?"]:
        assert verify(f"Name,{heading},Q1\n{rows}").column("mark") == ["right"] * 3 + ["unread"] * 2


def test_namesakes_are_told_apart_by_their_sheets(verify):
    rows = f"Name,Code,Q1\nAda,{ONE},1\nAda,{OTHER},{TO_OTHER}\nada,{ONE.lower()},{TO_ONE}\n"
    assert marks(verify(rows)) == [f"Ada ({OTHER}) 1 right", f"Ada ({ONE}) 1 right"]


CANVAS = """\
name,id,sis_id,section,section_id,section_sis_id,submitted,attempt,\
"101: Make 24 from 4, 7, 8, 8",1.0,102: How did you find it?,0.0,29684859: 4 6,2,\
n correct,n incorrect,score
Ada,11,,7B,5,,2026-04-09 03:38:49 UTC,2,(7-8/8)*4,0.0,I saw 6x4,0.0,4*6,0,0,3,0.0
Ada,12,,7B,5,,2026-04-09 03:30:00 UTC,1,8+8+7+4,0.0,,0.0,,0,0,3,0.0
Ada,11,,7B,5,,2026-04-09 03:28:49 UTC,1,8+8+7+4,0.0,,0.0,4*6,0,0,3,0.0
"""


def test_canvas_has_the_newest_attempt_first(verify):
    others = ["Ada (12) 1 wrong", "Ada (12) 2 blank"]
    assert marks(verify(CANVAS)) == ["Ada (11) 1 right", "Ada (11) 2 right", *others]
    first = marks(verify(CANVAS, "--repeats", "first"))
    assert first == [*others, "Ada (11) 1 wrong", "Ada (11) 2 right"]


MOODLE = """\
Last name,First name,ID number,Email address,State,Started on,Completed,Time taken,Grade/10.00,\
Question 1,Response 1,Right answer 1,Question 2,Response 2,Right answer 2,Question 3,Response 3
Li,Ada,,a@example.org,Finished,9 April 2026 9:02 AM,9 April 2026 9:05 AM,3 mins,0.00,\
"Make 24 from 4, 7, 8, 8",7x8-4x8,(7-8/8)*4,"Make 10 from 2, 5",2+5,2*5,How did you do it?,4x6
Wu,Bo,,b@example.org,Finished,9 April 2026 9:02 AM,9 April 2026 9:06 AM,4 mins,0.00,\
"Make 24 from 4, 7, 8, 8",-,(7-8/8)*4,"Make 7 from 2, 5",2+5,2+5,How did you do it?,-
"""


def test_moodle_has_the_questions_in_its_rows(verify):
    expected = ["Li Ada 1 right", "Li Ada 2 wrong", "Wu Bo 1 blank", "Wu Bo 2 right"]
    assert marks(verify(MOODLE)) == expected
    unreadable = verify(MOODLE.replace("Make 24", "Make twelve"))
    assert (unreadable.out, "column 11, 'Response 1'" in unreadable.err) == ("", True)
    bare = f"Surname,First name,Response 1,Right answer 1\nLi,Ada,5*5-1,{KEY}\n"
    assert marks(verify(bare, *SHEET)) == ["Li Ada 1 wrong"]


def test_a_data_set_is_no_form(verify):
    row = {"name": "m", "cards": [4, 6], "answer": "4*6", "q1": "a", "answer 2": "b"}
    assert verify(json.dumps(row)).column("pupil") == [None]


@pytest.mark.parametrize("row", ["Ada" + ",4*6" * 30, "Ada," + "4" * 50_000])
def test_an_endless_class_is_refused(program, row):
    header = ",".join(["Name", *(f"Q{at}. 4 6 {at}" for at in range(1, 31))])
    script = '{ echo "$1"; yes "$2"; } | "$0" verify'
    words = ["bash", "-c", script, program, header, row]
    done = subprocess.run(words, capture_output=True, text=True, timeout=120, check=False)
    assert (done.returncode, done.stdout) == (2, "")
    assert "too large for a class, which may have 1,000,000 cells" in done.stderr
