"""One layout for each file: it is known, or asked about before anything is judged."""

import csv
import io
import json
import subprocess
import time
from subprocess import PIPE

import pytest

GOLD = {"nums": [4, 6], "answer": "4*6"}
SEVENTEEN = {"nums": [2, 5, 7], "response": "2*5+7"}
BOTH = ["wrong_value", "correct"]


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def table(*rows):
    """As pandas saves them, with lists as Python prints them."""
    out = io.StringIO()
    writer = csv.DictWriter(out, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


def said(role, content, **more):
    return {"role": role, "content": content, **more}


def assert_asks(run, *words):
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert all(word in run.err for word in words), run.err


either_format = pytest.mark.parametrize("write", [lines, table])


# ---- The answer


@either_format
@pytest.mark.parametrize(
    "other",
    [
        {"text": "4+6"},
        {"attempt": "I get (6 - 4) \\times 12"},
        {"guess": "6/4"},
        {"prediction": "Maybe 4*6 but no. Final answer: 4+6"},
        {"prediction": "The answer is 4*6"},
        {"prediction": "4*6 = 24? No: 4+6"},
        {"prediction": "24"},
        {"solution": "<answer>4+6</answer>"},
        {"reasoning": "So <answer>4+6</answer>"},
        {"run": {"solution": "\\boxed{4+6}"}},
        {"target_model_output": "4+6"},
        {"text": "\\boxed{\\frac{4}{6}}"},
        {"text": "4 plus 6"},
        {"text": "no solution"},
        {"prediction": None},
        {"model_output": ""},
        {"generatedText": "I cannot."},
        {"tries": ["4+6", "6-4"]},
        {"run": {"final": "4+6"}},
        {"messages": [said("user", "Go"), said("assistant", "4+6")]},
    ],
    ids=str,
)
def test_a_reference_is_not_scored_unasked(verify, write, other):
    assert_asks(verify(write(GOLD | other)), f"'{next(iter(other))}'", "--answer-field")
    assert verify(write(GOLD | other), "--answer-field", "answer").verdicts == ["correct"]


@either_format
@pytest.mark.parametrize(
    "other",
    [
        {"prediction": 17, "pred": "correct"},
        {"text": "4*6"},
        {"expected_output": "6*4", "solution": "6*4", "meta": {"gold": "6*4"}},
        {"system_prompt": "as in 1+2", "messages": [said("user", "as in 1+2")]},
        {"at": "2026-04-06T10:00:00.5+10:00", "day": "4/6/26", "mark": "3/5", "lr": 1e20},
        {"model": "Mixtral-8x7B-v0.1", "reasoning": "4+6 is 10", "note": None},
        {"reasoning": "4+6 is 10, so the answer is 4 × 6 = 24", "solution": "\\boxed{24}"},
        {"kind": "unsolvable", "judge_model_output": "6*4 too", "at": "2026-04-06 10:00:00+10:00"},
    ],
    ids=str,
)
def test_other_fields_raise_no_question(verify, write, other):
    assert verify(write(GOLD | other)).verdicts == ["correct"]


@pytest.mark.parametrize("name", ["completion", "response"])
def test_a_training_set_has_its_reference_under_an_outputs_name(verify, name):
    row = {"nums": [4, 6], name: "4*6"}
    assert_asks(verify(lines(row | {"prediction": "4+6"})), "'prediction'", "--answer-field")
    assert verify(lines(row | {"prediction": None, "text": "4+6"})).verdicts == ["correct"]


@pytest.mark.parametrize("name", ["pred", "extracted", "equation"])
def test_a_field_that_repeats_the_marked_answer(verify, tmp_path, name):
    row = {"input": "q", "gts": {"numbers": [4, 6], "target": 24}, "score": 1}
    right = row | {"output": "6-4? No. <answer>4 * 6 = 24</answer>", name: "4*6"}
    wrong = row | {"output": "<answer>4+6</answer>", name: "4+6"}
    silent = row | {"output": "I cannot.", name: None}
    (tmp_path / "in").write_text(lines(*[wrong, right, silent] * 50))
    assert verify("", "in", "--cards-field", "gts").verdicts == [*BOTH, "no_answer"] * 50
    assert_asks(verify(lines(right | {name: "6-4"}), "--cards-field", "gts"), f"'{name}'")


def test_the_first_rows_are_all_read_closely(verify, tmp_path):
    (tmp_path / "in").write_text(lines(*[GOLD | {"text": "Hm."}] * 99, GOLD | {"text": "4 plus 6"}))
    assert_asks(verify("", "in"), "in:100:", "--answer-field")


@pytest.mark.parametrize("first", [{"text": None}, {"text": "I cannot."}, {}])
def test_the_cause_need_not_be_in_the_first_row(verify, tmp_path, first):
    (tmp_path / "in").write_text(lines(*[GOLD | first] * 500, GOLD | {"text": "4+6"}))
    assert_asks(verify("", "in"), "in:501:", "--answer-field")


@pytest.mark.parametrize("threads", ["1", "3"])
def test_a_late_cause_ends_the_file(verify, tmp_path, threads):
    (tmp_path / "in").write_text(lines(*[GOLD] * 3000, *[GOLD | {"text": "4+6"}] * 3000))
    run = verify("", "in", "--threads", threads)
    assert (run.status, run.err.count("in:3001: 'text'")) == (2, 1)
    assert len(run.results) <= 3000


def test_a_slow_pipe_is_asked_the_same(program):
    with subprocess.Popen(
        [program, "verify", "--all"], stdin=PIPE, stdout=PIPE, stderr=PIPE
    ) as run:
        run.stdin.write(lines(GOLD | {"text": None}).encode())
        run.stdin.flush()
        time.sleep(0.3)
        out, err = run.communicate(lines(GOLD | {"text": "4+6"}).encode(), timeout=60)
    assert (run.returncode, out, b"--answer-field" in err) == (2, b"", True)


def test_a_later_row_does_not_change_the_field(verify, tmp_path):
    (tmp_path / "in").write_text(lines({"nums": [4, 6], "response": "4+6"}, GOLD))
    assert_asks(verify("", "in"), "'response'", "'answer'")


def test_rows_before_the_first_sound_one_do_not_settle_it(verify):
    rows = lines({"config": 1}, {"nums": [4, 6]}, GOLD, GOLD | {"seconds": 2})
    assert verify(rows).verdicts == ["bad_row", "no_answer", "correct", "correct"]


def test_an_answer_in_the_joined_file_is_asked_about(verify, tmp_path):
    (tmp_path / "gold").write_text(lines({"id": 1} | GOLD))
    flags = ("--join", "gold", "--on", "id")
    row = lines({"id": 1, "text": "no idea"})
    assert_asks(verify(row, *flags), "joined", "--answer-field")
    assert verify(row, *flags, "--answer-field", "answer").verdicts == ["correct"]
    assert verify(lines({"id": 1, "answer": "4+6"}), *flags).verdicts == ["wrong_value"]


@pytest.mark.parametrize(
    "content",
    [
        lines({"num": [4, 6], "model_response": "4*6"}),
        lines({"num": 7, "cards": [4, 6], "answer": "4*6"}),
        "Name,Question,Answer\nAda,Make 10 from 4 and 6,4+6\n",
        "Cards,Answer,Your answer:\n4 6,4+6,4*6\n",
        "题目,目标,答案\n4 6,10,4+6\n",
    ],
)
def test_usual_names(verify, content):
    assert verify(content).verdicts == ["correct"]


def test_a_row_number_is_no_hand(verify):
    row = lines({"num": 7, "answer": "4*6"})
    assert_asks(verify(row), "--cards")
    rows = row + lines({"num": [3, 8], "answer": "3*8", "id": 2})
    assert verify(rows, "--cards", "4 6").verdicts == ["correct"] * 2


def test_a_comma_that_may_mark_thousands(verify):
    assert verify('cards,target,answer\n"1,000 250",1250,1000+250\n').verdicts == ["bad_row"]
    assert verify('{"cards": [1,250], "target": 251, "answer": "1+250"}').verdicts == ["correct"]
    assert verify('{"cards": [2.500, 2], "target": 5, "answer": "2.5*2"}').verdicts == ["correct"]


@pytest.mark.parametrize("heading", ["Nom", "Vorname", "Nickname", "Team"])
def test_the_only_column_that_can_be_the_names(verify, heading):
    form = f"Zeit,{heading},Klasse,Q1. 4 6,Q2. 3 8\n9:02,Ada,5b,4+6,3*8\n9:03,Bo,5b,6-4,8*3\n"
    run = verify(form)
    assert (run.verdicts, "Ada" in run.out) == (BOTH * 2, True)
    for doubtful in (form.replace("5b", "Blau"), form.replace("Bo", "Ada")):
        assert_asks(verify(doubtful), "may hold the names")


def test_a_name_that_comes_again_is_another_sample(verify):
    assert verify("name,question,answer\nm,4 6,4+6\nm,4 6,4*6\n").verdicts == BOTH


@either_format
def test_lists_and_chats_in_a_cell_or_a_string(verify, write):
    chat = [said("user", "Like <answer>4*6</answer>."), said("assistant", "I don't know.")]
    for spell in (repr, json.dumps):
        rows = [{"nums": [4, 6], "completion": spell(each)} for each in (["4+6", "4*6"], chat)]
        assert verify(write(*rows)).verdicts == [*BOTH, "no_answer"]


def test_a_list_that_was_cut_short_is_not_one_text(verify):
    row = {"nums": [4, 6], "completion": repr([said("user", "Like <answer>4*6</answer>.")])[:-2]}
    assert verify(table(row)).verdicts == ["bad_row"]


# ---- The target


@either_format
@pytest.mark.parametrize("name", ["goal", "targets", "Target number", "target_value"])
def test_other_names_for_the_target(verify, write, name):
    assert verify(write(SEVENTEEN | {name: 17})).verdicts == ["correct"]


@either_format
@pytest.mark.parametrize(
    ("other", "path"),
    [
        ({"answer": 17}, "answer"),
        *(({name: 17}, name) for name in ("tgt", "make", "total", "value")),
        ({"ground_truth": "17"}, "ground_truth"),
        ({"info": {"task": {"target": 17}}}, "info.task.target"),
        ({"target": 24, "goal": 17}, "goal"),
    ],
)
def test_a_number_that_may_be_the_target(verify, write, other, path):
    content, flags = write(SEVENTEEN | other), ("--answer-field", "response")
    assert_asks(verify(content, *flags), f"'{path}'", "--target-field")
    assert verify(content, *flags, "--target-field", path).verdicts == ["correct"]


@either_format
def test_a_rounded_target(verify, write):
    row = write({"cards": [1, 3], "target": 1 / 3, "exact": "1/3", "response": "1/3"})
    assert_asks(verify(row), "rounded", "--target-field")
    assert verify(row, "--target-field", "exact").verdicts == ["correct"]


@either_format
@pytest.mark.parametrize(
    "other",
    [
        {"Question": "Use 4 and 6 to get 10"},
        {"prompt": "Using the numbers [4, 6], create an equation that equals 10."},
        {"messages": [said("user", "Numbers: 4 6\nTarget: 10")]},
        {"题目": "用4和6算出10"},
    ],
    ids=str,
)
def test_a_prompt_that_states_another_target(verify, write, other):
    content = write({"cards": "4 6", "response": "4+6"} | other)
    assert_asks(verify(content), f"'{next(iter(other))}' asks for 10", "--puzzle-pattern")
    assert verify(content, "--target", "10").verdicts == ["correct"]


def test_a_late_prompt_that_states_another_target(verify, tmp_path):
    usual = {"cards": [24, 1], "prompt": "Use 24 and 1 to get 24", "response": "24*1"}
    other = usual | {"prompt": "Use 24 and 1 to get 240, in 124 words"}
    (tmp_path / "in").write_text(lines(*[usual] * 500, other))
    assert_asks(verify("", "in"), "in:501:", "asks for 240")


def test_a_pattern_that_leaves_out_the_target(verify):
    row = lines({"prompt": "From [4, 6], make 10", "response": "4+6"})
    assert_asks(verify(row, "--puzzle-pattern", "From {cards}"), "asks for 10")


@pytest.mark.parametrize(
    "other",
    [
        {"prompt": "Add 4 and 6 to get 10, say. Now make 24."},
        {"prompt": "Puzzle 7. You get 2 numbers, and 30 seconds."},
        {"id": 10, "rank": 10, "score": 10, "step": 10, "total_tokens": 10, "time": 10},
        {"total_correct": 10, "usage": {"total": 10}, "feedback": "4+6 would make 10"},
    ],
    ids=str,
)
def test_what_states_no_other_target(verify, other):
    assert verify(lines({"nums": [4, 6], "response": "4*6"} | other)).verdicts == ["correct"]


def test_a_goal_in_words(verify):
    row = lines(SEVENTEEN | {"goal": "Make seventeen"})
    assert_asks(verify(row), "'goal'", "--target")
    assert verify(row, "--target", "17").verdicts == ["correct"]


def test_numbers_that_do_not_speak_against_24(verify):
    other = {"result": 24, "label": 1, "seed": 17, "target_len": 50, "usage": {"output": 99}}
    assert verify(lines(GOLD | other | {"targets": "6*4"})).verdicts == ["correct"]


@pytest.mark.parametrize(
    "content",
    [
        "cards,target,answer\n2 5 7,17,2*5+7\n2 5 7,,(5+7)*2\n",
        lines(SEVENTEEN | {"target": 17}, SEVENTEEN | {"target": None, "response": "(5+7)*2"}),
        lines(SEVENTEEN | {"target": 17}, SEVENTEEN | {"response": "(5+7)*2"}),
    ],
)
def test_a_blank_target_is_not_24(verify, content):
    assert verify(content).verdicts == ["correct", "bad_row"]
    assert verify(content, "--target", "24").verdicts == ["correct", "correct"]


def test_a_target_that_only_later_rows_have(verify, tmp_path):
    (tmp_path / "in").write_text(lines(SEVENTEEN, SEVENTEEN | {"target": 17}))
    assert_asks(verify("", "in"), "in:2:", "--target")
    assert verify("", "in", "--target", "24").verdicts == BOTH


def test_rules_with_many_targets_have_no_default(verify, shell):
    rows = "25 1 2: 25-1\n25 1 2 -> 26: 25+1\n"
    assert verify(rows, "--rules", "countdown").verdicts == ["bad_row", "correct"]
    assert verify(rows, "--rules", "countdown", "--target", "24").verdicts == ["correct"] * 2
    assert shell("echo 25 1 | make24 solve --from - --rules countdown")[0] == 2


# ---- What a row says of its answer


@either_format
@pytest.mark.parametrize(
    "prompt", ["Make 24. <think>\n", [said("user", "Make 24"), said("assistant", "<think>")]]
)
def test_a_prompt_that_opens_the_reasoning(verify, write, prompt):
    row = {"cards": [3, 8], "prompt": prompt, "reasoning_content": None}
    rows = [
        row | {"response": "Let me try 3*8 = 24, but let me check whether the"},
        row | {"response": "3+8? No.</think> 3*8"},
        row | {"response": "3*8", "reasoning_content": "3+8? No."},
        row | {"response": "3*8", "prompt": "Make 24."},
    ]
    assert verify(write(*rows)).verdicts == ["no_answer", "correct", "correct", "correct"]


def test_reasoning_that_a_chat_keeps_apart(verify):
    row = {"cards": [3, 8], "response": [said("assistant", "3*8", reasoning_content="hm")]}
    assert verify(lines(row), "--reasoning-open").verdicts == ["correct"]


@pytest.mark.parametrize(
    ("row", "field"),
    [
        ({"r": ["4+6", "4*6"], "finish_reason": ["length", "stop"]}, "r"),
        ({"r": "4+6", "stop_reason": "max_tokens"}, "r"),
        ({"r": [{"t": "4+6", "finish_reason": "length"}, {"t": "4*6"}]}, "r.*.t"),
        (
            {"r": [{"message": {"content": "4+6"}, "finish_reason": "length"}]},
            "r.0.message.content",
        ),
    ],
)
def test_an_output_that_was_cut_off(summary, row, field):
    assert summary([{"cards": [4, 6]} | row], "--answer-field", field)["cut_off"] == 1


# ---- What other programs write, and this one


def harness_rows(*filters):
    return lines(
        *(
            {"doc_id": doc, "doc": {"nums": [4, 6]}, "resps": [["4+6", "4*6"]], "filter": name}
            | {"filtered_resps": ["4*6"]}
            for name, docs in filters
            for doc in docs
        )
    )


def test_a_sample_counts_once_under_all_filters(verify, tmp_path):
    (tmp_path / "in").write_text(harness_rows(("first", [0, 1]), ("maj", [0, 1])))
    flags = ("in", "--cards-field", "doc", "--answer-field")
    run = verify("", *flags, "resps")
    assert (run.verdicts, run.status) == (BOTH * 2, 1)
    assert_asks(verify("", *flags, "filtered_resps"), "--group-by filter")
    assert verify("", *flags, "filtered_resps", "--group-by", "filter").verdicts == ["correct"] * 4


def test_rows_under_another_filter_are_not_dropped_unless_they_are_copies(verify):
    rows = harness_rows(("first", [0]), ("maj", [0, 1]))
    run = verify(rows, "--cards-field", "doc", "--answer-field", "resps")
    assert (run.status, "--group-by filter" in run.err) == (2, True)


def test_what_solve_writes(shell):
    solve = "printf '1 2 3 4\\n1 1 1 1\\n' | make24 solve --from - --json --steps --limit 2"
    status, text = shell(f"{solve} | make24 verify")
    assert (status, text.splitlines()[0]) == (0, "3 of 3 answers correct (100.00%)")


def test_an_answer_added_to_what_deal_writes(verify, shell):
    dealt = json.loads(shell("make24 deal --json --steps --seed 1")[1])
    assert verify(lines(dealt | {"answer": "no solution"})).verdicts == ["gave_up"]


@pytest.mark.parametrize("style", ["--json", "--csv"])
def test_results_can_be_verified_again(verify, style):
    rows = lines(*({"nums": [4, 6], "model_response": f"So {each}."} for each in ("4+6", "4*6")))
    results = verify(rows, "--keep", "nums,model_response", "--trace", style=style).out
    assert verify(results).verdicts == BOTH


# ---- Files of puzzles


def test_solve_does_not_read_its_own_output(shell, tmp_path):
    (tmp_path / "hands").write_text("4 6\n")
    for source in ("hands", "- < hands"):
        status, text = shell(f"make24 solve --from {source} >> hands")
        assert (status, "both an input and the output" in text) == (2, True)
    assert (tmp_path / "hands").read_text() == "4 6\n"


def test_an_endless_list_to_exclude_is_refused(shell):
    status, text = shell("yes 4 2> /dev/null | make24 deal --exclude -")
    assert (status, "at most 2,000,000 puzzles" in text) == (2, True)
