"""Every move's words are in a live region. tests/browser/test_access_pages.py checks that it is heard."""

from random import Random

import pytest
from bs4 import BeautifulSoup

from app import UNITS
from games.core import next_bot_move
from tests.hearing import news, scene_of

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


@pytest.mark.parametrize("name", ["uno", "cluedo"])
def test_two_moves_in_one_redraw_are_both_news(name):
    kind, rng = KINDS[name], Random(1)
    games = [kind.state.begin({"players": 3}, 1)]
    for _ in range(8):
        games.append(games[-1].play(next_bot_move(games[-1], [kind.bots["beginner"]] * 3, rng)))
    before, after = (
        {e["data-key"]: e.text for e in BeautifulSoup(html, "html.parser").select("[aria-live] p")}
        for html in (kind.html(scene_of(games[-3])), kind.html(scene_of(games[-1])))
    )
    heard = " ".join(words for key, words in after.items() if before.get(key) != words)
    assert all(phrase in heard for game in games[-2:] for phrase in news(game))
    assert news(games[-3])[0] not in heard
