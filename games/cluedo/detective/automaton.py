"""One holder's legal hands, as a machine that is offered cards in order and takes or skips each.

Its state is all that it must remember of its choices. States from which the same choices lead to a
legal hand are merged, and it is this merging that makes counting quick.

The envelope is a hand of three that has a card of each kind and lacks a card of each wrong accusation.
"""

from __future__ import annotations

from collections.abc import Sequence

from games.cluedo.detective.narrowing import Hand
from games.cluedo.detective.problems import too_hard

STUCK = -1  # no legal hand lies this way
MAX_STATES = 150_000

Moves = list[tuple[int, int]]  # for each state, the next one after skipping a card and after taking it


def automaton(hand: Hand, cards: Sequence[int]) -> list[Moves] | None:
    """The moves at each of `cards`, starting from state 0; None if no hand is legal."""
    layers = _explore(hand, cards)
    merged = [0, STUCK]  # what each state of the next layer has become; index STUCK finds STUCK
    for index in reversed(range(len(layers))):
        distinct = {(STUCK, STUCK): STUCK}
        merged = [
            distinct.setdefault((merged[skip], merged[take]), len(distinct) - 1)
            for skip, take in layers[index]
        ]
        merged.append(STUCK)
        layers[index] = list(distinct)[1:]
    return None if merged[0] == STUCK else layers


def _explore(hand: Hand, cards: Sequence[int]) -> list[Moves]:
    """The machine before merging. A state is the free places, and a bit for each clue not yet met."""
    clues = [*set(hand.some), *set(hand.not_all)]
    needs_card = (1 << len(set(hand.some))) - 1
    states = {(hand.free, (1 << len(clues)) - 1): 0}
    to_come, work = hand.open, 0
    layers = []
    for card in cards:
        to_come &= ~(1 << card)
        left = to_come.bit_count()
        named = overdue = 0
        for index, clue in enumerate(clues):
            if clue >> card & 1:
                named |= 1 << index
                if not clue & to_come:
                    overdue |= 1 << index
        unmet_by_skip, unmet_by_take = ~(named & ~needs_card), ~(named & needs_card)
        following: dict[tuple[int, int], int] = {}
        moves = []
        for free, unmet in states:
            skip = take = STUCK
            rest = unmet & unmet_by_skip
            if free <= left and not rest & overdue:
                skip = following.setdefault((free, rest), len(following))
            rest = unmet & unmet_by_take
            if free and not rest & overdue and (free > 1 or not rest & needs_card):
                take = following.setdefault((free - 1, rest), len(following))
            moves.append((skip, take))
        layers.append(moves)
        states = following
        work += len(states)
        if work > MAX_STATES:
            raise too_hard()
    return layers
