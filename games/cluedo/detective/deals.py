"""Look inside the counted deals: group them by envelope, or pick some out by number."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from games.cluedo.detective.narrowing import members
from games.cluedo.detective.sweep import Counts, Paths


def by_envelope(paths: Paths, envelope: int) -> dict[tuple[int, ...], int]:
    """The number of deals for each possible envelope, named by the numbers of its cards."""
    hand = paths.hands[envelope]
    split = []
    for layer, finishes in zip(paths.layers, paths.finishes[1:], strict=True):
        live, taken = finishes[layer.target] > 0, layer.holder == envelope
        split.append((layer.only(live & taken), layer.only(live & ~taken)))

    def fill(inside: tuple[int, ...], start: int, ways: Counts) -> Iterator[tuple[tuple[int, ...], int]]:
        if len(inside) == hand.size:
            yield tuple(sorted(inside)), int(ways @ paths.finishes[start])
            return
        for index, (taken, skipped) in enumerate(split[start:], start):
            if ways.take(taken.source).any():
                yield from fill((*inside, taken.card), index + 1, taken.forward(ways))
            ways = skipped.forward(ways)
            if not ways.any():
                return

    return dict(sorted(fill(tuple(members(hand.has)), 0, np.ones_like(paths.finishes[0]))))


def numbered(paths: Paths, numbers: Sequence[int]) -> NDArray[np.int8]:
    """The deals with these numbers, from 0 to `deals - 1`: each card's holder, one column a deal."""
    holders = np.empty((sum(hand.size for hand in paths.hands), len(numbers)), np.int8)
    for holder, hand in enumerate(paths.hands):
        holders[list(members(hand.has))] = holder
    rest = np.array(numbers, paths.finishes[0].dtype)  # each deal's number among those from its state
    state = np.zeros(len(numbers), np.intp)
    for index, unsorted in enumerate(paths.layers):
        layer = unsorted.only(unsorted.source.argsort(kind="stable"))
        before, through = paths.finishes[index], paths.finishes[index + 1][layer.target]
        rest += (before.cumsum() - before)[state]
        ends = through.cumsum()
        edge = ends.searchsorted(rest, side="right")
        rest -= (ends - through)[edge]
        holders[layer.card], state = layer.holder[edge], layer.target[edge]
    return holders
