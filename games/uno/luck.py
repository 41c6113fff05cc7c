"""The luck of a simulation: SplitMix64, a generator simple enough to be the same in the kernel.

Every round has streams of its own, found from the seed and the round's place in the run. So a round
comes out the same whoever plays it, in whatever order, on the kernel or on the readable engine.
"""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from random import Random
from typing import Any

from games.chance import Chance, Word
from games.uno.cards import place_of

STEP, FIRST_FACTOR, SECOND_FACTOR = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
WRAP = 2**64


def key_of(seed: object) -> int:
    """64 bits from anything that prints the same every time."""
    return int.from_bytes(hashlib.shake_256(repr(seed).encode()).digest(8), "big")


def branch(key: int, number: int) -> int:
    """The stream `key` at place `number`. It can be the key of another stream."""
    bits = (key + (number + 1) * STEP) % WRAP
    bits = (bits ^ bits >> 30) * FIRST_FACTOR % WRAP
    bits = (bits ^ bits >> 27) * SECOND_FACTOR % WRAP
    return bits ^ bits >> 31


def chance(luck: Random) -> float:
    """A number from 0 up to 1. The kernel has its own words for this and for `any_of`."""
    return luck.random()


def any_of(luck: Random, options: int) -> int:
    return luck.choice(range(options))


class Stream(Random):
    """Luck for the bots that the kernel can play, which only ever ask for `random` and `choice`."""

    def __init__(self, key: int) -> None:
        super().__init__(key)
        self._key, self._place = key, -1

    def random(self) -> float:
        self._place += 1
        return (branch(self._key, self._place) >> 32) / 2**32

    def choice(self, seq: Any) -> Any:
        return seq[int(self.random() * len(seq))]


class Shuffler(Chance):
    """Shuffles as the kernel draws: pick any card, and fill its gap with the last one.

    A `tidy` one sorts the cards first. The 112-card decks need that: their wilds gather cards from
    hands, and the kernel's hands have no order.
    """

    def __init__(self, key: int, tidy: bool = False) -> None:
        super().__init__(key, 0)
        self._stream, self._tidy = Stream(key), tidy

    def shuffle(self, items: Sequence[Word], stream: str = "") -> tuple[Word, ...]:
        heap, order = sorted(items, key=place_of) if self._tidy else list(items), []
        while heap:
            place = int(self._stream.random() * len(heap))
            order.append(heap[place])
            heap[place] = heap[-1]
            heap.pop()
        return tuple(order)
