import re

import pytest

from games import hopscotch
from games.hopscotch.courts import ROWS, SQUARES
from games.hopscotch.game import CHAPTERS, State
from games.hopscotch.options import MAX_PLAYERS, MAX_SIDE, MIN_PLAYERS, MIN_SIDE
from games.hopscotch.routes import squares_route
from games.hopscotch.tasks import KICK, VARIED
from games.text import LANGUAGES, Catalog

BOOK = Catalog(hopscotch.__file__, "rules")
FIRST, LAST = SQUARES[0], SQUARES[-1]
FIGURES = {
    "classes": {MIN_PLAYERS, MAX_PLAYERS, MIN_SIDE, MAX_SIDE},
    "cauldron": {FIRST},
    "win": {hopscotch.new_game().options.classes},
    "turn-round": {*ROWS["aeroplane"][-1]},
    "heaven": {*ROWS["two_one"][-1]},
    "kick-once": {FIRST, LAST},
    "break": {*KICK.breaks},
    "two-feet": {LAST, 5},
    **{task.rule: {n, *task.breaks, task.throw_from or n} for n, task in enumerate(VARIED, 1)},
    "class-2": {2, FIRST},
    "class-6": {6, *squares_route(VARIED[5])},
    "class-10": {*squares_route(VARIED[9])},
}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_figure_is_the_engines(lang):
    for rule in State.RULES:
        words = " ".join(BOOK[lang](key) for key in BOOK[lang].entries if key.startswith(f"rule.{rule}."))
        assert {int(figure) for figure in re.findall(r"\d+", words)} == FIGURES.get(rule, set()), rule


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_book_has_just_the_engines_chapters_and_rules(lang):
    named = {tuple(key.split(".")[:2]) for key in BOOK[lang].entries}
    assert named == {("chapter", name) for name in CHAPTERS} | {("rule", rule) for rule in State.RULES}
