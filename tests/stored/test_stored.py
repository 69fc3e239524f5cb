"""What the releases stored still opens, and their seeds deal the same hands."""

import csv
import json
import pickle
import shlex
import shutil
import subprocess
from fractions import Fraction
from pathlib import Path

import pytest
from history import HISTORY_FILE, LINES, UP, open_prompt

HERE = Path(__file__).resolve().parent
SEEDED_DEALS = json.loads((HERE / "seeded_deals.json").read_text())
PUZZLE_FILES = [
    *("deal.txt", "deal.jsonl", "deal_countdown.txt", "deal_fraction.txt", "deal_targets.jsonl"),
    *("solve.txt", "solve.jsonl", "solve_latex.txt", "solve_targets.txt"),
]


@pytest.fixture
def run(program):
    def call(*words, text=""):
        command = [program, *words]
        done = subprocess.run(command, input=text, cwd=HERE, capture_output=True, encoding="utf-8")
        assert done.returncode in (0, 1), done.stderr
        return done.stdout

    return call


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


def lines_of(name):
    return (HERE / "1.0.0" / name).read_text("utf-8").splitlines()


def puzzle_on(line):
    if line.startswith("{"):
        return json.loads(line)["cards"], json.loads(line)["target"]
    cards, _, target = line.partition(":")[0].partition(" -> ")
    return [int(card) for card in cards.split()], target or "24"


@pytest.mark.parametrize("flags", SEEDED_DEALS)
def test_a_seed_deals_the_same_hands(run, flags):
    assert run("deal", *shlex.split(flags)).splitlines() == SEEDED_DEALS[flags]


@pytest.mark.parametrize(
    ("flags", "checksum"),
    [
        ("--seed 1 --count 3000", "341549505 27377"),
        ("--seed 2 --count 1362 --unique", "1919365113 12432"),
        ("--seed 3 --count 300 -n 5 --threads 2", "1561204692 3460"),
    ],
)
def test_a_long_deal_is_the_same_to_its_end(run, flags, checksum):
    dealt = run("deal", *flags.split())
    assert subprocess.check_output(["cksum"], input=dealt, text=True).strip() == checksum


@pytest.mark.parametrize("name", PUZZLE_FILES)
def test_every_puzzle_is_read(run, name):
    solved = run("solve", "--from", f"1.0.0/{name}", "--first", "--json").splitlines()
    assert list(map(puzzle_on, solved)) == list(map(puzzle_on, lines_of(name)))


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("deal.txt", "--seed 1"),
        ("deal.jsonl", "--seed 2 --any"),
        ("solve.txt", "--seed 2 --any"),
        ("solve.jsonl", "--seed 2 --any"),
        ("deal_countdown.txt", "--seed 3 --rules countdown"),
        ("deal_targets.jsonl", "--seed 4 -n 3 --targets 10-99"),
        ("deal_fraction.txt", "--seed 5 --target=-1/3"),
    ],
)
def test_stored_puzzles_can_be_excluded(run, name, flags):
    def dealt(*more):
        return list(map(puzzle_on, run("deal", "--count", "3", *flags.split(), *more).splitlines()))

    stored = list(map(puzzle_on, lines_of(name)))
    assert dealt() == [each for at, each in enumerate(stored) if each not in stored[:at]][:3]
    assert not [each for each in dealt("--exclude", f"1.0.0/{name}") if each in stored]


@pytest.mark.parametrize(
    ("name", "flags", "answers"),
    [
        ("deal.jsonl", "--answer-field solution", 8),
        ("deal_targets.jsonl", "--answer-field solution", 4),
        ("solve.txt", "", 13),
        ("solve.jsonl", "", 13),
        ("solve_targets.txt", "", 4),
        ("solve_latex.txt", "", 6),
        ("solve_one_hand.txt", "--cards '2 3 4 6'", 10),
    ],
)
def test_every_solution_is_correct(run, name, flags, answers):
    results = objects(run("verify", f"1.0.0/{name}", "--json", *shlex.split(flags)))
    assert [result["verdict"] for result in results] == ["correct"] * answers


@pytest.mark.parametrize(
    ("name", "cards"), [("solve_steps.txt", "3 3 8 8"), ("solve_dealt_hand.txt", "1 2 5 12")]
)
def test_the_lines_under_a_heading_are_correct(run, name, cards):
    said = run("check", "-", "--cards", cards, text="\n".join(lines_of(name)[1:]))
    assert said.startswith("correct")


def keeps(old, new):
    """Fields are only ever added, and only a message may be worded anew."""
    if not isinstance(old, dict):
        return old == new
    return all(name in new and (name == "message" or keeps(old[name], new[name])) for name in old)


def test_results_and_summaries_keep_their_fields(run, tmp_path):
    summary = shutil.copy(HERE / "1.1.0" / "summary.json", tmp_path)
    old_summary = json.loads(Path(summary).read_text())
    same = ("verify", "1.1.0/outputs.jsonl", "--keep", "nums,target")
    totals = ("--summary", summary, "--group-by", "model", "--pass-at", "1,2", "--vote")
    old = objects((HERE / "1.1.0" / "results.jsonl").read_text("utf-8"))
    new = objects(run(*same, "--json", *totals))
    with (HERE / "1.1.0" / "results.csv").open(encoding="utf-8", newline="") as file:
        old += csv.DictReader(file)
    new += csv.DictReader(run(*same, "--csv").splitlines(keepends=True))
    assert [each for each in zip(old, new, strict=True) if not keeps(*each)] == []
    assert keeps(old_summary, json.loads(Path(summary).read_text()))


@pytest.mark.parametrize("name", ["results.jsonl", "results.csv"])
def test_results_can_be_verified_again(run, name):
    stored = objects((HERE / "1.1.0" / "results.jsonl").read_text("utf-8"))
    again = objects(run("verify", f"1.1.0/{name}", "--json"))
    assert [each["verdict"] for each in again] == [each["verdict"] for each in stored]


@pytest.mark.parametrize("protocol", [2, 5])
def test_pickled_results_load(protocol):
    make24 = pytest.importorskip("make24")
    results = pickle.loads((HERE / "1.0.0" / f"results_{protocol}.pickle").read_bytes())
    right, wrong, *_, cut, near, first, _, stopped = results
    assert (right.verdict, right.minimal, right.value) == ("correct", "8 / (3 - 8 / 3)", 24)
    assert (wrong.verdict, wrong.answer, wrong.value) == ("wrong_cards", "8÷3", Fraction(8, 3))
    assert (len(cut), cut.complete, near.closest.value) == (2, False, 4)
    assert first == make24.deal(1, 1)[0]
    assert stopped.closest == near.closest


@pytest.mark.parametrize("presses", range(1, len(LINES) + 1))
def test_history(presses, environment, tmp_path):
    (tmp_path / HISTORY_FILE).parent.mkdir(parents=True)
    shutil.copy(HERE / "1.0.0" / "history", tmp_path / HISTORY_FILE)
    with open_prompt(environment) as prompt:
        assert prompt.enter(UP * presses) == LINES[-presses]
        prompt.enter("1 + 1")
    # Saving new lines keeps the old ones.
    with open_prompt(environment) as prompt:
        added = 1 if presses == 1 else 2
        assert prompt.enter(UP * (added + len(LINES))) == LINES[0]
