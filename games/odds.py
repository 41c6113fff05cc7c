"""A chance that a table can show, with its reasons."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from games.text import Message, percent


@dataclass(frozen=True)
class Odds:
    key: str  # the same in every language, and from one move to the next
    title: Message
    chance: Fraction
    working: tuple[Message, ...]  # a sentence each
    exact: bool = True  # False for an estimate, whose working says so too

    def figure(self, lang: str) -> str:
        """The chance as a table shows it. An estimate has "≈", unless it has "<" or ">" already."""
        shown = percent(self.chance, lang)
        return shown if self.exact or shown[0] in "<>" else f"≈ {shown}"
