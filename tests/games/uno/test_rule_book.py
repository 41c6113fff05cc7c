import re

import pytest

from games import uno
from games.text import LANGUAGES, Catalog
from games.uno import custom_wilds, rules
from games.uno.cards import CUSTOM, POINTS
from games.uno.game import CHAPTERS, State
from games.uno.options import MAX_PLAYERS, MIN_PLAYERS, Options

BOOK = Catalog(uno.__file__, "rules")
TWO, FOUR = rules.PENALTIES["draw2"], rules.PENALTIES["wild4"]
FIGURES = {
    "deal": [MIN_PLAYERS, MAX_PLAYERS, rules.HAND_SIZE],
    "draw2": [TWO],
    "wild4": [FOUR],
    "challenge": [FOUR, FOUR + rules.WRONG_CHALLENGE_EXTRA],
    "opening": [TWO],
    "catch": [rules.CAUGHT_PENALTY],
    "points": [
        *{POINTS[rank] for rank in ("skip", "reverse", "draw2")},
        *{POINTS[rank] for rank in ("wild", "wild4")},
        *{POINTS[rank] for rank in ("swap", "shuffle", *CUSTOM)},
    ],
    "target": [Options().target],
    "custom": [
        len(CUSTOM),
        custom_wilds.DARE_PENALTIES["squats"],
        custom_wilds.DARE_PENALTIES["sing"],
        custom_wilds.ALL_DRAW_PENALTY,
    ],
    "seven_zero": [7, 0],
}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_figure_is_the_engines(lang):
    for rule in State.RULES:
        words = " ".join(BOOK[lang](key) for key in BOOK[lang].entries if key.startswith(f"rule.{rule}."))
        assert [int(figure) for figure in re.findall(r"\d+", words)] == FIGURES.get(rule, []), rule


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_book_has_just_the_engines_chapters_and_rules(lang):
    named = {tuple(key.split(".")[:2]) for key in BOOK[lang].entries}
    assert named == {("chapter", name) for name in CHAPTERS} | {("rule", rule) for rule in State.RULES}
