"""Everything on the table at one moment, hidden or not, and the log of how the round got there."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from games.uno.cards import Card, Cards
from games.uno.options import Options


class Phase(StrEnum):
    """What the player to move is deciding."""

    COLOR = "color"  # the colour of a wild turned up at the start
    PLAY = "play"  # play or draw
    DRAWN = "drawn"  # play the card just drawn, or keep it
    PENALTY = "penalty"  # accept, challenge or (by the house rule) stack
    DARE = "dare"  # do it or refuse
    CHARADE = "charade"  # say who solved it
    DEAL = "deal"  # between rounds
    OVER = "over"


class Event(NamedTuple):
    """One thing that happened. With `secret_to`, only that seat knows which `cards` they were.

    kind       seat and the rest
    deal       the dealer
    hand       holds `n` `cards`: dealt, or received when hands changed places
    turn_up    `cards` are the discards, the top one last
    put_back   a Wild Draw Four was turned up, and went back into the pile
    play       plays `cards`, naming `color`; `why` is "drawn" for a card just drawn
    color      names `color` for a wild turned up
    draw       takes `n` `cards`; `why` is "turn" or the id of the rule that made them
    pass       keeps the card drawn
    skip       loses the turn
    reverse    turns the direction to `n`
    challenge  challenges `other`; `why` is "guilty" or "innocent"
    show       shows `other` the `cards` held when the Wild Draw Four was played
    uno        calls
    catch      catches `other`
    reshuffle  the discards under the top card, `cards`, become the pile
    swap       changes hands with `other`
    rotate     every hand moves on one seat in the direction `n`
    shuffle    all hands are gathered, shuffled and dealt out
    custom     plays the customizable `cards`, whose rule now applies
    done, refuse, solved (by `other`), unsolved    answers a dare or ends a charade
    discard    puts `cards` under the top card
    out        wins the round
    """

    kind: str
    seat: int | None = None
    cards: Cards = ()
    n: int = 0
    other: int | None = None
    color: str | None = None
    why: str | None = None
    secret_to: int | None = None


class WildFour(NamedTuple):
    """A Wild Draw Four that may be challenged: who played it, on which colour, and what they held."""

    seat: int
    color: str | None
    hand: Cards


class Round(NamedTuple):
    """A line of the score sheet."""

    winner: int
    points: tuple[int, ...]  # what each seat added to its score


def next_seat(seat: int, seats: tuple[int, ...], direction: int) -> int:
    """Who comes after `seat` in the direction of play."""
    return seats[(seats.index(seat) + direction) % len(seats)]


class Position(NamedTuple):
    options: Options
    hands: tuple[Cards, ...]
    pile: Cards  # the first card is drawn first
    discard: Cards  # the last card is on top
    scores: tuple[int, ...]
    seats: tuple[int, ...]  # those still in the game, clockwise
    dealer: int
    to_move: int
    phase: Phase = Phase.PLAY
    color: str | None = None
    direction: int = 1
    penalty: int = 0  # cards that the player to move draws on accepting or refusing
    wild4: WildFour | None = None
    called_ahead: bool = False  # by the player to move, for this turn
    uncalled: frozenset[int] = frozenset()  # down to one card, and has not said so
    catchable: frozenset[int] = frozenset()  # those of them who can still be caught
    sheet: tuple[Round, ...] = ()
    winners: tuple[int, ...] = ()
    log: tuple[Event, ...] = ()  # of this round

    @property
    def over(self) -> bool:
        return self.phase == Phase.OVER

    @property
    def top(self) -> Card:
        return self.discard[-1]

    def after(self, seat: int) -> int:
        return next_seat(seat, self.seats, self.direction)

    def others(self, seat: int) -> tuple[int, ...]:
        """Everyone else, in the order of play."""
        here = self.seats.index(seat)
        count = len(self.seats)
        return tuple(self.seats[(here + step * self.direction) % count] for step in range(1, count))

    def clockwise_after(self, seat: int) -> tuple[int, ...]:
        """Everyone in the game, starting on the left of `seat`."""
        return tuple(sorted(self.seats, key=lambda other: (other - seat - 1) % len(self.hands)))

    def noting(self, *events: Event) -> Position:
        return self._replace(log=self.log + events)
