"""The odds beside the board: what is in the envelope, and where the dice may lead."""

from __future__ import annotations

from collections.abc import Iterator

from games.cluedo.names import card_name
from games.cluedo.odds import odds as dice_odds
from games.cluedo.view import View
from games.odds import Odds
from lessons.cluedo import notepad
from lessons.cluedo.table.log import TEXT


def odds(view: View) -> list[Odds]:
    """The dice are counted before the viewer's own roll, for the rooms that it could reach."""
    reachable = [item for item in dice_odds(view) if item.chance] if view.seat == view.to_move else []
    return [*_envelope(view), *sorted(reachable, key=lambda item: -item.chance)]


def _envelope(view: View) -> Iterator[Odds]:
    """The likeliest card of each kind."""
    found = None if view.seat is None or view.truth else notepad.odds_of(view.position(turns=True))
    if not isinstance(found, notepad.Odds):
        return
    for kind, cards in view.options.cast.items():
        chances = {card: found.chance(card, "envelope") for card in cards}
        best = max(chances.values())
        first, *level = (card_name(card, view.options.skin) for card in cards if chances[card] == best)
        working = [TEXT.message("odds.count", deals=found.deals, count=int(best * found.deals))]
        working += [TEXT.message("odds.level", cards=level)] * bool(level)
        yield Odds(f"envelope.{kind}", TEXT.message("odds.envelope", card=first), best, tuple(working))
