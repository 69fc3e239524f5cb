"""Ctrl-C ends every command, even while nothing reads what it writes."""

import fcntl
import signal
import subprocess
import termios
import time
from array import array

import pytest

PATIENCE = 60


def wait_until_full(pipe):
    waiting, before = array("i", [0]), -1
    while waiting[0] == 0 or waiting[0] != before:
        before = waiting[0]
        time.sleep(0.2)
        fcntl.ioctl(pipe, termios.FIONREAD, waiting)


@pytest.mark.parametrize("errors", [subprocess.PIPE, subprocess.STDOUT], ids=["apart", "merged"])
@pytest.mark.parametrize(
    "command",
    [
        "verify answers --json",
        "solve --from hands --json",
        "deal --any --count 20000",
        "census --deck 1-30 --list unsolvable",
    ],
)
def test_ctrl_c_ends_a_blocked_write(program, environment, tmp_path, command, errors):
    (tmp_path / "answers").write_text("4 6: 4*6\n" * 20000)
    (tmp_path / "hands").write_text("4 6\n" * 20000)
    with subprocess.Popen(
        [program, *command.split()],
        cwd=tmp_path,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=errors,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_until_full(process.stdout)
        process.send_signal(signal.SIGINT)
        status = process.wait(PATIENCE)
        # Once the work is over, Ctrl-C has its usual effect.
        assert status in (3, -signal.SIGINT)
        if status == 3 and process.stderr:
            assert b"cut short" in process.stderr.read()
