"""A card is its place in the sorted deck. A set of cards is 112 bits, kept in two numbers.

The classic deck is the first 108. The next is Swap Hands, and stands for Shuffle Hands in that deck.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from games.uno.cards import COLORS, Card, deck, fitting
from games.uno.habits import ATTACKS
from games.uno.kernel.compiling import compiled, lookup, lowest_one, ones, unsigned
from games.uno.minds.codes import FACES, NUMBER
from games.uno.minds.codes import NOTHING as NOTHING

DECK = deck("swap")
DECK_SIZE = len(DECK)
HALF = DECK_SIZE // 2
RANKS = list(dict.fromkeys(card.rank for card in DECK))
ZERO, SEVEN, SKIP, REVERSE, DRAW2, WILD, WILD4 = map(
    RANKS.index, ("0", "7", "skip", "reverse", "draw2", "wild", "wild4")
)
HANDS_CARD, FIRST_CUSTOM = DECK.index("swap"), DECK.index("custom-1")

CardSet = tuple[int, int]


def _set_of(wanted: Callable[[Card], object]) -> CardSet:
    return _halves(sum(1 << place for place, card in enumerate(DECK) if wanted(card)))


def _halves(bits: int) -> CardSet:
    return bits % 2**HALF, bits >> HALF


def _table(rows: Iterable[object], kind: type = np.int64) -> Any:
    return lookup(np.array(list(rows), kind))


def _by(trait: Callable[[Card], object], values: Any) -> Any:
    """A table with a row for each value: the cards whose `trait` has that value."""
    return _table(_set_of(lambda card, value=value: trait(card) == value) for value in values)  # type: ignore[misc]


RANK = _table([RANKS.index(card.rank) for card in DECK], np.int8)
COLOR = _table([COLORS.index(card.color) if card.color else NOTHING for card in DECK], np.int8)
FACE = _table([NUMBER[card] for card in DECK], np.int8)  # its number in games/uno/minds
VALUES = _table(sorted({card.points for card in DECK}, reverse=True))

COLORED = _set_of(lambda card: card.color)
WILD_FOURS = _set_of(lambda card: card == "wild4")
ATTACKING = _set_of(lambda card: card.rank in ATTACKS)

ONLY = _table(_halves(1 << place) for place in range(DECK_SIZE))
OF_COLOR = _by(lambda card: card.color, COLORS)
OF_FACE = _by(str, ["swap" if face == "shuffle" else face for face in FACES])
OF_RANK = _by(lambda card: card.rank, RANKS)
OF_VALUE = _by(lambda card: card.points, VALUES)
FITTING = _table(  # by the top card's rank, then the colour in play
    _set_of(fitting(next(card for card in DECK if card.rank == rank), color).__contains__)
    for rank in RANKS
    for color in COLORS
)


@compiled
def row(sets: Any, number: int) -> CardSet:
    """One set from a table of them."""
    halves = sets[unsigned(number)]  # numba checks a signed index for counting from the end
    return halves[0], halves[1]


@compiled
def put(sets: Any, number: int, cards: CardSet) -> None:
    halves = sets[unsigned(number)]
    halves[0], halves[1] = cards


@compiled
def both(these: CardSet, those: CardSet) -> CardSet:
    return these[0] & those[0], these[1] & those[1]


@compiled
def either(these: CardSet, those: CardSet) -> CardSet:
    return these[0] | those[0], these[1] | those[1]


@compiled
def without(these: CardSet, those: CardSet) -> CardSet:
    return these[0] & ~those[0], these[1] & ~those[1]


@compiled
def some(cards: CardSet) -> bool:
    return cards[0] | cards[1] != 0


@compiled
def count(cards: CardSet) -> int:
    return ones(cards[0]) + ones(cards[1])


@compiled
def nth(cards: CardSet, n: int) -> int:
    """The card at place `n` of the set, counting from 0."""
    in_first = ones(cards[0])
    second = -int(n >= in_first)  # all ones or all zeros: a mask is quicker than a wrong guess at `if`
    bits = cards[1] & second | cards[0] & ~second
    return (HALF & second) + nth_one(bits, n - (in_first & second))


@compiled
def nth_one(bits: int, n: int) -> int:
    """The place of a 1, after `n` lower ones. `bits & bits - 1` drops the lowest."""
    bits &= bits - (n > 0)  # most choices are among few cards, so the first steps need no loop
    bits &= bits - (n > 1)
    bits &= bits - (n > 2)
    for _ in range(3, n):
        bits &= bits - 1
    return lowest_one(bits)


@compiled
def list_out(cards: CardSet, heap: Any, end: int) -> int:
    """Write the cards in order into `heap`, from place `end` on. The answer is its new end."""
    while some(cards):
        card = nth(cards, 0)
        heap[end] = card
        cards, end = without(cards, row(ONLY, card)), end + 1
    return end


@compiled
def points(cards: CardSet) -> int:
    total = 0
    for place in range(len(VALUES)):
        total += VALUES[place] * count(both(cards, row(OF_VALUE, place)))
    return total
