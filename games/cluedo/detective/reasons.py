"""The pieces of an argument: marks on a notepad, and the reasons for them.

The kinds of step:

    own_hand, face_up, empty    look at the cards in sight; a holder has no cards at all
    passed, shown, peek,
      revealed, nobody_has      read one event
    one_holder                  the card is elsewhere; unless it is the last step, this goes without saying
    one_left                    only one card of a hidden showing is still possible
    hand_full, hand_forced      all of a hand is known; or only as many cards are possible as it holds
    no_other_holder             the card can be nowhere else
    one_of_kind, last_of_kind   the envelope has at most, and at least, one card of each kind
    wrong                       two cards of a wrong accusation are in the envelope, so the third is not
    showings_fill               showings that need different cards fill the rest of a hand
    counting, miscount          some hands need all the cards that could be in them; or more than there are
    suppose, clash, ruled_out   a case opens, reaches an impossibility (clash or miscount), and is closed
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

# What a step costs when proofs are compared; 2 unless listed. Free steps go without saying.
EFFORT = {
    "empty": 0,
    "one_holder": 0,
    "own_hand": 1,
    "face_up": 1,
    "hand_forced": 4,
    "showings_fill": 6,
    "counting": 8,
    "miscount": 8,
    "suppose": 8,
}


class Mark(NamedTuple):
    """A tick or a cross: this holder has, or lacks, this card."""

    card: int
    holder: int
    has: bool

    @property
    def opposite(self) -> Mark:
        return Mark(self.card, self.holder, not self.has)


class Place(NamedTuple):
    """Room for `size` of these `cards`: a whole hand, or the envelope's place for one kind of card."""

    holder: int
    cards: int
    size: int


class Tally(NamedTuple):
    """Places set against cards: only these cards can fill them, or the cards can go nowhere else."""

    places: tuple[Place, ...]
    cards: int
    nowhere_else: bool


@dataclass(frozen=True, eq=False)
class Reason:
    """One step: from the marks in `uses`, and from `events`, to `marks` (none: it is impossible)."""

    kind: str
    marks: tuple[Mark, ...]
    uses: tuple[tuple[Mark, Reason], ...] = ()
    events: tuple[int, ...] = ()
    tally: Tally | None = None
    case: tuple[Reason, Reason] | None = None  # a supposition, and the impossibility that it led to

    @property
    def parents(self) -> Iterable[Reason]:
        return self.case or dict.fromkeys(reason for _, reason in self.uses)

    @cached_property
    def ancestors(self) -> frozenset[Reason]:
        """All the earlier steps that this one rests on."""
        return frozenset(self.parents).union(*(parent.ancestors for parent in self.parents))

    @cached_property
    def supposes(self) -> frozenset[Reason]:
        """The suppositions without which this step does not stand."""
        if self.kind == "suppose":
            return frozenset([self])
        supposed = frozenset[Reason]().union(*(parent.supposes for parent in self.parents))
        return supposed - {self.case[0]} if self.case else supposed

    @cached_property
    def effort(self) -> int:
        return sum(EFFORT.get(step.kind, 2) for step in (self, *self.ancestors))

    @property
    def cited(self) -> tuple[int, ...]:
        return tuple(sorted({event for step in (self, *self.ancestors) for event in step.events}))
