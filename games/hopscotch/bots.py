"""Players that decide for themselves. How steady their hands and feet are is the option `skills`."""

from __future__ import annotations

from random import Random

from games.core import Bot, Move
from games.hopscotch.courts import Point
from games.hopscotch.moves import Toss
from games.hopscotch.odds import best_aim
from games.hopscotch.view import View

SKILL_OF = {"random": "beginner", "beginner": "beginner", "steady": "steady", "expert": "expert"}
CARELESS = 60  # mm by which a beginner's aim may be off


def random(view: View, rng: Random) -> Move | None:
    """Any of the listed aims, and any right step."""
    return rng.choice(view.legal_moves) if view.legal_moves else None


def beginner(view: View, rng: Random) -> Move | None:
    """Aims roughly at the square, and goes the safest way round."""
    if not view.legal_moves or view.stance or not (attempt := view.attempt):
        return steady(view, rng)
    x, y = (middle + rng.randint(-CARELESS, CARELESS) for middle in view.options.layout.centre(attempt.stage))
    return Move(view.legal_moves[0].seat, Toss(Point(x, y)).text)


def steady(view: View, rng: Random) -> Move | None:
    """Aims at the very middle, and goes the safest way round."""
    return view.legal_moves[0] if view.legal_moves else None


def expert(view: View, rng: Random) -> Move | None:
    """Aims where the exact odds say that the game will be shortest."""
    if not view.legal_moves or view.stance or not (attempt := view.attempt):
        return steady(view, rng)
    aim = best_aim(view.options, attempt.stage, attempt.skill)
    return Move(view.legal_moves[0].seat, Toss(aim, attempt.task.throw_from).text)


BOTS: dict[str, Bot] = {"random": random, "beginner": beginner, "steady": steady, "expert": expert}
