"""Throws made in a real yard, and how they are counted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from games.hopscotch.courts import RESULTS
from games.stats import wilson


@dataclass(frozen=True)
class Throw:
    name: str  # "" if nobody noted it
    square: int  # the one aimed at
    result: str


@dataclass(frozen=True)
class Tally:
    counts: tuple[int, ...]  # in the order of RESULTS

    @property
    def throws(self) -> int:
        return sum(self.counts)

    @property
    def hits(self) -> int:
        return self.counts[0]

    @property
    def frequency(self) -> float | None:
        return self.hits / self.throws if self.throws else None

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.hits, self.throws)

    def to_dict(self) -> dict[str, object]:
        return {
            "throws": self.throws,
            "hits": self.hits,
            "frequency": self.frequency,
            "interval": list(self.interval),
            "results": dict(zip(RESULTS, self.counts, strict=True)),
        }


def tally(throws: Iterable[Throw]) -> Tally:
    counts = Counter(throw.result for throw in throws)
    return Tally(tuple(counts[result] for result in RESULTS))


def by_square(throws: Iterable[Throw]) -> dict[int, list[Throw]]:
    groups: dict[int, list[Throw]] = {}
    for throw in throws:
        groups.setdefault(throw.square, []).append(throw)
    return dict(sorted(groups.items()))
