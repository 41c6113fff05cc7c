"""The reader of typed answers."""

import json
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkboard.typed import called_out, read
from games.errors import Problem
from lessons.exercises import readings

CASES = Path(__file__).parents[2] / "cases"


def lines(name):
    return [line for line in (CASES / name).read_text("utf-8").splitlines() if not line.startswith("#")]


@pytest.mark.parametrize(
    "case", [*map(json.loads, lines("typed-answers.jsonl"))], ids=lambda case: case["typed"]
)
def test_the_reference_cases(case):
    found = readings(case["typed"], chance=case["chance"], lang=case["lang"])
    assert found == ([Fraction(case["means"])] if case["means"] else []) or (case["may_refuse"] and not found)


@pytest.mark.parametrize("line", lines("typed-forms.txt"))
def test_more_forms(line):
    lang, asked, typed, means = line.split(" | ")
    wanted = [] if means == "-" else list(map(Fraction, means.split()))
    assert readings(typed, chance=asked == "chance", lang=lang) == wanted


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "Type your answer"),
        ("3 bananas", "“bananas” is not understood"),
        ("1:3", "odds"),
        ("3 to 1", "odds"),
        ("30-40%", "range"),
        ("over 1/3", "range"),
        ("3/8 = 0.5", "not equal"),
        ("1/0", "zero"),
        ("9^9^9", "too many digits"),
        ("(" * 50 + "1" + ")" * 50, "brackets"),
        ("(" * 10**6, "longer than 120"),
    ],
    ids=range(11),
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(Problem, match=cause) as caught:
        read(typed, chance=True)
    assert caught.value.message("ru") != caught.value.message("en")


def sums(inner):
    """Pairs of a calculation as a pupil writes it and its value."""
    signs = st.sampled_from([" + ", " − ", " × ", "*", " x "])
    both = st.tuples(inner, signs, inner)
    return both.map(
        lambda t: (f"({t[0][0]}{t[1]}{t[2][0]})", apply(t[0][1], t[1].strip(), t[2][1]))
    ) | inner.map(lambda a: (f"({a[0]})²", a[1] ** 2))


def apply(a, sign, b):
    return a + b if sign == "+" else a - b if sign == "−" else a * b


FRACTIONS = st.fractions(0, 9, max_denominator=12).map(lambda value: (str(value), value))


@settings(derandomize=True, deadline=None)
@given(st.recursive(FRACTIONS, sums, max_leaves=5))
def test_arithmetic_is_exact(calculation):
    typed, value = calculation
    assert readings(typed, chance=False) == [value]


PIECES = [
    *"0123456789.,/%()^!-+*·'½²⁻…=:e ",
    " in ",
    " of ",
    " and ",
    "half",
    " к",
    "(3)",
    "٣",
    "\u0307",
    "k",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(st.sampled_from(PIECES), max_size=9).map("".join), st.booleans(), st.sampled_from(["en", "ru"])
)
def test_nothing_crashes_it_and_no_strange_word_or_sign_is_dropped(typed, chance, lang):
    assert len(readings(typed, chance=chance, lang=lang)) <= 2
    for strange in (" less", " без", "√", "@"):
        assert not readings(typed + strange, chance=chance, lang=lang)
        assert not readings(f"{strange} {typed}", chance=chance, lang=lang)


@pytest.mark.parametrize(
    ("typed", "chance", "answers"),
    [
        ("1/4 30% 0,25 .5", True, ["1/4", "30%", "0,25", ".5"]),
        ("1 in 4, 25 %; 1 - 0,3\nhalf,", True, ["1 in 4", "25 %", "1 - 0,3", "half"]),
        ("1 из 4 1 из 3", True, ["1 из 4", "1 из 3"]),
        ("33 1/3% 25 1/2", True, ["33 1/3%", "25", "1/2"]),
        ("100 200 300", False, ["100", "200", "300"]),
        ("1 600", False, ["1 600"]),
        ("12 500; 3 1/2; 20 30", False, ["12 500", "3 1/2", "20", "30"]),
        (" ", False, []),
    ],
)
def test_answers_called_out_are_told_apart(typed, chance, answers):
    assert called_out(typed, chance=chance) == answers


def test_the_reader_needs_no_jupyter():
    code = "import sys; sys.modules['IPython'] = None; from lessons.exercises import readings\n"
    code += "print(*readings('1 - (5/6)^4', chance=True, lang='en'))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=CASES.parents[1])
    assert done.stdout == "671/1296\n"
