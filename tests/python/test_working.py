"""make24.working. The expected readings are model-labelled."""

import operator
import random
from fractions import Fraction

import pytest

import make24

HAND = [4, 9, 10, 13]


def findings(text, cards=HAND, **rules):
    return [(each.text, each.true) for each in make24.working(text, cards, **rules).equations]


def first_solution(text, cards=HAND, **rules):
    found = make24.working(text, cards, **rules).first_solution
    assert found is None or text[slice(*found.span)] == found.text
    return found and found.text


def test_every_equation_is_found_with_its_place():
    text = "<think>想：13 × 4 = 52, so 52 − 9 = 44.\n- 10/4 = 2.5</think> \\(\\frac{8}{3} = 3.5\\)"
    assert findings(text) == [
        ("13 × 4 = 52", True),
        ("52 − 9 = 44", False),
        ("10/4 = 2.5", True),
        ("\\frac{8}{3} = 3.5", False),
    ]
    assert all(
        text[slice(*each.span)] == each.text for each in make24.working(text, HAND).equations
    )


@pytest.mark.parametrize(
    "equation",
    [
        "8/3 = 2.67",
        "8/3 = 2.66",
        "8/3 ≈ 2.7",
        "8/3 ≈ 3",
        "-1/3 = -0.33",
        "89/30 = 3.0",
        "8/3 * 9 = 2.67 * 9 = 24",
        "8/3 = 2 2/3",
        "77 * 92 = 7,084",
        "15/8 = 1,875",
        "24 = 4 * 6",
        "2^3 = 8",
        "3*8 + 1\n= 24 + 1\n= 25",
        "3 times 8 is 24",
    ],
)
def test_true(equation):
    assert findings(f"So {equation}. Next.") == [(equation, True)]


@pytest.mark.parametrize(
    "equation",
    [
        "3*7 = 24",
        "8/3 = 2.68",
        "7/2 = 3.4",
        "8/(3-3) = 24",
        "2.5 * 10 = 24",
        "47/2 = 24",
        "100/7 = 13",
        "3 + 5 * 3 = 24",
        "1+2 = 3+3 = 7",
        "3*8 = 4*7",
        "3*8 + 1\n= 24 + 2\n= 26",
        "10 minus 4 = 7",
        "99999999999999999999 + 1 = 99999999999999999999",
    ],
)
@pytest.mark.parametrize("setting", ["So {}. Next.", "Ideas:\n- {} (too big)\n", "Try 4: {} ❌"])
def test_false(equation, setting):
    assert findings(setting.format(equation)) == [(equation, False)]


@pytest.mark.parametrize(
    "text",
    [
        # Rounding and remainders
        "100/7 = 14",
        "100/7 = 14 remainder 2",
        "100/7 = 14, remainder 2",
        "2.67 * 9 = 24",
        "100/7 * 30 = 14 * 30 = 420.",
        "139.36 + 27 = 166",
        "77*92 ≈ 7000",
        "77*92 \\approx 7000",
        "16/3 + 7 = 5.33... + 7 = 12.33",
        "3*8 = 4 (mod 5)",
        # Other relations
        "3*7 ≠ 24",
        "3*7 != 24",
        "3*7!=24",
        "3*7 <= 24",
        "3*7 =/= 24",
        "3*7 == 24",
        "3*7 -> 24",
        # A running =
        "1+2 = 3+3 = 6*4 = 24",
        "1/2 + 1/4 = 3/4 * 8 = 6",
        "3-5 = -2*4 = -8",
        "4*9 = 36 - 2",
        # Algebra
        "2x + 3 = 7",
        "a + 3 = 5",
        "K * 3 = 24",
        "n - 3*2 = 5",
        "something - 3*2 = 5",
        "(the rest) - 4*5 = 24",
        "77*9 = 688 - something",
        "1+2+...+10 = 55",
        # Not stated
        "Is 3*7 = 24?",
        "if 3*7 = 24, we are done",
        "we need 3*7 = 24",
        "see if I can make 5-8 = 0 or 8-5 = 0",
        "3*7 = 24 is impossible",
        "I need 3*7 to get 24.",
        # Words that take part
        "half of 6*8 = 24",
        "5*6 = 3 more than 27",
        "the difference between 24 and 3*7 = 3",
        "Expression 1 = 3*8",
        "3 plus 5 times 3 is 24.",
        # Two readings
        "6 / 1/4 = 24",
        "6 ÷ 1/4 = 24",
        "5 + 3 = 8 (2)",
        "3+4 = 7,8",
        "3 +\n4*5 = 23",
        "5*6 = 30, -7 = 23",
        "- 8*3 = -24",
        # Cut off
        "77*92 = 70",
        "(45+9)*8/100 = 54*8",
    ],
)
def test_what_may_be_true_is_never_called_false(text):
    assert [each for each in findings(text) if not each[1]] == []


@pytest.mark.parametrize("lead", ["2+2 = 4 and", "This gives", "We must subtract.\n  *"])
def test_what_leads_up_to_an_equation_is_no_part_of_it(lead):
    assert findings(f"{lead} 3*4 = 13.")[-1] == ("3*4 = 13", False)


def test_words_may_state_the_result():
    assert findings("So 10 minus 4 equals 7.") == [("10 minus 4 equals 7", False)]


def test_it_agrees_with_exact_arithmetic():
    chance = random.Random(1)
    signs = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
    lines, truths = [], []
    for _ in range(500):
        a, b, c = (chance.randint(1, 99) for _ in range(3))
        first, second = chance.choices(list(signs), k=2)
        value = signs[second](signs[first](Fraction(a), b), c)
        truths.append(chance.random() < 0.5)
        stated = float(value) + (0 if truths[-1] else chance.choice([-2, 0.03, 7]))
        bullet = chance.choice(["", "- ", "* ", "3. ", "Try "])
        lines.append(f"{bullet}({a} {first} {b}) {second} {c} = {stated:.2f}\n")
    assert [true for _, true in findings("".join(lines), target=10**7)] == truths


@pytest.mark.parametrize(
    ("text", "solution"),
    [
        ("<think>Try (13-9)*(10-4) next. (10-4)*(13-9)</think> none", "(13-9)*(10-4)"),
        ("Ideas:\n- (13-9)*(10-4) = 25", "(13-9)*(10-4) = 25"),
        (
            "9+4 = 13. 10-4 = 6, and 13-9 = 4, so 6*4 = 24. No.",
            "10-4 = 6, and 13-9 = 4, so 6*4 = 24",
        ),
        ("10-4 = 6; 13-9 = 5, no, 13-9 = 4; 6*4", "10-4 = 6; 13-9 = 5, no, 13-9 = 4; 6*4"),
        ("6*4 = 24. 13+10+1 = 24", None),
        ("10-4 = 6, 10-6 = 4, 6*4 = 24", None),
        ("", None),
    ],
)
def test_the_first_solution(text, solution):
    assert first_solution(text) == solution


def test_a_solution_goes_by_the_rules():
    assert first_solution("8/(3-8/3). No.", [3, 3, 8, 8]) == "8/(3-8/3)"
    assert first_solution("8/(3-8/3). No.", [3, 3, 8, 8], values="whole") is None
    assert first_solution("3*8. No.", [3, 3, 8, 8], use="some") == "3*8"
    assert first_solution("1+2=3+3=6x4=24", [1, 2, 3, 4]) == "1+2=3+3=6x4=24"
    steps = "3 - 8/3 = 1/3; 8 / (1/3) = 24"
    assert first_solution(f"{steps}. No.", [3, 3, 8, 8]) == steps
    assert first_solution("24", [24]) == "24"
    assert first_solution("impossible", [1, 1]) is None


def test_the_text_ends_at_a_stop_string():
    assert findings("1+1 = 2 ### 1+1 = 3", stop="###") == [("1+1 = 2", True)]


@pytest.mark.parametrize(
    "chat",
    [
        [{"role": "assistant", "reasoning_content": "1+1 = 3.", "content": "2+2 = 4"}],
        {"choices": [{"message": {"reasoning": "1+1 = 3.", "content": "2+2 = 4"}}]},
        [
            {"role": "assistant", "reasoning": "5+5 = 1.", "content": "Hello"},
            {"role": "user", "content": "7+7 = 1."},
            {
                "role": "assistant",
                "content": [
                    {"type": "thinking", "thinking": "1+1 = 3."},
                    {"type": "text", "text": "2+2 = 4"},
                ],
            },
        ],
        {"parts": [{"thought": True, "text": "1+1 = 3."}, {"text": "2+2 = 4"}]},
    ],
)
def test_reasoning_that_a_chat_keeps_apart_comes_first(chat):
    assert make24.working(chat, HAND) == make24.working("1+1 = 3.\n2+2 = 4", HAND)


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(ValueError, match="too long"):
        make24.working("x" * (17 << 20), HAND)
