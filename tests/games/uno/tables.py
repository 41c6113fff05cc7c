"""Small positions, written the way one would say them."""

import pytest

from games import IllegalMove, uno

PILE = "green-1 green-2 green-3 green-4 green-6 green-7 green-8 green-9"
YELLOWS, BLUES = "yellow-1 yellow-2 yellow-3", "blue-1 blue-2 blue-3"


def table(*hands, discard="red-5", pile=PILE, **options):
    """A position. Given just one hand, two rivals who cannot play on a red 5 join it."""
    hands = (*hands, YELLOWS, BLUES) if len(hands) == 1 else hands
    return uno.from_position([hand.split() for hand in hands], discard.split(), pile.split(), **options)


def after(game, *moves):
    """Play moves in turn. "2 uno" is seat 2's move; without a number, it is the move of `to_move`."""
    for move in moves:
        seat, text = (int(move[0]), move[2:]) if move[0].isdigit() else (None, move)
        game = game.play(text, seat=seat)
    return game


def refused(game, move):
    """The id of the rule that forbids `move`."""
    with pytest.raises(IllegalMove) as caught:
        after(game, move)
    assert caught.value.message("en") != caught.value.message("ru")
    return caught.value.rule


def sizes(game):
    return [len(hand) for hand in game.hands]


def texts(game, seat=None):
    return [str(move) for move in game.legal_moves(seat)]
