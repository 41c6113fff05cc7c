"""The exercises of notebook 6: is my bot better?"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import count
from math import ceil, comb, floor, sqrt

from games.errors import quoted
from games.stats import at_least
from games.text import Catalog
from games.uno.cards import COLORS, Card, card
from lessons.exercises.exercise import Exercise, NoAnswer, Verdict, Workbook, call_text, returned
from lessons.exercises.judges import Given
from lessons.exercises.rows import ROW

Z, SURPRISING, PEEK = 1.96, 0.05, 10

Hand = Sequence[Card]


def _cards(names: str) -> Given:
    return Given(f'cards("{names}")', lambda: [card(name) for name in names.split()])


def _held(hand: Hand, color: object) -> int:
    return sum(each.color == color for each in hand)


def _color_fault(answer: object, hand: Hand) -> str | None:
    if not isinstance(answer, str) or answer not in COLORS:
        return "not_a_color"
    counts = [_held(hand, color) for color in COLORS]
    return None if _held(hand, answer) == max(counts) else "not_most"


def _card_fault(answer: object, playable: Hand, hand: Hand) -> str | None:
    if not isinstance(answer, str) or answer not in playable:
        return "not_playable"
    colors = [each.color for each in playable if each.color]
    if (color := card(answer).color) is None:
        return "wild" if colors else None
    return None if _held(hand, color) == max(_held(hand, other) for other in colors) else "not_most"


def _judge_choice(exercise: Exercise, function: object, words: Catalog) -> Verdict:
    """Several choices may be right, so the key is given the answer and names its fault."""
    for case in exercise.cases:
        try:
            answer = returned(exercise, function, case)
        except NoAnswer as reason:
            # The colour of a wild is None, so after the first case None is an answer like any other.
            if reason.verdict.status != "wrong" or case is exercise.cases[0]:
                return reason.verdict
            answer = None
        if name := exercise.key(answer, *(given.make() for given in case)):
            call = call_text(function, case)
            why = words.message(f"{exercise.id}.mistake.{name}", call=call, answer=quoted(str(answer)))
            return Verdict("wrong", (why,), name)
    return Verdict("right", (words.message(f"{exercise.id}.right"),))


@cache
def _tail(wins: int, rounds: int, p: float = 0.5) -> float:
    return at_least(wins, rounds, p)


def _interval(wins: int, rounds: int, margin: Callable[[float, int], float]) -> tuple[float, float]:
    share = wins / rounds
    reach = margin(share * (1 - share), rounds)
    return share - reach, share + reach


def _pass_mark(rounds: int) -> int:
    return next(wins for wins in count() if _tail(wins, rounds) <= SURPRISING)


@cache
def _fooled(rounds: int, every: int) -> float:
    """Follow the chance of each number of wins, in the matches that have not been stopped."""
    going = [1.0]
    for played in range(1, rounds + 1):
        going = [(a + b) / 2 for a, b in zip([0.0, *going], [*going, 0.0], strict=True)]
        if played % every == 0:
            going = going[: floor(played / 2 + Z / 2 * sqrt(played)) + 1]
    return 1 - sum(going)


COLOR = Exercise(
    "color",
    "count",
    _color_fault,
    cases=tuple(
        (_cards(hand),)
        for hand in (
            "red-1 blue-2 blue-7 green-9",
            "green-0 green-1 yellow-skip",
            "blue-3 yellow-4 yellow-4 red-draw2",
            "red-5 green-5 red-8 green-2 blue-1 red-0",
            "wild wild4 green-3",
            "wild",
        )
    ),
    mistakes={
        "not_a_color": lambda hand: hand[0],
        "not_most": lambda hand: hand[0].color,
    },
    core=True,
    judge=_judge_choice,
)

CARD = Exercise(
    "card",
    "count",
    _card_fault,
    cases=tuple(
        (_cards(playable), _cards(f"{playable} {rest}".strip()))
        for playable, rest in (
            ("red-7 blue-5", "blue-1 blue-2"),
            ("green-2 yellow-9", "green-4"),
            ("wild red-3 wild", "blue-8 blue-6"),
            ("red-1 red-2 green-5", "green-3 green-4"),
            ("wild wild4", "yellow-1"),
        )
    ),
    mistakes={
        "not_playable": lambda playable, hand: hand[-1],
        "wild": lambda playable, hand: max(playable, key=lambda each: _held(hand, each.color)),
        "not_most": lambda playable, hand: playable[0],
    },
    core=True,
    judge=_judge_choice,
)

LUCK = Exercise(
    "luck",
    "chance",
    _tail,
    cases=((2, 3), (3, 4), (12, 20), (0, 5), (60, 100)),
    mistakes={
        "exactly": lambda wins, rounds: comb(rounds, wins) / 2**rounds,
        "more": lambda wins, rounds: _tail(wins + 1, rounds),
        "no_sweep": lambda wins, rounds: _tail(wins, rounds) - 0.5**rounds,
        "share": lambda wins, rounds: wins / rounds,
    },
    core=True,
)

SIMULATE = Exercise(
    "simulate",
    "frequency",
    lambda p, wins, rounds, trials: _tail(wins, rounds, p),
    cases=((0.5, 3, 5, 3000), (0.5, 12, 20, 3000), (0.7, 7, 10, 3000)),
    mistakes={
        "more": lambda p, wins, rounds, trials: _tail(wins + 1, rounds, p),
        "exactly": lambda p, wins, rounds, trials: _tail(wins, rounds, p) - _tail(wins + 1, rounds, p),
        "fair": lambda p, wins, rounds, trials: _tail(wins, rounds),
        "rounds": lambda p, wins, rounds, trials: p,
        "no_reset": lambda p, wins, rounds, trials: 1,
    },
    core=True,
    seconds=10,
)

INTERVAL = Exercise(
    "interval",
    "chance",
    partial(_interval, margin=lambda variance, n: Z * sqrt(variance / n)),
    cases=((50, 100), (18, 30), (160, 200), (6100, 10000)),
    mistakes={
        "no_root": partial(_interval, margin=lambda variance, n: Z * variance / n),
        "no_factor": partial(_interval, margin=lambda variance, n: sqrt(variance / n)),
        "outside_root": partial(_interval, margin=lambda variance, n: Z * sqrt(variance) / n),
        "halved": partial(_interval, margin=lambda variance, n: Z * sqrt(variance / n) / 2),
        "two": partial(_interval, margin=lambda variance, n: 2 * sqrt(variance / n)),
    },
    core=True,
    judge=ROW,
)

NEEDED = Exercise(
    "needed",
    "count",
    lambda margin: ceil((Z / 2 / margin) ** 2),
    cases=((0.1,), (0.05,), (0.18,), (0.03,), (0.015,)),
    mistakes={
        "rounded_down": lambda margin: floor((Z / 2 / margin) ** 2),
        "not_whole": lambda margin: (Z / 2 / margin) ** 2,
        "no_square": lambda margin: ceil(Z / 2 / margin),
        "no_half": lambda margin: ceil((Z / margin) ** 2),
    },
)

MANY = Exercise(
    "many",
    "chance",
    lambda bots, wins, rounds: 1 - (1 - _tail(wins, rounds)) ** bots,
    cases=((2, 2, 2), (1, 12, 20), (30, 15, 20), (10, 60, 100)),
    mistakes={
        "added": lambda bots, wins, rounds: bots * _tail(wins, rounds),
        "all": lambda bots, wins, rounds: _tail(wins, rounds) ** bots,
        "one": lambda bots, wins, rounds: _tail(wins, rounds),
    },
)

POWER = Exercise(
    "power",
    "chance",
    lambda p, rounds: _tail(_pass_mark(rounds), rounds, p),
    cases=((0.9, 5), (0.6, 20), (0.5, 30), (0.6, 100), (0.55, 200)),
    mistakes={
        "majority": lambda p, rounds: _tail(rounds // 2 + 1, rounds, p),
        "fair": lambda p, rounds: _tail(_pass_mark(rounds), rounds),
        "one_high": lambda p, rounds: _tail(_pass_mark(rounds) + 1, rounds, p),
        "one_low": lambda p, rounds: _tail(_pass_mark(rounds) - 1, rounds, p),
    },
    seconds=10,
)

PEEKING = Exercise(
    "peeking",
    "frequency",
    lambda rounds, trials: _fooled(rounds, PEEK),
    cases=((20, 3000), (200, 3000)),
    mistakes={
        "at_the_end": lambda rounds, trials: _fooled(rounds, rounds),
        "every_round": lambda rounds, trials: _fooled(rounds, 1),
    },
    seconds=20,
)

WORKBOOK = Workbook(
    Catalog(__file__, "tournament"), (COLOR, CARD, LUCK, SIMULATE, INTERVAL, NEEDED, MANY, POWER, PEEKING)
)
