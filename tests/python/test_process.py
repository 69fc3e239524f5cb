"""The module as a guest in someone else's process: threads, fork, signals and exit."""

import multiprocessing
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest

import make24

# Each runs for minutes unless it is stopped.
LONG_CALLS = [
    "make24.solve([101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151, 157], 10**17 + 3)",
    "make24.check_many(['no solution'] * 10**6, range(1, 11), 231051)",
    "make24.deal(10**7, size=6, deck='1-100')",
]


def run_python(code):
    command = [sys.executable, "-c", textwrap.dedent(code)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    return done.returncode, done.stdout, done.stderr


def work(target):
    solutions = make24.solve([1, 2, 3, 4, 5], target, threads=2)
    return make24.check_many(solutions * 10, [1, 2, 3, 4, 5], target, threads=2)


def test_threads_and_forked_processes_agree():
    expected = [work(target) for target in range(8)]
    assert all(results and all(results) for results in expected)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(work, range(8))) == expected
    with multiprocessing.get_context("fork").Pool(2) as processes:
        assert processes.map_async(work, range(8)).get(120) == expected


@pytest.mark.parametrize("call", LONG_CALLS)
def test_a_long_call_releases_the_gil_and_answers_ctrl_c(call):
    # The timer's thread can send the signal only if the call has let go of the GIL.
    assert run_python(f"""
        import os, signal, threading, make24
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            {call}
        except KeyboardInterrupt:
            print(make24.evaluate("3 * 8"))
        """) == (0, "24\n", "")


def test_python_may_exit_while_a_daemon_thread_searches():
    assert run_python(f"""
        import threading, time, make24
        class SlowExit:
            def __del__(self, sleep=time.sleep):
                sleep(0.2)
        time.kept = SlowExit()
        threading.Thread(target=lambda: {LONG_CALLS[0]}, daemon=True).start()
        time.sleep(0.1)
        """) == (0, "", "")
