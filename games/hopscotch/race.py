"""How long a game lasts and who wins it, from two chances for each class.

One attempt at a class completes it (`success`), loses a class (`cauldron`), or just ends the turn.
Nothing here is simulated: the class that a player has reached is a Markov chain.

Expectations come from a recurrence over the classes. Winning chances are a sum over rounds, which stops
when next to nothing is left, and takes doubling strides after 1,024 rounds. Tests hold it to 1e-10 of a
closed form for games of up to 1e100 turns.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from decimal import Decimal
from math import fsum
from numbers import Real
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games import checks
from games.errors import BadOption, quoted
from games.text import Catalog

TEXT = Catalog(__file__, "race")

MAX_CLASSES = 1_000  # where a table of every class against every other is needed
MAX_PLAYERS = 1_000
MAX_TURNS = 1_000_000
DOUBLINGS = 10  # a long game is added up in blocks of 2**10 rounds
NEGLIGIBLE = 1e-16

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Racer:
    """A player, as far as the odds care. `start` is their class now; one past the last is finished."""

    success: Sequence[float]
    cauldron: Sequence[float]
    start: int = 1

    def __post_init__(self) -> None:
        success, cauldron = _chances("success", self.success), _chances("cauldron", self.cauldron)
        if len(success) != len(cauldron):
            raise BadOption(TEXT.message("lengths", success=len(success), cauldron=len(cauldron)))
        for number, pair in enumerate(zip(success, cauldron, strict=True), 1):
            if sum(pair) > 1 + 1e-12:
                raise BadOption(TEXT.message("sum", number=number, success=repr(pair[0]), lost=repr(pair[1])))
        object.__setattr__(self, "success", success)
        object.__setattr__(self, "cauldron", cauldron)
        object.__setattr__(self, "start", checks.whole("start", self.start, 1, len(success) + 1))


class Guess(NamedTuple):
    """One player who may be at a seat, and how likely that is."""

    weight: float
    racer: Racer
    attempt: Sequence[float] | None = None  # the success and cauldron chances of one that they have begun


@dataclass(frozen=True)
class Race:
    """By seat. The chances fall short of 1 by the chance that nobody ever finishes."""

    wins: tuple[float, ...]  # alone or shared
    alone: tuple[float, ...]  # less than `wins` only with equal turns
    shared: float  # the chance that there are several winners


def expected_turns(success: Sequence[float], cauldron: Sequence[float], *, start: int = 1) -> float:
    """The mean number of turns that one player needs, the last included; `inf` if they may never finish."""
    racer = Racer(success, cauldron, start)
    failures = _costs(racer, [1 - chance for chance in racer.success])[start - 1 :]
    return 1 + sum(failures) if failures else 0.0


def expected_throws(success: Sequence[float], cauldron: Sequence[float], *, start: int = 1) -> float:
    """The mean number of attempts, each of which begins with a throw."""
    racer = Racer(success, cauldron, start)
    return sum(_costs(racer, [1.0] * len(racer.success))[start - 1 :], 0.0)


def _costs(racer: Racer, prices: list[float]) -> list[float]:
    """What it costs, on average, to get from each class to the next, if an attempt has a price.

    A class takes 1/success attempts, and each fall into the cauldron adds the cost of the class below.
    """
    costs, below = [], 0.0
    for success, cauldron, price in zip(racer.success, racer.cauldron, prices, strict=True):
        below = (price + (cauldron * below if cauldron else 0)) / success if success else float("inf")
        costs.append(below)
    return costs


def turn_chances(
    success: Sequence[float], cauldron: Sequence[float], turns: int, *, start: int = 1
) -> tuple[float, ...]:
    """The chance of finishing in exactly 1, 2, ... `turns` turns."""
    racer = Racer(success, cauldron, start)
    turn = one_turn(racer)
    where, chances = np.eye(len(turn))[start - 1], []
    for _ in range(checks.whole("turns", turns, 0, MAX_TURNS)):
        chances.append(float(where[:-1] @ turn[:-1, -1]))
        where = where @ turn
    return tuple(chances)


def one_turn(racer: Racer) -> Array:
    """Row a, column b: the chance that a turn begun in class a + 1 ends in b + 1. The last is the finish."""
    classes = len(racer.success)
    if classes > MAX_CLASSES:
        raise BadOption(TEXT.message("too_many", limit=MAX_CLASSES))
    turn = np.eye(classes + 1)
    for place in reversed(range(classes)):
        turn[place] = _attempt(turn, place, racer.success[place], racer.cauldron[place])
    return turn


def _attempt(turn: Array, place: int, success: float, cauldron: float) -> Array:
    ends: Array = success * turn[place + 1]  # whoever completes a class carries on
    ends[max(place - 1, 0)] += cauldron
    ends[place] += max(0.0, 1 - success - cauldron)
    return ends


def win_chances(success: Sequence[float], cauldron: Sequence[float], players: int) -> list[float]:
    """Each seat's chance of finishing first, for equal players. All are 0 if nobody can finish."""
    return list(race([Racer(success, cauldron)] * checks.whole("players", players, 1, MAX_PLAYERS)).wins)


def race(
    racers: Sequence[Racer],
    *,
    equal_turns: bool = False,
    to_move: int = 0,
    attempt: tuple[float, float] | None = None,
) -> Race:
    """The chances of any players, from any classes. Seats before `to_move` have had this round's turn.

    `attempt` replaces the success and cauldron chances of an attempt that `to_move` has already begun.
    """
    seats = [[Guess(1.0, racer, attempt if seat == to_move else None)] for seat, racer in enumerate(racers)]
    return uncertain_race(seats, equal_turns=equal_turns, to_move=to_move)


def uncertain_race(seats: Sequence[Sequence[Guess]], *, equal_turns: bool = False, to_move: int = 0) -> Race:
    """A race in which each seat is one of several players. A seat's weights add up to 1."""
    checks.whole("players", len(seats), 1, MAX_PLAYERS)
    checks.whole("to_move", to_move, 0, len(seats) - 1)
    turns = {racer: one_turn(racer) for racer in {guess.racer for guesses in seats for guess in guesses}}
    places = [
        [(guess.weight, guess.racer, _place(turns[guess.racer], guess, seat < to_move)) for guess in guesses]
        for seat, guesses in enumerate(seats)
    ]
    finish = np.array([[sum(weight * where[-1] for weight, _, where in own)] for own in places])
    total = _round(np.ones_like(finish), finish, equal_turns)[..., 0]
    total += _later_rounds(turns, places, equal_turns)
    wins, alone, ends = np.clip(total, 0, 1).tolist()
    shared = max(0.0, ends[0] - fsum(alone)) if equal_turns else 0.0
    return Race(tuple(wins), tuple(alone), shared)


def _place(turn: Array, guess: Guess, has_played: bool) -> Array:
    """Where a player may be when this round is over."""
    place = guess.racer.start - 1
    if guess.attempt and place < len(guess.racer.success):
        begun = Racer(guess.attempt[:1], guess.attempt[1:])
        return _attempt(turn, place, begun.success[0], begun.cauldron[0])
    where: Array = (np.eye(len(turn)) if has_played else turn)[place]
    return where


def _round(playing: Array, finish: Array, equal_turns: bool) -> Array:
    """For each seat (a row) and round (a column): it wins, it wins alone, and somebody wins.

    `playing` is the chance that a seat has not finished before the round; `finish`, that it does in it.
    """
    still = np.maximum(playing - finish, 0)
    first = _before(still) * finish * _after(playing)
    ends = np.broadcast_to(first.sum(axis=0), first.shape)
    if not equal_turns:
        return np.stack([first, first, ends])
    wins, alone = (_before(others) * finish * _after(others) for others in (playing, still))
    return np.stack([wins, alone, ends])


def _before(chances: Array) -> Array:
    """For each seat, the product over the seats before it."""
    return np.cumprod(np.vstack([np.ones_like(chances[:1]), chances[:-1]]), axis=0, dtype=np.float64)


def _after(chances: Array) -> Array:
    return _before(chances[::-1])[::-1]


def _later_rounds(
    turns: Mapping[Racer, Array], places: list[list[tuple[float, Racer, Array]]], equal_turns: bool
) -> Array:
    """Add up round after round, until next to no chance is left that anyone will win.

    The first 1,024 rounds are taken one by one. Later the chances change so slowly that every 2nd
    round will do, then every 4th, and so on: the trapezium rule, corrected by Richardson's method.
    """
    walks = {(racer, at.tobytes()): _blocks(turns[racer], at) for own in places for _, racer, at in own}
    total, stride = np.zeros((3, len(places))), 1.0
    while stride < 1e300:
        blocks = {key: next(walk) for key, walk in walks.items()}
        seats = [sum(weight * blocks[racer, at.tobytes()] for weight, racer, at in own) for own in places]
        playing, finish, hopeful = np.array(seats).transpose(1, 0, 2)
        rounds = _round(playing, finish, equal_turns)
        fine = np.trapezoid(rounds, dx=stride)
        coarse = np.trapezoid(rounds[..., ::2], dx=2 * stride)
        total += fine + (fine - coarse) * (1 - stride**-2) / 3 + (rounds[..., 0] - rounds[..., -1]) / 2
        if (_before(playing) * hopeful * _after(playing))[:, -1].sum() < NEGLIGIBLE:
            return total
        stride *= 2
    raise BadOption(TEXT.message("too_long"))


def _blocks(turn: Array, where: Array) -> Iterator[Array]:
    """Before each round of a block: the chances of being unfinished, of finishing in it, and of hope."""
    can_finish = np.logical_and.accumulate(np.triu(turn, 1).sum(axis=1)[-2::-1] > 0)[::-1]
    asked = np.stack([np.ones(len(turn) - 1), turn[:-1, -1], can_finish])
    leaps = [turn]  # over 1, 2, 4... strides
    while True:
        while len(leaps) <= DOUBLINGS:
            twice = leaps[-1] @ leaps[-1]
            leaps.append(twice / twice.sum(axis=1, keepdims=True))  # or rounding errors would double too
        rows = where[None, :]
        for leap in leaps[:-1]:
            rows = np.vstack([rows, rows @ leap])
        where = where @ leaps[-1]
        yield asked @ np.vstack([rows, where])[:, :-1].T
        del leaps[0]


def _chances(name: str, values: object) -> tuple[float, ...]:
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
        raise BadOption(TEXT.message("list", name=name, value=quoted(values)))
    listed = list(np.atleast_1d(values) if isinstance(values, np.ndarray) else values)
    if not listed:
        raise BadOption(TEXT.message("empty", name=name))
    for number, value in enumerate(listed, 1):
        is_number = isinstance(value, Real) or (isinstance(value, Decimal) and value.is_finite())
        if isinstance(value, bool) or not is_number or not 0 <= value <= 1:
            raise BadOption(TEXT.message("chance", name=name, number=number, value=quoted(value)))
    return tuple(map(float, listed))
