"""Pipes, signals, failed writes, and input that is too large or never ends."""

import gzip
import json
import lzma
import os
import random
import select
import signal
import subprocess
from subprocess import PIPE

import pytest

MIB = 1 << 20
ROW = "4 6: 4*6\n"
CAP = "ulimit -v 1048576; "


@pytest.fixture
def sanitized(shell):
    """A sanitized program cannot start under a memory cap."""
    return shell(CAP + "make24 --version")[0] != 0


@pytest.fixture
def capped(shell, sanitized):
    """A shell under a 1 GiB cap, where the program can have one."""
    return shell if sanitized else lambda command: shell(CAP + command)


def next_result(process):
    assert select.select([process.stdout], [], [], 60)[0], "the row was not answered"
    return json.loads(os.read(process.stdout.fileno(), MIB))


@pytest.mark.parametrize(
    ("start", "row"),
    [
        ("", ROW),
        ("", '{"cards": [4, 6], "answer": "4*6"}\n'),
        ("[", '{"cards": [4, 6], "answer": "4*6"},'),
        ("cards,answer\n", "4 6,4*6\n"),
    ],
)
def test_slow_rows_are_answered_as_they_come_and_ctrl_c_keeps_the_totals(program, start, row):
    command = [program, "verify", "--json", "--summary", "-"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0) as process:
        for text in (start + row, row):
            process.stdin.write(text.encode())
            assert next_result(process)["verdict"] == "correct"
        process.send_signal(signal.SIGINT)
        summary = next_result(process)
        assert (summary["answers"], summary["complete"]) == (2, False)
        assert process.wait(60) == 3
        assert b"2 of 2 answers correct" in process.stderr.read()


def test_a_long_row_is_too_large_and_the_run_goes_on(verify):
    good = b'{"cards": [4, 6], "answer": "4*6"}'
    long = good[:-1] + b', "x": "' + b"x" * (16 * MIB) + b'"}'
    deep = good[:-1] + b', "x": ' + b"[" * 10**6 + b"]" * 10**6 + b"}"
    for content in (b"\n".join([long, deep, good]), b"[" + b",\n".join([long, deep, good]) + b"]"):
        run = verify(content)
        assert run.verdicts == ["too_large", "too_large", "correct"]
        assert run.column("line") == [1, 2, 3]


def test_the_limit_of_a_row_is_exact(verify):
    fits = ROW.strip().ljust(16 * MIB)
    assert verify(f"{fits}\r\n{fits} \n{ROW}").verdicts == ["correct", "too_large", "correct"]


def zstd_of_ones(size):
    """One frame of blocks that each repeat a byte, as RFC 8878 lays it out."""
    block = 1 << 17
    repeat = (block << 3 | 2).to_bytes(3, "little") + b"1"
    return b"\x28\xb5\x2f\xfd\x00\x38" + repeat * (size // block) + b"\x01\x00\x00"


@pytest.mark.parametrize(
    "part",
    [gzip.compress(b"1" * MIB), zstd_of_ones(MIB), lzma.compress(b"1" * MIB, preset=0)],
    ids=["gzip", "zstd", "xz"],
)
def test_a_row_that_never_ends_is_not_read_for_ever(capped, tmp_path, part):
    (tmp_path / "part").write_bytes(part * 64)
    status, text = capped("while cat part; do :; done 2>/dev/null | make24 verify")
    assert status == 2
    assert "<stdin>:1: too_large" in text
    assert "has not ended" in text


@pytest.mark.parametrize("line", [b"", b"#" * 1000], ids=["empty", "comment"])
def test_lines_that_hold_nothing_are_not_read_for_ever(capped, tmp_path, line):
    (tmp_path / "part").write_bytes(gzip.compress((line + b"\n") * (MIB // (len(line) + 1))) * 8)
    (tmp_path / "start").write_bytes(gzip.compress(ROW.encode()))
    status, text = capped("{ cat start; while cat part; do :; done; } 2>/dev/null | make24 verify")
    assert status == 2
    assert "lines in a row are empty or comments" in text
    assert "1 of 1 answer correct" in text


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("^" * MIB, "syntax_error"),
        ("3" + "!" * MIB, "syntax_error"),
        ("<think>" * 100_000, "no_answer"),
    ],
    ids=["power", "factorial", "reasoning"],
)
def test_a_sign_that_is_repeated_gets_a_verdict(capped, sanitized, tmp_path, answer, verdict):
    answer = answer[: MIB // 32] if sanitized else answer
    (tmp_path / "row").write_text(json.dumps({"cards": [3, 8], "answer": answer}))
    status, text = capped("make24 verify row --allow power,factorial")
    assert status == 1
    assert text.startswith(f"row:1: {verdict}: ")


def test_a_pattern_searches_the_longest_row(capped, sanitized, tmp_path):
    text = "[" * (MIB if sanitized else 16 * MIB - 100) + "4, 6] make 24"
    (tmp_path / "row").write_text(json.dumps({"input": text, "answer": "4*6"}))
    status, text = capped("make24 verify row --puzzle-pattern '{cards} make {target}'")
    assert (status, text.splitlines()[0]) == (0, "1 of 1 answer correct (100.00%)")


def test_many_threads_fit_under_a_memory_cap(capped):
    status, text = capped("yes '4 6: 4*6' | head -200000 | make24 verify --threads 200")
    assert (status, text.splitlines()[0]) == (0, "200,000 of 200,000 answers correct (100.00%)")


def test_eval_reads_lines_through_the_same_input(shell, tmp_path):
    (tmp_path / "sums").write_bytes(gzip.compress(f"3×8\r\n{' ' * 17 * MIB}\n1/3".encode("utf-16")))
    assert shell("make24 eval < sums") == (
        1,
        "24\n1/3\n<stdin>:2: too_large: the row is longer than 16 MiB\n",
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no rows"),
        (b"[]", "no rows"),
        (b"cards,answer\n,\n", "no rows"),
        (b'[{"cards": [4, 6], "answer": "4*6"},', "no closing ]"),
        (gzip.compress(ROW.encode())[:-3], "truncated"),
        (gzip.compress(ROW.encode())[:-8] + bytes(8), "damaged"),
        (gzip.compress(ROW.encode()) + b"4 6: 4+6\n", "damaged"),
        (random.Random(1).randbytes(9000), "not UTF-8 text"),
        (b"PK\x03\x04\x14\x00", "damaged or cut short"),
        (b"PAR1\x15\x04", "Parquet"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_never_a_success(verify, content, cause):
    run = verify(content, "--exit-zero", "--summary", "-")
    assert run.status == 2
    assert cause in run.err
    assert run.results[-1]["complete"] is False


def test_failed_writes(shell, tmp_path):
    (tmp_path / "in").write_text(ROW)
    (tmp_path / "link").symlink_to("in")
    for command, cause in [
        ("make24 verify --all in > /dev/full", "No space left"),
        ("make24 verify in --summary /dev/full", "No space left"),
        ("make24 verify in --summary no/such/folder", "cannot write to no/such"),
        ("make24 verify in --summary link", "would overwrite"),
        ("make24 verify --summary in < in", "would overwrite"),
        ("make24 verify --all in >> in", "both an input and the output"),
    ]:
        status, text = shell(command)
        assert (status, cause in text) == (2, True), command
    assert (tmp_path / "in").read_text() == ROW


@pytest.mark.parametrize("setting", ["", "trap '' PIPE;"])
def test_head_ends_quietly(shell, setting):
    _, text = shell(f"{setting} yes '4 6: 4*6' 2>/dev/null | make24 verify --csv | head -1")
    assert text == "line,id,sample,verdict,correct,answer,minimal,value,message,found_by,cut_off\n"
