"""After a game: what one seat could have known, when, and what its notepad missed."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from games.cluedo.board import SETUP
from games.cluedo.cards import Cards, cards_of
from games.cluedo.detective import Solution, solve
from games.cluedo.detective.explanation import step_by_step
from games.cluedo.detective.notes import Position
from games.cluedo.view import View
from games.errors import Problem, quoted

Holder = int | str  # a seat, "envelope" or "side"
Marks = Mapping[tuple[str, Holder], bool]  # a notepad: True for "has it", False for "does not"


class Moment(NamedTuple):
    """What was known once turn number `turn` was over; turn 0 is the deal."""

    turn: int
    events: int  # how many of the position's events had happened
    chance: Fraction  # of the true envelope
    envelopes: int  # still possible


class Fact(NamedTuple):
    """That `holder` has `card`, or does not. It was certain from `turn` on, after `events` events."""

    card: str
    holder: Holder
    has: bool
    turn: int
    events: int
    seen: bool  # the card itself was seen, so no deduction was needed


@dataclass(frozen=True)
class Review:
    """The notepad is judged as things stood when the seat accused, or else when the game ended."""

    envelope: Cards
    moments: tuple[Moment, ...]  # the deal, then each turn that gave a clue
    knowable: Mapping[str, int | None]  # the turn in which each card of the envelope became certain
    solvable: int | None  # the turn in which all three had
    too_late: bool  # that was only once the seat had accused wrongly
    accused: int | None  # the turn of the seat's accusation,
    right: bool
    chance_when_accused: Fraction | None  # and the chance that it had of being right
    missed: tuple[Fact, ...]  # certain, but not on the notepad
    mistaken: tuple[Fact, ...]  # certain, and the notepad says the opposite
    guessed: tuple[tuple[str, Holder], ...]  # on the notepad, but not certain either way


def review(view: View, marks: Marks | None = None) -> Review:
    """Review a finished game from one seat's last view."""
    if view.truth is None:
        raise Problem(SETUP.message("review.not_over"))
    holders = _holders(view)
    marks = marks or {}
    for card, holder in marks:
        if card not in cards_of(view.options.cast) or holder not in holders:
            raise Problem(SETUP.message("review.mark", card=quoted(card), holder=quoted(holder)))

    position, turns = view.position(), (0, *view.event_turns())
    solutions = _solutions(position)
    envelope = view.truth.envelope
    accusation = next((e for e in view.log if e.kind == "accuse" and e.seat == view.seat), None)
    right = accusation is not None and accusation.why == "right"
    known = len(turns) - 1  # the number of events on which the notepad is judged
    if accusation and not right:
        known = sum(turn <= accusation.turn for turn in turns[1:]) - 1

    def since(card: str, holder: Holder, has: bool) -> int | None:
        n = bisect_left(solutions, True, key=lambda then: _certain(then, card, holder) is has)
        return n if n < len(solutions) else None

    def fact(card: str, holder: Holder, has: bool) -> Fact:
        n = since(card, holder, has) or 0
        shown = n > 0 and position["events"][n - 1].get("card") == card and card not in envelope
        seen = shown or card in (*view.hand, *view.face_up)
        return Fact(card, holder, has, turns[n], n, seen)

    now = solutions[known]
    certain = {(card, holder): _certain(now, card, holder) for card in now.cards for holder in holders}
    found = {card: since(card, "envelope", True) for card in envelope}
    knowable = {card: None if n is None else turns[n] for card, n in found.items()}
    last_of_turn = {turn: n for n, turn in enumerate(turns)}
    envelopes = {solution: solution.envelopes() for solution in set(solutions)}

    def moment(turn: int, events: int, cards: Cards) -> Moment:
        then, (suspect, weapon, room) = solutions[events], cards
        chance = Fraction(envelopes[then].get((suspect, weapon, room), 0), then.deals)
        return Moment(turn, events, chance, len(envelopes[then]))

    missed = [fact(*cell) for cell in _worth_noting(view, certain) if cell[:2] not in marks]
    return Review(
        envelope=envelope,
        moments=tuple(moment(turn, n, envelope) for turn, n in last_of_turn.items()),
        knowable=knowable,
        solvable=None if None in knowable.values() else max(turn or 0 for turn in knowable.values()),
        too_late=None not in knowable.values() and now.envelope() is None,
        accused=accusation.turn if accusation else None,
        right=right,
        chance_when_accused=moment(0, known, accusation.cards).chance if accusation else None,
        missed=tuple(sorted(missed, key=lambda each: each.events)),
        mistaken=tuple(fact(*cell, not has) for cell, has in marks.items() if certain[cell] == (not has)),
        guessed=tuple(cell for cell in marks if certain[cell] is None),
    )


def _solutions(position: Position) -> list[Solution]:
    """After no events, one event, and so on."""
    events = position["events"]
    return step_by_step(len(events), lambda seen: solve({**position, "events": events[:seen]}))


def _holders(view: View) -> list[Holder]:
    return [*range(view.options.players), "envelope", *["side"] * bool(view.side)]


def _certain(solution: Solution, card: str, holder: Holder) -> bool | None:
    return {0: False, solution.deals: True}.get(solution.count(card, holder))


def _worth_noting(
    view: View, certain: Mapping[tuple[str, Holder], bool | None]
) -> list[tuple[str, Holder, bool]]:
    """The certain cells, without those that nobody would write down.

    Those are one's own hand and column, the face-up cards, and the crosses beside a card that is placed.
    """
    placed = {card for (card, _), has in certain.items() if has}
    return [
        (card, holder, has)
        for (card, holder), has in certain.items()
        if has is not None
        and holder != view.seat
        and card not in view.face_up
        and (has or card not in placed)
    ]
