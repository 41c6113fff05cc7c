"""A heap of cards with no order, in which twins count.

A tally is four sets: the cards of which the heap has at least one copy, two, three, and all four.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from games.uno.minds.codes import only, size

Tally = list[int]
COPIES = 4


def tally_of(cards: Iterable[int]) -> Tally:
    tally = [0] * COPIES
    for card in cards:
        count_in(tally, card)
    return tally


def count_in(tally: Tally, card: int) -> None:
    one = only(card)
    tally[3] |= tally[2] & one
    tally[2] |= tally[1] & one
    tally[1] |= tally[0] & one
    tally[0] |= one


def count_out(tally: Tally, card: int) -> None:
    others = ~only(card)
    tally[0] &= tally[1] | others
    tally[1] &= tally[2] | others
    tally[2] &= tally[3] | others
    tally[3] &= others


def together(a: Tally, b: Tally) -> tuple[int, int, int, int]:
    return (
        a[0] | b[0],
        a[1] | a[0] & b[0] | b[1],
        a[2] | a[1] & b[0] | a[0] & b[1] | b[2],
        a[3] | a[2] & b[0] | a[1] & b[1] | a[0] & b[2] | b[3],
    )


def copies(cards: int, tally: Sequence[int]) -> int:
    """How many of the heap's cards are among `cards`."""
    return size(cards & tally[0]) + size(cards & tally[1]) + size(cards & tally[2]) + size(cards & tally[3])
