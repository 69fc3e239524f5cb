"""Needs pandas, PyArrow and an installed make24, so .ci/packages runs it, not scripts/test."""

import json
import random
import subprocess
import sys

import pandas as pd
import pyarrow as pa
import pyarrow.dataset as ds
import pyarrow.parquet as pq
import pytest

import make24

ROWS = [
    {
        "id": f"q{n}",
        "gts": {"numbers": [4, n], "target": 4 * n},
        "output": [f"4×{n}", f"4-{n}", None][n % 3],
    }
    for n in range(1, 3001)
]
TABLE = pa.Table.from_pylist(ROWS)
FLAGS = {"cards_field": "gts.numbers"}


def command(*words, cwd=None):
    return subprocess.run(
        [sys.executable, "-m", "make24", *words], capture_output=True, text=True, cwd=cwd
    )


def test_every_kind_of_table_gives_what_its_rows_do(tmp_path):
    parquet, file, stream = (tmp_path / name for name in ("a.parquet", "a.feather", "a.arrow"))
    pq.write_table(TABLE, parquet, row_group_size=700)
    for open_writer, path in ((pa.ipc.new_file, file), (pa.ipc.new_stream, stream)):
        with open_writer(path, TABLE.schema) as writer:
            writer.write_table(TABLE, 2000)
    frame = TABLE.to_pandas()
    tables = [TABLE, TABLE.to_batches()[0], TABLE.to_reader(), ds.dataset(parquet)]
    frames = [frame, frame.set_index("id"), TABLE.to_pandas(types_mapper=pd.ArrowDtype)]

    expected = make24.verify(ROWS, **FLAGS)
    assert expected.summary["verdicts"]["correct"] == 1000
    for source in (parquet, file, stream, *tables, *frames):
        run = make24.verify(source, **FLAGS)
        assert run.summary == expected.summary
        assert list(run) == list(expected)
    assert list(pd.DataFrame(expected.results)["id"]) == list(frame["id"])


def test_columns_that_are_not_needed_are_not_read(tmp_path):
    path = tmp_path / "a.parquet"
    pq.write_table(TABLE.append_column("extra", TABLE["id"]), path, use_dictionary=False)
    flags = FLAGS | {"target_field": "gts.target", "answer_field": "output"}
    with path.open("r+b") as file:
        file.seek(pq.read_metadata(path).row_group(0).column(4).data_page_offset)
        file.write(b"\xff" * 64)
    assert make24.verify(path, **flags).summary["answers"] == 3000
    with pytest.raises(ValueError, match=r"a\.parquet: cannot read it"):
        make24.verify(path, keep="extra", **flags)


def test_a_doubtful_column_is_not_scored_in_silence():
    frame = pd.DataFrame({"nums": [[4, 6]], "answer": ["4*6"], "text": ["4+6"]})
    with pytest.raises(ValueError, match="'text' may be the answer to judge.*answer_field"):
        make24.verify(frame)
    with pytest.raises(ValueError, match="2 columns are named 'answer'"):
        make24.verify(frame.set_axis(["nums", "answer", "answer"], axis=1))


def test_a_column_of_json(tmp_path):
    chat = [
        {"role": "user", "content": "<answer>4*6</answer>"},
        {"role": "assistant", "content": ""},
    ]
    cells = [json.dumps(each) for each in (["4+6", "4*6"], chat, "4×6")] + [None]
    column = pa.array(cells).cast(pa.json_())
    pq.write_table(pa.table({"nums": [[4, 6]] * 4, "completion": column}), tmp_path / "a.parquet")
    verdicts = [result["verdict"] for result in make24.verify(tmp_path / "a.parquet")]
    assert verdicts == ["wrong_value", "correct", "no_answer", "correct", "no_answer"]


def test_memory_does_not_grow_with_the_rows(tmp_path):
    script = (
        "import make24, sys; make24.verify(sys.argv[1], keep='text', threads=1)\n"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    noise = random.Random(1)

    def peak_megabytes(count):
        texts = [noise.randbytes(1000).hex() for _ in range(count)]
        table = pa.table({"nums": [[4, 6]] * count, "answer": ["4*6"] * count, "text": texts})
        pq.write_table(table, tmp_path / "a.parquet", row_group_size=count)
        return (
            int(subprocess.check_output([sys.executable, "-c", script, tmp_path / "a.parquet"]))
            / 1024
        )

    assert peak_megabytes(60_000) < peak_megabytes(10_000) + 30  # the file is 100 MB larger


def test_the_command_reads_parquet(tmp_path):
    rows = [{"nums": [1, 1], "target": 2, "answer": "1+1"}, {"nums": [2, 2], "target": 2}]
    pq.write_table(pa.Table.from_pylist(rows), tmp_path / "a.parquet")
    (tmp_path / "cut.parquet").write_bytes((tmp_path / "a.parquet").read_bytes()[:200])

    verified = command("verify", "cut.parquet", "a.parquet", cwd=tmp_path)
    assert verified.returncode == 2
    assert verified.stdout.startswith("a.parquet:2: no_answer")
    assert "cut.parquet: cannot read it" in verified.stderr
    solved = command("solve", "--from", "a.parquet", "--json", cwd=tmp_path)
    assert [json.loads(line)["solvable"] for line in solved.stdout.splitlines()] == [True, False]
    game = ["-n2", "--deck=1-2", "-t2", "--any", "--count=20"]
    dealt = command("deal", *game, "--json", "--exclude=a.parquet", cwd=tmp_path)
    assert [sorted(json.loads(line)["cards"]) for line in dealt.stdout.splitlines()] == [
        [1, 2]
    ] * 20


@pytest.mark.parametrize("layout", ["plain", "trl", "verl"])
def test_a_data_set_as_parquet_has_the_same_rows(tmp_path, layout):
    flags = ["--rules=tinyzero", "--seed=1", f"--layout={layout}", "--parquet"]
    assert command("dataset", "train=200", "test=20", *flags, cwd=tmp_path).returncode == 0
    sets = make24.dataset({"train": 200, "test": 20}, rules="tinyzero", seed=1, layout=layout)
    train, test = tmp_path / "train.parquet", tmp_path / "test.parquet"
    assert pq.read_table(train).to_pylist() == sets["train"]
    assert make24.verify(test, answer_field="solution").summary["correct"] == 20
    assert make24.overlap(train, test) == []
    assert make24.overlap(sets["test"], test) == sets["test"]


def test_row_groups_agree_on_a_column_that_some_leave_null(tmp_path, monkeypatch):
    monkeypatch.setattr(make24._rows, "_ROW_GROUP_BYTES", 1)
    sets = make24.dataset({"a": 30}, seed=1, any=True, steps=True, output=tmp_path, parquet=True)
    assert {row["difficulty"] is None for row in sets["a"]} == {True, False}
    assert pq.read_table(tmp_path / "a.parquet").to_pylist() == sets["a"]


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("card1,card2,card3,answer\n4,6,,4*6\n2,3,4,2*3*4\n", {}),
        ("Name,cards,answer\nAnn,4 6,4*6\nBo,4 6,4+6\n", {"repeats": "last"}),
        ("who,cards,answer\nAnn,4 6,4*6\nBo,4 6,4+6\n", {"name_field": "who"}),
        ("Name,Question,Answer\nAnn,Make 24 from 4 and 6,4*6\n", {}),
        ("Name,Q1. 4 6,Q2. 3 8\nAnn,4*6,3+8\n", {}),
    ],
)
def test_a_table_is_read_as_its_csv_is(tmp_path, text, flags):
    def results(source):
        return [dict(result, line=None) for result in make24.verify(source, **flags)]

    csv, parquet = tmp_path / "a.csv", tmp_path / "a.parquet"
    csv.write_text(text)
    frame = pd.read_csv(csv)
    frame.to_parquet(parquet)
    assert results(csv)[0]["correct"]
    assert results(frame) == results(parquet) == results(csv)
