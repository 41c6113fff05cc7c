from fractions import Fraction

import pytest

from games.errors import ERRORS
from games.text import Formula, Text, language_of, percent


def say(lang, template, **values):
    return Text(lang, {"key": template})("key", **values)


@pytest.mark.parametrize(
    ("n", "expected"),
    [
        (0, "карт"),
        (1, "карта"),
        (2, "карты"),
        (5, "карт"),
        (11, "карт"),
        (21, "карта"),
        (112, "карт"),
        (3.5, "карты"),
    ],
)
def test_russian_plurals(n, expected):
    assert say("ru", "{n:карта|карты|карт}", n=n) == expected


@pytest.mark.parametrize(
    ("template", "value", "english", "russian"),
    [
        ("{x}", 103488, "103,488", "103\xa0488"),
        ("{x}", Fraction(38, 107), "38/107", "38/107"),
        ("{x}", 10**30 + 1, "1" + ",000" * 9 + ",001", "1" + "\xa0000" * 9 + "\xa0001"),
        ("{x}", Fraction(8, 4), "2", "2"),
        ("{x:%}", Fraction(9, 10) ** 10, "34.9%", "34,9%"),
        ("{x:%0}", Fraction(1, 8), "13%", "13%"),  # a half rounds up
        ("{x:%0}", Fraction(1, 10), "10%", "10%"),
        ("{x:.2}", Fraction(2170, 27), "80.37", "80,37"),
        ("{x}", Formula.product([6, Fraction(1, 2)]), "6 × 1/2", "6 · 1/2"),
        ("{x}", "Ann × Bo", "Ann × Bo", "Ann × Bo"),
        ("{x}", ["Ann", "Bo", "Cy"], "Ann, Bo and Cy", "Ann, Bo и Cy"),
    ],
)
def test_values_follow_the_language(template, value, english, russian):
    assert (say("en", template, x=value), say("ru", template, x=value)) == (english, russian)


def test_only_the_impossible_and_the_certain_look_it():
    chances = (0, Fraction(1, 10**6), 1 - Fraction(1, 10**6), 1)
    assert [percent(chance, "en") for chance in chances] == ["0%", "<0.1%", ">99.9%", "100%"]


def test_a_name_with_braces_stays_as_typed():
    assert say("en", "{name} plays", name="{0.__class__}") == "{0.__class__} plays"


def test_an_unknown_language_reads_english():
    assert ERRORS["xx"]("move.over") == ERRORS["en"]("move.over") != ERRORS["ru"]("move.over")


@pytest.mark.parametrize(
    ("locale", "lang"),
    [("ru-RU", "ru"), ("Russian_Russia", "ru"), ("en_GB.UTF-8", "en"), ("fr", "en"), ("", "en")],
)
def test_a_locale_names_a_language(locale, lang):
    assert language_of(locale) == lang
