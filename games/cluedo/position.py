"""Everything on the table at one moment, hidden or not, and the log of how the game got there."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from games.cluedo.board import Place
from games.cluedo.cards import Cards
from games.cluedo.log import Event, Sheet
from games.cluedo.options import Options


class Phase(StrEnum):
    """What the player to move is deciding."""

    START = "start"  # roll, take a passage, or stay if summoned
    WALK = "walk"  # where to go with the roll
    ASK = "ask"  # what to ask about this room
    ASK_ANY = "ask_any"  # what to ask about any room: the small mystery, or a bonus card
    ANSWER = "answer"  # which card to show, or pass
    PEEK = "peek"  # which side card to look at
    ACCUSE = "accuse"  # accuse, or end the turn
    JUMP = "jump"  # bonus: which room to go to
    CHOOSE = "choose"  # bonus: who must show a card
    SHOW = "show"  # bonus: which card to show them
    NAME = "name"  # bonus: which card everyone is to see
    OVER = "over"


class Position(NamedTuple):
    options: Options
    hands: tuple[Cards, ...]
    envelope: Cards
    face_up: Cards
    side: Cards
    tokens: Mapping[str, Place]  # every suspect and weapon; never changed in place
    player: int = 0  # whose turn it is
    to_move: int = 0  # the player, or whoever is answering them
    phase: Phase = Phase.START
    turn: int = 0
    dice: tuple[int, ...] = ()  # rolled this turn
    steps: int = 0  # to be walked now
    left: Place | None = None  # where the player began this turn
    question: Cards = ()  # waiting for an answer
    summoned: frozenset[int] = frozenset()
    out: frozenset[int] = frozenset()  # accused wrongly
    bonus_pile: tuple[str, ...] = ()  # the first is on top
    bonus: str | None = None  # turned over this turn
    loaded_dice: tuple[int, ...] = ()  # a puzzle's next rolls, one number a die
    winners: tuple[int, ...] = ()
    log: tuple[Event, ...] = ()
    sheets: Mapping[int | None, Sheet] = {}  # each seat's, as it was when the seat last had to move

    @property
    def over(self) -> bool:
        return self.phase == Phase.OVER

    @property
    def here(self) -> Place:
        """Where the player whose turn it is stands."""
        return self.tokens[self.options.suspects[self.player]]

    def after(self, seat: int) -> int:
        return (seat + 1) % len(self.hands)

    def moving(self, token: str, place: Place) -> Position:
        return self._replace(tokens={**self.tokens, token: place})

    def noting(self, *events: Event) -> Position:
        log = self.log
        for event in events:
            log += (Event._make((*event[:-1], self.turn)),)  # its turn is its last field
        return self._replace(log=log)


def _replace(self: Position, **changes: Any) -> Position:
    """As NamedTuple's own, which takes twice as long: it looks for every field among the changes."""
    values = list(self)
    for field in changes:
        values[_PLACE_OF[field]] = changes[field]
    return tuple.__new__(Position, values)


_PLACE_OF = {field: place for place, field in enumerate(Position._fields)}
Position._replace = _replace  # type: ignore[assignment, method-assign]
