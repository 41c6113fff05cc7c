"""A learner's function as a bot: whatever it does wrong becomes a plain message."""

from __future__ import annotations

import inspect
from dataclasses import dataclass
from random import Random
from typing import Any

from games.core import AnyGame, Bot, Move
from games.errors import IllegalMove, Problem, quoted
from games.text import Catalog
from lessons.exercises.time_limit import TooSlow, time_limit

TEXT = Catalog(__file__, "widget")
SECONDS = 10  # of processor time, for one move


class Trouble(Problem):
    def __init__(self, seat: int, name: str, key: str, **values: object) -> None:
        super().__init__(TEXT.message(f"bot.{key}", name=name, **values))
        self.seat = seat


def name_of(function: Bot) -> str:
    name = getattr(function, "__name__", "")
    return name if isinstance(name, str) and name.isidentifier() else ""


@dataclass(frozen=True)
class Guarded:
    """`function`, asked for the move of one seat at one moment. It is given only the view."""

    function: Bot
    game: AnyGame
    seat: int

    def __call__(self, view: Any, rng: Random) -> Move | None:
        answer = self._ask(view, rng)
        if answer is None and self.seat != self.game.to_move:
            return None
        if answer is None or answer is ...:
            raise self._trouble("no_move" if answer is None else "unfinished")
        if not isinstance(answer, Move | str):
            raise self._trouble("not_a_move", answer=quoted(answer))
        try:
            return self.game.play(answer, self.seat).history[-1].move
        except IllegalMove as refusal:
            key = "illegal" if self.seat == self.game.to_move else "out_of_turn"
            raise self._trouble(key, move=quoted(str(answer)), why=refusal.reason) from None

    def _ask(self, view: Any, rng: Random) -> object:
        try:
            with time_limit(SECONDS):
                return self.function(view, rng)
        except (TooSlow, MemoryError):
            raise self._trouble("slow", seconds=SECONDS) from None
        except (Exception, SystemExit) as error:
            if "ellipsis" in str(error).lower():
                raise self._trouble("unfinished") from None
            if not _takes_view_and_rng(self.function):
                raise self._trouble("arguments") from None
            reason = f"{type(error).__name__}: {quoted(str(error), 200)}"
            raise self._trouble("crash", error=reason) from None

    def _trouble(self, key: str, **values: object) -> Trouble:
        return Trouble(self.seat, name_of(self.function) or f"bots[{self.seat}]", key, **values)


def _takes_view_and_rng(function: Bot) -> bool:
    try:
        inspect.signature(function).bind("view", "rng")
    except (TypeError, ValueError):
        return False
    return True
