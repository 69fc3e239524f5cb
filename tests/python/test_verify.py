import io
import itertools
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections import namedtuple
from fractions import Fraction

import numpy as np
import pytest

import make24

ROWS = [
    {"id": 1, "model": "a", "nums": [3, 3, 8, 8], "target": 24, "answer": "8/(3-8/3)"},
    {"id": 2, "model": "a", "nums": [2, 5, 7], "target": 17, "answer": "2+5+7"},
    {"id": 3, "model": "乙", "nums": [4, 6], "target": 24, "answer": ["4×6", "4+6"]},
    {"id": 4, "model": "乙", "nums": None, "target": 24, "answer": "4*6"},
]


@pytest.fixture
def path(tmp_path):
    file = tmp_path / "rows.jsonl"
    file.write_text("".join(json.dumps(row) + "\n" for row in ROWS))
    return file


def test_every_source_gives_what_the_program_does(program, path):
    flags = ["--group-by=model", "--pass-at=1,2", "--keep=model", "--json", "--summary=-"]
    done = subprocess.run([program, "verify", path, *flags], capture_output=True, check=False)
    *results, summary = map(json.loads, done.stdout.splitlines())
    assert (summary["correct"], summary["answers"]) == (2, 5)
    text = path.read_text()
    for source in (path, str(path), [path], ROWS, iter(ROWS), io.StringIO(text)):
        run = make24.verify(source, group_by="model", pass_at=[1, 2], keep=["model"])
        assert run.summary == summary
        assert list(run) == results


def test_several_files_are_named_in_the_results(path):
    other = path.with_name("other.txt")
    other.write_text("4 6: 4*6\n")
    run = make24.verify(each for each in (path, other))
    assert [result["file"] for result in run] == [str(path)] * 5 + [str(other)]


def test_values_that_json_lacks():
    row = namedtuple("row", "cards target answer")
    rows = [
        row(np.array([1, 3]), Fraction(1, 3), b"1/3"),
        row((np.int8(4), 6), np.float32(24), np.str_("4*6")),
        row(range(1, 5), 24, float("nan")),
    ]
    assert [each["verdict"] for each in make24.verify(rows)] == ["correct", "correct", "no_answer"]
    dealt = make24.deal(3, seed=1, targets="10-20")
    assert make24.verify(dealt, answer_field="solution").summary["correct"] == 3
    assert make24.verify([{"answer": "1*250"}], cards=[1, 250], target=250).summary["correct"] == 1


def test_notes_are_kept_and_logged(caplog):
    run = make24.verify([{"nums": [4, 6], "answer": "4*6"}], size=5)
    assert any("24" in note for note in run.notes)
    assert any("size" in note for note in run.notes)
    assert caplog.messages == [f"make24: {note}" for note in run.notes]


def test_many_results_can_be_indexed_and_pickled():
    rows = ({"id": n, "nums": [4, 6], "answer": "4*6", "pad": "x" * 2000} for n in range(5000))
    run = make24.verify(rows, keep="pad")
    for results in (run.results, pickle.loads(pickle.dumps(run)).results):
        assert [each["id"] for each in results] == list(range(5000))
        assert [each["id"] for each in results[::-7]] == list(range(5000))[::-7]
        assert results[-1]["line"] == len(results) == 5000
        with pytest.raises(IndexError):
            results[5000]


@pytest.mark.parametrize(
    ("source", "flags", "message"),
    [
        (ROWS, {"answer_feild": "a"}, "answer_field"),
        (ROWS, {"group_by": "modle"}, "modle"),
        ([{"nums": [4, 6], "text": "4*6"}], {}, "answer_field"),
        ([ROWS[0], [4, 6]], {}, "row 2 has no named fields"),
        ([], {}, "no rows"),
        ([], {"lang": "zh"}, "没有"),
        (ROWS, {"lang": "zh", "use": "most"}, "[\u4e00-\u9fff]"),
        (ROWS[0], {}, "is a dict"),
        (24, {}, "not int"),
    ],
)
def test_errors(source, flags, message):
    with pytest.raises(ValueError, match=message):
        make24.verify(source, **flags)


def test_a_missing_file_and_a_failing_source_raise_their_own_errors(tmp_path):
    with pytest.raises(FileNotFoundError):
        make24.verify(tmp_path / "absent.csv")
    with pytest.raises(ZeroDivisionError):
        make24.verify(dict(ROWS[0], id=1 // (9000 - n)) for n in itertools.count())


def test_parquet_without_pyarrow_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    (tmp_path / "a.parquet").write_bytes(b"PAR1\x15\x04")
    with pytest.raises(ValueError, match=r"a\.parquet.*make24\[parquet\]"):
        make24.verify(tmp_path / "a.parquet")


def test_other_threads_run_and_ctrl_c_ends_a_wait(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    ended = threading.Event()

    def write_and_interrupt():
        with pipe.open("w") as file:
            print("4 6: 4*6\n" * 50_000, file=file, flush=True)  # more than a pipe holds
            os.kill(os.getpid(), signal.SIGINT)
            ended.wait(60)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    writer = threading.Thread(target=write_and_interrupt)
    writer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            make24.verify(pipe)
        assert writer.is_alive()
    finally:
        ended.set()
        writer.join()
        signal.signal(signal.SIGINT, previous)


@pytest.mark.parametrize(
    "words", [["3", "3", "8", "8"], ["verify", "--json"], ["slove"], ["--help"], [b"\xff"]]
)
def test_the_module_runs_as_the_program(program, words):
    def outcome(*command):
        done = subprocess.run(
            [*command, *words], input=b"4 6: 4+6\n", capture_output=True, check=False
        )
        return done.returncode, done.stdout, done.stderr

    assert outcome(sys.executable, "-B", "-m", "make24") == outcome(program)


def test_steps_votes_and_the_report(program, path):
    ours, theirs = path.with_name("ours.html"), path.with_name("theirs.html")
    words = [program, "verify", path, "--trace", "--vote", "--report", theirs]
    done = subprocess.run([*words, "--json", "--summary=-"], capture_output=True, check=False)
    run = make24.verify(path, trace=True, vote=True, report=ours)
    assert [*run, run.summary] == [json.loads(line) for line in done.stdout.splitlines()]
    assert len(run.results[0]["steps"]) == 3
    assert ours.read_text() == theirs.read_text()
