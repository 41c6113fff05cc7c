"""Everything on the table at one moment, hidden or not, and the log of how the game got there."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from games.cluedo.board import Place
from games.cluedo.cards import Cards
from games.cluedo.options import Options
from games.cluedo.walking import Path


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


class Event(NamedTuple):
    """One thing that happened, in turn number `turn`. With `secret_to`, only they know the `cards`.

    kind        seat and the rest
    hand        is dealt `n` `cards`
    face_up     `cards` are left over, for all to see
    first       rolls `dice` to see who starts
    turn        begins a turn
    roll        rolls `dice`
    walk        goes along `path`
    passage     goes along `path` by a secret passage or the shared door
    jump        goes along `path` by a bonus card
    stay        stays in the room to which a question called them
    stuck       has nowhere to go
    ask         asks about `cards`: a suspect, a weapon and a room
    summon      the token of `cards` goes along `path`; `seat` plays it, if anyone does
    pass        holds none of the cards that `other` asked about
    show        shows `other` one of them, `cards`
    unanswered  asked, and nobody could answer
    peek        looks at side card number `n`, `cards`
    reshuffle   the used bonus cards become the pile
    bonus       turns over the bonus card `why`
    choose      picks `other` to show them a card
    give        shows `other` any card, `cards`
    name        names `cards`, and `other` shows it to all; None if no player holds it
    accuse      accuses `cards`; `why` is "right" or "wrong"
    retire      is out, and their token goes along `path` to clear the corridor
    unsolved    everyone has accused wrongly, or the turns have run out
    """

    kind: str
    seat: int | None = None
    cards: Cards = ()
    n: int = 0
    other: int | None = None
    dice: tuple[int, ...] = ()
    path: Path = ()
    why: str | None = None
    secret_to: tuple[int, ...] = ()
    turn: int = 0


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
        return self._replace(log=(*self.log, *[event._replace(turn=self.turn) for event in events]))
