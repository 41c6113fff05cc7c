"""Whole games at one screen, with clumsy people: whose hand is on show, and when."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkboard.store import Seat, Table
from chalkboard.table.sitting import Sitting
from lessons.cluedo.table.kind import TABLE as CLUEDO
from lessons.uno.table.kind import TABLE as UNO

ANN, BO, CY, BOT = Seat("Ann"), Seat("Bo"), Seat("Cy"), Seat(bot="beginner")
TABLES = {
    "small mystery": (CLUEDO, (ANN, BO, CY), {"edition": "small"}),
    "side cards": (CLUEDO, (ANN, BO), {"edition": "small"}),
    "side cards on the board": (CLUEDO, (ANN, BO), {}),
    "bonus cards": (CLUEDO, (ANN, BOT, BO, BOT), {"bonus": True}),
    "one die": (CLUEDO, (ANN, BO, BOT), {"edition": "one_die"}),
    "uno for two": (UNO, (ANN, BO), {"target": 100}),
    "uno with a bot": (UNO, (ANN, BOT, BO), {"target": 0}),
    "hands change places": (UNO, (ANN, BO, BOT, CY), {"target": 0, "deck": "swap", "seven_zero": True}),
}
MOST_MOVES = 500


def seated(name, seed):
    kind, seats, options = TABLES[name]
    game = kind.state.begin({"players": len(seats), **options}, seed)
    return Sitting(kind, Table("1", 0, game, seats, {}), {})


def after(sitting, move):
    return replace(sitting.table, version=sitting.table.version + 1, game=sitting.game.play(move))


def on_show(sitting):
    return sitting.scene("en", False, True).view.seat


def brings_a_card(before, game, seat):
    """By the hands and the moves alone, where the table reads the log."""
    move = game.history[-1].move.text
    if game.NAME == "cluedo":
        return move.startswith("peek")
    return move == "challenge" or bool(Counter(game.hands[seat]) - Counter(before.hands[seat]))


@pytest.mark.parametrize("name", TABLES)
@settings(max_examples=4, deadline=None, derandomize=True)
@given(seed=st.integers(0, 10**6))
def test_a_hand_is_on_show_only_from_its_owners_tap_until_they_have_done(name, seed):
    sitting, rng, taps = seated(name, seed), Random(seed), []
    kind, entitled = sitting.kind, None
    while (game := sitting.game).to_move is not None and game.ply < MOST_MOVES:
        for seat, ply in taps[-3:]:
            if ply != game.ply:
                sitting.reveal(seat, ply)  # an earlier tap arrives again
        for seat in set(range(game.players)) - {sitting.curtain()}:
            sitting.reveal(seat, game.ply)  # or somebody whose turn it is not
        assert on_show(sitting) == entitled
        if rng.random() < 0.05:
            sitting.memory, entitled = {}, None  # a refresh
        elif (seat := sitting.curtain()) is not None:
            assert entitled is None and seat in sitting.people
            assert seat == game.to_move or game.history[-1].move.text.startswith("show")
            sitting.reveal(seat, game.ply)
            entitled = seat
            taps.append((seat, game.ply))
        elif entitled not in (None, game.to_move):
            assert sitting.scene("en", False, True).may_hide and not sitting.bots_may_move()
            sitting.show_to(None)
            entitled = None
        else:
            move = (sitting.bots_may_move() and sitting.bot_move()) or a_persons_move(sitting, rng)
            sitting.moved(after(sitting, move))
            now = sitting.game
            if entitled is not None and on_show(sitting) is not None:
                assert now.to_move == entitled or (
                    move.seat == entitled and brings_a_card(game, now, entitled)
                )
            else:
                assert entitled is None or now.to_move != entitled or is_a_break(kind, now)
                entitled = None
    assert len({seat for seat, _ in taps}) > 1


def a_persons_move(sitting, rng):
    offered = sitting.offered()
    if sitting.viewer is None or rng.random() < 0.3:
        return rng.choice([move for move in offered if not move.text.startswith("accuse")])
    return sitting.kind.bots["beginner"](sitting.game.view(sitting.viewer), rng) or offered[0]


def is_a_break(kind, game):
    """The asker is to see the card first, or a round is over."""
    shown = game.history[-1].move.text.startswith("show")
    return shown or any(move.text in kind.prompted for move in game.legal_moves())


@pytest.mark.parametrize("name", ["small mystery", "uno for two"])
def test_a_move_in_another_tab_hides_the_hand_in_this_one(name):
    sitting = seated(name, 5)
    sitting.reveal(sitting.curtain(), 0)
    assert on_show(sitting) == sitting.game.to_move
    later = Sitting(sitting.kind, after(sitting, sitting.game.legal_moves()[0]), sitting.memory)
    assert on_show(later) is None and later.curtain() == later.game.to_move
