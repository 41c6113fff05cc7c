"""What a round has given away: who had to draw on what, what they chose, and which colour they named.

Each move is weighed by Bayes' rule, with its player's style. Only one seat's view goes in.
"""

from __future__ import annotations

from collections.abc import Container, Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from games.uno.beliefs import GATHERED, PILE, Array, Beliefs, chance_of_some, normal, weighed, with_some
from games.uno.cards import Card, Cards, fitting
from games.uno.position import Event, Phase, next_seat
from games.uno.rules import PENALTIES
from games.uno.styles import ACTION, IN_COLOR, SORTS, WILD, WILD4, Person, Spot, Style, sort_of
from games.uno.view import View

SLIP = 1e-4  # what a bot never does, in case somebody else was playing its seat

# A bot that plans keeps cards that go together, so it can follow more often than its cards, taken one by
# one, suggest. The sizes of this allowance were fitted to 2,800 rounds between experts.
PLANNING, PLANNING_IN_A_DUEL = 0.4, 0.8

# A card is picked from several as if each ran a race. Given the winner's time, the others lose
# independently, so a choice is a few ways, with a factor for each card (Gauss's rule, on 0 to 1).
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(6)
TIMES, TIME_WEIGHTS = (_NODES[:, None] + 1) / 2, _WEIGHTS / 2


@dataclass
class Clue:
    """Something that a hand gave away, for the working to quote."""

    kind: str
    seat: int  # who held the hand then
    card: Card
    color: str | None
    factors: Array  # what it made of each card's chance of being there
    kept: float  # about how many of the cards that it spoke of are still in the hand


class Charge(NamedTuple):
    """The latest Wild Draw Four."""

    held: float  # the chance of the colour, from all that went before
    clues: Sequence[Clue]  # those behind it
    rate: float  # how often its player bluffs in such a spot
    guilty: float
    if_honest: Array
    if_guilty: Array


class Evidence:
    """A round's log, read from start to end. The cards of the view must come from a real deck."""

    def __init__(self, view: View, styles: Sequence[Style]) -> None:
        """Nothing is read yet: see `evidence`."""
        self.view, self.styles, self.deck = view, styles, view.options.cards
        self.beliefs = Beliefs(self.deck, view.options.players)
        self.clues: list[list[Clue]] = [[] for _ in styles]
        self.charge: Charge | None = None
        self._top, self._color = view.top, view.color
        self._direction, self._first_color = _opening(view)
        self._dealing: int | None = PILE
        self._owing = False  # a stacked penalty awaits its answer
        self._drawing: int | None = None  # who is in the middle of drawing until a card fits
        self._wary: set[int] = set()
        self._rid: list[tuple[int, str | None]] = []  # who must throw out which colour, or their wilds

    def copy(self, view: View) -> Evidence:
        """One that can read on in `view`, a later one of the same round."""
        other, charged = copy(self), self.charge.clues if self.charge else ()
        twins = {id(clue): Clue(**vars(clue)) for clues in (*self.clues, charged) for clue in clues}
        other.clues = [[twins[id(clue)] for clue in clues] for clues in self.clues]
        other.charge = self.charge and self.charge._replace(clues=[twins[id(clue)] for clue in charged])
        other.view, other.beliefs = view, self.beliefs.copy()
        other._wary, other._rid = {*self._wary}, [*self._rid]
        return other

    def marks(self, wanted: Container[Card]) -> Array:
        """1 for each card of the deck that is wanted."""
        return np.array([card in wanted for card in self.deck], np.float64)

    def holds(self, seat: int, wanted: frozenset[Card]) -> float:
        """The chance that `seat` holds a `wanted` card."""
        view, chance = self.view, chance_of_some(self.beliefs.hand(seat), self.marks(wanted))
        clues = [clue for clue in self.clues[seat] if view.color in (clue.color, clue.card.color)]
        planned = clues and clues[-1].kind == "chose" and self.styles[clues[-1].seat].plans()
        if planned and wanted == fitting(view.top, view.color):
            chance += (PLANNING_IN_A_DUEL if len(view.seats) == 2 else PLANNING) * chance * (1 - chance) ** 2
        return chance

    def read(self, e: Event, following: Event | None) -> None:
        beliefs, seat = self.beliefs, e.seat or 0
        match e.kind:
            case "hand":
                if self._dealing is not None:
                    beliefs.deal(self._dealing, seat, e.n)
                self._see(seat, e.cards)
                if following is None or following.kind != "hand":
                    self._dealing = None
            case "show":
                self._see(seat, e.cards)
            case "put_back":
                beliefs.turn_over(PILE, e.cards[0])
                beliefs.balance()
                beliefs.shuffle_in(e.cards)
            case "turn_up":
                self._turn_up(e.cards)
            case "color":
                if seat != self.view.seat:
                    beliefs.believe(seat, self._named(e, beliefs.hand(seat), self._spot(seat))[1])
                self._color = e.color
            case "play":
                self._play(e, seat)
            case "draw":
                self._draw(e, seat, following)
            case "challenge":
                self._verdict(e, seat)
            case "skip":
                self._owing = False
            case "reverse":
                self._direction = e.n
            case "reshuffle":
                beliefs.reshuffle(e.cards)
            case "swap":
                self._pass_hands({seat: e.other or 0, e.other or 0: seat})
            case "rotate":
                self._pass_hands({to: next_seat(to, self.view.seats, -e.n) for to in self.view.seats})
            case "shuffle":
                beliefs.gather()
                self._dealing, self.clues = GATHERED, [[] for _ in self.clues]
            case "custom" if self.view.options.rule_of(e.cards[0]) == "discard_wilds":
                self._rid = [(other, None) for other in self.view.seats if other != seat]
            case "solved":
                self._rid = [(e.other or 0, self._color)]
            case "discard":
                for card in e.cards:
                    beliefs.put_down(seat, card)
        while self._rid and (following is None or following.kind != "discard"):
            holder, color = self._rid.pop()
            self._scale(holder, "rid" if color else "rid_wilds", 1 - _of_color(self.deck, color))
        if e.kind in ("play", "draw", "turn_up", "challenge", "discard", "color") or e.cards:
            beliefs.balance()

    def _see(self, seat: int, cards: Cards) -> None:
        """These are the first cards of a hand; any others were drawn since."""
        for place, card in enumerate(cards):
            self.beliefs.put_down(seat, card, slice(len(cards) - place))
        if cards:
            self.beliefs.give(seat, cards)
            rows, self.clues[seat] = self.beliefs.hands[seat], []
            rows[:] = rows[-len(cards) :] + rows[: -len(cards)]

    def _turn_up(self, cards: Cards) -> None:
        for card in cards:
            self.beliefs.turn_over(PILE, card)
        self._top, self._color = cards[-1], cards[-1].color or self._first_color

    def _pass_hands(self, givers: dict[int, int]) -> None:
        seats = [givers.get(seat, seat) for seat in range(len(self.clues))]
        self.beliefs.hands = [self.beliefs.hands[seat] for seat in seats]
        self.clues = [self.clues[seat] for seat in seats]

    def _spot(self, seat: int) -> Spot:
        view, hands = self.view, self.beliefs.hands
        victim, duel = next_seat(seat, view.seats, self._direction), len(view.seats) == 2
        stacking, wary = view.options.stacking, victim in self._wary
        return Spot(len(hands[seat]), len(hands[victim]), duel, stacking, self._owing, wary)

    def _by_sort(self, values: Sequence[float], otherwise: float) -> Array:
        """A value for each card, by the way in which it fits."""
        return np.array([*values, otherwise])[_sorts(self.deck, self._top, self._color)]

    def _answers(self) -> Array:
        return self.marks({card for card in self.deck if card.rank == self._top.rank})

    def _scale(self, seat: int, kind: str, factors: Array) -> None:
        self.beliefs.believe(seat, normal(self.beliefs.hand(seat) * factors))
        self._note(kind, seat, self._top, self._color, factors)

    def _note(self, kind: str, seat: int, card: Card, color: str | None, factors: Array) -> None:
        self.clues[seat].append(Clue(kind, seat, card, color, factors, len(self.beliefs.hands[seat])))

    # Drawing

    def _draw(self, e: Event, seat: int, following: Event | None) -> None:
        beliefs, style, hidden = self.beliefs, self.styles[seat], seat != self.view.seat
        if hidden and e.why == "turn" and self._drawing != seat:
            self._scale(seat, "drew", self._by_sort([style.holds_back(sort) + SLIP for sort in SORTS], 1))
        elif hidden and self._owing and e.why in PENALTIES:
            self._did_not_stack(seat)
        self._owing &= e.why not in PENALTIES
        if e.why == "turn":
            self._drawing = seat
        if not hidden:
            for card in e.cards:
                beliefs.turn_over(PILE, card)
            beliefs.give(seat, e.cards)
            return
        beliefs.deal(PILE, seat, e.n)
        if e.why == "turn" and e.n and self._color:
            kept = following is not None and following.kind == "pass"
            fitted = kept or (following.why == "drawn" if following else self.view.phase == Phase.DRAWN)
            beliefs.table[beliefs.hands[seat][-1]] *= self._by_sort([fitted] * len(SORTS), not fitted)
            if kept:
                self._drawing = None
                self._note("kept", seat, self._top, self._color, self._by_sort([9] * len(SORTS), 1))

    def _did_not_stack(self, seat: int) -> None:
        style, answers = self.styles[seat], self._answers()
        none = 1 - answers * (1 - SLIP - style.holds_back(WILD4 if self._top == "wild4" else ACTION))
        if self._top != "wild4":
            self._scale(seat, "took", none)
            return
        # Either there was no Wild Draw Four, or there was the colour too, and the player is too honest.
        shy, colorless = 1 - style.bluffs(self._spot(seat)), 1 - _of_color(self.deck, self._color)
        ways = np.array([none, none * colorless, np.ones_like(none), colorless])
        _, rows = weighed(self.beliefs.hand(seat), np.array([1 - shy, shy, shy, -shy]), ways)
        self.beliefs.believe(seat, rows)
        self._note("took", seat, self._top, self._color, shy / 2 + (1 - shy / 2) * none)

    # Playing

    def _play(self, e: Event, seat: int) -> None:
        card = e.cards[0]
        if seat == self.view.seat or len(self.beliefs.hands[seat]) == 1:
            self.beliefs.put_down(seat, card)
            self.charge = None
        else:
            self._choice(e, seat, card)
        self._top, self._color, self._drawing = card, e.color or card.color, None
        self._owing = self.view.options.stacking and card.rank in PENALTIES

    def _choice(self, e: Event, seat: int, card: Card) -> None:
        beliefs, style, spot = self.beliefs, self.styles[seat], self._spot(seat)
        sort, drawn = sort_of(card, self._top, self._color), e.why == "drawn"
        forced = drawn and self.view.options.must_play_drawn
        rate = 0.0 if sort != WILD4 else 1.0 if forced else style.bluffs(spot)
        if self._owing:
            rivals = self._answers()
        elif drawn or sort is None:
            rivals = np.zeros(len(self.deck))
        else:  # how strongly each card would have competed with the one that was played
            shares = [style.prefers(sort, other, spot) for other in SORTS]
            if sort == WILD4:  # the colour is weighed below, as a bluff
                shares = [1 if other in IN_COLOR else share for other, share in enumerate(shares)]
            rivals = self._by_sort([(1 - share) / max(share, SLIP) for share in shares], 0)
        factors = TIMES**rivals + SLIP
        usual = TIME_WEIGHTS @ factors
        if sort == WILD4 and not rate:
            usual = usual * (1 + SLIP - _of_color(self.deck, self._color))
        if drawn:
            beliefs.put_down(seat, card, slice(-1, None))
        else:
            beliefs.put_down(seat, card, usual=usual)
            for clue in self.clues[seat]:
                clue.kept *= 1 - 1 / spot.held
            self._note("chose", seat, card, self._color, usual)
        rows = normal(beliefs.hand(seat) * beliefs.in_play)
        if sort == WILD4 and self._color:
            rows = self._wild_four(e, rows, factors, rate, spot)
        else:
            rows = weighed(rows, TIME_WEIGHTS, factors)[1]
            rows = self._named(e, rows, spot)[1] if e.color else rows
        beliefs.believe(seat, rows)

    def _wild_four(self, e: Event, rows: Array, factors: Array, rate: float, spot: Spot) -> Array:
        """The hand if the card was honest and if it was a bluff, each as likely as it deserves."""
        color = _of_color(self.deck, self._color)
        held, clues = chance_of_some(rows, color), tuple(self.clues[e.seat or 0])
        played, if_honest = weighed(normal(rows * (1 - color)), TIME_WEIGHTS, factors)
        honest_name, if_honest = self._named(e, if_honest, spot)
        guilty_name, if_guilty = self._named(e, with_some(rows, color)[1], spot, note=False)
        honest, bluffs = 1 - held, held * rate
        if not isinstance(self.styles[e.seat or 0], Person):  # a person is judged as in lesson U4
            honest, bluffs = honest * played * honest_name, bluffs * guilty_name
        guilty = bluffs / (bluffs + honest) if held < 1 - 1e-12 and bluffs + honest else 1.0
        self.charge = Charge(held, clues, rate, guilty, if_honest, if_guilty)
        if rate:
            self._note("wild4", e.seat or 0, e.cards[0], self._color, 1 - color * (1 - rate))
        return (1 - guilty) * if_honest + guilty * if_guilty + SLIP * rows

    def _named(self, e: Event, rows: Array, spot: Spot, note: bool = True) -> tuple[float, Array]:
        """The chance of naming this colour, and the hand given that it was named."""
        seat = e.seat or 0
        lacked, held, longer = self.styles[seat].names(WILD4 if e.cards == ("wild4",) else WILD, spot)
        if held < 1.5 * lacked + SLIP:  # it names colours blindly
            return 0.25, rows
        color, wilds = _of_color(self.deck, e.color), _of_color(self.deck, None)
        ways = np.array([lacked + SLIP, 0.25 - lacked]), np.array([1 - color, wilds])
        none, without = weighed(rows, *ways)
        some, found, place = with_some(rows, color)
        tilt = wilds + (1 - wilds) * (1 + (longer - 1) * color) / (1 + (longer - 1) / 5)
        found = found * np.where(np.arange(len(rows))[:, None] == place, 1, tilt)
        some *= held * found.sum(axis=1).prod()
        if note:
            self._note("named", seat, self._top, e.color, 1 + 3 * color)
        return none + some, (none * without + some * normal(found)) / (none + some)

    def _verdict(self, e: Event, challenger: int) -> None:
        accused, guilty = e.other or 0, e.why == "guilty"
        self._wary.add(challenger)
        if self.charge and e.color and self.view.seat != challenger:
            self.beliefs.believe(accused, self.charge.if_guilty if guilty else self.charge.if_honest)
            color = _of_color(self.deck, e.color)
            self._note(str(e.why), accused, self._top, e.color, 1 + 9 * color if guilty else 1 + SLIP - color)


@lru_cache(maxsize=8)  # the odds and the chances of winning ask about the same view
def evidence(view: View, styles: tuple[Style, ...]) -> Evidence:
    """It reads on from where it stopped in this seat's round, so a late move costs what an early one does."""
    log = [event for event in view.log if event.kind not in ("uno", "catch", "deal")]
    hand = next((event for event in log if event.cards), None)
    mark = _bookmark(hand, view.seat, view.seats, view.options, styles, _opening(view))
    seen, earlier = mark.place
    if earlier and seen == log[: len(seen)]:
        found = earlier.copy(view)
    else:
        seen, found = log[:1], Evidence(view, styles)
    for event, following in pairwise(log[len(seen) - 1 :]):
        found.read(event, following)
    mark.place = log, found.copy(view)  # before the last event, whose meaning hangs on the next
    found.read(log[-1], None)
    found.beliefs.balance(30)
    return found


class _Bookmark:
    place: tuple[Sequence[Event], Evidence | None] = (), None  # in one piece, since threads share it


@lru_cache(maxsize=64)
def _bookmark(*_round: object) -> _Bookmark:
    return _Bookmark()


def forget() -> None:
    """Drop what earlier views left behind, so that the next is read from its start."""
    evidence.cache_clear()
    _bookmark.cache_clear()


def _opening(view: View) -> tuple[int, str | None]:
    """The direction and colour at the start. A chosen position's may not be in the log."""
    direction = next((-e.n for e in view.log if e.kind == "reverse"), view.direction)
    changes = sum(event.kind in ("play", "color") for event in view.log)
    return direction, {0: view.color, 1: view.accused_color}.get(changes)


@lru_cache(maxsize=64)
def _of_color(deck: Cards, color: str | None) -> Array:
    """1 for each card of a colour; None stands for the wilds."""
    return np.array([card.color == color for card in deck], np.float64)


@lru_cache(maxsize=1024)
def _sorts(deck: Cards, top: Card, color: str | None) -> list[int]:
    return [len(SORTS) if (sort := sort_of(card, top, color)) is None else sort for card in deck]
