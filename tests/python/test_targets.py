"""Tables of targets, and presets that bring their own cards and targets."""

import pytest

import make24


def test_four_fours_needs_no_cards():
    table = make24.solve(rules="four-fours")
    assert list(table) == list(range(1, 101))
    assert [target for target, found in table.items() if not found] == [73, 77, 87]
    for target, found in table.items():
        answer = found[0] if found else "no solution"
        assert make24.check(answer, "4 4 4 4", target, rules="four-fours").correct
    assert make24.solve(target=88, rules="four-fours", first=True) == ["44 + 44"]


def test_missing():
    assert make24.solve("2025", rules="year", missing=True) == [83, 89]
    assert make24.solve([1, 2, 3, 4], targets=range(27, 32), missing=True) == [29, 31]
    assert make24.solve([1, 2, 3, 4], targets="1-100", missing=True, first=True) == [29]
    for options in ({}, {"target": 5, "targets": "1-9"}):
        with pytest.raises(ValueError, match="missing.* needs .*targets"):
            make24.solve([1, 2], missing=True, **options)
    with pytest.raises(ValueError, match="give the cards"):
        make24.solve(rules="year")


def test_a_stopped_range_keeps_what_it_has_decided():
    # The negative targets need no search, and the next needs far more memory than this.
    cards = [
        10**6 * prime + prime**5 for prime in (101, 211, 307, 401, 503, 601, 701, 809, 907, 997)
    ]
    options = {"targets": range(-2, 8), "values": "nonnegative", "max_memory": "1M", "threads": 1}
    with pytest.raises(make24.UndecidedError, match="after 2 of 10 targets") as stopped:
        make24.solve(cards, missing=True, **options)
    assert stopped.value.targets == [-2, -1]
    with pytest.raises(make24.UndecidedError) as stopped:
        make24.solve(cards, **options)
    assert stopped.value.targets == {-2: [], -1: []}


def test_a_preset_gives_the_target():
    assert make24.solve("1234", rules="train") == make24.solve("1 2 3 4", 10, keep_order=True)
    assert make24.check("1 + 2 + 3 + 4", "1234", rules="train").correct
    assert make24.difficulty("1234", rules="train") > 0


def test_expressions_take_the_rules():
    assert make24.evaluate("4! / 2^3", allow="power,factorial") == 3
    assert make24.minimal("(2^3) * (4!)", allow="power,factorial") == "2 ^ 3 * 4!"
