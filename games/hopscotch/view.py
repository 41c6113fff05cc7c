"""What a seat may know: in hopscotch, everything but the luck to come."""

from __future__ import annotations

from typing import Any, NamedTuple

from games.core import Move, view_as_json
from games.hopscotch.attempt import Attempt, attempt
from games.hopscotch.courts import Point
from games.hopscotch.options import Options
from games.hopscotch.position import Event, Position
from games.hopscotch.routes import Action, Stance


class View(NamedTuple):
    """position.py says what each field holds."""

    seat: int | None
    legal_moves: tuple[Move, ...]
    options: Options
    stages: tuple[int, ...]
    to_move: int | None
    round: int
    stance: Stance | None
    stone: Point | None
    trail: tuple[Action, ...]
    latest: tuple[Event, ...]
    log: tuple[Event, ...]
    winners: tuple[int, ...]

    @property
    def attempt(self) -> Attempt | None:
        """That of the player to move; None once the game is over."""
        seat = self.to_move
        return None if seat is None else attempt(self.options, self.stages[seat], self.options.skills[seat])

    def to_dict(self) -> dict[str, Any]:
        return view_as_json(
            self,
            stance=self.stance and self.stance._asdict(),
            trail=[action.text for action in self.trail],
            latest=[event._asdict() for event in self.latest],
            log=[event._asdict() for event in self.log],
        )


def view_of(p: Position, seat: int | None, legal_moves: tuple[Move, ...]) -> View:
    return View(seat, legal_moves, **p._asdict())._replace(to_move=None if p.over else p.to_move)
