"""Every shuffle, roll and wobble, drawn from the seed and noted for the record.

Python and NumPy do not promise the same `shuffle` in later versions. SHAKE-256 is a standard, so a
seed deals the same cards on every computer, and cards already seen say nothing about the rest.
"""

from __future__ import annotations

import hashlib
import struct
from collections.abc import Iterable, Sequence
from statistics import NormalDist
from typing import TypeVar

from games.errors import ERRORS, BadRecord

Outcome = int | str  # a shuffle is noted as its items in order, with spaces between
Word = TypeVar("Word", bound=str)


class Chance:
    """The luck of one move. Given `recorded` outcomes, it repeats those and leaves the seed alone.

    A `stream` names what the luck is for. Left out, it is the move's number; a deal names its
    round instead, so that it does not depend on how earlier rounds were played.
    """

    def __init__(self, seed: int, ply: int, recorded: Iterable[Outcome] | None = None) -> None:
        self._seed = seed
        self._ply = ply
        self._recorded = None if recorded is None else iter(recorded)
        self.outcomes: list[Outcome] = []

    def shuffle(self, items: Sequence[Word], stream: str = "") -> tuple[Word, ...]:
        if self._recorded is None:
            order = list(items)
            for last, noise in enumerate(self._noise(len(order), stream)):
                other = noise % (last + 1)
                order[last], order[other] = order[other], order[last]
        else:
            words = str(next(self._recorded, None)).split()
            if sorted(words) != sorted(items):
                raise BadRecord(ERRORS.message("record.chance"))
            by_word = {str(item): item for item in items}
            order = [by_word[word] for word in words]
        self.outcomes.append(" ".join(order))
        return tuple(order)

    def roll(self, sides: int, stream: str = "") -> int:
        """A whole number from 1 to `sides`, each as likely as the next."""
        return self._note(self._noise(1, stream)[0] % sides + 1, 1, sides)

    def normal(self, spread: float, stream: str = "") -> int:
        """A normal error about zero, rounded because `log` differs between platforms."""
        share = ((self._noise(1, stream)[0] >> 12) + 0.5) / 2**52
        return self._note(round(NormalDist().inv_cdf(share) * spread), -(10**9), 10**9)

    def _note(self, fresh: int, low: int, high: int) -> int:
        value = fresh if self._recorded is None else next(self._recorded, None)
        if type(value) is not int or not low <= value <= high:
            raise BadRecord(ERRORS.message("record.chance"))
        self.outcomes.append(value)
        return value

    def _noise(self, count: int, stream: str) -> tuple[int, ...]:
        """`count` numbers of 64 bits: so wide that taking a remainder leaves no bias worth the name."""
        key = f"{self._seed}/{stream or self._ply}/{len(self.outcomes)}"
        return struct.unpack(f">{count}Q", hashlib.shake_256(key.encode()).digest(8 * count))
