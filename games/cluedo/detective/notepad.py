"""The deductions that a person makes on a notepad, always the easiest first."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import count

from games.cluedo.detective.narrowing import members
from games.cluedo.detective.notes import Notes
from games.cluedo.detective.reasons import Mark, Place, Reason, Tally

TICK_KINDS = {"question": "shown", "peek": "peek", "reveal": "revealed"}
CROSS_KINDS = {"question": "passed", "reveal": "nobody_has"}


class Notepad:
    """Marks with their reasons, starting from the set-up and some of the events."""

    def __init__(self, notes: Notes, events: Sequence[int]) -> None:
        self.notes = notes
        self.deck = notes.bits(notes.cards)
        self.holders = range(len(notes.sizes))
        self.places = [Place(notes.envelope, notes.bits(kind), 1) for kind in notes.kinds] + [
            Place(holder, self.deck, size)
            for holder, size in enumerate(notes.sizes)
            if size and holder != notes.envelope
        ]
        clues = [(clue, event) for event in events for clue in notes.told[event]]
        self.showings = [(c.holder, notes.bits(c.cards), event) for c, event in clues if c.has == "some"]
        self.accusations = [(notes.bits(c.cards), event) for c, event in clues if c.has == "not all"]
        self.reasons: dict[Mark, Reason] = {}
        self.ticks = [0 for _ in self.holders]
        self.crosses = [0 for _ in self.holders]
        self.write([*self._set_up(), *self._seen(events)])

    def copy(self) -> Notepad:
        other = copy(self)
        other.reasons, other.ticks, other.crosses = dict(self.reasons), self.ticks[:], self.crosses[:]
        return other

    def open(self, holder: int) -> int:
        """The cards with no mark in this holder's column."""
        return self.deck & ~self.ticks[holder] & ~self.crosses[holder]

    def because(
        self,
        kind: str,
        marks: Iterable[Mark],
        uses: Iterable[Mark],
        events: tuple[int, ...] = (),
        tally: Tally | None = None,
    ) -> Reason:
        return Reason(kind, tuple(marks), tuple((mark, self.reasons[mark]) for mark in uses), events, tally)

    def write(self, reasons: Iterable[Reason]) -> Reason | None:
        """Make these marks and all that follow. If two marks clash, stop and say so."""
        order = count()
        waiting = [(reason.effort, next(order), reason) for reason in reasons]
        heapq.heapify(waiting)
        while waiting:
            _, _, reason = heapq.heappop(waiting)
            if not reason.marks:
                return reason
            for mark in reason.marks:
                if mark in self.reasons:
                    continue
                if earlier := self.reasons.get(mark.opposite):
                    return Reason("clash", (), ((mark.opposite, earlier), (mark, reason)))
                self.reasons[mark] = reason
                (self.ticks if mark.has else self.crosses)[mark.holder] |= 1 << mark.card
                for step in self._after_tick(mark) if mark.has else self._after_cross(mark):
                    heapq.heappush(waiting, (step.effort, next(order), step))
        return None

    def _set_up(self) -> Iterator[Reason]:
        notes = self.notes
        for holder, size in enumerate(notes.sizes):
            if not size:
                yield Reason("empty", crosses(holder, self.deck))
            elif holder in notes.in_sight:
                cards = notes.bits(notes.in_sight[holder])
                marks = ticks(holder, cards) + crosses(holder, self.deck & ~cards)
                yield Reason("own_hand" if holder == notes.me else "face_up", marks)
        for place in self.places:
            if place.cards.bit_count() == 1:
                yield Reason("last_of_kind", ticks(place.holder, place.cards))

    def _seen(self, events: Sequence[int]) -> Iterator[Reason]:
        for index in events:
            event = self.notes.events[index]
            for has, marked, kinds in (("all", ticks, TICK_KINDS), ("none", crosses, CROSS_KINDS)):
                clues = [clue for clue in self.notes.told[index] if clue.has == has]
                if marks := [mark for c in clues for mark in marked(c.holder, self.notes.bits(c.cards))]:
                    yield Reason(kinds[event.type], tuple(marks), events=(index,))

    def _after_tick(self, tick: Mark) -> Iterator[Reason]:
        card, holder, _ = tick
        others = [Mark(card, other, False) for other in self.holders if other != holder]
        yield self.because("one_holder", others, [tick])
        for place in self._places_of(tick):
            held, rest = self.ticks[holder] & place.cards, place.cards & ~self.ticks[holder]
            if held.bit_count() == place.size and rest & ~self.crosses[holder]:
                kind = "one_of_kind" if holder == self.notes.envelope else "hand_full"
                yield self.because(kind, crosses(holder, rest), ticks(holder, held))
        for cards, event in self.accusations:
            last = cards & ~self.ticks[holder]
            if holder == self.notes.envelope and cards >> card & 1 and last.bit_count() == 1:
                yield self.because("wrong", crosses(holder, last), ticks(holder, cards & ~last), (event,))

    def _after_cross(self, cross: Mark) -> Iterator[Reason]:
        card, holder, _ = cross
        possible = [other for other in self.holders if not self.crosses[other] >> card & 1]
        if len(possible) == 1 and not self.ticks[possible[0]] >> card & 1:
            others = [Mark(card, other, False) for other in self.holders if other != possible[0]]
            yield self.because("no_other_holder", [Mark(card, possible[0], True)], others)
        for place in self._places_of(cross):
            left = place.cards & ~self.crosses[holder]
            if left.bit_count() == place.size and left & ~self.ticks[holder]:
                kind = "last_of_kind" if holder == self.notes.envelope else "hand_forced"
                yield self.because(kind, ticks(holder, left), crosses(holder, place.cards & ~left))
        for shower, cards, event in self.showings:
            last = cards & ~self.crosses[holder]
            if shower == holder and cards >> card & 1 and last.bit_count() == 1:
                yield self.because("one_left", ticks(holder, last), crosses(holder, cards & ~last), (event,))

    def _places_of(self, mark: Mark) -> list[Place]:
        card, holder, _ = mark
        return [place for place in self.places if place.holder == holder and place.cards >> card & 1]


def ticks(holder: int, cards: int) -> tuple[Mark, ...]:
    return tuple(Mark(card, holder, True) for card in members(cards))


def crosses(holder: int, cards: int) -> tuple[Mark, ...]:
    return tuple(Mark(card, holder, False) for card in members(cards))
