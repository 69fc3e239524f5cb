import hashlib
import itertools
import json
import sys
from collections import Counter

import pytest

import make24
from make24 import rewards

SMALL = {"size": "2-3", "deck": "1-9", "targets": "1-20", "seed": 1}
KEYS = {
    "hand": lambda row: tuple(sorted(row["cards"])),
    "target": lambda row: row["target"],
    "puzzle": lambda row: (*sorted(row["cards"]), row["target"]),
}


def answer_to(row):
    return f"<answer>{row['solution']}</answer>"


@pytest.mark.parametrize("by", KEYS)
def test_splits_are_whole_even_and_disjoint(by):
    counts = {"train": 151, "valid": 20, "test": 30}
    sets = make24.dataset(counts, hold_out=by, rate=False, **SMALL)
    assert {name: len(rows) for name, rows in sets.items()} == counts
    for rows in sets.values():
        sizes = Counter(len(row["cards"]) for row in rows)
        assert abs(sizes[2] - sizes[3]) <= 1
        assert len(set(map(KEYS["puzzle"], rows))) == len(rows)
    for one, other in itertools.combinations(sets.values(), 2):
        assert not set(map(KEYS[by], one)) & set(map(KEYS[by], other))
        assert make24.overlap(one, other, by=by) == []


def test_a_seed_gives_the_same_rows_everywhere():
    one, many = (make24.dataset({"train": 80, "test": 20}, threads=n, **SMALL) for n in (1, 3))
    assert one == many
    assert hashlib.sha256(json.dumps(one).encode()).hexdigest()[:16] == "8f9af9b7fa70f8bb"
    assert make24.dataset({"train": 80, "test": 20}, **{**SMALL, "seed": 2}) != one


def test_cards_and_sizes_are_shuffled_unless_the_order_is_a_rule():
    rows = make24.dataset({"all": 100}, rate=False, **SMALL)["all"]
    assert 20 < sum(row["cards"] == sorted(row["cards"]) for row in rows) < 60
    assert {len(row["cards"]) for row in rows[:20]} == {2, 3}
    for row in make24.dataset({"all": 20}, rules="train", seed=1, rate=False)["all"]:
        assert make24.check(row["solution"], row["cards"], row["target"], rules="train").correct


def test_cards_that_keep_their_order_come_in_every_order():
    flags = {"size": 2, "deck": "1-4", "target": 2, "keep_order": True}
    rows = make24.dataset({"all": 5}, **flags)["all"]
    assert sorted(row["cards"] for row in rows) == [[1, 1], [1, 2], [2, 1], [3, 1], [4, 2]]


def test_a_size_with_no_such_puzzle_leaves_its_rows_to_the_others():
    def sizes(**flags):
        rows = make24.dataset({"all": 4}, seed=1, rate=False, **flags)["all"]
        return sorted(len(row["cards"]) for row in rows)

    assert sizes(size="1-3") == [2, 2, 3, 3]
    assert sizes(size="2-4", deck="3-9", target=11, ops="+") == [2, 2, 3, 3]


def test_a_row_has_the_level_that_verify_gives_it():
    rows = make24.dataset({"all": 60}, any=True, **SMALL)["all"]
    game = {name: SMALL[name] for name in ("size", "deck", "targets")}
    summary = make24.verify(rows, answer_field="solution", group_by="@level,level", **game).summary
    assert summary["correct"] == 60
    assert len(summary["groups"]) == len({row["level"] for row in rows}) == 4
    hard = make24.dataset({"all": 2}, level="hard", **SMALL)["all"]
    easier = [row["difficulty"] for row in rows if row["level"] in ("easy", "medium")]
    assert {row["level"] for row in hard} == {"hard"}
    assert min(row["difficulty"] for row in hard) > max(easier)


def test_exclude_holds_out_as_much_as_a_split_does():
    test = make24.dataset({"test": 30}, rate=False, **SMALL)["test"]
    train = make24.dataset({"train": 100}, exclude=test, rate=False, **SMALL)["train"]
    assert make24.overlap(train, test, by="hand") == []


@pytest.mark.parametrize(
    ("splits", "flags", "words"),
    [
        ({"train": 20000, "test": 1000}, {}, "need 21,000 different puzzles, and only 1,362 of"),
        ({"a": 500}, {"unsolvable": True}, "only 458 of"),
        ({"a": 400}, SMALL, "need 200 different puzzles of 2 cards, and only 116 of"),
        ({"a": 50}, {"size": 2, "target": 4, "keep_order": True}, "only 16 of this"),
        ({"a": 999}, {"size": 2, "target": 4, "keep_order": True}, "only 16 of this"),
        (
            {"a": 2, "b": 1},
            {"size": 2, "deck": "2", "targets": "0-4"},
            "3 puzzles exist, but only 2",
        ),
        ({"a": 1, "b": 1}, {"hold_out": "target"}, "needs a range"),
        ({"../a": 1}, {}, "is not a split"),
        ({"a": 0}, {}, "is not a split"),
        ({}, {}, "name each split"),
        ({"a": 1}, {"count": 5}, "count"),
        ({"a": 1}, {"template": "thinking"}, "answer, think or base"),
        ({"a": 1}, {"template": "Use {cards}", "targets": "1-9"}, "needs {target}"),
        ({"a": 1}, {"parquet": True}, "output"),
        ({"a": 1}, {"exclude": {"a": [[4, 6]]}}, "list of puzzles, not a dict"),
        ({"a": 4}, {"size": "1-2", "target": 1000}, "only 0 of this"),
    ],
)
def test_refusals(splits, flags, words):
    with pytest.raises(ValueError, match=words):
        make24.dataset(splits, **{"rate": False, **flags})


def test_a_limit_writes_nothing(tmp_path):
    with pytest.raises(make24.UndecidedError, match="memory"):
        make24.dataset({"a": 5000}, rules="tinyzero", max_memory="100K", output=tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_prompt_states_its_rules():
    def prompt(**flags):
        return make24.dataset({"a": 1}, size=2, deck="5", target=25, **flags)["a"][0]["prompt"]

    assert prompt(ops="+*", use="some", values="whole", any=True) == (
        "Make 25 from the numbers 5, 5. Use each number at most once, with + * and brackets. "
        "You need not use them all. Every step must give a whole number above 0. If there is no "
        'way, the answer is "no solution". Give the expression inside <answer> </answer> tags.'
    )
    assert prompt(template="{cards}: {target} in \\boxed{}") == "5, 5: 25 in \\boxed{}"
    assert prompt(lang="zh") == prompt()
    assert prompt(prompt_lang="zh").startswith("用 5, 5 这几个数算出 25。")


@pytest.mark.parametrize("layout", ["plain", "trl", "verl"])
@pytest.mark.parametrize("template", ["answer", "think", "base"])
def test_what_is_written_is_read_with_no_flags(tmp_path, layout, template):
    flags = {"layout": layout, "template": template, "rate": False, **SMALL}
    rows = make24.dataset({"train": 6}, output=tmp_path, **flags)["train"]
    path = tmp_path / "train.jsonl"
    assert [json.loads(line) for line in path.read_text().splitlines()] == rows
    assert make24.overlap(path, path) == rows

    replies = ["So.</think>" * (template == "base") + answer_to(row) for row in rows]
    answered = [{**row, "response": reply} for row, reply in zip(rows, replies)]
    assert make24.verify(answered).summary["correct"] == 6
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    prompts = columns.pop("prompt")
    assert rewards.trl_reward(prompts=prompts, completions=replies, **columns) == [1.0] * 6
    for row, reply in zip(rows, replies):
        truth = row["reward_model"]["ground_truth"] if layout == "verl" else row
        assert rewards.verl_score("countdown", reply, truth) == 1.0


def test_no_file_is_replaced(tmp_path):
    (tmp_path / "test.jsonl").write_text("kept")
    with pytest.raises(ValueError, match=r"test\.jsonl exists"):
        make24.dataset({"train": 2, "test": 2}, output=tmp_path)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"test.jsonl": "kept"}


def test_parquet_without_pyarrow_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(ValueError, match=r"make24\[parquet\]"):
        make24.dataset({"a": 1}, output=tmp_path, parquet=True)


def test_overlap_gives_the_rows_of_the_test_set(tmp_path):
    (tmp_path / "train.txt").write_text("2 5 7 -> 17\nA 3 -> 4\n")
    test = [
        {"nums": [9, 9], "target": 17, "note": {"a": None}},
        {"nums": [7, 2, 5], "target": 14, "note": "other target"},
        {"nums": [3, 1], "target": "4", "note": "same"},
    ]
    for by, indexes in {"hand": [1, 2], "target": [0, 2], "puzzle": [2]}.items():
        found = make24.overlap(tmp_path / "train.txt", test, by=by)
        assert (found, found.indexes) == ([test[at] for at in indexes], indexes)
    assert make24.overlap(tmp_path / "train.txt", test, by="puzzle", keep_order=True) == []
    assert make24.overlap(test, tmp_path / "train.txt", "puzzle") == [
        {"cards": [1, 3], "target": "4"}
    ]


def test_overlap_passes_over_no_row():
    good = [{"cards": [1, 2], "target": 3}]
    with pytest.raises(ValueError, match="<train>:2"):
        make24.overlap([*good, {"cards": "?", "target": 3}], good)
    with pytest.raises(ValueError, match="<test>"):
        make24.overlap(good, [])
