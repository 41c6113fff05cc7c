from fractions import Fraction
from importlib import import_module

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkboard.player import Choice, Number
from chalkboard.store import Answer
from chalkboard.typed import readings
from games.errors import Problem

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
    assert Number("q", 38, chance=False, out_of=107).mark(typed).verdict == "right"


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
        *((typed, Fraction(1, 3)) for typed in ("a third", "треть")),
        ("1", Fraction(1, 100)),
        ("1", 1),
    ],
)
def test_chances_as_pupils_say_them(typed, meant):
    assert Number("q", meant).mark(typed).verdict == "right"


@pytest.mark.parametrize(
    "typed",
    [
        "more than 1/3",
        "> 1/3",
        "p ≥ 33.3%",
        "over 33%",
        "at least a third",
        "1/3 or more",
        "anything above 1 in 3",
        "больше 1/3",
        "больше, чем 1/3",
        "начиная с 1/3",
        "от 33%",
        "не меньше трети",
        "1/3 и выше",
        "1/3",
    ],
)
def test_a_threshold_may_be_named_as_one_only_where_it_is_asked_for(typed):
    assert Number("q", Fraction(1, 3), above=True).mark(typed).verdict == "right"
    if typed != "1/3":
        with pytest.raises(Problem, match="range"):
            Number("q", Fraction(1, 3)).mark(typed)


@pytest.mark.parametrize(
    "typed", ["less than 1/3", "<1/3", "1/3 or less", "не больше 1/3", "no more than 1/3"]
)
def test_the_wrong_side_of_a_threshold_is_not_right(typed):
    with pytest.raises(Problem):
        Number("q", Fraction(1, 3), above=True).mark(typed)


@pytest.mark.parametrize("typed", ["2.4", "2,4", "240%", "240", "0.8 + 0.8 + 0.8", "12/5", "80% × 3"])
def test_a_known_mistake_above_one_gets_its_feedback(typed):
    question = Number("q", Fraction(64, 125), mistakes={"added": Fraction(12, 5)})
    assert question.mark(typed) == Answer(typed, "wrong", "added")
    assert question.read_as(typed).text("en") in ("2.4", "240%", "12/5 (240%)")
    assert question.mark("2.4%").mistake is None


def test_a_question_may_want_the_result_and_not_the_calculation():
    question = Number("q", 101, chance=False, single=True)
    assert [question.mark(typed).verdict for typed in ("101", "77 + 24 = 101", "100")] == [
        "right",
        "right",
        "wrong",
    ]
    for typed in ("77 + 24", "70 + 24", "10²"):
        with pytest.raises(Problem, match="work that out"):
            question.mark(typed)


def test_a_fraction_is_not_taken_for_its_top():
    with pytest.raises(Problem, match="asks how many"):
        Number("q", 3, chance=False).mark("3/4")


@pytest.mark.parametrize("typed", ["0.81", "0.9 × 0.9"])
def test_a_share_for_a_count_out_of_a_total_costs_no_try(typed):
    with pytest.raises(Problem, match="asks how many"):
        Number("q", 81, chance=False, out_of=100).mark(typed)


@pytest.mark.parametrize(("answer", "meant"), [(Fraction(1, 20), Fraction(1, 100)), (Fraction(3, 4), 1)])
def test_a_guess_of_one_is_the_nearer_of_its_meanings(answer, meant):
    assert Number("q", answer, predict=True).value_of("1") == meant


def test_a_length_keeps_its_unit():
    question = Number("q", 350, chance=False, centimetres=True)
    for typed in ("350", "350 см", "3.5m", "3,5 метра", "7/2 m", "3500 mm"):
        assert question.mark(typed).verdict == "right"
    assert question.mark("350 m").verdict == "wrong"


@pytest.mark.parametrize(
    ("typed", "chance", "lang", "shown"),
    [
        ("0.8³", True, "en", "64/125 (51.2%)"),
        ("25", True, "en", "25%"),
        ("0,433", True, "ru", "43,3%"),
        ("3⁴", False, "en", "81"),
        ("3 1/2", False, "ru", "3,5"),
    ],
)
def test_how_an_answer_was_read_can_be_shown(typed, chance, lang, shown):
    assert Number("q", 1, chance=chance).read_as(typed).text(lang) == shown


@pytest.mark.parametrize(
    ("lesson", "name", "typed", "mistake"),
    [
        ("uno.u4", "cost.threshold", "more than 1/3", None),
        ("uno.u4", "check.harsh", "больше 60%", None),
        ("uno.u4", "cost.threshold", "от 34%", None),
        ("uno.u4", "check.harsh", "61%", None),
        ("cluedo.c6", "risk.even", "100 - 62.5", None),
        ("uno.u3", "venn.fit", "38/107", None),
        ("uno.u3", "check.zero", "38/107", "as_seven"),
    ],
)
def test_the_lessons_ask_for_these_readings(lesson, name, typed, mistake):
    question = dict(import_module(f"lessons.{lesson}").LESSON.questions())[name]
    assert question.mark(typed) == Answer(typed, "wrong" if mistake else "right", mistake)
