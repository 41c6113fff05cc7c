from fractions import Fraction
from itertools import product

import pytest

from games.cluedo.odds import at_least, odds, working
from tests.games.cluedo.tables import places, three


def test_at_least():
    assert [at_least(n) * 36 for n in (0, 2, 7, 8, 12, 13)] == [36, 36, 21, 15, 1, 0]
    assert [at_least(n, dice=1) * 6 for n in (1, 4, 6, 7)] == [6, 3, 1, 0]


def test_the_working_counts_the_rolls():
    assert [line.text("en") for line in working(8)] == [
        "Count the ways to roll each total from 8 up: 5 + 4 + 3 + 2 + 1 = 15.",
        "That is 15 of the 36 equally likely rolls: 41.7%.",
    ]


@pytest.mark.parametrize(("edition", "dice"), [("standard", 2), ("one_die", 1)])
@pytest.mark.parametrize("start", ["16,1", "8,8", "16,5", "library", "hall"])
def test_the_chance_of_each_room_is_the_share_of_rolls_that_reach_it(start, edition, dice):
    setting = {"edition": edition, "tokens": {"scarlett": start, "plum": "18,5", "green": "8,9"}}
    by_passage = {move.text.removeprefix("passage ") for move in three(**setting).legal_moves()}
    games = [three(dice=roll, **setting).play("roll") for roll in product(range(1, 7), repeat=dice)]
    reached = [by_passage | places(game) if game.to_move == 0 else by_passage for game in games]
    found = odds(three(**setting).view(None))
    assert len(found) == 10
    for each in found:
        room = each.key.removeprefix("reach.")
        assert each.chance == Fraction(sum(room in rooms for rooms in reached), len(reached)), room
        assert all(line.text("en") != line.text("ru") for line in (each.title, *each.working))


def test_a_summoned_player_is_sure_of_the_room_and_there_are_no_odds_after_the_roll():
    game = three(tokens={"scarlett": "hall"}, summoned=[0])
    assert {each.key: each.chance for each in odds(game.view(0))}["reach.hall"] == 1
    assert odds(game.play("roll").view(0)) == ()
