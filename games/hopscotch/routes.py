"""The right ways round a court: from where a player stands, what may come next."""

from __future__ import annotations

from typing import NamedTuple

from games.hopscotch.courts import ARC, OUT, SQUARES
from games.hopscotch.options import Options
from games.hopscotch.tasks import BOTH, BROOK_HOPS, FEET, ONE_FOOT, Task

PLACES = {OUT: "out", ARC: "arc"}


class Action(NamedTuple):
    """hop, turn (half a turn in the air), kick (and hop after the stone), pick or nudge."""

    verb: str
    squares: tuple[int, ...] = ()  # where the feet land
    foot: str = ""

    @property
    def text(self) -> str:
        where = "-".join(PLACES.get(square, str(square)) for square in self.squares)
        return " ".join(word for word in (self.verb, where, self.foot) if word)

    @property
    def is_safe(self) -> bool:
        """Where it is right at all, it cannot go wrong."""
        return self.verb == "nudge" or self.squares in ((OUT,), (ARC,))


class Stance(NamedTuple):
    """How far an attempt has got."""

    stone: int | None  # the square where it lies; None while it is carried
    landings: int = 0  # how many of the route's landings are behind
    squares: tuple[int, ...] = (OUT,)
    foot: str = BOTH
    turned: bool = False
    ready: bool = False  # resting in heaven, or the stone has just been nudged into place


Ways = list[tuple[Action, Stance]]


def first_stance(options: Options, task: Task, stage: int) -> Stance:
    if task.carry:
        return Stance(None)
    return Stance(1 if "every_other" in task.twists and options.variant != "simple" else stage)


def onward(options: Options, task: Task, stance: Stance) -> Ways:
    """Each right action with the stance that it leads to, the best first."""
    return _out_and_back(options, task, stance) if options.variant == "simple" else _round(task, stance)


def rows_route(options: Options, task: Task) -> tuple[int, ...]:
    """The rows of the simple game: out, the last row again for the turn, and back."""
    last = len(options.layout.rows) - 1
    out = (*range(0, last, 2 if "every_other" in task.twists else 1), last)
    return out + out[::-1]


def squares_route(task: Task) -> tuple[int, ...]:
    """The squares of the games in which the stone goes round."""
    first, last = SQUARES[0], SQUARES[-1]
    if "brook" in task.twists:
        return (first, *(last, first) * (BROOK_HOPS // 2))
    return (*SQUARES[::2], last) if "every_other" in task.twists else SQUARES


def _out_and_back(options: Options, task: Task, stance: Stance) -> Ways:
    court, route, at = options.layout, rows_route(options, task), stance.landings
    if at > len(route):
        return []
    ways: Ways = []
    if stance.turned and stance.stone is not None:
        stone_row, next_row = court.row_of(stance.stone), route[at] if at < len(route) else -1
        if next_row <= stone_row:
            ways.append((Action("pick"), stance._replace(stone=None)))
        in_the_way = options.skip_stone and court.rows[next_row] == (stance.stone,)
        if next_row < stone_row or in_the_way:
            return ways
    if at == len(route):
        return [_landed(stance, "hop", (OUT,), foot, at) for foot in (BOTH, *ONE_FOOT)]
    turning = at == len(route) // 2
    if turning and court.arc == "heaven" and not stance.ready:
        ways.append((Action("hop", (ARC,), BOTH), stance._replace(squares=(ARC,), foot=BOTH, ready=True)))

    def free(row: int) -> tuple[int, ...]:
        return tuple(s for s in court.rows[row] if not (options.skip_stone and s == stance.stone))

    at += not free(route[at])  # jump right over a single square that holds the stone
    squares = free(route[at])
    feet = (BOTH,) if len(squares) == 2 else task.feet
    return ways + [_landed(stance, "turn" if turning else "hop", squares, foot, at) for foot in feet]


def _round(task: Task, stance: Stance) -> Ways:
    route, at = squares_route(task), stance.landings
    if at == len(route):
        return []
    square, brook = route[at], "brook" in task.twists
    kicking = stance.squares == (stance.stone,) and not brook
    feet = task.feet
    if square in task.breaks:
        feet = (BOTH, *(foot for foot in feet if foot != BOTH))
    elif feet == FEET and (kicking or square == stance.stone):
        feet = ONE_FOOT
    before = stance._replace(stone=square) if kicking else stance
    ways = [_landed(before, "kick" if kicking else "hop", (square,), foot, at) for foot in feet]
    if kicking and stance.stone in task.breaks:
        ways.insert(len(ways) if stance.ready else 0, (Action("nudge"), stance._replace(ready=True)))
    return ways


def _landed(stance: Stance, verb: str, squares: tuple[int, ...], foot: str, at: int) -> tuple[Action, Stance]:
    turned = stance.turned or verb == "turn"
    return Action(verb, squares, foot), Stance(stance.stone, at + 1, squares, foot, turned)
