"""A game that starts from a chosen position, as puzzles and tests do."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from games import checks
from games.chance import Chance
from games.errors import BadOption
from games.uno import rules, scoring
from games.uno.cards import COLORS, CUSTOM, Cards, card
from games.uno.options import MAX_SCORE, SETUP, Options
from games.uno.position import Event, Position

MAX_CARDS = 500


def chosen_position(options: Options, start: Mapping[str, Any], chance: Chance) -> Position:
    """Only the cards listed are in play this round. Whoever holds one card has already called."""
    hands = tuple(_cards("hands", hand) for hand in checks.listed("hands", start.get("hands")))
    discard, pile = _cards("discard", start.get("discard")), _cards("draw_pile", start.get("draw_pile"))
    scores = tuple(
        checks.whole("scores", n, 0, MAX_SCORE) for n in checks.listed("scores", start.get("scores"))
    )
    to_move = checks.whole("to_move", start.get("to_move"), 0, options.players - 1)
    direction = checks.whole("direction", start.get("direction"), -1, 1)
    opening = checks.flag("opening", start.get("opening"))
    color = None if start.get("color") is None else checks.one_of("color", start["color"], COLORS)
    seats = scoring.still_in(options, scores)
    cards = [*discard, *pile, *(held for hand in hands for held in hand)]

    _require("one_each", len(hands) == len(scores) == options.players)
    _require("too_many", len(cards) <= MAX_CARDS, limit=MAX_CARDS)
    _require("no_top", bool(discard))
    _require("direction", direction != 0)
    _require("two_in", len(seats) >= 2 and (opening or to_move in seats))
    _require("empty_hand", all(bool(hand) == (seat in seats) for seat, hand in enumerate(hands)))
    _require("custom_rule", all(c in options.cards for c in cards if c in CUSTOM))
    top = discard[-1]
    _require("own_color", top.color is None or color in (None, top.color))
    _require("wild_color", opening or bool(top.color or color))
    _require("only_wild4", not opening or any(c != "wild4" for c in (top, *pile)))

    p = Position(options, hands, pile, discard, scores, seats, seats[-1], to_move, direction=direction)
    p = rules.show_deal(p)
    if opening:
        return rules.opening(p, chance)
    return p._replace(color=top.color or color).noting(Event("turn_up", cards=discard))


def _cards(name: str, texts: object) -> Cards:
    return tuple(card(text) for text in checks.listed(name, texts))


def _require(key: str, holds: bool, **values: object) -> None:
    if not holds:
        raise BadOption(SETUP.message(f"position.{key}", **values))
