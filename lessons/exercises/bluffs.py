"""The exercises of notebook 5: is that a bluff?"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import count
from math import prod

from games.text import Catalog
from games.uno.odds import ACCEPT_COST, BLUFF_RATE, CHALLENGE_ABOVE, challenge_cost, guilty_chance, none_of
from lessons.exercises.exercise import Exercise, Workbook
from lessons.exercises.judges import Sifting

RED, UNSEEN = 24, 106  # once the red top card and the +4 are on the table
CAUTIOUS, BOLD = 0.1, 0.5

Rate = Fraction | float
Seen = Sequence[tuple[int, bool]]  # for each +4 that was checked: the other cards, and whether it was a bluff


def _holds(size: int) -> Fraction:
    return 1 - none_of(RED, UNSEEN, size)


def _guilty(size: int, rate: Rate) -> Fraction:
    return guilty_chance(RED, UNSEEN, size, rate)


def _share(part: Rate, rest: Rate) -> Rate:
    return part / (part + rest)


def _first(worth_it: Callable[[int], bool]) -> int:
    return next(size for size in count(1) if worth_it(size))


def _likelihood(rate: Rate, seen: Seen, guilty: Callable[[int, Rate], Rate] = _guilty) -> Rate:
    return prod(guilty(size, rate) if bluff else 1 - guilty(size, rate) for size, bluff in seen)


def _bold(seen: Seen, guilty: Callable[[int, Rate], Rate] = _guilty) -> Rate:
    return _share(_likelihood(BOLD, seen, guilty), _likelihood(CAUTIOUS, seen, guilty))


def _averaged(value: Callable[[Rate], Rate], rates: Sequence[Rate], seen: Seen) -> Rate:
    weights = {rate: _likelihood(rate, seen) for rate in rates}
    return sum(weight * value(rate) for rate, weight in weights.items()) / sum(weights.values())


HOLDS = Exercise(
    "holds",
    "chance",
    _holds,
    cases=((1,), (2,), (3,), (6,), (12,)),
    mistakes={
        "added": lambda size: Fraction(size * RED, UNSEEN),
        "put_back": lambda size: 1 - Fraction(UNSEEN - RED, UNSEEN) ** size,
        "whole_deck": lambda size: 1 - none_of(RED + 1, UNSEEN + 2, size),
        "with_the_four": lambda size: _holds(size + 1),
    },
    core=True,
)

SHARE = Exercise(
    "share",
    "chance",
    lambda honest, holding, rate: _share(holding * rate, honest),
    cases=((6, 9, 0.25), (20, 80, 0.25), (50, 50, 0.1), (70, 30, 1), (40, 60, 0)),
    mistakes={
        "prior": lambda honest, holding, rate: _share(holding, honest),
        "rate": lambda honest, holding, rate: rate,
        "all_hands": lambda honest, holding, rate: holding * rate / (honest + holding),
        "odds": lambda honest, holding, rate: holding * rate / honest,
        "honest_wait": lambda honest, holding, rate: _share(holding * rate, honest * (1 - rate)),
    },
    core=True,
)

GUILTY = Exercise(
    "guilty",
    "chance",
    _guilty,
    cases=((1, 0.25), (2, 0.25), (3, 0.5), (2, 1), (6, 0.25), (10, 0.1)),
    mistakes={
        "prior": lambda size, rate: _holds(size),
        "no_division": lambda size, rate: _holds(size) * rate,
        "quarter": lambda size, rate: _guilty(size, BLUFF_RATE),
        "swapped": lambda size, rate: _share((1 - _holds(size)) * rate, _holds(size)),
        "one_card": lambda size, rate: _guilty(1, rate),
    },
    core=True,
)

SIMULATE = Sifting(
    "simulate",
    "chance",
    lambda size, rate, trials: _guilty(size, rate),
    cases=((6, 0.25, 4000), (1, 0.25, 4000), (3, 0.75, 4000)),
    mistakes={
        "all_deals": lambda size, rate, trials: _holds(size) * rate,
        "always_plays": lambda size, rate, trials: _holds(size),
        "backwards": lambda size, rate, trials: _guilty(size, 1 - rate),
        "rate": lambda size, rate, trials: rate,
    },
    core=True,
    seconds=20,
    kept=lambda size, rate, trials: 1 - _holds(size) * (1 - rate),
)

SAVED = Exercise(
    "saved",
    "mean",
    lambda guilty: ACCEPT_COST - challenge_cost(guilty),
    cases=((1,), (0,), (0.5,), (0.25,), (0.9,)),
    mistakes={
        "cost": challenge_cost,
        "sign": lambda guilty: challenge_cost(guilty) - ACCEPT_COST,
        "swapped": lambda guilty: ACCEPT_COST - challenge_cost(1 - guilty),
        "only_two": lambda guilty: ACCEPT_COST - 2 * (1 - guilty),
    },
    core=True,
)

SMALLEST = Exercise(
    "smallest",
    "count",
    lambda rate: _first(lambda size: _guilty(size, rate) > CHALLENGE_ABOVE),
    cases=((1,), (0.5,), (0.25,), (0.1,), (0.01,)),
    mistakes={
        "half": lambda rate: _first(lambda size: _guilty(size, rate) > 0.5),
        "prior": lambda rate: _first(lambda size: _holds(size) > CHALLENGE_ABOVE),
        "one_short": lambda rate: _first(lambda size: _guilty(size + 1, rate) > CHALLENGE_ABOVE),
    },
)

MY_HAND = Exercise(
    "my_hand",
    "chance",
    lambda mine, my_red, size: guilty_chance(RED - my_red, UNSEEN - mine, size),
    cases=((7, 0, 1), (7, 6, 3), (7, 0, 6), (12, 9, 6), (1, 1, 4)),
    mistakes={
        "ignored": lambda mine, my_red, size: _guilty(size, BLUFF_RATE),
        "same_total": lambda mine, my_red, size: guilty_chance(RED - my_red, UNSEEN, size),
        "same_red": lambda mine, my_red, size: guilty_chance(RED, UNSEEN - mine, size),
        "only_red": lambda mine, my_red, size: guilty_chance(RED - my_red, UNSEEN - my_red, size),
    },
)

SAFE_RATE = Exercise(
    "safe_rate",
    "chance",
    lambda size: (1 - _holds(size)) / _holds(size) * CHALLENGE_ABOVE / (1 - CHALLENGE_ABOVE),
    cases=((2,), (3,), (4,), (6,), (10,)),
    mistakes={
        "half": lambda size: (1 - _holds(size)) / _holds(size),
        "no_division": lambda size: CHALLENGE_ABOVE / _holds(size),
        "odds": lambda size: CHALLENGE_ABOVE * (1 - _holds(size)) / _holds(size),
    },
)

BOLDNESS = Exercise(
    "bold",
    "chance",
    _bold,
    cases=(
        ([(6, True)],),
        ([(1, False)],),
        ([(6, False), (6, False)],),
        ([(2, True), (7, False), (4, True)],),
        ([],),
    ),
    mistakes={
        "rate": lambda seen: _bold(seen, lambda size, rate: rate),
        "bluffs_only": lambda seen: _bold([play for play in seen if play[1]]),
        "last_only": lambda seen: _bold(seen[-1:]),
        "no_division": lambda seen: _likelihood(BOLD, seen) / 2,
    },
)

NEXT = Exercise(
    "next",
    "chance",
    lambda rates, seen, size: _averaged(lambda rate: _guilty(size, rate), rates, seen),
    cases=(
        ([0.25], [(3, True)], 6),
        ([0, 1], [], 4),
        ([0.1, 0.5], [(6, False)], 6),
        ([0, 0.25, 0.5, 0.75, 1], [(2, True), (7, False), (4, False)], 5),
    ),
    mistakes={
        "no_update": lambda rates, seen, size: _averaged(lambda rate: _guilty(size, rate), rates, []),
        "mean_rate": lambda rates, seen, size: _guilty(size, _averaged(float, rates, seen)),
        "best_rate": lambda rates, seen, size: _guilty(size, max(rates, key=lambda r: _likelihood(r, seen))),
    },
)

WORKBOOK = Workbook(
    Catalog(__file__, "bluffs"),
    (HOLDS, SHARE, GUILTY, SIMULATE, SAVED, SMALLEST, MY_HAND, SAFE_RATE, BOLDNESS, NEXT),
)
