"""Rows inside a document, rows joined from two files, and the shapes that other tools write."""

import json
import lzma
import re
from pathlib import Path

import pytest

ROWS = [{"cards": [4, 6], "answer": answer} for answer in ("4*6", "4+6")]
BOTH = ["correct", "wrong_value"]
MANUAL = Path(__file__).parents[2] / "docs" / "verify.md"


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize(
    ("document", "path"),
    [
        ({"a": 'x"]}', "b": [{"rows": 1}], "n": -1, "rows": ROWS, "z": None}, "rows"),
        ({"runs": [{"Rows": ROWS[:1]}, {"x": 1}, {"rows": ROWS[1:]}]}, "runs.*.rows"),
        ({"runs": [{"rows": []}, {"rows": ROWS}]}, "runs.1.rows"),
        ({"a.b": {"é": ROWS}}, "a.b.é"),
        ({"rows": ROWS}, "rows.*"),
        ({"small": ROWS[:1], "large": ROWS[1:]}, "*"),
        ({"p1": ROWS[0], "p2": ROWS[1]}, "."),
        (ROWS, "."),
        ({"columns": ["cards", "answer"], "data": [list(row.values()) for row in ROWS]}, "data"),
    ],
)
def test_rows_inside_a_document(verify, document, path, indent):
    run = verify(json.dumps(document, indent=indent), "--rows", path)
    assert (run.verdicts, run.status) == (BOTH, 1)


def test_a_document_that_was_pasted_with_its_fence(verify):
    text = f"```json\n// a run\n{json.dumps({'rows': ROWS})}\n```"
    assert verify(text, "--rows", "rows").verdicts == BOTH


def test_rows_under_keys_and_rows_that_are_lists(verify):
    run = verify(
        '{"4 6": "4*6"}', "--rows", ".", "--cards-field", "@key", "--answer-field", "value"
    )
    assert run.verdicts == ["correct"]
    run = verify('[["4 6", "4*6"]]', "--rows", ".", "--cards-field", "0", "--answer-field", "1")
    assert run.verdicts == ["correct"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"model": "m", "results": []}', "the document has 'model', 'results'"),
        ('{"rows": 3}', "no list of rows"),
        ('{"rows": []}', "no rows"),
        (json.dumps({"rows": ROWS})[:-2], "truncated"),
        (json.dumps({"rows": ROWS})[:-2] + "}", "damaged on line 1"),
        ("{\n'rows': []}", "damaged on line 2"),
        ("4 6: 4*6", "damaged on line 1"),
    ],
)
def test_a_document_without_its_rows_is_never_a_success(verify, text, cause):
    run = verify(text, "--rows", "rows", "--exit-zero")
    assert (run.status, cause in run.err) == (2, True)


def test_a_document_may_be_larger_than_a_row(verify):
    text = json.dumps({"log": "x" * (17 << 20), "rows": ROWS})
    assert "--rows" in verify(text).err
    assert verify(text, "--rows", "rows").verdicts == BOTH


@pytest.mark.parametrize(
    "text",
    [
        '[\n {"cards": [4, 6], "answer": [\n {"text": "4*6"}]},\n'
        ' {"cards": [4, 6], "answer":\n {"text": "4+6"}}\n]',
        '{"cards": [4, 6],\n "answer": "4*6"}\n{"cards": [4, 6],\n "answer": "4+6"}\n',
        '{"cards": [4, 6], "answer": [\n{"text": "4*6"}\n]}\n{"cards": [4, 6], "answer": "4+6"}',
    ],
)
def test_valid_json_is_read_however_it_is_laid_out(verify, text):
    assert verify(text).verdicts == BOTH


@pytest.mark.parametrize("cut", ['{"cards": [4,', '{"cards": [4, 6],', '{"cards":', '{"cards'])
def test_a_row_that_was_cut_short(verify, cut):
    first, second = map(json.dumps, ROWS)
    assert verify(f"{cut}\n{first}\n{second}\n").verdicts == ["bad_row", *BOTH]
    # In an array nothing says where the next row starts.
    run = verify(f"[\n {first},\n {cut}\n {second}\n]")
    assert (run.verdicts, run.status) == (["correct", "bad_row"], 2)
    assert "rows may be missing" in run.err


def test_a_field_that_only_a_bad_row_has_is_known(verify):
    run = verify(lines(ROWS[0], {"note": "x"}), "--keep", "note")
    assert run.column("note") == [None, "x"]
    assert "no row has a field" not in run.err


def zstd(content):
    """One frame of one raw block, as RFC 8878 lays it out."""
    return b"\x28\xb5\x2f\xfd\x00\x00" + (len(content) << 3 | 1).to_bytes(3, "little") + content


@pytest.mark.parametrize("pack", [zstd, lzma.compress])
def test_zstd_and_xz(verify, pack):
    text = lines(*ROWS).encode()
    assert verify(pack(text[:9]) + pack(text[9:])).verdicts == BOTH
    for bad, cause in [(pack(text)[:-3], "truncated"), (pack(text) + b"x" * 40, "damaged")]:
        run = verify(bad, "--exit-zero")
        assert (run.status, cause in run.err) == (2, True)


@pytest.mark.parametrize(
    ("puzzles", "on"),
    [
        ("idx,cards,target\n1.0,2 5,10\n0,4 6,24\n", "idx"),
        (",Week 3,\n,,\n,Puzzles,target\n0,4 6,24\n1,2 5,10\n", "idx"),
        (",Puzzles,target\n0,4 6,24\n1,2 5,10\n", "idx="),
        ("Title\nRank;card1;card2;target\n7;4;6;24,0\n8;2;5;10\n", "idx=@row"),
        ("4 6\n2 5 -> 10: 2+5\n", "idx=@row"),
        (lines({"m": {"n": "0"}, "nums": [4, 6]}, {"m": {"n": 1}, "nums": "2 5 -> 10"}), "idx=m.n"),
    ],
)
def test_a_join_adds_the_puzzle(verify, tmp_path, puzzles, on):
    (tmp_path / "puzzles").write_text(puzzles)
    rows = [(1, "2*5"), (0, "4*6"), (1, "4*6"), (9, "4*6")]
    for answers in (
        lines(*({"idx": key, "output": text} for key, text in rows)),
        "idx,output\n" + "".join(f"{key},{text}\n" for key, text in rows),
    ):
        run = verify(answers, "--join", "puzzles", "--on", on)
        assert run.verdicts == ["correct", "correct", "wrong_cards", "bad_row"]
        assert "no row of puzzles has '9'" in run.out


def test_a_damaged_row_spoils_no_other_join(verify, tmp_path):
    (tmp_path / "p").write_text("id,cards\n1,4 6\n")
    run = verify("id,answer\n1,4*6\n1,4,6\n1,4+6\n", "--join", "p", "--on", "id")
    assert run.verdicts == ["correct", "bad_row", "wrong_value"]


@pytest.mark.parametrize(
    ("puzzles", "cause"),
    [
        ("id,cards\n1,4 6\n1,3 8\n", "p:3: the key '1' is on line 2"),
        ("key,cards\n1,4 6\n", "no field 'id' among 'key', 'cards'"),
        ('{"id": 1}\n{"id": 2', "p:2: the JSON ends"),
        ("", "no rows to join"),
    ],
)
def test_a_join_is_never_a_guess(verify, tmp_path, puzzles, cause):
    (tmp_path / "p").write_text(puzzles)
    run = verify(lines({"id": 1, "answer": "4*6"}), "--join", "p", "--on", "id")
    assert (run.status, run.out, cause in run.err) == (2, "", True)


# What other tools write, for one puzzle with a right reply and a wrong one. The keys are those of
# each tool's own writer; beside the replies stand a reference and a prompt that would score too.
PROMPT = "Using the numbers [2, 5, 7], make 17. For example, <answer>(1 + 2) / 3</answer>."
REPLIES = ["<answer>2*5+7</answer>", "<answer>2+5+7</answer>"]
ASKED = {"role": "user", "content": PROMPT}


def choice(text):
    return {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}


SHAPES = {
    "samples.jsonl": lines(
        {
            "doc_id": 0,
            "doc": {"nums": [2, 5, 7], "target": 17},
            "target": "2*5+7",
            "arguments": {"gen_args_0": {"arg_0": PROMPT, "arg_1": {"until": ["\n\n"]}}},
            "resps": [REPLIES],
            "filtered_resps": REPLIES[:1],
            "filter": "none",
        }
    ),
    "100.jsonl": lines(
        *(
            {
                "input": PROMPT,
                "output": text,
                "gts": {"target": 17, "numbers": [2, 5, 7]},
                "score": 0,
            }
            for text in REPLIES
        )
    ),
    "log.json": json.dumps(
        {
            "version": 2,
            "status": "success",
            "eval": {"task": "countdown", "dataset": {"samples": 1}},
            "samples": [
                {
                    "id": 1,
                    "epoch": epoch,
                    "input": PROMPT,
                    "target": "2*5+7",
                    "messages": [ASKED, choice(text)["message"]],
                    "output": {"model": "m", "choices": [choice(text)], "usage": {}},
                    "scores": {"match": {"value": "I", "answer": text}},
                }
                for epoch, text in enumerate(REPLIES, 1)
            ],
        },
        indent=2,
    ),
    "completions.table.json": json.dumps(
        {
            "columns": ["step", "prompt", "completion", "reward"],
            "data": [["1", PROMPT, text, 0.1] for text in REPLIES],
        }
    ),
    "requests.jsonl": lines(
        *(
            {"custom_id": key, "method": "POST", "body": {"model": "m", "messages": [ASKED]}}
            for key in "ab"
        )
    ),
    "batch.jsonl": lines(
        *(
            {
                "id": f"batch_req_{key}",
                "custom_id": key,
                "response": {"status_code": 200, "body": {"choices": [choice(text)]}},
                "error": None,
            }
            for key, text in zip("ba", REPLIES)
        )
    ),
}


@pytest.mark.parametrize("tool", ["lm-evaluation-harness", "verl", "Inspect", "W&B", "OpenAI"])
def test_the_recipes_of_the_manual(shell, tmp_path, tool):
    for name, content in SHAPES.items():
        (tmp_path / name).write_text(content)
    recipe = re.search(rf"^\| {tool}.*`(make24 verify .*)` \|$", MANUAL.read_text(), re.MULTILINE)
    status, text = shell(f"{recipe[1]} --json 2> /dev/null")
    assert (status, [json.loads(line)["verdict"] for line in text.splitlines()]) == (1, BOTH)
