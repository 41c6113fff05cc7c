"""The tables in a notebook, driven as the browser would drive them."""

import subprocess
import sys
from dataclasses import asdict

import pytest
from bs4 import BeautifulSoup

import games
from chalkboard.paths import SITE
from chalkboard.store import Seat, Table
from chalkboard.table import setup
from games import cluedo, hopscotch, uno
from games.errors import Problem
from games.uno.cards import card, deck
from lessons.exercises import drawing, load_game, table
from lessons.exercises.widget import bots
from tests.reader import Reader

PILE = [f"green-{n}" for n in range(1, 10)]


class Player(Reader):
    def __init__(self, widget):
        self.widget = widget

    @property
    def soup(self):
        return BeautifulSoup(self.widget._html, "html.parser")

    def send(self, action):
        self.widget._handle_custom_msg(asdict(action), [])
        return self


def against(bot, lang="en", hand=("red-1", "blue-2", "blue-3")):
    game = uno.from_position([hand, ["red-9", "yellow-2", "yellow-3"]], ["red-5"], PILE)
    return Player(table(game, [None, bot], lang)).click('[data-move="play red-1"]')


def moves(player):
    return [str(step.move) for step in player.widget.game.history]


def first(view, rng):
    return view.legal_moves[0]


def test_a_learners_bot_answers_with_text_and_its_hand_stays_hidden():
    player = against(lambda view, rng: "play red-9").wait()
    assert moves(player) == ["play red-1", "play red-9"]
    assert "yellow" not in player.widget._html.lower()
    assert moves(player.click('[data-do="undo"]')) == []


@pytest.mark.parametrize(("rules", "lang"), [(uno, "ru"), (cluedo, "en"), (hopscotch, "ru")])
def test_each_game_is_played_against_a_function_and_a_named_bot(rules, lang):
    player = Player(table(rules.new_game(players=3, seed=2), [None, first, "random"], lang))
    player.click('[data-do="odds"]')
    assert player.all(".odds") and "first" in player.text("*")
    player.click('[data-do="odds"]')
    for _ in range(60):
        if {step.move.seat for step in player.widget.game.history} == {0, 1, 2}:
            return
        player.click("[data-after]" if player.all("[data-after]") else "[data-move]")
    pytest.fail(f"not everyone moved: {moves(player)}")


def endless(view, rng):
    while True:
        pass


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        (lambda view, rng: 1 / 0, "ZeroDivisionError"),
        (lambda view, rng: sys.exit("<b>"), "SystemExit: <b>"),
        (lambda view, rng: "play yellow-2", "“play yellow-2”, which is not allowed"),
        (lambda view, rng: games.core.Move(0, "draw"), "not allowed"),
        (lambda view, rng: None, "returned nothing"),
        (lambda view, rng: ..., "not written yet"),
        (lambda view, rng: [3], "not a move"),
        (lambda view: "draw", "two arguments"),
        (endless, "endless was stopped"),
    ],
)
def test_a_bot_in_trouble_says_why_and_the_game_can_go_on(bot, said, monkeypatch):
    monkeypatch.setattr(bots, "SECONDS", 0.1 if bot is endless else 10)
    player = against(bot).wait()
    assert said in player.text(".bot-trouble") and moves(player) == ["play red-1"]
    player.click('[data-do="stand_in"]')
    assert player.widget.game.history[1].move.seat == 1


def test_a_bot_may_let_a_catch_go_but_not_play_out_of_turn():
    def only_on_its_turn(view, rng):
        return None if view.to_move != view.seat else "play red-9"

    game = uno.from_position([["red-skip", "blue-2"], ["red-9", "red-8"]], ["red-5"], PILE)
    for bot, troubled in ((only_on_its_turn, False), (lambda view, rng: "draw", True)):
        player = Player(table(game, [None, bot])).click('[data-move="play red-skip"]').wait()
        assert ("out of turn" in player.text(".bot-trouble")) == troubled
        assert player.all('[data-move="draw"]')


def test_a_new_game_keeps_the_bot_and_ignores_clicks_on_the_old_one():
    player = against(first)
    late = player.action("[data-after]")
    player.click('[data-value="new"]').send(late)
    assert moves(player) == [] and "first" in player.text("*")


def test_a_game_saved_in_the_app_loads_with_its_seats(tmp_path):
    game = uno.new_game(players=2, seed=6).play("play red-2")
    path = tmp_path / "uno-1.json"
    path.write_bytes(setup.to_file(Table("id", 1, game, (Seat("Оля"), Seat("Rex", "expert")), {})))
    assert load_game(path) == load_game(str(path)) == game
    player = Player(table(path))
    assert player.widget.game == game and "Rex" in player.text("*")
    assert player.click("[data-after]").widget.game.ply == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((uno,), "needs a game"),
        (("nowhere.json",), "no file"),
        ((uno.new_game(players=3), [None, first]), "list of 3"),
        ((uno.new_game(players=2), first), "list of 2"),
        ((uno.new_game(players=2), [None, "clever"]), "random, beginner, expert"),
    ],
)
def test_a_bad_call_is_explained(arguments, cause):
    with pytest.raises(Problem, match=cause):
        table(*arguments)


def test_a_table_needs_no_streamlit_and_saves_as_one_steady_line():
    code = "import sys; from games import uno; from lessons.exercises import table; "
    code += "print(table(uno.new_game(players=2)), 'streamlit' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], cwd=SITE, capture_output=True, encoding="utf-8")
    assert done.stdout == "Uno: run this cell in JupyterLab, and the table appears here. False\n"


def test_cards_and_hands_are_drawn_and_other_lists_are_not():
    assert 'alt="красная семёрка"' in drawing._html(card("red-7"), "ru")
    assert "red-0" in drawing._html(deck()[:7], "en")
    assert [drawing._html(value, "en") for value in ([], [card("wild"), 1], deck())] == [None] * 3


def test_a_court_draws_itself_in_a_notebook_that_imports_only_the_engine():
    code = "from games.hopscotch.courts import court; print(court('aeroplane')._repr_html_())"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=SITE, text=True).startswith("<img alt=")
