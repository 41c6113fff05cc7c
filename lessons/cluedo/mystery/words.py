"""Cards and clues in words alone, for a worksheet."""

from __future__ import annotations

from collections.abc import Iterable

from games.cluedo.cards import SMALL_CAST
from games.cluedo.detective.notes import Position
from lessons.cluedo.mystery import NAMES, TEXT


def named(cards: Iterable[str], lang: str) -> str:
    return ", ".join(NAMES[card].text(lang) for card in cards)


def clues(notes: Position, lang: str) -> str:
    """The notes that a lesson draws, as a list in words."""
    t = TEXT[lang]
    told = [f"**{t('holder.hand').rstrip(':')}:** {named(notes['hand'], lang)}."]
    for event in notes["events"]:
        asks = t(f"asks.{event['by']}", turn=event["turn"]).rstrip(":")
        parts = [f"**{asks}:** {named(event['cards'], lang)}."]
        parts += [t(f"passes.{player}") for player in event["passed"]]
        if event["card"]:
            parts.append(f"{t('shows.' + event['shown_by'])} {named([event['card']], lang)}.")
        elif event["shown_by"]:
            parts.append(t(f"hidden.{event['shown_by']}"))
        told.append(" ".join(parts))
    return "\n".join(f"- {line}" for line in told)


def cast(lang: str) -> str:
    return "; ".join(named(cards, lang) for cards in SMALL_CAST.values())
