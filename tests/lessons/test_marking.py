from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.errors import Problem
from lessons.player import Choice, Number
from lessons.player.numbers import readings

QUARTER = Number("q", Fraction(1, 4))


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "1/4",
            "0.25",
            "0,25",
            "25%",
            "1 in 4",
            "1 из 4",
            " 25 % ",
            ".25",
            ",25",
            "0.250",
            "0,250",
            "25,0%",
        ),
        *("27/108", "1 / 4", "1 out of 4", "1 IN 4", "1 chance in 4", "1 шанс из 4", "¼", "25", "25 percent"),
        *("25 процентов", "≈0.25", "about 25%", "0.25.", "２５％", "250 in 1,000", "250 из 1 000", "1÷4"),
    ],
)
def test_every_way_to_write_a_quarter(typed):
    assert QUARTER.mark(typed).verdict == "right"


@pytest.mark.parametrize("typed", ["1/5", "0.25%", "2.5%", "26%", "0.3", "1 in 40", "1", "0"])
def test_other_chances_are_wrong(typed):
    assert QUARTER.mark(typed).verdict == "wrong"


@pytest.mark.parametrize(
    "typed", ["", "dunno", "1/0", "1//4", "4/1", "250%", "-0.25", "1e999999999", "9" * 5000]
)
def test_what_is_no_chance_is_explained_and_not_marked(typed):
    with pytest.raises(Problem) as caught:
        QUARTER.mark(typed)
    assert caught.value.message("en") != caught.value.message("ru")


@pytest.mark.parametrize("typed", ["103488", "103,488", "103 488", "103\xa0488", "103.488", "103488 deals"])
def test_every_way_to_write_a_count(typed):
    assert Number("q", 103488, chance=False).mark(typed).verdict == "right"


@pytest.mark.parametrize("typed", ["12.5", "12,5", "25/2", "12 1/2", "12½"])
def test_every_way_to_write_an_average(typed):
    assert Number("q", Fraction(25, 2), chance=False).mark(typed).verdict == "right"


@pytest.mark.parametrize("typed", ["12 thousand", "12 тысяч", "12 k", "12 million", "12 млн", "12 hundred"])
def test_a_word_that_multiplies_is_not_dropped(typed):
    assert 12 not in readings(typed, chance=False)


@settings(derandomize=True, deadline=None)
@given(st.fractions(Fraction(1, 1000), Fraction(999, 1000), max_denominator=10**6), st.integers(0, 4))
def test_any_right_rounding_is_right(answer, places):
    question = Number("q", answer)
    assert question.mark(f"{float(answer) * 100:.{places}f}%").verdict == "right"
    assert question.mark(f"{float(answer):.{places + 2}f}".replace(".", ",")).verdict == "right"


@settings(derandomize=True, deadline=None)
@given(st.text("0123456789.,/% inиз-'½٣²", max_size=12))
def test_nothing_typed_can_crash_the_reader(typed):
    assert all(isinstance(value, Fraction) for value in readings(typed, chance=True))


def test_a_known_mistake_is_named_even_when_it_is_close_enough():
    question = Number(
        "q", Fraction(38, 107), mistakes={"top_card": Fraction(38, 108), "twice": Fraction(40, 107)}
    )
    marks = [question.mark(typed) for typed in ("38/107", "36%", "38/108", "37.4%", "60%")]
    assert [(mark.verdict, mark.mistake) for mark in marks] == [
        ("right", None),
        ("right", None),
        ("right", "top_card"),
        ("wrong", "twice"),
        ("wrong", None),
    ]


def test_a_choice_is_made_by_its_place():
    question = Choice("q", ("due", "same"), "same")
    assert (question.mark("1").verdict, question.mark("0").mistake) == ("right", "due")
    for bad in ("", "2", "-1", "same"):
        with pytest.raises(Problem):
            question.mark(bad)


@pytest.mark.parametrize(
    "typed", ["38 out of 107", "38 of 107", "38/107", "38 из 107", "38 cards", "class 38"]
)
def test_a_count_may_come_with_its_total(typed):
    assert Number("q", 38, chance=False).mark(typed).verdict == "right"


def test_a_percentage_for_a_count_costs_no_try_but_points_are_a_count():
    question = Number("q", 3, chance=False)
    with pytest.raises(Problem, match="% sign"):
        question.mark("3%")
    for typed in ("3 percentage points", "3 процентных пункта", "3 m"):
        assert question.mark(typed).verdict == "right"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, Fraction(1, 2)) for typed in ("50/50", "50-50", "50 : 50", "50 на 50", "half", "Половина")),
        *((typed, Fraction(1, 3)) for typed in ("a third", "треть", ">1/3", "over 33%")),
        ("1", Fraction(1, 100)),
        ("1", 1),
    ],
)
def test_chances_as_pupils_say_them(typed, meant):
    assert Number("q", meant).mark(typed).verdict == "right"
