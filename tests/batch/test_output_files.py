"""No slip, signal or failure costs the user a file."""

import csv
import gzip
import io
import json
import signal
import stat
import subprocess
from subprocess import PIPE

import pytest

ROW = "4 6: 4*6\n"
OLD = '{"answers":7,"correct":7,"verdicts":{"correct":7},"groups":{},"complete":true}\n'
ANSWER_FILES = {
    "text": ROW.encode(),
    "bare": b"4*6\n",
    "csv": b"cards,answer\n4 6,4*6\n",
    "jsonl": b'{"cards": [4, 6], "answers": ["4*6"], "correct": 1}\n',
    "json": b'[{"cards": [4, 6], "answer": "4*6"}]',
    "gzip": gzip.compress(ROW.encode()),
    "utf-16": ROW.encode("utf-16"),
    "after empty lines": b"\n" * 9000 + ROW.encode(),
}


@pytest.fixture(autouse=True)
def answers(tmp_path):
    (tmp_path / "b").write_text(ROW)
    yield
    assert not list(tmp_path.rglob(".make24*")), "a temporary file was left"


def count(path):
    return json.loads(path.read_text())["answers"]


@pytest.mark.parametrize("name", ANSWER_FILES)
def test_a_file_of_answers_is_never_overwritten(shell, tmp_path, name):
    (tmp_path / "a").write_bytes(ANSWER_FILES[name])
    for command, cause in [("--summary [ab]", "would overwrite a"), ("--summary= a b", "a name")]:
        status, text = shell(f"make24 verify {command}")
        assert (status, cause in text) == (2, True), text
        assert (tmp_path / "a").read_bytes() == ANSWER_FILES[name]


@pytest.mark.parametrize("old", ["", "\n", "{}\n", OLD, json.dumps(json.loads(OLD), indent=2)])
def test_an_earlier_summary_is_replaced_with_its_mode_and_its_links(shell, tmp_path, old):
    place = tmp_path / "folder" / "s.json"
    place.parent.mkdir()
    place.write_text(old)
    place.chmod(0o640)
    (tmp_path / "link").symlink_to("folder/s.json")
    assert shell("make24 verify b --summary link")[0] == 0
    assert (count(place), stat.S_IMODE(place.stat().st_mode)) == (1, 0o640)
    assert (tmp_path / "link").is_symlink()


def test_a_new_file_obeys_the_umask_and_may_lie_behind_a_link(shell, tmp_path):
    (tmp_path / "link").symlink_to("new")
    assert shell("umask 027; make24 verify b --summary link")[0] == 0
    assert (count(tmp_path / "new"), stat.S_IMODE((tmp_path / "new").stat().st_mode)) == (1, 0o640)


@pytest.mark.parametrize(
    "command",
    [
        "mkfifo pipe; cat pipe > out & make24 verify b --summary pipe; wait; test -p pipe",
        "make24 verify b --summary >(cat > out); wait $!",
        "{ echo start >&3; make24 verify b --summary /dev/fd/3; } 3> out",
        "{ echo start; make24 verify b --summary /dev/stdout; } > out",
        "make24 verify b --summary out 2> out",
    ],
)
def test_a_stream_is_written_straight(shell, tmp_path, command):
    assert shell(command)[0] == 0
    *before, last = (tmp_path / "out").read_text().splitlines()
    assert json.loads(last)["answers"] == 1
    assert bool(before) == ("start" in command or "2>" in command)


@pytest.mark.parametrize("closed", ["2>&-", "<&-", "<&- >&- 2>&-"])
def test_a_closed_descriptor_is_not_taken_for_the_summary(shell, tmp_path, closed):
    shell(f"make24 verify b --summary s {closed}")
    assert count(tmp_path / "s") == 1


@pytest.mark.parametrize(
    "command",
    [
        "make24 verify b --all --summary s > /dev/full",
        "ulimit -f 0; make24 verify b --summary s",
    ],
)
def test_a_failed_run_leaves_the_old_summary_whole(shell, tmp_path, command):
    (tmp_path / "s").write_text(OLD)
    shell(command)
    assert (tmp_path / "s").read_text() == OLD


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_killed_run_leaves_the_old_summary_whole(program, tmp_path, number):
    (tmp_path / "s").write_text(OLD)
    command = [program, "verify", "--all", "--summary", tmp_path / "s"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, bufsize=0) as process:
        process.stdin.write(ROW.encode())
        assert b"correct" in process.stdout.readline()
        process.send_signal(number)
        assert process.wait(60) == (3 if number == signal.SIGINT else -number)
    assert (tmp_path / "s").read_text() == OLD


@pytest.mark.parametrize("place", ["no/such/folder", ".", "b/s", "loop", "x" * 300])
def test_an_unwritable_place_fails_before_the_run(shell, tmp_path, place):
    (tmp_path / "loop").symlink_to("loop")
    status, text = shell(f"make24 verify b --all --summary {place}")
    assert (status, text.startswith("make24: cannot write to"), text.count("\n")) == (2, True, 1)


def test_a_run_that_fails_replaces_nothing(shell, tmp_path):
    outputs = "--summary s.json --report r.html"
    assert shell(f"make24 verify b {outputs}")[0] == 0
    good = [(tmp_path / name).read_text() for name in ("s.json", "r.html")]
    (tmp_path / "garbage").write_text("no hand here\n")
    for files in ("typo.txt", "b typo.txt", "garbage"):
        status, said = shell(f"make24 verify {files} {outputs}")
        assert status == 2
        assert "s.json is left as it was" in said
        assert [(tmp_path / name).read_text() for name in ("s.json", "r.html")] == good


def test_files_are_written_although_nobody_reads_the_results(shell, tmp_path):
    rows = "".join(f"Pupil {number},4 6,4+6\n" for number in range(3000))
    (tmp_path / "class.csv").write_text("Name,Cards,Answer\n" + rows)
    shell("make24 verify class.csv --marks m.csv --summary s.json 2>&1 | head -1")
    assert len((tmp_path / "m.csv").read_text().splitlines()) > 3000
    assert count(tmp_path / "s.json") == 3000


@pytest.mark.parametrize("note", ["x;=1+1", "x; @SUM(1)", 'x;"=1+1', "x\n=1+1", "=1;+1;-1"])
def test_no_cell_is_a_formula_under_either_separator(verify, note):
    row = json.dumps({"cards": [4, 6], "answer": "4*6", "note": note})
    written = verify(row, "--keep", "note", style="--csv").out
    for separator in ",;":
        cells = [
            cell
            for cells in csv.reader(io.StringIO(written), delimiter=separator)
            for cell in cells
        ]
        assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))]
