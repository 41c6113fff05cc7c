"""Named positions, and games played out by bots. Seats 0, 1 and 2 are Scarlett, Mustard and Orchid."""

from functools import cache
from random import Random

import pytest

from games import IllegalMove, cluedo
from games.cluedo.board import BOARD
from games.cluedo.game import from_position
from games.core import play_out

ENVELOPE = ("plum", "rope", "hall")
HANDS = (
    ("green", "peacock", "dagger", "study", "ballroom", "kitchen"),
    ("scarlett", "wrench", "revolver", "billiard_room", "conservatory", "dining_room"),
    ("mustard", "orchid", "candlestick", "lead_pipe", "library", "lounge"),
)
RIGHT, WRONG = "accuse plum rope hall", "accuse plum rope lounge"


def three(**changes):
    return from_position(HANDS, ENVELOPE, **changes)


def two(**changes):
    hands = [(*HANDS[0], "library"), (*HANDS[1], "lounge")]
    return from_position(hands, ENVELOPE, side=("mustard", "orchid", "candlestick", "lead_pipe"), **changes)


def asking_in(room, table=three, **changes):
    """Seat 0 is about to ask in `room`."""
    tokens = {"scarlett": room, **changes.pop("tokens", {})}
    return table(tokens=tokens, summoned=[0], **changes).play("stay")


def after(game, *texts):
    for text in texts:
        game = game.play(text)
    return game


def texts(game, seat=None):
    return [move.text for move in game.legal_moves(seat)]


def verbs(game):
    return {text.split()[0] for text in texts(game)}


def places(game):
    return {text[3:] for text in texts(game) if text.startswith("go ")}


def refused(game, text, seat=None):
    """The rule and the reason's key."""
    with pytest.raises(IllegalMove) as refusal:
        game.play(text, seat=seat)
    assert refusal.value.message("en") != refusal.value.message("ru")
    return refusal.value.rule, refusal.value.reason.key


def bonus_hunter(view, rng):
    """Like `random`, but it mostly stops on a "?" when it can."""
    marked = [move for move in view.legal_moves if move.text.removeprefix("go ") in BOARD.bonus_squares]
    return rng.choice(marked) if marked and rng.random() < 0.8 else cluedo.BOTS["random"](view, rng)


BOTS = {**cluedo.BOTS, "hunter": bonus_hunter}


@cache
def played(bots, seed, **options):
    game = cluedo.new_game(len(bots), seed, **options)
    return play_out(game, [BOTS[name] for name in bots], Random(seed))
