"""Hopscotch as a `Game`: the two ways to start one, and the state that they return."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from games import checks
from games.chance import Chance
from games.core import Game, Move, Step
from games.errors import BadOption, IllegalMove
from games.hopscotch import rules
from games.hopscotch.options import SETUP, Options, read_options
from games.hopscotch.position import Event, Position
from games.hopscotch.refusals import refusal
from games.hopscotch.skill import Skill
from games.hopscotch.tasks import VARIED
from games.hopscotch.view import view_of

# The rule book's chapters, each with the ids of its rules.
CHAPTERS = {
    "every": ("classes", "carry-on", "miss", "line", "shuffle", "cauldron", "win"),
    "simple": ("feet", "order", "turn-round", "pick-up", "heaven", "skip-stone"),
    "kick": ("kick-once", "break"),
    "varied": ("two-feet", *(task.rule for task in VARIED)),
    "extras": ("challenges", "exams"),
}
STRETCH = 500  # moves that are replayed with one log
SURE = Skill(across=1, along=1, slip=0)  # throws to within a few millimetres, and never slips


class State(Game[Options, Position]):
    NAME = "hopscotch"
    REVISION = 1
    RULES = tuple(rule for chapter in CHAPTERS.values() for rule in chapter)

    _read_options = staticmethod(read_options)
    _view_of = staticmethod(view_of)

    @property
    def stages(self) -> tuple[int, ...]:
        """Each seat's class. Exams count on from the last class."""
        return self.position.stages

    @property
    def fault(self) -> Event | None:
        """The fault that the last move made, with its `rule` and the point `at` which it happened."""
        return next((event for event in self.position.latest if event.kind == "fault"), None)

    def replayed(self, steps: Iterable[Step]) -> State:
        """No rule reads the log, so it is set aside now and then: each event would copy all of it."""
        game, log, left = self, list(self.position.log), iter(steps)
        while stretch := list(islice(left, STRETCH)):
            game = Game.replayed(game._with_log(()), stretch)
            log += game.position.log
        return game._with_log(tuple(log))

    def _with_log(self, log: tuple[Event, ...]) -> State:
        return replace(self, position=self.position._replace(log=log))  # type: ignore[arg-type]

    def result(self) -> Any:
        p = self.position
        return [p.stages, self.to_move, p.round, p.stone, [action.text for action in p.trail], p.winners]

    @classmethod
    def _set_up(
        cls, options: Options, start: Mapping[str, Any] | None, chance: Chance, revision: int
    ) -> Position:
        return rules.first_position(options) if start is None else _chosen_position(options, start)

    def _legal(self, seat: int) -> Sequence[str]:
        return rules.sensible(self.position) if seat == self.to_move else ()

    def _accepts(self, move: Move) -> bool:
        return refusal(self.position, move.seat, move.text) is None

    def _refusal(self, move: Move) -> IllegalMove:
        reason = refusal(self.position, move.seat, move.text)
        assert reason is not None
        return reason

    def _apply(self, move: Move, chance: Chance) -> Position:
        return rules.apply(self.position, move.text, chance)


def new_game(players: int = 2, seed: int | None = None, **options: Any) -> State:
    """Chalk the court. The same seed and moves always give the same game; None picks a seed at random."""
    return State.begin({"players": players, **options}, seed)


def from_position(
    stages: Sequence[int], steps: int | None = None, *, to_move: int = 0, seed: int | None = 0, **options: Any
) -> State:
    """Start with each seat at a stage. Unless `skills` is given, nobody has bad luck.

    With `steps`, the stone has landed in the middle of its square, and the player to move has made
    that many steps of the safest way round.
    """
    players = len(checks.listed("stages", stages))
    start = {"stages": stages, "steps": steps, "to_move": to_move}
    return State.begin({"players": players, "skills": SURE, **options}, seed, start)


def _chosen_position(options: Options, start: Mapping[str, Any]) -> Position:
    stages = tuple(
        checks.whole("stages", n, 1, options.stages) for n in checks.listed("stages", start.get("stages"))
    )
    if len(stages) != options.players:
        raise BadOption(SETUP.message("stages"))
    to_move = checks.whole("to_move", start.get("to_move"), 0, options.players - 1)
    p = rules.begin_attempt(Position(options, stages, to_move))
    if start.get("steps") is None:
        return p
    made = p.attempt.steps[: checks.whole("steps", start["steps"], 0, len(p.attempt.steps) - 1)]
    p = p._replace(trail=tuple(step.action for step in made))
    return rules.standing(p, made[-1].then if made else p.attempt.first, None)
