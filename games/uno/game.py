"""Uno as a `Game`: the two ways to start one, and the state that they return."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from games import checks
from games.chance import Chance
from games.core import Game, Move
from games.errors import IllegalMove
from games.uno import rules
from games.uno.cards import Card, Cards
from games.uno.options import HOUSE_RULES, Options, read_options
from games.uno.position import Position
from games.uno.refusals import refusal
from games.uno.start import chosen_position
from games.uno.view import view_of

# The rule book's chapters, each with the ids of its rules.
CHAPTERS = {
    "turn": ("deal", "match", "draw", "drawn-card", "reshuffle"),
    "actions": ("skip", "reverse", "draw2", "no-stacking", "wild4", "challenge", "two-players", "opening"),
    "calling": ("uno", "catch"),
    "scoring": ("points", "last-card", "target", "elimination", "partners"),
    "new_wilds": ("swap", "shuffle", "custom", "last-wild"),
    "house": HOUSE_RULES,
}


@dataclass(frozen=True, eq=False, repr=False)
class State(Game[Options, Position]):
    NAME = "uno"
    REVISION = 2  # 2: a 112-card deck keeps its blank cards
    RULES = tuple(rule for chapter in CHAPTERS.values() for rule in chapter)

    _read_options = staticmethod(read_options)
    _view_of = staticmethod(view_of)

    def __post_init__(self) -> None:
        object.__setattr__(self, "options", self.position.options)  # these know the revision's deck

    @property
    def hands(self) -> tuple[Cards, ...]:
        return self.position.hands

    @property
    def top(self) -> Card:
        return self.position.top

    @property
    def color(self) -> str | None:
        """The colour in play; None until a wild turned up at the start has been given one."""
        return self.position.color

    @property
    def direction(self) -> int:
        """1 for clockwise, -1 for anticlockwise."""
        return self.position.direction

    @property
    def scores(self) -> tuple[int, ...]:
        return self.position.scores

    def result(self) -> Any:
        p = self.position
        return [p.hands, p.pile, p.discard, p.color, p.direction, self.to_move, p.scores, p.winners]

    @classmethod
    def _set_up(
        cls, options: Options, start: Mapping[str, Any] | None, chance: Chance, revision: int
    ) -> Position:
        options = replace(options, blanks=revision >= 2)
        return rules.deal(options, chance) if start is None else chosen_position(options, start, chance)

    def _legal(self, seat: int) -> Sequence[str]:
        return rules.legal(self.position, seat)

    def _refusal(self, move: Move) -> IllegalMove:
        return refusal(self.position, move.seat, move.text)

    def _apply(self, move: Move, chance: Chance) -> Position:
        return rules.apply(self.position, move.seat, move.text, chance)


def new_game(players: int = 4, seed: int | None = None, **options: Any) -> State:
    """Deal the first round. The same seed always deals the same cards; None picks one at random."""
    return State.begin({"players": players, **options}, seed)


def from_position(
    hands: Sequence[Sequence[str]],
    discard: Sequence[str],
    draw_pile: Sequence[str],
    *,
    color: str | None = None,
    to_move: int = 0,
    direction: int = 1,
    scores: Sequence[int] | None = None,
    opening: bool = False,
    seed: int | None = 0,
    **options: Any,
) -> State:
    """Start in the middle of a round. The last discard is on top; the pile's first card is drawn first.

    With `opening`, the top card has just been turned up, and the last seat is the dealer.
    """
    players = len(checks.listed("hands", hands))
    start = {
        "hands": hands,
        "discard": discard,
        "draw_pile": draw_pile,
        "color": color,
        "to_move": to_move,
        "direction": direction,
        "scores": [0] * players if scores is None else scores,
        "opening": opening,
    }
    return State.begin({"players": players, **options}, seed, start)
