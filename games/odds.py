"""A chance that a table can show, with its reasons."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from games.text import Message


@dataclass(frozen=True)
class Odds:
    key: str  # the same in every language, and from one move to the next
    title: Message
    chance: Fraction
    working: tuple[Message, ...]  # a sentence each
    exact: bool = True  # False for an estimate, whose working says so too
