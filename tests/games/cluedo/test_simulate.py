from random import Random

import pytest

from games import cluedo
from games.cluedo.simulate import NOBODY, simulate
from games.core import play_out
from games.errors import BadOption


def pairs(games):
    return list(zip(games.winner.tolist(), games.turns.tolist(), strict=True))


def test_slices_join_up_into_the_same_games():
    whole, head, tail = (simulate(3, n, 5, edition="small", start=at) for n, at in ((7, 0), (3, 0), (4, 3)))
    assert pairs(whole) == pairs(head) + pairs(tail) != pairs(simulate(3, 7, 6, edition="small"))


def test_a_game_is_the_engines_own():
    game = play_out(cluedo.new_game(3, 2), [cluedo.BOTS["beginner"]] * 3, Random(2))
    turns = sum(event.kind == "turn" for event in game.view(None).log)
    assert pairs(simulate(3, 1, 0, start=2)) == [(*game.winners, turns)]


def test_each_bot_keeps_its_seat_and_unsolved_games_have_no_winner():
    assert set(simulate(3, 5, 1, ["random", cluedo.BOTS["expert"], "random"], edition="small").winner) == {1}
    assert NOBODY in simulate(3, 5, 1, "random", edition="small").winner


@pytest.mark.parametrize(
    "bad", [{"games": 0}, {"bots": "genius"}, {"bots": ["expert"]}, {"seed": -1}, {"players": 9}, {"dice": 3}]
)
def test_bad_arguments_are_refused(bad):
    with pytest.raises(BadOption):
        simulate(**bad)
