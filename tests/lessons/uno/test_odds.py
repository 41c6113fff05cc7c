"""The panel of odds at the Uno table, and the aim of the game."""

import threading
from dataclasses import replace

from chalkboard.store import Seat
from chalkboard.table.kind import Scene
from chalkboard.web.visit import Action
from games import uno
from games.text import percent
from games.uno.odds import guilty_chance, odds
from lessons.uno.table import odds as panel
from tests.games.uno.test_evidence import MINE, NO_RED, dealt
from tests.lessons.uno.test_table import BOT, YOU, move
from tests.lessons.uno.test_winning import seat


def reckoned(reader):
    while reader.all('[data-do="reckon"]'):
        reader.click('[data-do="reckon"]')
    return reader


def figures(reader):
    return [figure.text.removeprefix("≈ ") for figure in reader.all(".odds summary b")]


def test_no_click_waits_for_the_odds_and_no_old_figure_is_shown(reader, monkeypatch):
    gate = threading.Event()
    monkeypatch.setattr(panel, "odds", lambda *given: gate.wait(30) and odds(*given))
    game = dealt(MINE, NO_RED, first=["blue-9"]).play("draw")
    seat(reader, game).click('[data-do="odds"]').click('[data-do="reckon"]')
    assert reader.all('.odds[aria-busy="true"]') and not figures(reader)
    gate.set()
    assert figures(reckoned(reader)) == [
        percent(o.chance, "en") for o in odds(game.view(0), bots=[None, BOT.bot])
    ]
    assert "Fox had to draw on red" in reader.text(".odds") and not reader.all('[data-do="bluffs"]')
    assert set(figures(reader.click(move("play red-1")))) == {"…"}


def test_the_learner_sets_how_often_a_person_bluffs_and_it_outlasts_a_refresh(reader):
    seat(reader, dealt(MINE, ["wild4", *NO_RED]).play("play wild4 blue"), (YOU, Seat("Bo")))
    reader.click('[data-do="odds"]').click('[data-do="reveal"]')
    assert figures(reckoned(reader))[0] == percent(guilty_chance(21, 103, 5), "en")
    assert "A challenge pays" in reader.text(".odds")
    for value in ("5", "nonsense"):
        reader.send(Action("bluffs", value, scope=reader.all(".table-page")[0]["data-scope"]))
    reckoned(reader.refresh().click('[data-do="reveal"]'))
    assert figures(reader)[0] == percent(guilty_chance(21, 103, 5, 0.05), "en")
    assert "Accepting is better" in reader.text(".odds")


def test_a_stand_in_counts_as_a_person_for_the_rest_of_the_round_even_to_an_onlooker():
    memory, view = {}, uno.new_game(3, 1).view(None)
    scene = Scene(view, 0, "en", (Seat(), Seat(bot="own"), BOT), (), memory=memory, odds_shown=True)
    panel.act(scene, Action("reckon"), memory)
    stood_in = replace(scene, seats=(BOT, *scene.seats[1:]))
    assert panel.players(stood_in).bots == (None, None, BOT.bot)
    assert panel.players(replace(stood_in, view=view._replace(sheet=(None,)))).bots[0] == BOT.bot


def test_a_newcomer_is_told_the_aim(reader):
    assert "get rid of all your cards" in reader.open("uno").text(".uno .aim")
