"""Intervals and tests agree with SciPy's, and intervals cover as often as they claim."""

from collections.abc import Callable, Sequence
from itertools import combinations
from math import comb
from typing import Any

import pytest

stats = pytest.importorskip("scipy.stats")
np = pytest.importorskip("numpy")

Summary = Callable[..., Any]


def rows_of(counts: Sequence[int], correct: Sequence[int], model: str = "") -> list[object]:
    return [
        {
            "cards": [n, 1],
            "target": n + 1,
            "model": model,
            "answer": [f"{n} + 1"] * int(right) + [f"{n} * 1"] * int(count - right),
        }
        for n, (count, right) in enumerate(zip(counts, correct))
    ]


def score_interval(share: float, trials: float) -> Any:
    """Wilson's interval by its definition: the shares that a score test does not reject."""
    pull = stats.norm.ppf(0.975) ** 2 / trials
    return pytest.approx(sorted(np.roots([1 + pull, -2 * share - pull, share**2])), rel=1e-5)


@pytest.mark.parametrize(("right", "count"), [(0, 1), (0, 20), (1, 29), (15, 148), (50, 50)])
def test_single_samples(summary: Summary, right: int, count: int) -> None:
    totals = summary(rows_of([1] * count, [n < right for n in range(count)]), "--vote")
    expected = pytest.approx(stats.binomtest(right, count).proportion_ci(method="wilson"), rel=1e-5)
    assert totals["interval"] == expected
    assert totals["vote"]["interval"] == expected


@pytest.mark.parametrize("puzzles", [12, 200])
def test_several_samples(summary: Summary, puzzles: int) -> None:
    random = np.random.default_rng(puzzles)
    counts = random.integers(8, 20, puzzles)
    correct = random.binomial(counts, random.beta(1, 2, puzzles))
    totals = summary(rows_of(counts, correct), "--pass-at", "2")

    def expected(share: float, error: float, trials: float) -> Any:
        few = (stats.t.ppf(0.975, trials - 1) / stats.t.ppf(0.975, puzzles - 1)) ** 2
        return score_interval(share, share * (1 - share) / error**2 * trials / (trials - 1) * few)

    share = correct.sum() / counts.sum()
    error = stats.sem(correct - share * counts) / counts.mean()
    assert totals["interval"] == expected(share, error, counts.sum())
    chances = [1 - comb(n - c, 2) / comb(n, 2) for n, c in zip(counts, correct)]
    assert totals["pass_at_interval"]["2"] == expected(
        np.mean(chances), stats.sem(chances), counts.sum() / 2
    )


def test_intervals_cover_the_true_share(summary: Summary) -> None:
    random = np.random.default_rng(24)
    rows = []
    for run in range(400):
        rows += rows_of([6] * 25, random.binomial(6, random.beta(0.3, 0.7, 25)), str(run))
    groups = summary(rows, "--group-by", "model")["groups"].values()
    covered = [group["interval"][0] < 0.3 < group["interval"][1] for group in groups]
    assert 0.93 < np.mean(covered) < 0.985


@pytest.mark.parametrize("samples", [1, 5])
def test_comparisons(summary: Summary, samples: int) -> None:
    random = np.random.default_rng(samples)
    ease = random.beta(2, 2, 60)
    correct = {name: random.binomial(samples, ease**n) for n, name in enumerate("abc", 1)}
    rows = [row for name in correct for row in rows_of([samples] * 60, correct[name], name)]
    found = summary(rows, "--compare", "model")["comparisons"]
    assert [(pair["first"], pair["second"]) for pair in found] == list(combinations("abc", 2))
    for pair in found:
        first, second = correct[pair["first"]] / samples, correct[pair["second"]] / samples
        paired = stats.ttest_rel(first, second)
        signs = stats.binomtest(int(sum(first > second)), int(sum(first != second)))
        assert pair["difference"] == pytest.approx(np.mean(first - second))
        if samples > 1:
            assert pair["interval"] == pytest.approx(paired.confidence_interval(), rel=1e-5)
        assert pair["p"] == pytest.approx((signs if samples == 1 else paired).pvalue, rel=1e-5)
    found.sort(key=lambda pair: pair["p"])
    holm = np.maximum.accumulate([pair["p"] for pair in found] * np.array([3, 2, 1])).clip(max=1)
    assert [pair["p_holm"] for pair in found] == pytest.approx(holm, rel=1e-5)


def test_the_interval_of_the_sign_test_covers_the_true_difference(summary: Summary) -> None:
    puzzles = 16
    rows = []
    for n in range(puzzles + 1):
        rows += rows_of([1] * puzzles, [at < n for at in range(puzzles)], f"first {n}")
    for n in range(puzzles + 1):
        rows += rows_of([1] * puzzles, [at >= puzzles - n for at in range(puzzles)], f"last {n}")
    pairs = summary(rows, "--compare", "model")["comparisons"]
    intervals = {(pair["wins"], pair["losses"]): pair["interval"] for pair in pairs}
    assert len(intervals) == comb(puzzles + 2, 2)
    outcomes = [(wins, losses, puzzles - wins - losses) for wins, losses in intervals]
    low, high = np.array(list(intervals.values())).T
    for win, loss in combinations(np.arange(0.01, 0.99, 0.04), 2):
        if win + loss < 0.99:
            chances = stats.multinomial.pmf(outcomes, puzzles, [win, loss, 1 - win - loss])
            assert chances[(low <= win - loss) & (win - loss <= high)].sum() > 0.95
