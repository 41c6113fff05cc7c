"""The small game that puzzles come from: fifteen cards, three players, and questions answered honestly.

A set of cards is an integer with one bit for each, and holders are numbered as the detective does.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from games.chance import Chance
from games.cluedo.cards import Cards, Cast, cards_of
from games.cluedo.detective.narrowing import members
from games.cluedo.detective.notes import Position

CAST: Cast = {
    "suspects": ("green", "peacock", "scarlett", "plum", "mustard"),
    "weapons": ("rope", "dagger", "wrench", "revolver", "candlestick"),
    "rooms": ("study", "kitchen", "hall", "library", "lounge"),
}
CARDS = cards_of(CAST)
PLAYERS = ("you", "fox", "owl")
YOU, FOX, OWL, ENVELOPE = range(4)
HAND = 4

Deal = tuple[int, ...]  # each holder's cards


class Turn(NamedTuple):
    by: int
    cards: int
    passed: tuple[int, ...]
    shown_by: int | None = None
    seen: int = 0  # the card shown, if you saw it


@dataclass(frozen=True)
class Puzzle:
    grade: int
    seed: int
    position: Position
    answer: Cards  # the suspect, the weapon and the room


def bits(cards: Iterable[str]) -> int:
    return sum(1 << CARDS.index(card) for card in cards)


def named(cards: int) -> Cards:
    return tuple(CARDS[number] for number in members(cards))


DECK = bits(CARDS)
KINDS = tuple(map(bits, CAST.values()))


def deal(chance: Chance) -> Deal:
    envelope = _one_of_each(chance)
    rest = chance.shuffle(named(DECK & ~envelope))
    return (*(bits(rest[seat :: len(PLAYERS)]) for seat in range(len(PLAYERS))), envelope)


def ask(by: int, hands: Deal, chance: Chance) -> Turn:
    """A question at random. The first player round the table who can answer it does so."""
    cards = _one_of_each(chance)
    others = tuple((by + step) % len(PLAYERS) for step in range(1, len(PLAYERS)))
    for place, seat in enumerate(others):
        if held := list(members(hands[seat] & cards)):
            seen = 1 << held[chance.roll(len(held)) - 1] if YOU in (by, seat) else 0
            return Turn(by, cards, others[:place], seat, seen)
    return Turn(by, cards, others)


def position(hand: int, turns: Iterable[Turn]) -> Position:
    """Your notes. Each question falls on its asker's next turn; on the other turns nobody asks."""
    events = {}
    next_turn = [seat + 1 for seat in range(len(PLAYERS))]
    for turn in turns:
        events[next_turn[turn.by]] = {
            "type": "question",
            "turn": next_turn[turn.by],
            "by": PLAYERS[turn.by],
            "cards": named(turn.cards),
            "passed": tuple(PLAYERS[seat] for seat in turn.passed),
            "shown_by": None if turn.shown_by is None else PLAYERS[turn.shown_by],
            "card": named(turn.seen)[0] if turn.seen else None,
        }
        next_turn[turn.by] += len(PLAYERS)
    return {
        "players": PLAYERS,
        "me": PLAYERS[YOU],
        "hand": named(hand),
        "hand_sizes": dict.fromkeys(PLAYERS, HAND),
        "cast": dict(CAST),
        "events": tuple(events[number] for number in sorted(events)),
    }


def _one_of_each(chance: Chance) -> int:
    return bits(kind[chance.roll(len(kind)) - 1] for kind in CAST.values())
