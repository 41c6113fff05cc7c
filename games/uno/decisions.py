"""The moments at which a seat has a choice to weigh."""

from __future__ import annotations

from typing import NamedTuple

from games.core import AnyGame, Move
from games.uno.position import Phase
from games.uno.view import View


class Decision(NamedTuple):
    view: View
    move: Move


def choices(view: View) -> tuple[Move, ...]:
    """The moves that decide a turn. A call or a catch is made as well as one of these, not instead.

    Who solves a charade is nobody's choice.
    """
    if view.phase == Phase.CHARADE:
        return ()
    return tuple(move for move in view.legal_moves if not move.text.startswith(("uno", "catch", "deal")))


def decisions(game: AnyGame, seat: int) -> tuple[Decision, ...]:
    """What `seat` saw and chose, at each of its decisions in the latest round."""
    game.view(seat)  # refuses a seat that is not there
    dealt = max((ply for ply, step in enumerate(game.history, 1) if step.move.text == "deal"), default=0)
    found, then = [], game.rewound(dealt)
    for step in game.history[dealt:]:
        if step.move.seat == seat and step.move in choices(view := then.view(seat)):
            found.append(Decision(view, step.move))
        then = then.replayed([step])
    return tuple(found)
