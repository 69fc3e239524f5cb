"""The right fields are scored, and the user is told which they were."""

import json
import shlex

import pytest

GOLD = {"nums": [2, 5, 7], "target": 17, "answer": "2*5+7"}
PUZZLE = {"numbers": [2, 5, 7], "target": 17}


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def summary(verify, content, *flags):
    return verify(content, "--summary", "-", *flags).results[-1]


@pytest.mark.parametrize(
    ("row", "path"),
    [
        ({"gts": PUZZLE}, "gts.numbers"),
        ({"gts": PUZZLE, "target": "2*5+7"}, "gts.numbers"),
        ({"gts": PUZZLE}, "gts"),
        ({"gts": json.dumps(PUZZLE)}, "gts"),
        ({"gts": json.dumps(PUZZLE)}, "gts.numbers"),
        ({"gts": repr(PUZZLE)}, "gts.numbers"),
        ({"gts.numbers": [2, 5, 7], "gts.target": 17}, "gts.numbers"),
    ],
)
def test_the_target_beside_the_cards_is_taken(verify, row, path):
    totals = summary(verify, lines(row | {"output": "2*5+7"}), "--cards-field", path)
    assert (totals["correct"], totals["default_targets"]) == (1, 0)
    assert totals["fields"] == {"cards": "gts.numbers", "target": "gts.target", "answer": "output"}


def test_a_path_goes_into_a_cell(verify):
    table = f"gts,output\n\"{PUZZLE}\",\"['2*5+7', '2+5+7']\"\n"
    assert verify(table, "--cards-field", "gts.numbers").verdicts == ["correct", "wrong_value"]


def test_a_tuple_in_a_cell_is_several_samples(verify):
    table = "cards,output\n4 6,\"('4*6', '4+6')\"\n4 6,(4*6)\n"
    assert verify(table).verdicts == ["correct", "wrong_value", "correct"]


def test_a_default_target_is_told(verify):
    rows = lines({"cards": [4, 6], "answer": "4*6"}, GOLD | {"target": 24})
    assert "1 row has no target, so 24 was used" in verify(rows).err
    assert "no target" not in verify(rows, "--target", "24").err
    assert "no target" not in verify("4*6", "--cards", "4 6 -> 24").err
    assert summary(verify, rows)["fields"]["cards"] == "cards,nums"
    assert summary(verify, "4 6: 4*6")["fields"] == dict.fromkeys(["cards", "target", "answer"])


@pytest.mark.parametrize(
    ("answer", "verdicts"),
    [
        ([["8/(3-8/3)", "8*3"], ["3+3+8+8"]], ["correct", "wrong_cards", "wrong_value"]),
        (["8/3 = 8/3", "3 - 8/3 = 1/3", "8 / (1/3) = 24"], ["correct"]),
        ([["3+3=6", "8+8=16", "6+16=22"], ["8/(3-8/3)"]], ["wrong_value", "correct"]),
        (["3+3=6", "8+8=16", "6+16=22", "Answer: 8/(3-8/3) = 24"], ["correct"]),
        (["8*3=24", "3*8=24"], ["wrong_cards"] * 2),
        (["(8-3)/(8-3)=1", "8*3*1=24"], ["wrong_value", "wrong_cards"]),
        (["8/(3-8/3)=24", "8/(3-8/3)=24"], ["correct"] * 2),
    ],
)
def test_samples_are_told_from_steps(verify, answer, verdicts):
    assert verify(lines({"cards": [3, 3, 8, 8], "answer": answer})).verdicts == verdicts


def test_a_star_keeps_samples_beside_their_labels(verify):
    samples = [{"text": "4*6", "ok": 1}, {"ok": 1}, {"text": "4+6", "ok": 0}]
    row = lines({"cards": [4, 6], "runs": {"a": samples[:2], "b": samples[2:]}})
    run = verify(row, "--answer-field", "runs.*.*.text", "--audit", "runs.*.*.ok")
    assert run.verdicts == ["correct", "no_answer", "wrong_value"]
    assert run.column("disagrees") == [False, True, False]
    assert verify(row, "--answer-field", "runs.*.*.txet").status == 2


def test_a_star_over_messages_gives_samples_and_not_one_chat(verify):
    choices = [{"message": {"role": "assistant", "content": text}} for text in ("4*6", "4+6")]
    run = verify(lines({"cards": [4, 6], "c": choices}), "--answer-field", "c.*.message")
    assert run.verdicts == ["correct", "wrong_value"]


def test_pass_at_k_counts_a_bad_row_as_unsolved(verify):
    totals = summary(verify, lines(GOLD) + '{"nums": [1,\n', "--pass-at", "1")
    assert (totals["puzzles"], totals["pass_at"]) == (2, {"1": 0.5})


@pytest.mark.parametrize(
    ("row", "advice"),
    [
        ({"gts": PUZZLE, "output": "1"}, "try --cards-field 'gts.numbers'"),
        ({"input": "Use 4 and 6", "output": "1"}, "try --puzzle-field 'input'"),
        ("Use the numbers 4 and 6 to make 24, and show your work: 4*6", "only a text"),
        ({"model": "m", "results": [GOLD]}, "try --rows 'results'"),
        ({"cards": [4, 6], "prediction": "1"}, "try --answer-field with 'prediction'"),
        (GOLD | {"prediction": "1+1"}, "say which to judge"),
    ],
)
def test_a_fault_that_every_row_shares_is_said_once(verify, row, advice):
    content = lines(row) * 3000 if isinstance(row, dict) else json.dumps([row] * 3000)
    for threads in ("1", "3"):
        run = verify(content, "--threads", threads)
        assert (run.status, run.out, run.err.count(advice)) == (2, "", 1)


def test_a_list_of_hands_is_not_taken_for_one_hand(shell):
    status, said = shell("""echo '["3 3 8 8", "1 2 3 4"]' | make24 solve --from - --first""")
    assert (status, "only a text" in said) == (2, True)
    assert shell("""echo '["3", "8"]' | make24 solve --from - --first""") == (0, "3 8: 8 * 3\n")


def test_faults_among_good_rows_are_each_listed(verify):
    bad = {"answer": "1"}
    assert verify(lines(GOLD, bad, bad, bad), style="").out.count("bad_row") == 3


def test_many_outputs_that_are_cut_off_are_told(verify):
    texts = ["<think>4 + 6 is 10, so", "<answer>4 *", "4*6", "4+6"]
    rows = [{"cards": [4, 6], "answer": text} for text in texts]
    for row in rows[:2]:
        row["finish_reason"] = "length"
    assert "2 of 4 outputs look cut off" in verify(lines(*rows)).err
    assert "cut off" not in verify(lines(*rows[1:])).err


@pytest.mark.parametrize(
    ("pattern", "text", "puzzle"),
    [
        ("{cards},{target}", "86,28,13,31,96", "86 28 13 31 -> 96"),
        ("{cards} {target}", "1 2 3 -4", "1 2 3 -> -4"),
        ("numbers {cards}, make {target}", "Using the numbers [2, 5, 7], make 17.", "2 5 7 -> 17"),
        ("numbers {cards}, make {target}", "numbers 2, 5 and 7, make 1,000!", "2 5 7 -> 1000"),
        ("numbers {cards}, make {target}", "numbers 1 2, make 3; numbers 4 5, make it", "1 2 -> 3"),
        ("Input: {cards}", "Input: 4 4 6 8\nAnswer: 24\nInput: 2 9 10 12\n1", "2 9 10 12 -> 24"),
        ("{target} from {cards}", "Make 5/2 from ['A', 'K', '10'].", "1 13 10 -> 5/2"),
        ("Cards:{cards}\nGoal:{target}", "Cards: Q♠ 2♥ \nGoal: 2.5.", "12 2 -> 5/2"),
        ("用{cards}算{target}", "请用3、3、8和8算24点", "3 3 8 8 -> 24"),
        ("{cards}", "Round 2: 4 6", "4 6 -> 24"),
        ("hand {cards}", "hand Queen", None),
        ("{cards},{target}", "1," * 200 + "1", None),
    ],
)
def test_a_pattern_finds_the_puzzle(shell, tmp_path, pattern, text, puzzle):
    (tmp_path / "in").write_text(lines({"q": text}))
    flags = f"--puzzle-field q --puzzle-pattern {shlex.quote(pattern)}"
    status, out = shell(f"make24 solve --from in --first --json {flags} 2> /dev/null")
    if puzzle is None:
        assert (status, out) == (2, "")
    else:
        found = json.loads(out)
        assert f"{' '.join(map(str, found['cards']))} -> {found['target']}" == puzzle


@pytest.mark.parametrize(
    ("pattern", "text", "answer"),
    [
        ("<s>{answer}</s>", "<s>4+6</s> no, <s>4*6</s> or 6-4 <s>6/", "4*6"),
        ("**{answer}**", "**Try** this: **4*6**", "4*6"),
        ("=> {answer}", "=> 4+6\n=> 4*6\n6-4", "4*6"),
        ("{answer} DONE", "4+6\n4*6 DONE", "4*6"),
        ("\\fbox{{answer}}", "\\fbox{{4}*{6}} and {1}", "{4}*{6}"),
        ("<s>{answer}</s>", "</s> 4*6 <s>", ""),
    ],
)
def test_a_pattern_finds_the_answer(verify, pattern, text, answer):
    run = verify(lines({"cards": [4, 6], "answer": text}), "--answer-pattern", pattern)
    assert run.column("answer") == [answer]
    assert run.verdicts == ["correct" if answer else "no_answer"]


@pytest.mark.parametrize("piece", ["1,", "1", " ", "n "])
def test_a_pattern_that_nearly_matches_everywhere_still_ends(verify, piece):
    row = lines({"input": piece * 100_000, "answer": "1"})
    for pattern in ("{cards},{target}!", " {cards}!", "{target},{cards}!"):
        assert verify(row, "--puzzle-pattern", pattern).verdicts == ["bad_row"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--puzzle-pattern {target}", "{cards} once"),
        ("--answer-pattern x", "{answer} once"),
        ("--puzzle-pattern {cards},{target} --target-field t", "cannot be used"),
        ("--puzzle-field a --cards-field b", "cannot be used"),
        ("--join a", "--join needs --on"),
        ("--on a", "--on needs --join"),
        ("--rows a --format csv", "reads JSON"),
    ],
)
def test_flags_that_make_no_sense(verify, flags, cause):
    run = verify(lines(GOLD), *flags.split())
    assert (run.status, run.out, cause in run.err) == (2, "", True)


@pytest.mark.parametrize(
    ("content", "solved"),
    [
        (",Puzzles\n0,3 3 8 8\n", True),
        (",0,1,2,3\n0,3,3,8,8\n", True),
        (',0\n0,"[3, 3, 8, 8]"\n', True),
        (",a,b,c,d\n0,3,3,8,8\n", False),
        ("index,n1,n2,n3,n4\n0,3,3,8,8\n", False),
        ("0,3 3 8 8\n", False),
    ],
)
def test_an_index_never_becomes_a_card(shell, tmp_path, content, solved):
    (tmp_path / "in").write_text(content)
    expected = (0, "3 3 8 8: 8 / (3 - 8 / 3)\n") if solved else (2, "")
    assert shell("make24 solve --from in 2> /dev/null") == expected


def test_deal_reads_fields_and_says_when_it_excludes_nothing(shell, tmp_path):
    (tmp_path / "in").write_text(lines({"gts": {"numbers": [1, 1], "target": 2}}))
    deal = "make24 deal -n 2 --deck 1-2 --any --unique --exclude in --cards-field gts"
    status, text = shell(f"{deal} --target 2 --count 2 | sort")
    assert (status, text) == (0, "1 2 -> 2\n2 2 -> 2\n")
    assert "in excludes nothing" in shell(f"{deal} --target 3")[1]
    assert "no effect without --exclude" in shell("make24 deal --rows a")[1]


def test_faces_count_as_the_rules_say(verify):
    rows = lines(*({"cards": cards, "answer": "10*2+4"} for cards in ("K 2 4", ["Q", 2, 4])))
    assert verify(rows, "--faces", "10").verdicts == ["correct"] * 2


def test_card_columns_are_a_hand_in_json_too(verify):
    rows = lines(
        {"card1": 4, "card2": 6.0, "card3": float("nan"), "answer": "4*6"},
        {"card2": "Q", "card1": 2, "card3": None, "answer": "2*12"},
        {"card1": 4, "card2": float("nan"), "card3": 6, "answer": "4*6"},
        {"card1": 1, "cards": [4, 6], "answer": "4*6"},
    )
    assert verify(rows).verdicts == ["correct", "correct", "bad_row", "correct"]


@pytest.mark.parametrize(
    ("rules", "content"),
    [
        ("train", "1234: 1+2+3+4\n"),
        ("train", "cards,answer\n0235,0+2+3+5\n"),
        ("four-fours", "4444 -> 1: 44/44\n"),
        ("krypto", "1 2 3 4 5 15: 1+2+3+4+5\n"),
        ("krypto", "cards,target,answer\n1 2 3 4 5 15,30,1+2+3+4+5+15\n"),
        ("krypto", "Name,Q1. 1 2 3 4 5 15\nAnn,1+2+3+4+5\n"),
    ],
)
def test_a_row_is_read_by_the_preset(verify, rules, content):
    assert verify(content, "--rules", rules).verdicts == ["correct"]
