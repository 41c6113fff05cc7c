"""What the expert remembers of a round: a guess at every card in every hand.

A guess is the set of cards that it could be. Whoever draws presumably had nothing that fitted.
"""

from __future__ import annotations

from dataclasses import dataclass

from games.uno.minds.codes import ANY, FITS, NOTHING, has, only, size
from games.uno.minds.tallies import Tally

# The news that a seat can hear: what happened, to which `seat`, with which `card`, and a `number`.
# A card that the hearer may not see is NOTHING.
(
    NEW_ROUND,
    ON_TOP,  # `card` is to be followed, in the colour `number`
    TOOK,  # into the end of the hand
    HOLDS,  # at the place `number` in the hand
    PLAYED,  # `number` is 1 for a card just drawn
    DISCARDED,
    STUCK,  # drew, for want of a card that fits
    KEPT,  # the card just drawn, although it fits
    SWAPPED,  # hands with the seat `number`
    GAVE_UP,  # the whole hand, to be shuffled
    PROVED_GUILTY,  # challenged the seat `number`
    PROVED_INNOCENT,
) = range(12)

News = tuple[int, int, int, int]


@dataclass(slots=True)
class Memory:
    """The first four are by seat."""

    guesses: list[list[int]]
    sizes: list[int]  # how many of the guesses are in use
    bluffs: list[int]  # how often a challenge found it guilty,
    honest_fours: list[int]  # and innocent
    discards: Tally  # those in the pile now, which are counted and need no news
    challengers: int = 0
    fitting: int = 0  # the cards that may be played
    left_by_play: int = 0  # how many cards the last to play had left


def hear(m: Memory, news: News) -> None:
    what, seat, card, number = news
    hand, held = m.guesses[seat], m.sizes[seat]
    if what == ON_TOP:
        m.fitting = FITS[card][number]
    elif what in (PLAYED, DISCARDED):
        if not number:
            _take_out(m, seat, card)
        m.sizes[seat] = m.left_by_play = held - 1
    elif what == TOOK:
        hand[held] = ANY if card == NOTHING else only(card)
        m.sizes[seat] = held + 1
    elif what == STUCK:
        for place in range(held):
            hand[place] = hand[place] & ~m.fitting or hand[place]
    elif what == KEPT:
        hand[held - 1] = m.fitting
    elif what == HOLDS:
        if card != NOTHING:
            hand[number] = only(card)
    elif what == SWAPPED:
        theirs = m.guesses[number]
        for place in range(max(held, m.sizes[number])):
            hand[place], theirs[place] = theirs[place], hand[place]
        m.sizes[seat], m.sizes[number] = m.sizes[number], held
    elif what == GAVE_UP:
        m.sizes[seat] = 0
    elif what == NEW_ROUND:
        m.challengers = 0
        for each in range(len(m.sizes)):
            m.sizes[each] = m.bluffs[each] = m.honest_fours[each] = 0
    else:
        m.challengers |= only(seat)
        verdicts = m.bluffs if what == PROVED_GUILTY else m.honest_fours
        verdicts[number] += 1


def _take_out(m: Memory, seat: int, card: int) -> None:
    """Drop the narrowest guess that allows `card`, and close the gap."""
    hand, held = m.guesses[seat], m.sizes[seat]
    found, narrowest = NOTHING, size(ANY) + 1
    for place in range(held):
        width = size(hand[place])
        if has(hand[place], card) & (width < narrowest):  # `and` would be one more `if` to guess at
            found, narrowest = place, width
    if found == NOTHING:  # they were holding it back, so our guesses were wrong
        for place in range(held):
            hand[place] = ANY
    else:
        for place in range(found, held - 1):
            hand[place] = hand[place + 1]
