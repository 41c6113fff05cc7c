"""What has happened in a game, and what one seat has noted of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.cluedo.cards import Cards
from games.cluedo.detective.notes import PLACES
from games.cluedo.detective.notes import Event as Seen
from games.cluedo.walking import Path

EVERYONE = -1
TELLING = frozenset({"ask", "pass", "show", "accuse", "peek", "give", "name"})  # of where the cards are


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


class Sheet(NamedTuple):
    """One seat's log, with running notes on it, so that nobody need read it again from the start."""

    log: tuple[Event, ...] = ()
    turns: int = 0  # the seat's own
    rooms: Mapping[str, int] = {}  # how often it has asked about each
    suspects: Mapping[int, Cards] = {}  # whom each seat has asked about, in order
    shown: Mapping[str, frozenset[int]] = {}  # the cards that it has seen shown, and to whom
    peeked: Mapping[int, str] = {}  # the side cards that it has seen, by number
    evidence: tuple[Seen, ...] = ()  # for the detective. A question grows as it is answered

    def after(self, events: Sequence[Event], seat: int | None, players: int) -> Sheet:
        log, turns, rooms, suspects, shown, peeked, evidence = self
        for e in events:
            match e.kind:
                case "turn":
                    turns += e.seat == seat
                case "ask" if e.seat is not None:
                    suspect, _, room = e.cards
                    suspects = {**suspects, e.seat: (*suspects.get(e.seat, ()), suspect)}
                    if e.seat == seat:
                        rooms = {**rooms, room: rooms.get(room, 0) + 1}
                case "show" | "give" | "name" if e.cards and e.other is not None:
                    card, to = e.cards[0], EVERYONE if e.kind == "name" else e.other
                    shown = {**shown, card: frozenset({to, *shown.get(card, ())})}
                case "peek" if e.cards:
                    peeked = {**peeked, e.n: e.cards[0]}
            if e.kind in TELLING:
                evidence = _noted(evidence, e, players)
        return Sheet(log + tuple(events), turns, rooms, suspects, shown, peeked, evidence)


def _noted(evidence: tuple[Seen, ...], e: Event, players: int) -> tuple[Seen, ...]:
    card = e.cards[0] if e.cards else None
    match e.kind:
        case "ask":
            seen = Seen("question", e.turn, e.cards, e.seat)
        case "pass" if e.seat is not None:
            asked, evidence = evidence[-1], evidence[:-1]
            seen = Seen("question", asked.turn, asked.cards, asked.by, (*asked.passed, e.seat))
        case "show":
            asked, evidence = evidence[-1], evidence[:-1]
            seen = Seen("question", asked.turn, asked.cards, asked.by, asked.passed, e.seat, card)
        case "accuse" if e.why == "wrong":
            seen = Seen("accusation", e.turn, e.cards, e.seat)
        case "peek" if card:
            seen = Seen("peek", e.turn, holder=players + PLACES.index("side"), card=card)
        case "give" | "name" if card:
            seen = Seen("reveal", e.turn, holder=e.seat if e.kind == "give" else e.other, card=card)
        case _:
            return evidence
    return evidence + (seen,)  # noqa: RUF005 (one copy of it, not two)
