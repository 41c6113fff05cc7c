"""The odds beside the board: what is in the envelope, and where the dice may lead."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from chalkboard.table.kind import Poser, Scene
from games.cluedo.detective.notes import Position
from games.cluedo.names import card_name
from games.cluedo.odds import odds as dice_odds
from games.cluedo.options import Options
from games.cluedo.position import Phase
from games.cluedo.view import View
from games.odds import Odds
from lessons.cluedo import notepad
from lessons.cluedo.art.mansion import place_name
from lessons.cluedo.notepad.weighing import Rivals, Weighing
from lessons.cluedo.table.log import TEXT
from lessons.cluedo.table.notes import rivals


def odds(scene: Scene) -> list[Odds]:
    """The dice are counted before the viewer's own roll, for the rooms that it could reach."""
    view = scene.view
    reachable = [item for item in dice_odds(view) if item.chance] if view.seat == view.to_move else []
    unknown = view.seat is not None and not view.truth
    hidden = scene.again(_envelope, view.position(turns=True), rivals(scene), scene.names) if unknown else []
    return [*hidden, *sorted(reachable, key=lambda item: -item.chance)]


def posers(scene: Scene) -> list[Poser]:
    """As a turn begins: every other one on the board, and each in the small mystery, which has so few."""
    view: View = scene.view
    options, position = view.options, view.position(turns=True)
    if view.phase != (Phase.START if options.has_board else Phase.ASK_ANY):
        return []
    gap, found = (options.players - len(view.out)) * (1 + options.has_board), []
    if rooms := [item for item in dice_odds(view) if 0 < item.chance < 1]:
        room = rooms[view.turn % len(rooms)]
        name = place_name(room.key.removeprefix("reach."), options.skin)
        found.append(Poser(TEXT.message("guess.reach", room=name), lambda: room, gap))
    if isinstance(counts := notepad.odds_of(position), notepad.Odds):
        cast = options.cast.items()
        unsolved = [
            kind for kind, cards in cast if all(counts.chance(card, "envelope") < 1 for card in cards)
        ]
        if unsolved:
            kind = unsolved[view.turn // options.players % len(unsolved)]
            cards = [card for card in options.cast[kind] if counts.chance(card, "envelope")]
            card = cards[view.turn % len(cards)]
            ask = TEXT.message("guess.envelope", card=card_name(card, options.skin))
            weighing = partial(Weighing, position, rivals(scene), scene.names)
            found.append(Poser(ask, lambda: _inside(options, counts, weighing(), card), gap))
    return found


def _inside(options: Options, counts: notepad.Odds, weighing: Weighing, card: str) -> Odds:
    """The exact count first, and then what the rivals' play makes of it."""
    inside, counted = options.players, counts.chance(card, "envelope")
    moved = weighing.lines(card, inside)
    working = (
        TEXT.message("odds.count", chance=counted, deals=counts.deals, count=int(counted * counts.deals)),
        *(line.text for line in moved),
    )
    title = TEXT.message("odds.envelope", card=card_name(card, options.skin))
    return Odds(card, title, weighing.chance(card, inside) if moved else counted, working, exact=not moved)


def _envelope(position: Position, table: Rivals, names: Sequence[str]) -> list[Odds]:
    """The likeliest card of each kind."""
    if not isinstance(found := notepad.odds_of(position), notepad.Odds):
        return []
    weighing, options, likeliest = Weighing(position, table, names), table.options, []
    for kind, cards in options.cast.items():
        chances = {card: weighing.chance(card, options.players) for card in cards}
        best, *level = (card for card in cards if chances[card] == max(chances.values()))
        item, others = _inside(options, found, weighing, best), [card_name(c, options.skin) for c in level]
        rank = TEXT.message("odds.level", cards=others) if others else TEXT.message("odds.best")
        likeliest.append(replace(item, key=f"envelope.{kind}", working=(*item.working, rank)))
    return likeliest
