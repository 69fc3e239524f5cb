"""Several players at one keyboard, a pause, and a game with no clock."""

import json
import subprocess
import time

import pytest
from test_terminal import PATIENCE, start  # noqa: F401

SIXES = ["--deck", "6", "--rounds", "1", "--players", "Ann,Bo"]
COUNTDOWN = ["--rules", "countdown", "--deck", "1,2,5,10,50,100", "--copies", "1", "-t", "500"]


@pytest.fixture
def play(program, environment):
    """The events after the first round's start."""

    def events(arguments, *lines):
        done = subprocess.run(
            [program, "play", *arguments, "--json"],
            input="".join(f"{line}\n" for line in lines),
            capture_output=True,
            text=True,
            env=environment,
            check=True,
        )
        return [json.loads(line) for line in done.stdout.splitlines()]

    return events


def points(events):
    return {score["player"]: score["points"] for score in events[-1]["scores"]}


def test_each_player_has_a_table(play):
    lines = ["Ann: 6+6=12", "Bo: 6*6=36", "Ann: 12+6", "Bo: undo", "Bo: 18+6", "Ann: 18+6"]
    events = play(SIXES, *lines)
    assert [(event.get("player"), event.get("table")) for event in events[1:5]] == [
        ("Ann", ["12", "6", "6"]),
        ("Bo", ["36", "6", "6"]),
        ("Ann", ["18", "6"]),
        (None, None),
    ]
    assert events[5]["verdict"] == "wrong_cards"
    assert points(events) == {"Ann": 1, "Bo": 0}


@pytest.mark.parametrize(
    "lines",
    [
        ["Bo: 6+6=12", "12+6", "18+6", "Bo"],
        ["6+6=12", "Bo: 12+6", "Bo: 18+6"],
        ["6*6=36", "Bo: 6+6=12", "Bo: 6+6", "Bo: 12+12"],
    ],
)
def test_steps_need_not_all_have_a_name(play, lines):
    assert points(play(SIXES, *lines)) == {"Ann": 0, "Bo": 1}


@pytest.mark.parametrize(
    ("lines", "scored"),
    [
        (["A: 100*5", "B: 50*10"], {"A": 10, "B": 10}),
        (["A: 100*5", "B: 50*10+1", "skip"], {"A": 10, "B": 0}),
        (["A: 100*5", "quit"], {"A": 10, "B": 0}),
        (["A: 100*5"], {"A": 10, "B": 0}),
    ],
)
def test_every_exact_answer_scores_in_countdown(play, lines, scored):
    events = play([*COUNTDOWN, "--rounds", "1", "--players", "A,B"], *lines)
    assert [event["cause"] for event in events if event["kind"] == "result"] == ["solved"]
    assert points(events) == scored


@pytest.mark.parametrize(
    ("pause", "resume"), [("pause", "resume"), ("暂停", "继续"), (":pause", "")]
)
def test_no_answer_is_taken_in_a_pause(play, pause, resume):
    events = play(SIXES, pause, "Ann: 6+6+6+6", resume, "Bo: 6+6+6+6")
    assert [event["kind"] for event in events[1:5]] == ["note", "error", "hand", "answer"]
    assert points(events) == {"Ann": 0, "Bo": 1}


def test_a_pause_outlasts_the_clock(start):  # noqa: F811
    terminal = start("play", *SIXES, "--seconds", "2")
    terminal.expect("]> ")
    assert terminal.enter("pause").endswith("paused> ")
    time.sleep(2.1)
    terminal.press("\rAnn: 6+6+6+6\r")
    assert "1 point to Ann" in terminal.expect("game over")
    assert terminal.process.wait(PATIENCE) == 0


def test_an_untimed_game_has_no_clock(play, start):  # noqa: F811
    assert play([*SIXES, "--untimed"])[0]["seconds"] is None
    terminal = start("play", *SIXES, "--untimed")
    terminal.expect("]> ")
    assert terminal.enter("Bo 6+6").endswith("Bo [12 6 6]> ")
    assert ":" not in terminal.enter("cards").splitlines()[-1]


def test_a_worksheet_gives_its_hands(play):
    events = play(["--worksheet", "A0001-C5GF", "--rounds", "2"], "12+12+13-13", "skip")
    hands = [event["cards"] for event in events if event["kind"] == "round"]
    assert hands == [[12, 12, 13, 13], [2, 3, 7, 12]]
    assert events[-2]["solution"]
    assert points(events) == {"you": 1}


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--untimed", "--seconds", "5"], "--untimed"),
        (["--worksheet", "A7F2Q-C9D4", "--deck", "1-9"], "--deck"),
        (["--worksheet", "nonsense"], "code"),
    ],
)
def test_bad_usage(play, arguments, reason):
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        play(arguments)
    assert refusal.value.returncode == 2
    assert reason in refusal.value.stderr
