"""The odds at a table: first the exact count of the cards, then what the players' moves make of it.

The formulas that lessons use are here too. NumPy is imported only when a table's odds are asked for.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from games.odds import Odds
from games.text import Message
from games.uno.formulas import (
    ACCEPT_COST,
    BLUFF_RATE,
    CHALLENGE_ABOVE,
    WRONG_CHALLENGE_COST,
    bluff_share,
    challenge_cost,
    guilty_chance,
    none_of,
)
from games.uno.position import Phase
from games.uno.view import View

if TYPE_CHECKING:
    from games.uno.styles import Who

__all__ = [
    "ACCEPT_COST",
    "BLUFF_RATE",
    "CHALLENGE_ABOVE",
    "WRONG_CHALLENGE_COST",
    "bluff_share",
    "challenge_cost",
    "guilty_chance",
    "none_of",
    "odds",
]


def odds(
    view: View,
    names: Sequence[str | Message] = (),
    bots: Sequence[Who] = (),
    bluff_rate: Fraction | float = BLUFF_RATE,
) -> tuple[Odds, ...]:
    """The chances worth knowing now. Their keys: guilty, draw_fits, holds_fit, holds_wild.

    `bots` says who sits at each seat. None is a person, who is taken to bluff at `bluff_rate`.
    """
    from games.uno.styles import styles_of
    from games.uno.working import Working

    styles = styles_of(bots, view.options.players, bluff_rate)
    if view.to_move is None or view.phase == Phase.DEAL:
        return ()
    working, found = Working(view, styles, names), []
    rival = view.after(view.to_move) if view.seat == view.to_move else view.to_move
    stacked = view.phase == Phase.PENALTY and view.options.stacking
    if view.accused is not None and view.accused != view.seat:
        found.append(working.guilty(view.accused))
    if stacked:  # nothing that is drawn may be played, and only the same kind of card passes the penalty on
        if rival == view.to_move or any(card.rank == view.top.rank for card in view.hand):
            found.append(working.holds_answer(rival))
    elif view.color is not None:
        found.append(working.draw_fits(view.color))
        if view.phase != Phase.PENALTY or rival != view.to_move:  # no card answers a Wild Draw Four
            found.append(working.holds_fit(rival))
    return (*found, working.holds_wild(rival))
