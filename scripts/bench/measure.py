"""Timing whole processes, and printing the results."""

from __future__ import annotations

import os
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Measurement:
    seconds: float
    peak_mib: float
    output: str  # standard output, unless it was sent to a file
    status: int = 0


def _run(command: Sequence[str], stdin: Path | None, stdout: Path) -> tuple[float, int]:
    with (stdin or Path(os.devnull)).open("rb") as source, stdout.open("wb") as sink:
        start = time.perf_counter()
        process = subprocess.run(
            command, stdin=source, stdout=sink, stderr=subprocess.PIPE, check=False
        )
        seconds = time.perf_counter() - start
    if process.returncode not in (0, 1, 3):
        raise RuntimeError(f"{' '.join(command)} failed: {process.stderr.decode()}")
    return seconds, process.returncode


def measure(
    command: Sequence[str],
    *,
    stdin: Path | None = None,
    stdout: Path | None = None,
    repeats: int = 1,
) -> Measurement:
    """The least wall time of `repeats` runs, and the peak memory of the first."""
    with tempfile.TemporaryDirectory() as scratch:
        output = stdout or Path(scratch, "output")
        report = Path(scratch, "memory")
        # A child of Python inherits Python's peak memory; a child of GNU time does not.
        timed = ["/usr/bin/time", "--format=%M", f"--output={report}", *command]
        seconds, status = _run(timed, stdin, output)
        for _ in range(repeats - 1):
            seconds = min(seconds, _run(command, stdin, output)[0])
        peak_mib = int(report.read_text().split()[-1]) / 1024
        return Measurement(seconds, peak_mib, "" if stdout else output.read_text(), status)


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Prints Markdown, aligned so that it reads well as it is."""
    widths = [max(len(cell) for cell in column) for column in zip(header, *rows)]
    for row in (header, ["-" * width for width in widths], *rows):
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths)) + " |")
