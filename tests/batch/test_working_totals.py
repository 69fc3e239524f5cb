"""verify --working"""

import csv
import json

ROWS = [
    {"model": "a", "cards": "3 8", "answer": "<think>3+8 = 12. 3*8 = 24</think> 3*8"},
    {"model": "a", "cards": "3 8", "answer": "<think>3*8 = 24. Hmm</think> 3+8"},
    {"model": "b", "cards": "3 8", "answer": "3+8", "reasoning": "8-3 = 4. 8*3 = 24."},
    {"model": "b", "cards": "3 8", "answer": "3+8"},
    {"model": "c", "cards": "3 8", "answer": [{"role": "assistant", "reasoning": "1+1 = 3."}]},
    {"model": "c", "cards": "", "answer": "1+1 = 3."},
]
LINES = "".join(json.dumps(row) + "\n" for row in ROWS)


def test_totals(summary):
    totals = summary(ROWS, "--working", "--group-by", "model")
    assert totals["working"] == {
        "equations": 6,
        "false_equations": 3,
        "with_false": 3,
        "correct_with_false": 1,
        "found": 3,
        "lost": 2,
    }
    groups = totals["groups"].values()
    assert [(each["working"]["found"], each["working"]["lost"]) for each in groups] == [
        (2, 1),
        (1, 1),
        (0, 0),
    ]
    assert "working" not in summary(ROWS)


def test_it_only_adds_to_each_result(verify):
    results = verify(LINES, "--working").results
    audits = [result.pop("working") for result in results]
    assert results == verify(LINES).results
    assert audits[2] == {
        "equations": [
            {"text": "8-3 = 4", "span": [0, 7], "true": False},
            {"text": "8*3 = 24", "span": [9, 17], "true": True},
        ],
        "first_solution": {"text": "8*3 = 24", "span": [9, 17]},
    }
    assert audits[5] == {"equations": [], "first_solution": None}


def test_csv_has_counts(verify):
    first = next(csv.DictReader(verify(LINES, "--working", style="--csv").out.splitlines()))
    assert (first["equations"], first["false_equations"]) == ("2", "1")
    assert first["first_solution"] == "3*8 = 24"


def test_a_correct_answer_is_listed_if_its_working_is_false(verify):
    lines = verify(LINES, "--working", style=None).out.splitlines()
    assert ":1: correct" in lines[0]
    assert lines[2] == "  false, on line 1: 3+8 = 12"
