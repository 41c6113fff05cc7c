"""Whatever can be played can be saved and opened again."""

import json
from importlib import import_module
from random import Random

import pytest

import games
from chalkboard.store import Seat, Store
from games import core, record, uno
from games.core import play_out
from games.text import LANGUAGES
from games.uno.start import MAX_CARDS


def until_refused(game, bot):
    rng = Random(1)
    with pytest.raises(games.IllegalMove) as refusal:
        while True:
            game = game.play(core.next_bot_move(game, [bot] * game.players, rng))
    assert len({refusal.value.message(lang) for lang in LANGUAGES}) == len(LANGUAGES)
    return game, str(refusal.value)


@pytest.mark.parametrize("name", record.GAMES)
def test_play_stops_at_the_last_move_that_a_record_holds(name, monkeypatch):
    for module in (core, record):
        monkeypatch.setattr(module, "MAX_MOVES", 25)
    engine = import_module(f"games.{name}")
    game, why = until_refused(engine.new_game(3, 1), engine.BOTS["beginner"])
    assert game.ply == 25 and "25 moves" in why and games.loads(games.dumps(game)) == game
    assert game.rewound(24).play(game.history[-1].move) == game


@pytest.mark.parametrize("name", record.GAMES)
def test_a_game_knows_how_much_room_it_takes_however_it_was_reached(name):
    engine = import_module(f"games.{name}")
    game = engine.new_game(3, 1, **({"target": 100} if name == "uno" else {}))
    game = play_out(game, [engine.BOTS["beginner"]] * 3, Random(1))
    saved = record.to_record(game)
    taken = len(json.dumps(saved["moves"] + saved["chance"], separators=(",", ":")))
    assert taken <= game.size == games.loads(games.dumps(game)).size < 1.2 * taken


def test_play_stops_before_its_shuffles_outgrow_a_record():
    hand = ["shuffle"] * (MAX_CARDS // 2 - 1)
    game = uno.from_position([hand, hand], ["shuffle"], [], color="red", deck="shuffle")

    def shuffles_for_ever(view, rng):
        wanted = "draw" if view.phase == "play" and len(view.discard) > 1 else "play shuffle red"
        return next((move for move in view.legal_moves if move.text == wanted), None)

    game, why = until_refused(game, shuffles_for_ever)
    assert "1.8 MB" in why and games.loads(games.dumps(game)) == game


def test_a_very_long_game_opens_again_from_a_file_and_from_the_store(tmp_path):
    game, rng = uno.new_game(2, 1, target=10**9), Random(1)
    while game.ply <= 20_000:
        game = game.play(rng.choice([m for m in game.legal_moves() if m.text != "draw"] or ["draw"]))
    assert games.loads(games.dumps(game)) == game
    store = Store(url := f"sqlite:///{tmp_path / 'course.db'}")
    learner = store.learners.at("laptop")
    store.tables.create(learner.id, "", game, (Seat(), Seat()), {})
    assert Store(url).tables.latest(learner.id, "uno", "").game == game
