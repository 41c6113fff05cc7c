"""Where everyone has got to, and the log of how."""

from __future__ import annotations

from typing import Any, NamedTuple

from games.hopscotch.attempt import Attempt, attempt
from games.hopscotch.courts import Point
from games.hopscotch.options import Options
from games.hopscotch.routes import Action, Stance


class Event(NamedTuple):
    """Something that happened to `seat` in its attempt at `stage`.

    throw    the stone flew from `origin` and stopped `at`; `why` is in, line, miss or cauldron
    fault    the turn ended `at` this point, by this `rule`; faults.py lists each `why`
    fall     the cauldron took a class away
    done     the class was completed, or the exam passed
    """

    kind: str
    seat: int
    stage: int
    why: str | None = None
    rule: str | None = None
    at: Point | None = None
    origin: Point | None = None


class Position(NamedTuple):
    options: Options
    stages: tuple[int, ...]  # each seat's class, then exam; one past the last for a seat that has finished
    to_move: int = 0
    round: int = 1
    stance: Stance | None = None  # None until the stone has been thrown
    stone: Point | None = None  # where it lies, if on the ground, in the latest attempt
    trail: tuple[Action, ...] = ()  # the steps of the latest attempt, a faulty one included
    latest: tuple[Event, ...] = ()  # what the last move led to; nothing, for a sound step on the way
    log: tuple[Event, ...] = ()
    winners: tuple[int, ...] = ()

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def stage(self) -> int:
        return self.stages[self.to_move]

    @property
    def attempt(self) -> Attempt:
        return attempt(self.options, self.stage, self.options.skills[self.to_move])

    def noting(self, kind: str, **details: Any) -> Position:
        event = Event(kind, self.to_move, self.stage, **details)
        log = self.log + (event,)  # noqa: RUF005 (unpacking would copy a long log twice)
        return self._replace(latest=(*self.latest, event), log=log)

    def at_stage(self, stage: int) -> Position:
        stages = list(self.stages)
        stages[self.to_move] = stage
        return self._replace(stages=tuple(stages))
