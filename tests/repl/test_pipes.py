"""The prompt and the game as another program drives them."""

import json
import random
import subprocess

import pytest

LIMIT = 16 << 20
RULES = [
    [],
    ["--rules", "countdown"],
    ["--keep-order"],
    ["--keep-order", "--use", "some", "-n", "5", "--deck", "2-5"],
    ["--use", "some", "-n", "5"],
    ["--values", "whole", "--ops", "+*/"],
    ["-t", "-7/2", "--deck", "0-9"],
    ["-n", "12"],
]


class Driver:
    """Waits for each reply before it sends the next line, so an unflushed reply would hang it."""

    def __init__(self, process):
        self.process = process

    def read(self):
        return json.loads(self.process.stdout.readline())

    def ask(self, line):
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()
        return self.read()


@pytest.fixture
def drive(program, environment):
    processes = []

    def start(*arguments):
        command = ["timeout", "120", program, *arguments, "--json"]
        pipe = subprocess.PIPE
        processes.append(subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment))
        return Driver(processes[-1])

    yield start
    for process in processes:
        process.communicate()
        assert process.returncode == 0


@pytest.fixture
def run(program, environment):
    def output(*arguments, data=b""):
        command = [program, *arguments]
        return subprocess.run(command, input=data, capture_output=True, env=environment).stdout

    return output


@pytest.mark.parametrize("answer", ["(8)/(3-(8/3))", "4*6", "8/(3-3)+8", "8^3", "(3", "none"])
def test_a_judged_line_has_the_fields_of_check(drive, run, answer):
    checked = json.loads(run("check", answer, "--cards", "3 3 8 8", "--json"))
    checked["message"] = checked["message"].replace("--", "")  # a rule is a command here
    assert checked.items() <= drive("--cards", "3 3 8 8").ask(answer).items()


@pytest.mark.parametrize("rules", RULES, ids=" ".join)
def test_following_the_hints_wins(drive, rules):
    prompt = drive("--seed", "7", *rules)
    for _ in range(5):
        assert prompt.ask("deal")["kind"] == "hand"
        reply = {"kind": "step"}
        while reply["kind"] == "step":
            hints = (prompt.ask("hint") for _ in range(3))
            reply = prompt.ask(next(hint["play"] for hint in hints if hint["play"]))
            assert reply["verdict"] in (None, "correct"), reply
        assert reply["correct"]


def test_a_program_gets_the_four_hints_of_a_terminal(drive):
    prompt = drive("--cards", "3 3 8 8", "--style", "latex")
    hints = [prompt.ask("hint") for _ in range(5)]
    assert [hint["stage"] for hint in hints] == [1, 1, 2, 3, 3]
    assert [hint["play"] for hint in hints[:4]] == [None, None, "8 / 3 = 8/3", "8 / (3 - 8 / 3)"]


@pytest.mark.parametrize("distinct", ["algebraic", "essential", "trees"])
@pytest.mark.parametrize("rules", [[], ["--use", "some"]], ids=" ".join)
def test_the_count_runs_down_to_nothing(drive, distinct, rules):
    prompt = drive("--cards", "2 4 8 10", "--distinct", distinct, *rules)
    solutions = prompt.ask("solve 10000")["solutions"]
    assert len(solutions) > 5
    for found, solution in enumerate(solutions, 1):
        reply = prompt.ask(solution)
        assert (reply["new"], reply["found"]) == (True, found)
        assert (reply["remaining"], reply["complete"]) == (len(solutions) - found, True)
    assert prompt.ask(solutions[0])["same_as"] == solutions[0]


def test_a_hand_too_large_to_count_gives_a_lower_bound(drive):
    cards = range(1, 21)
    prompt = drive("--cards", " ".join(map(str, cards)), "-t", str(sum(cards)))
    reply = prompt.ask("+".join(map(str, cards)))
    assert (reply["correct"], reply["complete"]) == (True, False)


def test_a_search_that_runs_out_of_time_is_undecided(drive):
    prompt = drive("--cards", "1 2 3 4 5 6 7 8 9 10 11 12 -> 987654321", "--timeout", "0.05")
    assert prompt.ask("solve")["solvable"] is None
    assert prompt.ask("hint")["solvable"] is None
    assert prompt.ask("no solution")["verdict"] == "undecided"


def test_noise_gets_one_safe_reply_for_each_line(run):
    pick = random.Random(24)
    words = "3 8 1/3 + - * / ( ) = -> : , A K undo hint rules target cards steps tree use"
    lines = [pick.randbytes(pick.randrange(40)).replace(b"\n", b"") for _ in range(500)]
    lines += [
        " ".join(pick.choices(words.split(), k=pick.randrange(5))).encode() for _ in range(3000)
    ]
    data = b"\n".join(lines) + b"\n"
    replies = run("--seed", "1", "--json", data=data).splitlines()
    assert len([json.loads(reply) for reply in replies]) == len(lines)
    text = run("--seed", "1", data=data).decode().split("\n")[:-1]
    assert sum(not line.startswith(" ") for line in text) == len(lines)
    assert not any(character < " " for line in text for character in line)


def test_a_line_past_the_limit_is_refused_before_it_ends(drive):
    prompt = drive("--cards", "4 6")
    prompt.process.stdin.write(b"4*6" + b" " * LIMIT)
    prompt.process.stdin.flush()
    assert prompt.read()["verdict"] == "too_large"
    assert prompt.ask("the rest of it\n6*4")["answer"] == "6*4"


def test_a_round_ends_on_time_on_a_silent_pipe(drive):
    game = drive("play", "--rounds", "1", "--seconds", "0.1")
    assert game.read()["kind"] == "round"
    result = game.read()
    assert (result["cause"], result["winners"]) == ("timeout", [])
    assert game.read()["final"]


def test_a_true_call_of_no_solution_wins(drive, run):
    game = drive("play", "--any", "--rounds", "20", "--seed", "1", "--players", "A,B")
    points = {"A": 0, "B": 0}
    for _ in range(20):
        solved = json.loads(run("solve", *map(str, game.read()["cards"]), "--json"))
        winner = "B" if solved["solvable"] else "A"
        assert game.ask("A: no solution")["correct"] == (winner == "A")
        if winner == "B":
            assert game.ask(f"A: {solved['solutions'][0]}")["kind"] == "error"
            assert game.ask(f"B: {solved['solutions'][0]}")["correct"]
        assert [award["player"] for award in game.read()["winners"]] == [winner]
        points[winner] += 1
    assert min(points.values()) > 0
    assert {score["player"]: score["points"] for score in game.read()["scores"]} == points


# The tiles are 1 2 5 10 50 100, and the target is 500.
@pytest.mark.parametrize(
    ("lines", "points"),
    [
        (["A: 50*10+5", "B: 100*5"], {"B": 10}),
        (["A: 50*10+5", "B: 50*10+5+1"], {"A": 7}),
        (["A: 50*10+5+1"], {"A": 5}),
        (["A: 100*5+10"], {"A": 5}),
        (["A: 100*5+10+1"], {}),
        (["A: 100*5+2", "B: 100*5-2"], {"A": 7, "B": 7}),
        (["A: 100*5+1", "A: 100*5+10", "B: 100*5+2"], {"A": 7}),
        (["A: 100*5+1/2", "B: 100*5+3"], {}),
        (["50+1=51", "51*10", "B"], {"B": 5}),
    ],
)
def test_countdown_scores_the_nearest_value(run, lines, points):
    tiles = ["--deck", "1,2,5,10,50,100", "--copies", "1", "-t", "500"]
    arguments = ["play", "--rules", "countdown", *tiles, "--rounds", "1", "--players", "A,B"]
    events = run(*arguments, "--json", data="\n".join([*lines, "skip"]).encode()).splitlines()
    winners = json.loads(events[-2])["winners"]
    assert {award["player"]: award["points"] for award in winners} == points
