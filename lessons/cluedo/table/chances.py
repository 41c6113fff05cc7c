"""The odds beside the board: what is in the envelope, and where the dice may lead."""

from __future__ import annotations

from collections.abc import Iterator

from chalkboard.table.kind import Scene
from games.cluedo.names import card_name
from games.cluedo.odds import odds as dice_odds
from games.cluedo.view import View
from games.odds import Odds
from lessons.cluedo import notepad
from lessons.cluedo.notepad.weighing import Weighing
from lessons.cluedo.table.log import TEXT
from lessons.cluedo.table.notes import rivals


def odds(scene: Scene) -> list[Odds]:
    """The dice are counted before the viewer's own roll, for the rooms that it could reach."""
    view = scene.view
    reachable = [item for item in dice_odds(view) if item.chance] if view.seat == view.to_move else []
    return [*_envelope(scene), *sorted(reachable, key=lambda item: -item.chance)]


def _envelope(scene: Scene) -> Iterator[Odds]:
    """The likeliest card of each kind: the exact count first, and then what the rivals' play makes of it."""
    view: View = scene.view
    position = view.position(turns=True)
    found = None if view.seat is None or view.truth else notepad.odds_of(position)
    if not isinstance(found, notepad.Odds):
        return
    weighing, inside = Weighing(position, rivals(scene), scene.names), view.options.players
    for kind, cards in view.options.cast.items():
        chances = {card: weighing.chance(card, inside) for card in cards}
        best, *level = (card for card in cards if chances[card] == max(chances.values()))
        counted, moved = found.chance(best, "envelope"), weighing.lines(best, inside)
        first, *others = (card_name(card, view.options.skin) for card in (best, *level))
        working = (
            TEXT.message("odds.count", chance=counted, deals=found.deals, count=int(counted * found.deals)),
            *(line.text for line in moved),
            TEXT.message("odds.level", cards=others) if others else TEXT.message("odds.best"),
        )
        title = TEXT.message("odds.envelope", card=first)
        yield Odds(f"envelope.{kind}", title, chances[best] if moved else counted, working, exact=not moved)
