"""Count deals by giving out the open cards one at a time.

A state is the state of every holder's automaton, packed into one integer. An edge gives the next card
to one holder, while the others skip it. Each path from the first state to the last is one deal.
The ways to reach an edge, times the ways to finish from it, are the deals that use it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import factorial, prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.cluedo.detective.automaton import STUCK, Moves, automaton
from games.cluedo.detective.narrowing import Hand, members, narrow
from games.cluedo.detective.notes import Clue, Notes
from games.cluedo.detective.problems import too_hard

MAX_EDGES = 1_500_000
MAX_LAYER = 750_000  # the edges tried for one card
STATE_BITS = 59
DEAD = -(1 << STATE_BITS)  # makes any state negative, and ten of these still fit in 64 bits

Counts = NDArray[Any]  # 64-bit integers where they are sure to be enough, else Python's own


class Layer(NamedTuple):
    """The ways to give out one card: edge i gives it to `holder[i]`, from `source[i]` to `target[i]`."""

    card: int
    holder: NDArray[np.intp]
    source: NDArray[np.intp]
    target: NDArray[np.intp]
    sources: int
    targets: int

    def forward(self, ways: Counts) -> Counts:
        return add_up(ways[self.source], self.target, self.targets)

    def backward(self, ways: Counts) -> Counts:
        return add_up(ways[self.target], self.source, self.sources)

    def only(self, edges: NDArray[Any]) -> Layer:
        return self._replace(holder=self.holder[edges], source=self.source[edges], target=self.target[edges])


def add_up(values: Counts, groups: NDArray[Any], size: int) -> Counts:
    totals = np.zeros(size, values.dtype)
    np.add.at(totals, groups, values)
    return totals


@dataclass(frozen=True, eq=False)
class Paths:
    """Every deal that fits: the settled cards in `hands`, and a path through `layers` for the rest."""

    hands: list[Hand]
    layers: list[Layer]

    @cached_property
    def finishes(self) -> list[Counts]:
        """Before each layer, and after the last: the ways to finish the deal from each state."""
        most = factorial(len(self.layers)) // prod(factorial(hand.free) for hand in self.hands)
        ways = [np.ones(1, np.int64 if most < 2**63 else object)]
        for layer in reversed(self.layers):
            ways.append(layer.backward(ways[-1]))
        return ways[::-1]

    @cached_property
    def deals(self) -> int:
        return int(self.finishes[0][0])

    def counts(self) -> dict[int, list[int]]:
        """By card, then by holder, the number of deals: the ways to reach an edge times the ways on."""
        counts = {
            card: [self.deals if other is hand else 0 for other in self.hands]
            for hand in self.hands
            for card in members(hand.has)
        }
        ways = np.ones_like(self.finishes[0])
        for layer, finishes in zip(self.layers, self.finishes[1:], strict=True):
            reaching = ways[layer.source]
            through = reaching * finishes[layer.target]
            counts[layer.card] = add_up(through, layer.holder, len(self.hands)).tolist()
            ways = add_up(reaching, layer.target, layer.targets)
        return counts

    def shares(self, weights: NDArray[np.float64]) -> NDArray[np.float64]:
        """As `counts`, but as shares, for the open cards, when a deal weighs the product of its cells."""
        edges = [weights[layer.card].take(layer.holder) for layer in self.layers]
        finishes = [np.ones(1)]
        for layer, weight in zip(reversed(self.layers), reversed(edges), strict=True):
            finishes.append(add_up(finishes[-1].take(layer.target) * weight, layer.source, layer.sources))
        shares, ways = np.zeros_like(weights), 1 / finishes.pop()
        for layer, weight in zip(self.layers, edges, strict=True):
            reaching = ways[layer.source] * weight
            through = reaching * finishes.pop().take(layer.target)
            shares[layer.card] = add_up(through, layer.holder, len(self.hands))
            ways = add_up(reaching, layer.target, layer.targets)
        return shares


def sweep(notes: Notes, clues: Iterable[Clue]) -> Paths | None:
    """The deals that fit the clues, or None if there are none."""
    hands = narrow(notes, clues)
    if hands is None:
        return None
    order = _order(hands)
    machines = []
    for hand in hands:
        cards = [card for card in order if hand.open >> card & 1] if hand.open else []
        moves = automaton(hand, cards)
        if moves is None:
            return None
        machines.append(dict(zip(cards, moves, strict=True)))
    layers = _join(machines, order)
    return None if layers is None else Paths(hands, layers)


def _order(hands: list[Hand]) -> list[int]:
    """The open cards: first those in most clues, so that clues are soon over, then those with few holders."""
    holders = Counter(chain.from_iterable(members(hand.open) for hand in hands))
    clues = Counter(chain.from_iterable(members(clue) for hand in hands for clue in hand.some))
    return sorted(holders, key=lambda card: (-clues.get(card, 0), holders[card], card))


def _join(machines: list[dict[int, Moves]], order: list[int]) -> list[Layer] | None:
    """Run all the automata together, keeping the states that can be reached."""
    skips, takes, fields = _pack(machines)
    table = np.array([field for card in order for field in fields[card]], np.int64).reshape(-1, 4).T
    holders, (shifts, masks, starts) = table[0].astype(np.intp), table[1:, :, None]
    states = np.zeros(1, np.int64)
    layers, edges, end = [], 0, 0
    for card in order:
        if len(states) * len(fields[card]) > MAX_LAYER or edges > MAX_EDGES:
            raise too_hard()
        own = slice(end, end := end + len(fields[card]))
        moves = (states >> shifts[own] & masks[own]) + starts[own]  # by holder, then by state
        after = takes[moves]
        after += states + np.add.reduce(skips[moves])
        (legal,) = ((after := after.ravel()) >= 0).nonzero()
        row, source = np.divmod(legal, len(states))
        if not len(source):
            return None
        reached, target = _distinct(after[legal])
        layers.append(Layer(card, holders[own][row], source, target, len(states), len(reached)))
        states = reached
        edges += len(source)
    return layers


def _distinct(states: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
    """np.unique(states, return_inverse=True), but quicker: the states come in nearly sorted runs."""
    ordered = states.copy()
    ordered.sort(kind="stable")
    new = np.empty(len(states), np.bool_)
    new[0] = True
    np.not_equal(ordered[1:], ordered[:-1], out=new[1:])
    distinct = ordered[new]
    return distinct, distinct.searchsorted(states)


def _pack(
    machines: list[dict[int, Moves]],
) -> tuple[NDArray[np.int64], NDArray[np.int64], dict[int, list[tuple[int, int, int, int]]]]:
    """Give each holder some bits of the packed state, and list what each move adds to that state.

    Returns what a skip adds, what a take adds on top of that, and for each card its possible holders,
    each with the shift and mask of its bits and the start of its moves in those two lists.
    """
    skips: list[int] = []
    takes: list[int] = []
    fields: dict[int, list[tuple[int, int, int, int]]] = {}
    shift = 0
    for holder, machine in enumerate(machines):
        width = (max(map(len, machine.values()), default=1) - 1).bit_length()
        for card, moves in machine.items():
            fields.setdefault(card, []).append((holder, shift, (1 << width) - 1, len(skips)))
            for state, (skip, take) in enumerate(moves):
                skips.append(DEAD if skip == STUCK else (skip - state) << shift)
                takes.append(DEAD if take == STUCK else (take - state) << shift)
        shift += width
    if shift > STATE_BITS:
        raise too_hard()
    skipping = np.array(skips, np.int64)
    return skipping, np.array(takes, np.int64) - skipping, fields
