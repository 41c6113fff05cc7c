"""Every move's words are in a live region. tests/browser/test_access_pages.py checks that it is heard."""

from random import Random

import pytest
from bs4 import BeautifulSoup

from app import UNITS
from games.core import next_bot_move
from tests.lessons.hearing import news, scene_of

KINDS = {unit.name: unit.table for unit in UNITS}
MOVES = 40


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("uno", {"players": 3}),
        ("cluedo", {"players": 3, "bonus": True}),
        ("cluedo", {"players": 3, "edition": "small"}),
        ("hopscotch", {"players": 2, "classes": 2}),
        ("hopscotch", {"players": 2, "classes": 2, "variant": "kick"}),
    ],
    ids=str,
)
def test_each_move_is_told(name, options):
    kind, rng = KINDS[name], Random(1)
    game = kind.state.begin(options, 1)
    bots = [kind.bots["beginner"]] * game.players
    while game.ply < MOVES and (move := next_bot_move(game, bots, rng)):
        game = game.play(move)
        soup = BeautifulSoup(kind.html(scene_of(game)), "html.parser")
        live = " ".join(" ".join(e.get_text() for e in soup.select('[aria-live], [role="status"]')).split())
        assert [phrase for phrase in news(game) if phrase not in live] == [], move
    assert game.ply > 10
