"""The exact answer: how many deals fit, and who has each card in how many of them."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from games.cluedo.detective.clashes import clashing
from games.cluedo.detective.deals import by_envelope
from games.cluedo.detective.notes import Holder, Notes, Position, Triple
from games.cluedo.detective.problems import PROBLEMS, Contradiction
from games.cluedo.detective.reading import read
from games.cluedo.detective.sweep import Paths, sweep
from games.shown import Shown


class Solution(Shown):
    """A holder is a seat number or a name from `holders`; "envelope" always means the envelope."""

    def __init__(self, notes: Notes) -> None:
        self.notes, self.paths = notes, fitting(notes)
        self._counts, self.deals = self.paths.counts(), self.paths.deals
        self.cards = notes.cards
        self.holders = notes.holders

    def __repr__(self) -> str:
        return f"Solution(deals={self.deals})"

    def count(self, card: str, holder: Holder) -> int:
        return self._counts[self.notes.card_number(card)][self.notes.holder_number(holder)]

    def counts(self, card: str) -> Sequence[int]:
        """For each of `holders`."""
        return tuple(self._counts[self.notes.card_number(card)])

    def probability(self, card: str, holder: Holder) -> Fraction:
        return Fraction(self.count(card, holder), self.deals)

    def envelope(self) -> Triple | None:
        """The suspect, the weapon and the room, once all three are certain."""
        inside = self.notes.envelope
        match [card for n, card in enumerate(self.cards) if self._counts[n][inside] == self.deals]:
            case [suspect, weapon, room]:
                return suspect, weapon, room
        return None

    def envelopes(self) -> dict[Triple, int]:
        """The number of deals for each envelope that is still possible."""
        found = by_envelope(self.paths, self.notes.envelope)
        return {(self.cards[s], self.cards[w], self.cards[r]): deals for (s, w, r), deals in found.items()}

    def to_dict(self) -> dict[str, Any]:
        counts = {
            card: {holder: n for holder, n in zip(self.holders, self._counts[number], strict=True) if n}
            for number, card in enumerate(self.cards)
        }
        return {"deals": self.deals, "counts": counts}


def solve(position: Position) -> Solution:
    """Count the deals that fit a position. Raises Contradiction if there are none."""
    return Solution(read(position))


def fitting(notes: Notes) -> Paths:
    paths = sweep(notes, notes.clues())
    if paths is not None:
        return paths
    clash = clashing(notes, range(len(notes.events)))
    turns = list(dict.fromkeys(notes.events[index].turn for index in clash))
    key = "clash.set_up" if not turns else "clash.one" if len(turns) == 1 else "clash.many"
    raise Contradiction(clash, PROBLEMS.message(key, turns=turns))
