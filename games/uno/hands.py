"""Cards changing hands. Every change passes through `give`, which knows who must call Uno."""

from __future__ import annotations

from collections.abc import Mapping

from games.chance import Chance
from games.uno.cards import Cards
from games.uno.position import Event, Position


def give(p: Position, seat: int, hand: Cards) -> Position:
    """`seat` now holds `hand`. Coming to one card needs a call, each time that it happens."""
    uncalled, catchable = p.uncalled - {seat}, p.catchable - {seat}
    if len(hand) == 1 and not (p.called_ahead and seat == p.to_move):
        uncalled, catchable = uncalled | {seat}, catchable | {seat}
    hands = (*p.hands[:seat], hand, *p.hands[seat + 1 :])
    return p._replace(hands=hands, uncalled=uncalled, catchable=catchable)


def take(p: Position, seat: int, count: int, why: str, chance: Chance) -> Position:
    """Draw `count` cards, reshuffling when the pile runs out; with nothing left, what there is."""
    while count and can_draw(p):
        if not p.pile:
            under = p.discard[:-1]
            p = p._replace(pile=chance.shuffle(under), discard=(p.top,))
            p = p.noting(Event("reshuffle", cards=under, n=len(under)))
        cards = p.pile[:count]
        p = give(p._replace(pile=p.pile[count:]), seat, p.hands[seat] + cards)
        p = p.noting(Event("draw", seat, cards, len(cards), why=why, secret_to=seat))
        count -= len(cards)
    return p


def can_draw(p: Position) -> bool:
    return bool(p.pile) or len(p.discard) > 1


def bury(p: Position, seat: int, cards: Cards) -> Position:
    """Discard every copy of `cards` under the top card, which stays in play."""
    if not cards:
        return p
    p = give(p, seat, tuple(card for card in p.hands[seat] if card not in cards))
    p = p._replace(discard=(*p.discard[:-1], *cards, p.top))
    return p.noting(Event("discard", seat, cards, len(cards)))


def swap(p: Position, seat: int, other: int) -> Position:
    return _hand_out(p, Event("swap", seat, other=other), {seat: p.hands[other], other: p.hands[seat]})


def rotate(p: Position, seat: int) -> Position:
    moved = {p.after(holder): p.hands[holder] for holder in p.seats}
    return _hand_out(p, Event("rotate", seat, n=p.direction), moved)


def shuffle(p: Position, seat: int, chance: Chance) -> Position:
    """Gather all hands and deal them out clockwise from the left of `seat`, whichever way play runs."""
    cards = chance.shuffle([card for hand in p.hands for card in hand])
    order = p.clockwise_after(seat)
    dealt = {holder: cards[place :: len(order)] for place, holder in enumerate(order)}
    return _hand_out(p, Event("shuffle", seat), dealt)


def _hand_out(p: Position, event: Event, hands: Mapping[int, Cards]) -> Position:
    p = p.noting(event)
    for seat, hand in sorted(hands.items()):
        p = give(p, seat, hand).noting(holding(seat, hand))
    return p


def holding(seat: int, hand: Cards) -> Event:
    return Event("hand", seat, hand, len(hand), secret_to=seat)
