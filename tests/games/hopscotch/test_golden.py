"""Games saved by the first revision of the rules. They must open for ever: never write them again."""

from pathlib import Path

import pytest

import games
from games.hopscotch import game as states

GOLDEN = Path(__file__).parents[2] / "golden"
ENDINGS = {
    "simple": ((0,), (4, 3), 118),
    "skip-stone": ((0,), (4,), 55),
    "kick-exams": ((1,), (1, 6), 65),
    "varied": ((0,), (11,), 120),
    "challenges": ((0,), (3, 2), 51),
    "position": ((0,), (11, 9), 30),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_an_old_record_shows_the_game_as_it_was_played(name):
    text = (GOLDEN / f"hopscotch-{name}.json").read_text(encoding="utf-8")
    game = games.loads(text)
    assert (game.winners, game.stages, game.ply) == ENDINGS[name]
    assert games.dumps(game) == text.strip()


@pytest.mark.parametrize("name", ENDINGS)
def test_a_seed_and_the_same_moves_still_give_the_same_luck(name):
    game = games.loads((GOLDEN / f"hopscotch-{name}.json").read_text(encoding="utf-8"))
    again = game.rewound(0)
    for step in game.history:
        again = again.play(step.move)
    assert again == game


@pytest.mark.parametrize("stretch", [1, 7, 500])
@pytest.mark.parametrize("name", ENDINGS)
def test_a_game_replayed_in_stretches_has_the_log_of_one_played_move_by_move(name, stretch, monkeypatch):
    monkeypatch.setattr(states, "STRETCH", stretch)
    game = games.loads((GOLDEN / f"hopscotch-{name}.json").read_text(encoding="utf-8"))
    again = game.rewound(0)
    for step in game.history:
        again = again.play(step.move)
    assert (game.position, game.size) == (again.position, again.size)
    assert game.rewound(20).replayed(game.history[20:]).position == again.position
