"""The cards: what they are called, what they score, and which fits which."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from games.errors import BadOption, quoted
from games.text import Catalog, Message

NAMES = Catalog(__file__, "cards")

COLORS = ("red", "yellow", "green", "blue")
NUMBERS = tuple("0123456789")
ACTIONS = ("skip", "reverse", "draw2")
CUSTOM = ("custom-1", "custom-2", "custom-3")
WILDS = ("wild", "wild4", "swap", "shuffle", *CUSTOM)
POINTS = {
    **{rank: int(rank) for rank in NUMBERS},
    **dict.fromkeys(ACTIONS, 20),
    **dict.fromkeys(("wild", "wild4"), 50),
    **dict.fromkeys(("swap", "shuffle", *CUSTOM), 40),
}


class Card(str):
    """A card is its own text, such as "red-7" or "wild4". A wild has no colour."""

    __slots__ = ()

    @property
    def color(self) -> str | None:
        return _PARTS[self][0]

    @property
    def rank(self) -> str:
        """The number or symbol: "7", "skip", "wild4"."""
        return _PARTS[self][1]

    @property
    def points(self) -> int:
        return POINTS[self.rank]

    @property
    def name(self) -> Message:
        """The card in words: `card.name.text("ru")`."""
        if self.color is None:
            return NAMES.message(f"wild.{self}")
        color = NAMES.message(f"card_color.{self.color}")
        return NAMES.message(f"colored.{self.rank}", color=color, plain=color_name(self.color))


_PARTS: dict[str, tuple[str | None, str]] = {
    **{f"{color}-{rank}": (color, rank) for color in COLORS for rank in NUMBERS + ACTIONS},
    **{rank: (None, rank) for rank in WILDS},
}
CARDS = {text: Card(text) for text in _PARTS}
_ORDER = {text: place for place, text in enumerate(CARDS)}
place_of = _ORDER.__getitem__  # for sorting

Cards = tuple[Card, ...]


def card(text: object) -> Card:
    if not isinstance(text, str) or text not in CARDS:
        raise BadOption(NAMES.message("unknown", text=quoted(text)))
    return CARDS[text]


def color_name(color: str) -> Message:
    return NAMES.message(f"color.{color}")


@cache
def deck(kind: str = "classic", custom: int = len(CUSTOM)) -> Cards:
    """The classic 108 cards; or 112, with the card "swap" or "shuffle" and three customizable wilds."""
    one_color = ("0", *2 * (NUMBERS[1:] + ACTIONS))
    texts = [f"{color}-{rank}" for color in COLORS for rank in one_color] + 4 * ["wild", "wild4"]
    if kind != "classic":
        texts += [kind, *CUSTOM[:custom]]
    return in_order(CARDS[text] for text in texts)


def in_order(cards: Iterable[Card]) -> Cards:
    """By colour, then by number, with the wilds last."""
    return tuple(sorted(cards, key=place_of))


@cache
def fitting(top: Card, color: str | None) -> frozenset[Card]:
    """Every card that may be played on `top` while `color` is the colour in play."""
    return frozenset(c for c in CARDS.values() if c.color in (None, color) or c.rank == top.rank)


def points(hand: Iterable[Card]) -> int:
    return sum(c.points for c in hand)


def holds_color(hand: Iterable[Card], color: str | None) -> bool:
    """A Wild Draw Four is a bluff exactly when the hand holds the colour in play."""
    return color is not None and any(c.color == color for c in hand)
