"""The puzzles. Their players never slip and throw to within a few millimetres, so only choices count."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from chalkboard.player import Puzzle
from chalkboard.player.puzzles import SOLVED
from games.core import AnyGame
from games.hopscotch.game import State, from_position


def _start(stage: int, steps: int | None, **options: Any) -> Callable[[], State]:
    return cache(lambda: from_position([stage, 1], steps, **options))


def throwing(id: str, stage: int, solution: str, wanted: str) -> Puzzle:
    """One throw, which must have the `wanted` result. Any other result names the mistake."""

    def judge(game: AnyGame) -> str:
        result: str = game.position.latest[0].why
        return SOLVED if result == wanted else result

    return Puzzle(id, _start(stage, None), (solution,), judge)


def hopping(id: str, stage: int, steps: int, solution: str, *, using: str = "", **options: Any) -> Puzzle:
    """Get as far as the solution does, by any sound way that includes the move `using`.

    The mistakes are "feet", "fault" for any other fault, and "unused".
    """
    start, moves = _start(stage, steps, **options), tuple(solution.split(", "))

    @cache
    def goal() -> tuple[int, int]:
        game = start()
        for move in moves:
            game = game.play(move)
        return _progress(game)

    def judge(game: AnyGame) -> str | None:
        assert isinstance(game, State)
        if game.fault:
            return "feet" if game.fault.why == "wrong_foot" else "fault"
        if _progress(game) < goal():
            return None
        return SOLVED if not using or using in (step.move.text for step in game.history) else "unused"

    return Puzzle(id, start, moves, judge)


def _progress(game: State) -> tuple[int, int]:
    stance = game.position.stance
    return game.stages[0], stance.landings if stance else 0


THROWS = (
    throwing("throw", 3, "throw -250 1250", "in"),
    throwing("cauldron", 9, "throw 0 3700", "cauldron"),
)
AEROPLANE = (
    hopping("first", 5, 0, "hop 1 right, hop 2 right"),
    hopping("pair", 1, 2, "hop 3-4 both, hop 5 right"),
    hopping("turn", 1, 7, "turn 9-10 both, hop 8 right"),
    hopping("pick", 1, 13, "pick, hop 1 right, hop out both"),
)
TWO_ONE = (
    hopping("heaven", 1, 6, "hop arc both, turn 9-10 both", using="hop arc both", court="two_one"),
    hopping("over", 3, 1, "hop 4-5 both", court="two_one", skip_stone=True),
    hopping("beside", 4, 2, "hop 5 right", court="two_one", skip_stone=True),
)
WARDROBE = (
    hopping("kick", 2, 1, "hop 2 right, kick 3 right", variant="kick"),
    hopping("break", 4, 4, "kick 5 both, nudge, kick 6 both", using="nudge", variant="kick"),
)
TASKS = (
    hopping("poker", 4, 4, "kick 5 left", variant="varied"),
    hopping("odd", 6, 1, "kick 3 right, kick 5 right", variant="varied"),
    hopping("exam", 11, 8, "hop 9 right, hop 10 right", variant="varied", exams="head"),
)
