"""The chances at a table whose rivals are known, and the working that leads to them from the count."""

from __future__ import annotations

import json
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from games.cluedo.chances import Chances, Shift
from games.cluedo.detective.notes import Position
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

    def chance(self, card: str, column: int) -> Fraction:
        return Fraction(round(self._chances.chance(card, column), 9))  # equal chances must compare equal

    def lines(self, card: str, column: int) -> list[Line]:
        """One for each rival whose play moves the chance by enough to show."""
        return [Line(self._told(card, shift), shift.after) for shift in self._shifts(card, column)]

    def habits(self, card: str, column: int) -> list[Message]:
        """Why such play is a clue."""
        levels = dict.fromkeys(self._level(shift.seat) for shift in self._shifts(card, column))
        return [TEXT.message(f"habit.{level}") for level in levels]

    def _shifts(self, card: str, column: int) -> list[Shift]:
        return [s for s in self._chances.shifts(card, column) if rounded(s.before, 3) != rounded(s.after, 3)]

    def _asked(self, seat: int) -> list[tuple[str, ...]]:
        return [e.cards for e in self._chances.notes.events if e.type == "question" and e.by == seat]

    def _level(self, seat: int) -> str:
        return bot if (bot := self._bots[seat]) in READ and bot and self._asked(seat) else "showing"

    def _told(self, card: str, shift: Shift) -> Message:
        asked, level = self._asked(shift.seat), self._level(shift.seat)
        named = sum(card in cards for cards in asked)
        return TEXT.message(
            "shown" if level == "showing" else "named" if named else "unnamed",
            name=self._names[shift.seat],
            level=TEXT.message(f"level.{level}") if level in READ else "",
            named=named,
            asked=len(asked),
            moves=TEXT.message("up" if shift.after > shift.before else "down", chance=shift.after),
        )


@lru_cache(maxsize=256)
def _chances(position: str, rivals: Rivals) -> Chances:
    return Chances(json.loads(position), rivals.bots, rivals.options)
