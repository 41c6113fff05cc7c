"""What an observer knows, as clues. Every part of the detective starts from these."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral
from typing import Any, Literal, NamedTuple

from games.cluedo.detective.problems import bad
from games.errors import quoted

Position = Mapping[str, Any]
Holder = str | int  # a seat, a player's name, or one of PLACES
Triple = tuple[str, str, str]  # a suspect, a weapon and a room

PLACES = ("envelope", "side", "face_up")


class Clue(NamedTuple):
    """The holder has all, none, some (at least one) or not all of these cards."""

    holder: int
    has: Literal["all", "none", "some", "not all"]
    cards: tuple[str, ...]


class Event(NamedTuple):
    """One thing that was seen. `holder` is whoever showed or has a card, and `card` that card if seen."""

    type: str
    turn: int
    cards: tuple[str, ...] = ()
    by: int | None = None
    passed: tuple[int, ...] = ()
    holder: int | None = None
    card: str | None = None

    def clues(self, players: int) -> list[Clue]:
        """What it says, at a table of so many."""
        if self.type == "accusation":
            return [Clue(players + PLACES.index("envelope"), "not all", self.cards)]
        clues = [Clue(seat, "none", self.cards) for seat in self.passed]
        if self.holder is None:
            return clues if self.card is None else [Clue(s, "none", (self.card,)) for s in range(players)]
        if self.card is None:
            return [*clues, Clue(self.holder, "some", self.cards)]
        return [*clues, Clue(self.holder, "all", (self.card,))]


@dataclass(frozen=True)
class Notes:
    """A checked position. Holders are numbered: the players by seat, then the PLACES."""

    kinds: tuple[tuple[str, ...], ...]  # the suspects, the weapons and the rooms
    players: tuple[str, ...]
    me: int | None
    sizes: tuple[int, ...]  # how many cards each holder has
    hand: tuple[str, ...]
    face_up: tuple[str, ...]
    events: tuple[Event, ...]

    @cached_property
    def cards(self) -> tuple[str, ...]:
        return tuple(card for kind in self.kinds for card in kind)

    @property
    def envelope(self) -> int:
        return len(self.players)

    @cached_property
    def holders(self) -> tuple[str, ...]:
        """A different name for each holder: a player called "side" becomes "player:side"."""
        names = []
        for player in self.players:
            name = player
            while name in PLACES or (name != player and name in self.players):
                name = f"player:{name}"
            names.append(name)
        return (*names, *PLACES)

    @cached_property
    def in_sight(self) -> dict[int, tuple[str, ...]]:
        """The holders whose cards the observer can simply look at."""
        table = {self.envelope + PLACES.index("face_up"): self.face_up}
        return table if self.me is None else {self.me: self.hand, **table}

    def clues(self, events: Iterable[int] | None = None) -> list[Clue]:
        """What the set-up says, and these events (all of them unless told)."""
        chosen = self.told if events is None else [self.told[index] for index in events]
        return [
            *(Clue(self.envelope, "some", kind) for kind in self.kinds),
            *(Clue(holder, "all", cards) for holder, cards in self.in_sight.items()),
            *(clue for told in chosen for clue in told),
        ]

    @cached_property
    def told(self) -> list[list[Clue]]:
        """The clues of each event."""
        return [event.clues(len(self.players)) for event in self.events]

    @cached_property
    def _bit(self) -> dict[str, int]:
        return {card: 1 << number for number, card in enumerate(self.cards)}

    def bits(self, cards: Iterable[str]) -> int:
        """A set of cards as an integer, with one bit for each card."""
        return sum(map(self._bit.__getitem__, cards))

    def card_number(self, card: object) -> int:
        if card not in self.cards:
            raise bad("no_card", card=quoted(card))
        return self.cards.index(card)

    def holder_number(self, holder: object) -> int:
        if isinstance(holder, str) and holder in self.holders:
            return self.holders.index(holder)
        if isinstance(holder, Integral) and not isinstance(holder, bool) and 0 <= int(holder) < self.envelope:
            return int(holder)
        raise bad("no_holder", holder=quoted(holder), holders=", ".join(map(quoted, self.holders)))
