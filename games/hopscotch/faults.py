"""Naming a fault: what went wrong, which rule says so, and where it happened."""

from __future__ import annotations

from typing import NamedTuple

from games.hopscotch.attempt import Attempt
from games.hopscotch.courts import ARC, Court, Point
from games.hopscotch.routes import Action, Stance
from games.hopscotch.tasks import BOTH, class_task

# Bad luck: each kind, with its rule. `laugh` takes the rule of the task or challenge that forbids it.
RULES = {
    "stone_line": "miss",
    "stone_miss": "miss",
    "stone_cauldron": "cauldron",
    "line": "line",
    "shuffle": "shuffle",
    "cauldron": "cauldron",
    "stray": "miss",
    "kicked_in": "cauldron",
    "hand": "pick-up",
    "drop": "exams",
}
# Doing the wrong thing. Which rule it breaks depends on the game and the task.
MISTAKES = (
    "nudged",
    "too_far",
    "in_the_way",
    "left_behind",
    "no_turn",
    "wrong_turn",
    "no_kick",
    "wrong_foot",
    "wrong_square",
)


class Fault(NamedTuple):
    why: str
    rule: str
    at: Point


def place_of(court: Court, squares: tuple[int, ...]) -> Point:
    """Where someone stands who has a foot in each of these."""
    xs, ys = zip(*map(court.centre, squares), strict=True)
    return Point(sum(xs) // len(xs), sum(ys) // len(ys))


def mishap(attempt: Attempt, stance: Stance, action: Action, why: str, roll: int) -> Fault:
    """A right step that went wrong. The roll that decided so also says on which line."""
    court, squares = attempt.options.layout, action.squares or stance.squares
    at = place_of(court, squares)
    if why in ("line", "stray"):
        middle, reach = court.centre(squares[roll % len(squares)]), court.side // 2
        across, along = ((1, 0), (0, 1), (-1, 0), (0, -1))[roll // 2 % 4]
        at = Point(middle.x + across * reach, middle.y + along * reach)
    elif RULES.get(why) == "cauldron":
        at = Point(at.x // 2, court.length + court.radius // 3)
    return Fault(why, _rule_of(attempt, "no_laughing") if why == "laugh" else RULES[why], at)


def mistake(attempt: Attempt, stance: Stance, action: Action) -> Fault:
    """A step that is not one of the right ones."""
    at = place_of(attempt.options.layout, action.squares or stance.squares)
    return Fault(*_what_is_wrong(attempt, stance, action), at)


def _what_is_wrong(attempt: Attempt, stance: Stance, action: Action) -> tuple[str, str]:
    options, verb = attempt.options, action.verb
    landings = [step.action for step in attempt.choices(stance) if step.action.squares]
    verbs = {right.verb for right in landings}
    if verb == "nudge":
        return "nudged", "shuffle"
    if verb == "pick":
        return "too_far", "pick-up"
    if action.squares == (ARC,) and options.layout.has_cauldron:
        return ("kicked_in" if verb == "kick" else "cauldron"), "cauldron"
    if options.skip_stone and stance.stone in action.squares:
        return "in_the_way", "skip-stone"
    if verb == "hop" and set(action.squares) <= set(stance.squares):
        return "shuffle", "shuffle"
    if not landings:
        return "left_behind", "pick-up"
    if any(right.verb == verb and set(right.squares) & set(action.squares) for right in landings):
        return "wrong_foot", _foot_rule(attempt, stance, action)
    if "turn" in verbs or verb == "turn":
        return ("wrong_turn" if verb == "turn" else "no_turn"), "turn-round"
    if "kick" in verbs and verb == "hop":
        return "no_kick", "kick-once"
    for twist in ("brook", "every_other"):
        if twist in attempt.task.twists:
            return "wrong_square", _rule_of(attempt, twist)
    if verb == "kick":
        return "wrong_square", attempt.task.rule if "walking" in attempt.task.twists else "kick-once"
    return "wrong_square", "order"


def _foot_rule(attempt: Attempt, stance: Stance, action: Action) -> str:
    variant, task = attempt.options.variant, attempt.task
    if action.squares == (ARC,):
        return "heaven"
    if "feet_together" in task.twists:
        return _rule_of(attempt, "feet_together")
    if variant == "simple":
        return "feet"
    if variant == "kick":
        return "break"
    by_stone = action.verb == "kick" or stance.stone in action.squares
    return "two-feet" if action.foot == BOTH and by_stone else task.rule


def _rule_of(attempt: Attempt, twist: str) -> str:
    """The class that asks for this twist; or else it is one of the challenges."""
    task = attempt.task
    own = not task.carry and twist in class_task(attempt.options.variant, attempt.stage).twists
    return task.rule if own else "challenges"
