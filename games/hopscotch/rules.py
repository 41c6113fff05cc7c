"""The rules of hopscotch, as played in Soviet yards: the simple game, the kicking game and ten tasks.

routes.py knows the right ways round a court, attempt.py how risky each step is, and faults.py what to
call it when one goes wrong. A fault is a legal move with a bad result.
"""

from __future__ import annotations

from games.chance import Chance
from games.hopscotch import faults, moves
from games.hopscotch.attempt import GRAIN
from games.hopscotch.courts import Point
from games.hopscotch.faults import Fault
from games.hopscotch.moves import Toss
from games.hopscotch.options import Options
from games.hopscotch.position import Position
from games.hopscotch.routes import Action, Stance

AIMS = ((0, 0), (0, -80), (0, 80), (-80, 0), (80, 0))  # those listed, in mm from the square's middle


def first_position(options: Options) -> Position:
    return Position(options, (1,) * options.players)


def sensible(p: Position) -> list[str]:
    """A few aims, or the right steps, the best first. Any other aim or landing may be played too."""
    if p.stance is not None:
        return [step.text for step in p.attempt.choices(p.stance)]
    middle = p.options.layout.centre(p.stage)
    origins = dict.fromkeys((p.attempt.task.throw_from, None))
    return [Toss(Point(middle.x + x, middle.y + y), origin).text for origin in origins for x, y in AIMS]


def apply(p: Position, text: str, chance: Chance) -> Position:
    p = p._replace(latest=())
    match moves.read(text), p.stance:
        case (Toss() as toss, timing), None:
            return _throw(p, toss, timing, chance)
        case (Action() as action, timing), Stance() as stance:
            return _step(p, stance, action, timing, chance)
    raise AssertionError(f"{text!r} should have been refused")


def _throw(p: Position, toss: Toss, timing: int, chance: Chance) -> Position:
    throw = p.attempt.throw_from(toss.origin, timing)
    across, along = throw.spreads(toss.aim)
    stone = Point(toss.aim.x + chance.normal(across), toss.aim.y + chance.normal(along))
    result = throw.court.result(stone, throw.square)
    p = p._replace(stone=stone, trail=()).noting("throw", why=result, at=stone, origin=throw.origin)
    if result != "in":
        return _fault(p, Fault(f"stone_{result}", faults.RULES[f"stone_{result}"], stone))
    return standing(p, p.attempt.first, throw.square)


def _step(p: Position, stance: Stance, action: Action, timing: int, chance: Chance) -> Position:
    if not stance.landings and p.attempt.task.carry:
        p = p._replace(stone=None, trail=())
    p = p._replace(trail=(*p.trail, action))
    step = next((step for step in p.attempt.choices(stance, timing) if step.action == action), None)
    if step is None:
        return _fault(p, faults.mistake(p.attempt, stance, action))
    roll, reach = chance.roll(GRAIN) if step.risks else 0, 0
    for why, share in step.risks:
        reach += share
        if roll <= reach:
            return _fault(p, faults.mishap(p.attempt, stance, action, why, roll))
    p = standing(p, step.then, stance.stone)
    return p if p.attempt.choices(step.then) else _complete(p)


def standing(p: Position, stance: Stance, stone_was: int | None) -> Position:
    """Take up a stance, and move the stone if it is no longer in the square where it was."""
    if stance.stone != stone_was:
        p = p._replace(stone=None if stance.stone is None else p.options.layout.centre(stance.stone))
    return p._replace(stance=stance)


def _complete(p: Position) -> Position:
    """Whoever completes a class carries on to the next."""
    p = p.noting("done").at_stage(p.stage + 1)
    return begin_attempt(p) if p.stage <= p.options.stages else _end_turn(p)


def _fault(p: Position, fault: Fault) -> Position:
    """A fault ends the turn. The cauldron also costs a class, but never the first, and never an exam."""
    p = p.noting("fault", **fault._asdict())
    if fault.why in ("stray", "kicked_in"):
        p = p._replace(stone=fault.at)
    if fault.rule == "cauldron" and 1 < p.stage <= p.options.classes:
        p = p.noting("fall").at_stage(p.stage - 1)
    return _end_turn(p)


def _end_turn(p: Position) -> Position:
    finished = tuple(seat for seat, stage in enumerate(p.stages) if stage > p.options.stages)
    following = (p.to_move + 1) % p.options.players
    if finished and (following == 0 or not p.options.equal_turns):
        return p._replace(winners=finished, stance=None)
    return begin_attempt(p._replace(to_move=following, round=p.round + (following == 0)))


def begin_attempt(p: Position) -> Position:
    """A class begins with a throw, and an exam with a hop."""
    return p._replace(stance=None if p.attempt.throw else p.attempt.first)
