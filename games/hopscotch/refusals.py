"""Moves that cannot be made at all. A wrong foot or a wrong square is not one: it is a fault."""

from __future__ import annotations

from games.errors import ERRORS, IllegalMove, UnreadableMove, quoted
from games.hopscotch import moves
from games.hopscotch.attempt import Attempt
from games.hopscotch.moves import Toss
from games.hopscotch.position import Position
from games.hopscotch.routes import Action, Stance
from games.hopscotch.tasks import BOTH
from games.text import Catalog

REFUSALS = Catalog(__file__, "refusals")


def refusal(p: Position, seat: int, text: str) -> IllegalMove | None:
    if (move := moves.read(text)) is None:
        unreadable = ERRORS.message("move.unreadable", text=quoted(text), example="throw 0 250")
        return UnreadableMove("turn", unreadable)
    if seat != p.to_move:
        return IllegalMove("turn", ERRORS.message("move.not_your_turn"))
    done = move[0]
    if isinstance(done, Toss):
        if p.stance is not None:
            return _because("exams", "exam") if p.attempt.task.carry else _because("classes", "thrown")
        return None if done.origin in (None, p.attempt.task.throw_from) else _because("class-8", "origin")
    return _because("classes", "throw_first") if p.stance is None else impossible(p.attempt, p.stance, done)


def impossible(attempt: Attempt, stance: Stance, action: Action) -> IllegalMove | None:
    """Why this step cannot even be tried; None if it can."""
    simple, verb = attempt.options.variant == "simple", action.verb
    if len(action.squares) == 2:
        pair = action.squares in attempt.options.layout.rows
        if not pair or action.foot != BOTH or verb == "kick":
            return _because("feet", "pair")
    if verb == "turn" and not simple:
        return _because("turn-round", "no_turn")
    if verb in ("pick", "nudge", "kick") and stance.stone is None:
        return _because("exams" if attempt.task.carry else "pick-up", "carried")
    if verb == "pick" and not simple:
        return _because("kick-once", "no_pick")
    if verb == "kick" and simple:
        return _because("pick-up", "no_kick")
    if verb == "kick" and "brook" in attempt.task.twists:
        return _because("class-10", "brook")
    if verb == "kick" and stance.squares != (stance.stone,):
        return _because("kick-once", "reach")
    return None


def _because(rule: str, key: str) -> IllegalMove:
    return IllegalMove(rule, REFUSALS.message(key))
