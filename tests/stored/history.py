"""Types at the prompt in a pseudo-terminal, to recall lines from a history file."""

from __future__ import annotations

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
from collections.abc import Iterator
from contextlib import contextmanager

PATIENCE = 120
HISTORY_FILE = ".local/state/make24/history"
UP = "\x1b[A"
REDRAW = "\x0c"
ESCAPE = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")
LINES = [
    "8/(3-8/3)",
    "8 / (3 - 8 / 3)",
    "8 ÷ (3 − 8 ÷ 3)",
    "（3＋3）×８",
    "3  *  8",
    "\\frac{8}{3} + 3",
    "8 * 三 * é",
    "3 \\040 8",
    " + ".join(["3 × 8"] * 60),
]


class Prompt:
    def __init__(self, screen: int) -> None:
        self.screen = screen
        self.unread = b""

    def expect(self, pattern: bytes) -> bytes:
        while not (found := re.search(pattern, self.unread)):
            assert select.select([self.screen], [], [], PATIENCE)[0], self.unread
            self.unread += os.read(self.screen, 65536)
        self.unread = self.unread[found.end() :]
        return found[0]

    def enter(self, keys: str) -> str:
        """Returns the line that was entered, as a cleared screen shows it."""
        os.write(self.screen, f"{keys}{REDRAW}\r".encode())
        self.expect(rb"\x1b\[2J")
        shown = self.expect(rb".*\n").decode()
        self.expect(rb"> ")
        return ESCAPE.sub("", shown).partition("> ")[2].rstrip("\r\n")


@contextmanager
def open_prompt(environment: dict[str, str]) -> Iterator[Prompt]:
    screen, device = pty.openpty()
    fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 24, 1000, 0, 0))
    process = subprocess.Popen(
        ["make24", "repl", "--cards", "3 3 8 8"],
        stdin=device,
        stdout=device,
        stderr=device,
        env=environment | {"TERM": "xterm", "NO_COLOR": "1"},
        start_new_session=True,
    )
    try:
        prompt = Prompt(screen)
        prompt.expect(rb"> ")
        yield prompt
    finally:
        process.kill()
        process.wait()
        os.close(screen)
        os.close(device)
