"""Bots made of habits that can be switched on and off. kernel/choices.py is the same bot, compiled."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from numbers import Real
from random import Random
from typing import TypeVar

from games import checks
from games.core import Move
from games.errors import BadOption, quoted
from games.text import Catalog
from games.uno.cards import ACTIONS, CARDS, COLORS, Card, holds_color, in_order
from games.uno.position import Phase
from games.uno.view import View

TEXT = Catalog(__file__, "simulate")

SWITCHES = ("hold_wilds", "longest_color", "attack", "highest_first")
RATES = ("bluff_rate", "challenge_rate")
ATTACKS = (*ACTIONS, "wild4")
NEARLY_OUT = 2  # cards

Option = TypeVar("Option")


@dataclass(frozen=True)
class Habits:
    """A bot: call it with a view and a `Random`. With no habits it is the bot called `random`.

    It plays whenever it can, always calls Uno and never catches anyone. Holding wilds comes before
    attacking, and attacking before the highest card; among the cards left, it picks at random.
    """

    hold_wilds: bool = False  # play a wild only when nothing else fits
    longest_color: bool = False  # name the colour that it holds most of
    attack: bool = False  # an action card for a next player who is nearly out; swap with the smallest hand
    highest_first: bool = False  # play the card that is worth most points
    bluff_rate: float = 0.0  # how often it plays a Wild Draw Four when that would be a bluff
    challenge_rate: float = 0.0  # how often it challenges one

    def __post_init__(self) -> None:
        for name in SWITCHES:
            checks.flag(name, getattr(self, name))
        for name in RATES:
            rate = getattr(self, name)
            if isinstance(rate, bool) or not isinstance(rate, Real) or not (rate <= 1 and not rate < 0):
                raise BadOption(TEXT.message("rate", name=name, value=quoted(rate)))
            object.__setattr__(self, name, float(rate))

    def __call__(self, view: View, rng: Random) -> Move | None:
        if view.seat is None:
            return None
        if view.seat in view.uncalled:
            return Move(view.seat, "uno")
        if view.seat != view.to_move:
            return None
        if len(view.hand) == 2 and not view.called_ahead and view.phase != Phase.DEAL:
            return Move(view.seat, "uno")
        return Move(view.seat, self._decide(view, rng))

    def _decide(self, view: View, rng: Random) -> str:
        texts = [move.text for move in view.legal_moves]
        if view.phase in (Phase.DARE, Phase.CHARADE):
            return _any([text for text in texts if not text.startswith(("uno", "catch"))], rng)
        if view.phase == Phase.COLOR:
            return self._completed(f"color {self._color(view, rng)}", texts, view, rng)
        if "challenge" in texts:
            return "challenge" if _happens(self.challenge_rate, rng) else "accept"
        playable = {CARDS[text.split()[1]] for text in texts if text.startswith("play ")}
        held = view.hand[-1:] if view.phase == Phase.DRAWN else in_order(view.hand)
        if not (cards := self._favourites(view, [card for card in held if card in playable], rng)):
            return next(text for text in texts if text in ("draw", "pass", "accept", "deal"))
        card = _any(cards, rng)
        start = f"play {card}" if card.color else f"play {card} {self._color(view, rng)}"
        return self._completed(start, texts, view, rng)

    def _favourites(self, view: View, cards: list[Card], rng: Random) -> list[Card]:
        forced = view.phase == Phase.DRAWN and view.options.must_play_drawn
        if "wild4" in cards and holds_color(view.hand, view.color) and not forced:
            bluffs = _happens(self.bluff_rate, rng)
            cards = [card for card in cards if (card == "wild4") == bluffs]
        if self.hold_wilds:
            cards = _best(cards, lambda card: card.color is not None)
        if self.attack and view.hand_sizes[view.after(view.seat or 0)] <= NEARLY_OUT:
            cards = _best(cards, lambda card: card.rank in ATTACKS)
        if self.highest_first:
            cards = _best(cards, lambda card: card.points)
        return cards

    def _color(self, view: View, rng: Random) -> str:
        held = [card.color for card in view.hand]
        return _any(_best(COLORS, held.count) if self.longest_color else COLORS, rng)

    def _completed(self, start: str, texts: list[str], view: View, rng: Random) -> str:
        """The move that begins with `start`, and names a seat to swap with if it must."""
        if start in texts:
            return start
        seats = [seat for seat in view.seats if seat != view.seat]
        if self.attack:
            seats = _best(seats, lambda seat: -view.hand_sizes[seat])
        return f"{start} {_any(seats, rng)}"


HABITS = {
    "random": Habits(),
    "sensible": Habits(hold_wilds=True, longest_color=True, attack=True),
    "highest": Habits(highest_first=True),
}


def _best(options: Sequence[Option], worth: Callable[[Option], int]) -> list[Option]:
    most = max(map(worth, options), default=0)
    return [option for option in options if worth(option) == most]


def _any(options: Sequence[Option], rng: Random) -> Option:
    return options[int(rng.random() * len(options))]


def _happens(rate: float, rng: Random) -> bool:
    return rng.random() < rate
