"""The prompt and the game in a real pseudo-terminal. Tests wait for output, never for a time."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path
from unicodedata import east_asian_width

import pytest

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 60
UP, LEFT, HOME, DELETE = "\x1b[A", "\x1b[D", "\x01", "\x1b[3~"
CTRL_C, CTRL_D = "\x03", "\x04"
COLOUR = re.compile(r"\x1b\[\d+m")


def take_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


class Terminal:
    def __init__(self, command, environment, columns, stdin):
        self.screen, self.device = pty.openpty()
        fcntl.ioctl(self.device, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
        self.process = subprocess.Popen(
            command,
            stdin=stdin or self.device,
            stdout=self.device,
            stderr=self.device,
            env=environment,
            start_new_session=True,
            preexec_fn=None if stdin else take_terminal,
        )
        self.raw = b""
        self.seen = 0

    def expect(self, wanted):
        """Returns what was printed since the last call, up to the end of `wanted`."""
        give_up = time.monotonic() + PATIENCE
        while True:
            text = COLOUR.sub("", self.raw.decode(errors="ignore")).replace("\r", "")[self.seen :]
            if wanted in text:
                end = text.index(wanted) + len(wanted)
                self.seen += end
                return text[:end]
            assert time.monotonic() < give_up, f"no {wanted!r} in {text!r}"
            if select.select([self.screen], [], [], 1)[0]:
                self.raw += os.read(self.screen, 65536)

    def press(self, keys):
        os.write(self.screen, keys if isinstance(keys, bytes) else keys.encode())

    def enter(self, keys):
        """Returns the reply, up to the next prompt."""
        self.press(keys)
        self.press("\r")
        return self.expect("\n\n") + self.expect("> ")

    def is_cooked(self):
        wanted = termios.ECHO | termios.ICANON
        return termios.tcgetattr(self.device)[3] & wanted == wanted

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.screen)
        os.close(self.device)


@pytest.fixture
def start(program, environment):
    terminals = []

    def run(*arguments, columns=80, stdin=None, **variables):
        variables = environment | {"TERM": "xterm"} | variables
        terminals.append(Terminal([program, *arguments], variables, columns, stdin))
        return terminals[-1]

    yield run
    for terminal in terminals:
        terminal.close()


@pytest.fixture
def prompt(start):
    def run(cards="3 3 8 8", *arguments, **options):
        terminal = start("--cards", cards, *arguments, **options)
        terminal.expect("]> ")
        return terminal

    return run


def test_opens_with_cards_and_leaves_on_ctrl_d(start):
    terminal = start()
    banner = terminal.expect("]> ")
    assert banner.count("╭─────╮") == 4
    assert "→ 24" in banner
    assert "hint" in banner
    terminal.press(CTRL_D)
    assert terminal.process.wait(PATIENCE) == 0
    assert terminal.is_cooked()


def test_a_person_gets_four_hints(prompt):
    terminal = prompt()
    for words in ["need a fraction\n", "keep the 8", "start with", "an answer is"]:
        assert words in terminal.enter("hint")


def test_a_first_step_needs_no_equals_sign(prompt, start):
    assert prompt("4 9 10 13").enter("10-4").endswith("[6 9 13]> ")
    assert "every card must be used" in prompt().enter("8*3")
    game = start("play", "--deck", "6")
    game.expect("]> ")
    assert game.enter("6+6").endswith("[12 6 6]> ")


def test_editing_keys(prompt):
    reply = prompt().enter(f"9(3-8/){LEFT}3{HOME}{DELETE}8/")
    assert "8 / (3 - 8 / 3) = 24\n  ✓ correct" in reply


@pytest.mark.parametrize("key", ["[5~", "[6~", "[2~", "[15;2~", "[1;2A", "OP", "[[A", "[200~"])
def test_a_key_with_no_meaning_types_nothing(prompt, key):
    assert "\n  38 * 3 * 8 * 8 = 7296\n" in prompt().enter(f"3\x1b{key}8\x1b{key}\x1b{key}*3*8*8")


def test_a_key_that_editrc_binds_keeps_its_meaning(prompt, tmp_path):
    (tmp_path / "editrc").write_text('bind "\\e[5~" ed-move-to-beg\n')
    assert "8 + 3 = 11" in prompt(EDITRC=str(tmp_path / "editrc")).enter("+3\x1b[5~8")


def test_completion(prompt):
    terminal = prompt()
    terminal.press("h\t")
    terminal.expect("hint, help")
    assert "need a fraction" in terminal.enter("i\t")
    assert "values: whole" in terminal.enter(":ru\tva\tw\t")


def test_history_outlasts_the_session(prompt, tmp_path):
    state = tmp_path / "state"
    prompt(XDG_STATE_HOME=str(state)).enter("8 × 3")
    assert (state / "make24" / "history").is_file()
    assert "8 * 3 = 24" in prompt(XDG_STATE_HOME=str(state)).enter(UP)


def test_two_open_prompts_keep_each_others_history(prompt, tmp_path):
    one, other = (prompt(XDG_STATE_HOME=str(tmp_path)) for _ in range(2))
    for terminal, line in [(one, "1+1"), (other, "8+8"), (one, "3+3")]:
        terminal.enter(line)
    assert (tmp_path / "make24" / "history").read_text() == "_HiStOrY_V2_\n1+1\n8+8\n3+3\n"
    assert "8+8" in other.enter(UP)


def test_a_file_that_is_no_history_is_set_aside(prompt, tmp_path):
    history = tmp_path / "make24" / "history"
    history.parent.mkdir()
    for text in ("first\n", "second\n"):
        history.write_text(text)
        prompt(XDG_STATE_HOME=str(tmp_path)).enter("1+1")
    assert {file.name: file.read_text() for file in history.parent.iterdir()} == {
        "history": "_HiStOrY_V2_\n1+1\n",
        "history.damaged": "first\n",
        "history.damaged.damaged": "second\n",
    }


def test_history_that_cannot_be_saved_is_no_error(prompt, tmp_path):
    (tmp_path / "file").touch()
    terminal = prompt(XDG_STATE_HOME=str(tmp_path / "file"))
    assert terminal.enter("8+8+8") == terminal.enter("8+8+8")
    assert "8 + 8 + 8 = 24" in terminal.enter(UP)


def test_ctrl_c_clears_the_line(prompt):
    terminal = prompt()
    terminal.press("123")
    terminal.expect("123")
    terminal.press(CTRL_C)
    terminal.expect("\x1b[K")
    assert "\n  8 * 3 = 24" in terminal.enter("8*3")
    terminal.press(CTRL_C)
    terminal.expect("Ctrl-D leaves")


def test_ctrl_c_stops_a_search(prompt):
    terminal = prompt("1 2 3 4 5 6 7 8 9 10 11 12", "-t", "987654321", "--timeout", "600")
    terminal.press("solve\r")
    terminal.expect(" s")  # the progress line, which ends with the seconds so far
    terminal.press(CTRL_C)
    terminal.expect("undecided: interrupted")
    terminal.expect("]> ")
    assert "1 + 2 = 3" in terminal.enter("1+2")


def test_terminal_is_restored_when_the_program_is_killed(prompt):
    terminal = prompt()
    assert not terminal.is_cooked()
    terminal.process.terminate()
    assert terminal.process.wait(PATIENCE) == -signal.SIGTERM
    assert terminal.is_cooked()


@pytest.mark.parametrize("locale", ["C", "C.UTF-8", "xx_XX.UTF-8"])
@pytest.mark.parametrize("typed", ["3×8", "（３）＊８"])
def test_wide_input_is_never_garbled(prompt, locale, typed):
    assert "3 * 8 = 24" in prompt("3 8", LANG=locale).enter(typed)


def test_a_byte_that_is_no_character_is_not_dropped(prompt):
    assert "syntax error" in prompt("38", "-t", "38", LANG="C").enter("3×8".encode("latin-1"))


def test_ascii_locale_and_no_color(prompt):
    terminal = prompt("3 3 8 8", "--style", "unicode", LANG="C", NO_COLOR="1")
    for line in ["8/3=8/3", "8*3", "8/(3-8/3)", "tree", "solve"]:
        terminal.enter(line)
    assert terminal.raw.isascii()
    assert not COLOUR.search(terminal.raw.decode())


def test_everything_fits_forty_columns(start):
    terminal = start("--rules", "countdown", "--seed", "1", columns=40)
    text = terminal.expect("]> ")
    for line in ["help", "rules", "hint", "A 5 10 J Q K", "K/5+Q", "K-Q=1", "hnit"]:
        text += terminal.enter(line)
    assert max(map(len, text.splitlines())) <= 40


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_chinese_fits_forty_columns(prompt, locale):
    terminal = prompt("3 3 8 8", "--lang", "zh", columns=40, LANG=locale)
    replies = [terminal.enter(line) for line in ["帮助", "rules", "提示", "hint", "3388", "hnit"]]
    assert "这道题要用到分数" in replies[2]
    for line in "".join(replies).splitlines():
        assert sum(2 if east_asian_width(c) in "WF" else 1 for c in line) <= 40
        assert "\\u" not in line
        assert not line.strip().startswith(tuple("，。；：、）？"))


def test_piped_input_gets_plain_text_even_on_a_terminal(start):
    terminal = start("--cards", "4 6", stdin=subprocess.PIPE)
    terminal.process.communicate(b"4*6\n", PATIENCE)
    terminal.expect("\n")
    assert terminal.raw == b"correct: 4 * 6 = 24; a new solution; there is no other\r\n"


def test_rounds_end_on_time_while_nobody_types(start):
    terminal = start("play", "--rounds", "2", "--seconds", "0.5", "--deck", "6")
    terminal.press("6+6+6+6")  # with no Enter, so it must not count, in this round or the next
    for _ in range(2):
        terminal.expect("time is up; no points\n  a solution: 6 ")
    terminal.expect("game over after 2 rounds")
    assert terminal.process.wait(PATIENCE) == 0
    assert terminal.is_cooked()


def test_the_clock_runs_down_in_the_prompt(start):
    terminal = start("play", "--seconds", "540.5", "--deck", "6")
    terminal.expect("[6 6 6 6]> ")
    terminal.expect("8:5")
    assert "✓ correct" in terminal.enter("6+6+6+6")


def test_the_picture_is_up_to_date(program, tmp_path):
    drawn = tmp_path / "session.svg"
    command = [sys.executable, ROOT / "scripts" / "picture", drawn]
    subprocess.run(command, env={"MAKE24": str(program)}, check=True, timeout=PATIENCE)
    assert drawn.read_bytes() == (ROOT / "docs" / "session.svg").read_bytes(), "run scripts/picture"
