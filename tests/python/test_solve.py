import json
import pickle
import subprocess
from fractions import Fraction

import pytest

import make24

HARD = (range(1, 11), 231051)  # has no solution, which takes seconds to prove


def printed(program, *arguments):
    output = subprocess.run([program, *arguments, "--json"], capture_output=True, check=False)
    return [json.loads(line) for line in output.stdout.splitlines()]


def test_solve():
    assert make24.solve([3, 3, 8, 8]) == ["8 / (3 - 8 / 3)"]
    assert make24.solve("1 1 1 1") == []
    assert make24.solve([1, 3], "1/3") == ["1 / 3"]
    assert len(make24.solve([1, 2, 3, 4], distinct="trees")) == 242
    assert len(make24.solve([1, 2, 3, 4], distinct="trees", keep_order=True)) == 7


def test_a_cut_list_says_so():
    every, cut = make24.solve([1, 2, 3, 4]), make24.solve([1, 2, 3, 4], limit=2)
    assert (len(every), every.complete) == (4, True)
    assert (cut, cut.complete) == (every[:2], False)
    assert pickle.loads(pickle.dumps(cut)).to_dict() == cut.to_dict()


def test_closest():
    found = pickle.loads(pickle.dumps(make24.solve([1, 1, 1, 1], closest=True)))
    assert found == []
    assert (found.closest.value, found.closest.distance, found.closest.proven) == (4, 20, True)
    assert make24.evaluate(found.closest.expression) == 4


@pytest.mark.parametrize(
    ("limit", "why"), [({"timeout": 0.01}, "time"), ({"max_memory": 100_000}, "memory")]
)
def test_undecided_is_never_an_empty_list(limit, why):
    with pytest.raises(make24.UndecidedError, match=why) as caught:
        make24.solve(*HARD, **limit)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_evaluate_and_minimal():
    assert make24.evaluate("8/3") == Fraction(8, 3)
    assert make24.evaluate("0.1 - 0.3") == Fraction(-1, 5)
    assert make24.minimal("(1+2)+3") == "1 + 2 + 3"
    assert make24.minimal("1+(2-3)", keep_tree=True) == "1 + (2 - 3)"
    assert make24.minimal("1/0", style="rpn") == "1 0 /"
    with pytest.raises(ValueError, match="zero"):
        make24.evaluate("1/0")
    with pytest.raises(ValueError, match="column"):
        make24.minimal("(1+2")


def test_a_seed_deals_what_the_program_deals(program):
    puzzles = make24.deal(5, seed=1, size=3, deck=range(1, 21), targets=range(10, 31))
    flags = ["--count=5", "--seed=1", "--size=3", "--deck=1-20", "--targets=10-30"]
    assert [puzzle.to_dict() for puzzle in puzzles] == printed(program, "deal", *flags)
    assert all(make24.check(p.solution, p.cards, p.target) for p in puzzles)
    assert pickle.loads(pickle.dumps(puzzles)) == puzzles
    assert type(dict(puzzles[0])["target"]) is Fraction
    assert make24.deal(20) != make24.deal(20)


def test_deal_chooses():
    (puzzle,) = make24.deal(unsolvable=True)
    assert (puzzle.solvable, puzzle.solution) == (False, "no solution")
    assert make24.solve(puzzle.cards) == []
    # Two cards of 1 to 13 make 24 as 2*12, 3*8, 4*6, 11+13 and 12+12.
    exclude = ["2 12", [8, 3], {"nums": [4, 6], "target": 24}]
    rest = make24.deal(2, size=2, unique=True, exclude=exclude)
    assert sorted(sorted(puzzle.cards) for puzzle in rest) == [[11, 13], [12, 12]]
    with pytest.raises(ValueError, match="puzzle"):
        make24.deal(size=2, exclude=[*exclude, *rest])
    with pytest.raises(ValueError, match="together"):
        make24.deal(unsolvable=True, any=True)


def test_a_stopped_deal_is_never_a_short_list():
    with pytest.raises(make24.UndecidedError, match="of 10,000,000 puzzles"):
        make24.deal(10**7, timeout=0.01, deck="1-100")


def test_difficulty_is_that_of_a_dealt_puzzle():
    for puzzle in make24.deal(5, seed=1):
        assert make24.difficulty(puzzle.cards) == puzzle.difficulty
    assert make24.difficulty([1, 1, 1, 1]) is None


def test_a_memory_limit_may_have_a_unit():
    assert make24.solve([4, 6], max_memory="500M") == ["6 * 4"]


@pytest.mark.parametrize("function", [make24.check, make24.trace])
def test_an_error_is_in_the_language_of_the_call(function):
    with pytest.raises(ValueError, match="手牌是空的"):
        function("4*6", [], lang="zh")
