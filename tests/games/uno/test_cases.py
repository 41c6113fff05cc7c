"""Situations and long-run figures worked out by programs separate from the engine."""

import json
from math import sqrt
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from games import uno
from tests.games.uno.tables import after, refused, sizes

CASES = Path(__file__).parents[2] / "cases"
SITUATIONS = [json.loads(line) for line in (CASES / "uno-situations.jsonl").read_text("utf-8").splitlines()]
REFERENCE = json.loads((CASES / "uno-reference.json").read_text("utf-8"))
ROUNDS = 600


@pytest.mark.parametrize("case", SITUATIONS, ids=lambda case: case["id"])
def test_situation(case):
    game = uno.from_position(**case["position"])
    for move in case["moves"]:
        if move.startswith("!"):
            assert refused(game, move[1:]) in ("turn", *game.RULES)
        else:
            game = after(game, move)
    found = {name: sizes(game) if name == "hand_sizes" else getattr(game, name) for name in case["expect"]}
    assert json.loads(json.dumps(found)) == case["expect"]


def random_round(players, seed):
    """The turns, the winner's points and the winner."""
    game, rng, turns = uno.new_game(players, seed, target=0), Random(seed), 0
    while game.to_move is not None:
        view = game.view(game.to_move)
        move = uno.BOTS["random"](view, rng)
        turns += view.phase == "play" and move.text != "uno"
        game = game.play(move)
    return turns, max(game.scores), game.winners[0]


@pytest.mark.parametrize("players", REFERENCE)
def test_random_bots_agree_with_the_reference(players):
    expected = REFERENCE[players]
    turns, points, winners = zip(*(random_round(int(players), seed) for seed in range(ROUNDS)), strict=True)
    for name, values in (("turns", turns), ("points", points)):
        assert abs(mean(values) - expected[name]["mean"]) < 5 * expected[name]["sd"] / sqrt(ROUNDS)
    for seat, share in enumerate(expected["win_share"]):
        assert abs(winners.count(seat) / ROUNDS - share) < 5 * sqrt(share * (1 - share) / ROUNDS)
