"""The exercises of notebook 2: where should I aim?"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, partial
from math import erf, log, pi, sqrt
from pathlib import Path

from games.errors import quoted
from games.hopscotch.courts import SQUARES, Point
from games.hopscotch.throws import Throw
from games.text import Catalog
from lessons.exercises.exercise import Exercise, NoAnswer, Verdict, Workbook, call_text, returned
from lessons.exercises.judges import Given
from lessons.exercises.rows import ROW, row_in
from lessons.exercises.yard import COURT, throw_chances
from lessons.hopscotch.yard.loading import load_throws

SAMPLE = Path(__file__).with_name("data") / "simulated-throws.csv"
ROOM = 200  # mm from the middle of a square, for the stone's centre
DROP = 1.92  # in the score, at the ends of a 95% interval
STEADY, CLOSE_ENOUGH = 70, 0.02  # the bot's spread; turns

Throws = Sequence[Throw]


@cache
def _sample() -> list[Throw]:
    return load_throws(SAMPLE)


ALL, FIRST, LAST = (
    Given("sample", lambda: _sample()[:]),
    Given("sample[:45]", lambda: _sample()[:45]),
    Given("sample[-75:]", lambda: _sample()[-75:]),
)


def _count(throws: Throws, square: int | None = None, results: Sequence[str] = ()) -> int:
    return sum(square in (None, t.square) and (not results or t.result in results) for t in throws)


def _within(spread: float, room: float = ROOM) -> float:
    return erf(room / spread / sqrt(2))


def _score(throws: Throws, spread: int) -> float:
    chances = ((throw_chances(t.square, spread).clean, t.result == "in") for t in throws)
    return sum(log(max(clean if hit else 1 - clean, 1e-12)) for clean, hit in chances)


def _plausible(throws: Throws, spreads: Sequence[int], drop: float = DROP) -> list[int]:
    scores = {spread: _score(throws, spread) for spread in spreads}
    least = max(scores.values()) - drop
    return [spread for spread in spreads if scores[spread] >= least]


def _ends(throws: Throws, spreads: Sequence[int], drop: float = DROP) -> tuple[int, int]:
    near = _plausible(throws, spreads, drop)
    return min(near), max(near)


def _turns_lost(clean: float, cauldron: float, setback: float) -> float:
    return (1 - clean + cauldron * setback) / clean if clean else float("inf")


def _cost(square: int, x: float, y: float) -> float:
    chances = throw_chances(square, STEADY, (x, y))
    return _turns_lost(chances.clean, chances.cauldron, 1)


def _map(result: str, flipped: bool = False) -> Callable[..., list[list[float]]]:
    def table(square: int, spread: int, xs: Sequence[int], ys: Sequence[int]) -> list[list[float]]:
        aims = [[(x, y) for y in ys] for x in xs] if flipped else [[(x, y) for x in xs] for y in ys]
        return [[getattr(throw_chances(square, spread, aim), result) for aim in row] for row in aims]

    return table


def _judge_aim(exercise: Exercise, function: object, words: Catalog) -> Verdict:
    for (square,) in exercise.cases:
        try:
            value = returned(exercise, function, (square,))
        except NoAnswer as reason:
            return reason.verdict
        row, middle = row_in(value), COURT.centre(square)
        aim = tuple(map(float, row.numbers)) if row else ()
        if len(aim) != 2:
            name = "not_a_point"
        elif not COURT.box(square).holds(Point(*map(round, aim))):
            name = "outside"
        elif _cost(square, *aim) > exercise.key(square) + CLOSE_ENOUGH:
            name = "middle" if aim == middle else "beyond" if aim[1] > middle.y else "costly"
        else:
            continue
        why = words.message(
            f"aim.mistake.{name}", call=call_text(function, (square,)), answer=quoted(aim or value)
        )
        return Verdict("wrong", (why,), name)
    return Verdict("right", (words.message("aim.right"),))


def _short_of_middle(square: int, short: int) -> Point:
    x, y = COURT.centre(square)
    return Point(x, y - short)


def _least_cost(square: int) -> float:
    return min(_cost(square, *_short_of_middle(square, short)) for short in range(0, ROOM + 1, 10))


DROPPED = Exercise(
    "dropped",
    "chance",
    lambda side, stone: (1 - stone / side) ** 2,
    cases=((500, 100), (400, 100), (500, 250), (450, 80), (300, 0)),
    mistakes={
        "one_way": lambda side, stone: 1 - stone / side,
        "one_edge": lambda side, stone: (1 - stone / 2 / side) ** 2,
        "radius": lambda side, stone: (1 - 2 * stone / side) ** 2,
        "stone_area": lambda side, stone: 1 - (stone / side) ** 2,
        "disc_area": lambda side, stone: 1 - pi * (stone / 2 / side) ** 2,
    },
    core=True,
)

HIT_RATE = Exercise(
    "hit_rate",
    "chance",
    Given.opened(lambda throws, n: Fraction(_count(throws, n, ["in"]), _count(throws, n))),
    cases=((ALL, 5), (ALL, 9), (ALL, 1), (FIRST, 7), (LAST, 10), (LAST, 6)),
    mistakes={
        "all_throws": Given.opened(lambda throws, n: Fraction(_count(throws, n, ["in"]), len(throws))),
        "any_square": Given.opened(lambda throws, n: Fraction(_count(throws, None, ["in"]), len(throws))),
        "line": Given.opened(lambda ts, n: Fraction(_count(ts, n, ["in", "line"]), _count(ts, n))),
        "count": Given.opened(lambda throws, n: _count(throws, n, ["in"])),
        "twenty": Given.opened(lambda throws, n: Fraction(_count(throws, n, ["in"]), 20)),
    },
    core=True,
)

BOTH_WAYS = Exercise(
    "both_ways",
    "chance",
    lambda across, along: _within(across) * _within(along),
    cases=((200, 200), (100, 200), (190, 260), (300, 80)),
    mistakes={
        "added": lambda across, along: _within(across) + _within(along),
        "averaged": lambda across, along: (_within(across) + _within(along)) / 2,
        "one_way": lambda across, along: _within(along),
        "whole_square": lambda across, along: _within(across, 250) * _within(along, 250),
    },
    core=True,
)

SIMULATE = Exercise(
    "simulate",
    "frequency",
    lambda across, along, trials: _within(across) * _within(along),
    cases=((200, 200, 6000), (100, 250, 6000), (300, 150, 6000)),
    mistakes={
        "either": lambda a, b, trials: 1 - (1 - _within(a)) * (1 - _within(b)),
        "no_abs": lambda a, b, trials: (1 + _within(a)) * (1 + _within(b)) / 4,
        "whole_square": lambda a, b, trials: _within(a, 250) * _within(b, 250),
        "one_way": lambda a, b, trials: _within(b),
    },
    core=True,
    seconds=10,
)

FITS = ((ALL, [40, 80, 160]), (FIRST, range(50, 151, 5)), (LAST, range(70, 201, 5)), (ALL, range(60, 111)))

FIT = Exercise(
    "fit",
    "count",
    Given.opened(lambda throws, spreads: max(spreads, key=partial(_score, throws))),
    cases=FITS,
    mistakes={
        "worst": Given.opened(lambda throws, spreads: min(spreads, key=partial(_score, throws))),
        "score": Given.opened(lambda throws, spreads: max(map(partial(_score, throws), spreads))),
        "last": lambda throws, spreads: spreads[-1],
        "first": lambda throws, spreads: spreads[0],
        "zero": lambda throws, spreads: 0,
    },
    core=True,
    seconds=10,
)

INTERVAL = Exercise(
    "interval",
    "count",
    Given.opened(_ends),
    cases=FITS[1:],
    mistakes={
        "everything": lambda throws, spreads: (spreads[0], spreads[-1]),
        "whole_list": Given.opened(_plausible),
        "best_only": Given.opened(partial(_ends, drop=0)),
    },
    seconds=20,
    judge=ROW,
)

HEAT = Exercise(
    "heat",
    "chance",
    _map("cauldron"),
    cases=((9, 70, [-400, -100], [3150, 3350]), (10, 105, [100, 250, 400], [3250, 3450])),
    mistakes={"flipped": _map("cauldron", flipped=True), "clean": _map("clean")},
    judge=ROW,
)

LOST = Exercise(
    "lost",
    "mean",
    _turns_lost,
    cases=((0.5, 0, 1), (0.25, 0, 3), (0.5, 0.25, 2), (0.4, 0.1, 1), (1, 0, 5)),
    mistakes={
        "throws": lambda clean, cauldron, setback: (1 + cauldron * setback) / clean,
        "one_throw": lambda clean, cauldron, setback: 1 - clean + cauldron * setback,
        "no_cauldron": lambda clean, cauldron, setback: (1 - clean) / clean,
        "one_fall": lambda clean, cauldron, setback: (1 - clean) / clean + cauldron * setback,
    },
)

AIM = Exercise(
    "aim",
    "mean",
    _least_cost,
    tuple((n,) for n in SQUARES),
    mistakes={
        "not_a_point": lambda square: 70,
        "outside": lambda square: (0, -70),
        "middle": COURT.centre,
        "beyond": partial(_short_of_middle, short=-70),
        "costly": partial(_short_of_middle, short=150),
    },
    seconds=10,
    judge=_judge_aim,
)

WORKBOOK = Workbook(
    Catalog(__file__, "aiming"), (DROPPED, HIT_RATE, BOTH_WAYS, SIMULATE, FIT, INTERVAL, HEAT, LOST, AIM)
)
