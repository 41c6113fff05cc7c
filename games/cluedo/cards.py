"""The cards, by id. What they are called is a skin over these ids: see `names`."""

from __future__ import annotations

from collections.abc import Mapping

Cards = tuple[str, ...]
Cast = Mapping[str, Cards]  # the cards in the box, by kind; the envelope takes one of each kind

SUSPECTS: Cards = ("green", "peacock", "scarlett", "plum", "mustard", "orchid")
WEAPONS: Cards = ("rope", "dagger", "wrench", "revolver", "candlestick", "lead_pipe")
ROOMS: Cards = (
    "study",
    "ballroom",
    "kitchen",
    "hall",
    "billiard_room",
    "conservatory",
    "dining_room",
    "library",
    "lounge",
)
CARDS: Cards = SUSPECTS + WEAPONS + ROOMS
CAST: Cast = {"suspects": SUSPECTS, "weapons": WEAPONS, "rooms": ROOMS}

# The small mystery: twelve cards, so 64 possible envelopes.
SMALL_CAST: Cast = {
    "suspects": ("green", "peacock", "scarlett", "mustard"),
    "weapons": ("rope", "dagger", "wrench", "candlestick"),
    "rooms": ("study", "kitchen", "hall", "library"),
}


def cards_of(cast: Cast) -> Cards:
    return tuple(card for kind in cast.values() for card in kind)


def in_order(cards: Cards) -> Cards:
    """Sorted as on the notepad: suspects, weapons, rooms."""
    return tuple(sorted(cards, key=CARDS.index))
