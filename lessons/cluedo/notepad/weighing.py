"""The chances at a table whose rivals are known, and the working that leads to them from the count."""

from __future__ import annotations

import json
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from games.cluedo.causes import Cause, cause_of
from games.cluedo.chances import Chances, Shift
from games.cluedo.detective.notes import Position
from games.cluedo.names import card_name
from games.cluedo.options import Options
from games.cluedo.tells import READ
from games.text import Catalog, Message, rounded

TEXT = Catalog(__file__, "weighing")


class Rivals(NamedTuple):
    """Who sits where: each seat's bot, or None for a person."""

    bots: tuple[str | None, ...]
    options: Options


class Line(NamedTuple):
    text: Message
    probability: float


class Weighing:
    """For a position that some deal fits. A column is a holder's number, as on the notepad."""

    def __init__(self, position: Position, rivals: Rivals, names: Sequence[str | Message]) -> None:
        self._chances, self._bots, self._names = _chances(json.dumps(position), rivals), rivals.bots, names
        self._skin = rivals.options.skin

    def chance(self, card: str, column: int) -> Fraction:
        return Fraction(round(self._chances.chance(card, column), 9))  # equal chances must compare equal

    def lines(self, card: str, column: int) -> list[Line]:
        """One for each rival whose play moves the chance by enough to show."""
        shifts = (
            s for s in self._chances.shifts(card, column) if rounded(s.before, 3) != rounded(s.after, 3)
        )
        return [Line(self._told(card, column, shift), shift.after) for shift in shifts]

    def _told(self, card: str, column: int, shift: Shift) -> Message:
        """What the rival did, whose hand that bears on, and how that reaches this cell."""
        cause = cause_of(self._chances, shift.seat, card, column)
        why = self._why(shift.seat, cause)
        if cause and (cause.card, cause.holder) == (card, column):
            return why
        envelope = self._chances.notes.envelope
        place = "hand" if column < envelope else "envelope" if column == envelope else "side"
        values = {"holder": self._names[column] if place == "hand" else "", "moves": _moves(shift)}
        if cause and cause.card == card:
            return TEXT.message("line", why=why, so=TEXT.message(f"so.{place}", **values))
        alike = tuple(card_name(other, self._skin) for other in cause.alike) if cause else ()
        so = TEXT.message(
            "so.card" if not cause else "so.others" if alike else "so.other",
            alike=alike,
            room=TEXT.message(f"room.{place}_{_way(shift)}", **values),
            card=card_name(card, self._skin),
            chance=TEXT.message(f"chance.{place}", **values),
        )
        return TEXT.message("line", why=why, so=so)

    def _why(self, seat: int, cause: Cause | None) -> Message:
        who, bot = self._names[seat], self._bots[seat]
        if bot in READ:
            who = TEXT.message("who", name=who, level=TEXT.message(f"level.{bot}"))
        if cause is None:
            return TEXT.message("why.several", who=who)
        asked = [e.cards for e in self._chances.notes.events if e.type == "question" and e.by == seat]
        named = sum(cause.card in cards for cards in asked)
        if len(asked) == 1:
            when = "in_one" if named else "not_in_one"
        else:
            when = "never" if not named else "always" if named == len(asked) else "sometimes"
        return TEXT.message(
            f"why.{cause.kind}",
            card=card_name(cause.card, self._skin),
            who=who,
            when=TEXT.message(f"when.{when}", named=named, asked=len(asked)),
            holder=self._names[cause.holder],
            moves=_moves(cause),
        )


def _way(change: Shift | Cause) -> str:
    return "up" if change.after > change.before else "down"


def _moves(change: Shift | Cause) -> Message:
    return TEXT.message(_way(change), before=change.before, after=change.after)


@lru_cache(maxsize=32)  # each takes about 70 kB
def _chances(position: str, rivals: Rivals) -> Chances:
    return Chances(json.loads(position), rivals.bots, rivals.options)
