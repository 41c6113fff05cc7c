"""What many games came to, as exact counts: small however many there were, and the same in any order."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from games.stats import Mean, Sample, Share

MEASURES = ("wins", "length", "points")


class Row(NamedTuple):
    """One game."""

    winners: int  # bit s is set if seat s won: none if nobody did, several for a shared win
    length: int
    points: int  # that the winner scores; 0 where there are none


def seats_in(winners: int) -> list[int]:
    return [seat for seat in range(winners.bit_length()) if winners >> seat & 1]


@dataclass(frozen=True)
class Tally:
    """For each field of Row, how many games had each value."""

    winners: Counter[int] = field(default_factory=Counter)
    length: Counter[int] = field(default_factory=Counter)
    points: Counter[int] = field(default_factory=Counter)

    def __add__(self, other: Tally) -> Tally:
        return Tally(self.winners + other.winners, self.length + other.length, self.points + other.points)

    @property
    def trials(self) -> int:
        return self.winners.total()

    @property
    def shared(self) -> int:
        return sum(times for winners, times in self.winners.items() if winners.bit_count() > 1)

    @property
    def unwon(self) -> int:
        return self.winners[0]

    def wins(self, seat: int) -> int:
        """Wins that were not shared."""
        return self.winners[1 << seat]

    def sample(self, measure: str, seat: int = 0) -> Sample:
        if measure == "wins":
            return Share(self.wins(seat), self.trials)
        return Mean.of(self.length if measure == "length" else self.points)
