"""How each seat really plays: a bot as its code says, and a person as their moves suggest.

A habit is one or more guesses, each with a weight, and gives its chances with a row for each guess.
A person's guesses are the hands of timing.py, weighed by Bayes' rule on their timings so far. They are
taken to aim later throws as they aimed their latest ones, and to choose a wrong step as often as so far,
but for the first slips, which anyone may make while learning the controls.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import hypot, sqrt

import numpy as np

from games.core import Move
from games.hopscotch import moves, timing
from games.hopscotch.attempt import Attempt
from games.hopscotch.bots import CARELESS
from games.hopscotch.courts import Point
from games.hopscotch.faults import MISTAKES
from games.hopscotch.odds import ODDS, Chances, Landing, best_aim, clean_chance, steps_chances, throw_chances
from games.hopscotch.race import Array
from games.hopscotch.routes import Stance
from games.hopscotch.rules import AIMS
from games.hopscotch.skill import PLAIN
from games.hopscotch.view import View
from games.text import Message

THROWS_TRUSTED, STEPS_TRUSTED = 10, 30  # how many moves a hand counts for, beside the moves themselves
MIDDLE_TRUSTED = 0.3  # likewise the first guess at an aim, which is the middle
STEPS_OF_GRACE = 130  # a first or second wrong step is taken to be one among at least so many
AIMS_KEPT, AIM_GRAIN = 8, 30  # throws; mm
MOVES_HANDED_ON = 250  # the most that earlier games count for, since people improve
NONE_SEEN = (0.0,) * len(timing.MARKS)
MIDDLE = Point(0, 0)
# Three points whose weighted average stands for a whole even range (Gauss's rule).
_EVEN = {-round(CARELESS * sqrt(0.6)): 5 / 18, 0: 8 / 18, round(CARELESS * sqrt(0.6)): 5 / 18}


@dataclass(frozen=True)
class BotHabit:
    level: str = "steady"  # which is also the bare model: the middle, ordinary timing and the safest way

    exact = True
    weights = np.ones(1)

    def landing(self, one: Attempt, aim: Point | None = None) -> Array:
        """The chances of `Landing`, with the aim that is given or else with the seat's own."""
        return _bot_landing(self.level, one, aim)

    def hopping(self, one: Attempt, stance: Stance) -> Array:
        """The chances of `Chances`, from here to the end of the attempt."""
        return np.array([_bot_hopping(self.level == "random", one, stance)])

    def throw_reasons(self) -> list[Message]:
        return [ODDS.message(f"habit.{self.level}_aim")] if self.level in ("beginner", "random") else []

    def step_reasons(self) -> list[Message]:
        return [ODDS.message("habit.random_steps")] if self.level == "random" else []


@dataclass(frozen=True)
class PersonHabit:
    """Its methods are those of BotHabit."""

    timed: bool
    throws: tuple[float, ...] = NONE_SEEN  # the timed ones, as a tally of marks
    steps: tuple[float, ...] = NONE_SEEN
    mistakes: float = 0  # wrong steps, among all those `taken`
    taken: float = 0
    aims: tuple[Point, ...] = ()  # from the square's middle

    @property
    def exact(self) -> bool:
        return not (self.timed or self.mistakes or any(map(any, self.aims)))

    @property
    def summary(self) -> str:
        """What the next game may start from."""
        share = MOVES_HANDED_ON / max(self.taken, MOVES_HANDED_ON)
        return " ".join(f"{share * n:.1f}" for n in (*self.throws, *self.steps, self.mistakes, self.taken))

    @cached_property
    def _learnt(self) -> tuple[Array, Array, Array]:
        weights, throws, hops = timing.hands(self.timed)
        if self.timed:
            by_throws, throws = timing.updated(throws, self.throws, THROWS_TRUSTED)
            by_hops, hops = timing.updated(hops, self.steps, STEPS_TRUSTED)
            weights = weights * np.exp(by_throws + by_hops - max(by_throws + by_hops))
        return weights / weights.sum(), throws, hops

    @property
    def weights(self) -> Array:
        return self._learnt[0]

    @property
    def wrong_step(self) -> float:
        """The chance that a later step is wrong: the share so far, with less grace for each further slip."""
        return self.mistakes / max(self.taken + 1, STEPS_OF_GRACE / max(1, self.mistakes - 1))

    def landing(self, one: Attempt, aim: Point | None = None) -> Array:
        middle = one.options.layout.centre(one.stage)
        aims = (
            [(aim, 1.0)]
            if aim
            else [(middle, MIDDLE_TRUSTED), *((_moved(middle, by), 1) for by in self.aims)]
        )
        by_mark = sum(weight * _by_mark(one, each, self.timed) for each, weight in aims)
        rows: Array = self._learnt[1] @ by_mark / sum(weight for _, weight in aims)
        return rows

    def hopping(self, one: Attempt, stance: Stance) -> Array:
        fault, cauldron = self._learnt[2] @ _risks_by_mark(one, stance)
        right = 1 - self.wrong_step
        sound = right * (1 - fault)
        standing = np.cumprod(np.hstack([np.ones((len(sound), 1)), sound]), axis=1)
        return np.stack([standing[:, -1], right * (standing[:, :-1] * cauldron).sum(axis=1)], axis=1)

    def stretch(self, one: Attempt) -> tuple[float, float]:
        """What to multiply a throw's two spreads by, so that one normal error stands for this timing.

        The shape is that of the stones, the swing included, and the size gives the same chance at the middle.
        """
        origin, middle = one.task.throw_from, one.options.layout.centre(one.stage)
        squares = [
            np.square(one.throw_from(origin, mark).spreads(middle))
            + np.square([*_sights(mark, self.timed)]).mean(axis=0)
            for mark in timing.MARKS.tolist()
        ]
        plain, clean = one.throw_from(origin), landing_chances(self, one, middle).clean
        shape = np.sqrt(self.weights @ self._learnt[1] @ squares) / plain.spreads(middle)
        sizes = [(shape * size).round(1).tolist() for size in (1, 0.95, 0.9, 0.85, 0.8, 0.75)]
        across, along = min(
            sizes, key=lambda by: round(abs(clean_chance(plain.stretched(*by), middle) - clean), 2)
        )
        return across, along

    def throw_reasons(self) -> list[Message]:
        if not self.timed:
            return []
        if not any(self.throws):
            return [ODDS.message("habit.hops_only" if any(self.steps) else "habit.unknown")]
        return [_timings("habit.throws", self.throws)]

    def step_reasons(self) -> list[Message]:
        reasons = [_timings("habit.steps", self.steps)] if self.timed and any(self.steps) else []
        if wrong := round(self.mistakes):
            n = round(self.taken)
            reasons.append(ODDS.message("habit.mistakes", wrong=wrong, n=n, chance=self.wrong_step))
        return reasons

    def aim_reasons(self) -> list[Message]:
        """What bears on later throws only, since the aim of this one is known."""
        cm = round(sum(hypot(*by) for by in self.aims) / 10 / max(1, len(self.aims)))
        return [ODDS.message("habit.aims", cm=cm)] if cm else []


Habit = BotHabit | PersonHabit


def person_habit(
    view: View, made: Iterable[Move], seat: int, timed: bool | None = None, earlier: str = ""
) -> PersonHabit:
    """From all the moves `made` in this game, and the `summary` of the person's `earlier` ones.

    Unless `timed` says, timing counts if it did in their last move.
    """
    own = [move.text for move in made if move.seat == seat]
    events = [event for event in view.log if event.seat == seat]
    squares = (event.stage for event in events if event.kind == "throw")
    throws, steps, aims, sets_the_beat = [], [], [], False
    for text in own:
        done, mark = moves.read(text) or (None, PLAIN)
        marks = [mark] if moves.is_timed(text) else []
        if isinstance(done, moves.Toss):
            throws += marks
            aims.append(_meant(done.aim, view.options.layout.centre(next(squares)), marks))
        elif not sets_the_beat:
            steps += marks
        sets_the_beat = isinstance(done, moves.Toss)
    mistakes = sum(event.why in MISTAKES for event in events)
    counts = np.array([*timing.tally(throws), *timing.tally(steps), mistakes, len(own) - len(aims)])
    before = [float(n) for n in re.findall(r"\b[0-9]{1,3}\.[0-9]\b", earlier)]
    if len(before) == len(counts) and before[-2] <= before[-1]:  # a saved file may hold anything
        counts += before
    by_throw, by_step, (wrong, taken) = (
        tuple(part.tolist()) for part in np.split(counts, [len(NONE_SEEN), -2])
    )
    if timed is None:
        timed = not own or moves.is_timed(own[-1])
    return PersonHabit(timed, by_throw, by_step, wrong, taken, tuple(aims[-AIMS_KEPT:]))


def _meant(sent: Point, middle: Point, marks: Sequence[int]) -> Point:
    """An aim, from the middle. A move does not say which way the sight had swung, so take the kinder."""
    swings = [MIDDLE, *(by for mark in marks for by in timing.sights(mark))]
    x, y = min(
        ((sent.x - middle.x - by.x, sent.y - middle.y - by.y) for by in swings), key=lambda p: hypot(*p)
    )
    return Point(AIM_GRAIN * round(x / AIM_GRAIN), AIM_GRAIN * round(y / AIM_GRAIN))


def _timings(key: str, tally: Sequence[float]) -> Message:
    return ODDS.message(key, n=round(sum(tally)), score=round(float(timing.MARKS @ tally) / sum(tally)))


def attempt_rows(habit: Habit, one: Attempt, stance: Stance | None = None, aim: Point | None = None) -> Array:
    """The chances of `Chances` for a whole attempt, or from `stance` for the rest of one."""
    hopping = habit.hopping(one, stance or one.first)
    if stance or not one.throw:
        return hopping
    landing = habit.landing(one, aim)
    rows: Array = landing[:, :1] * hopping
    rows[:, 1] += landing[:, -1]
    return rows


def landing_chances(habit: Habit, one: Attempt, aim: Point | None) -> Landing:
    return Landing(*np.clip(habit.weights @ habit.landing(one, aim), 0, 1).tolist())


def _moved(point: Point, by: Sequence[int]) -> Point:
    return Point(point.x + by[0], point.y + by[1])


def _sights(mark: int, timed: bool) -> set[Point]:
    return timing.sights(mark) if timed else {MIDDLE}


@lru_cache(maxsize=8192)
def _thrown(one: Attempt, aim: Point, origin: int | None, mark: int) -> Array:
    return np.array(throw_chances(one.throw_from(origin, mark), aim))


@lru_cache(maxsize=1024)
def _by_mark(one: Attempt, aim: Point, timed: bool) -> Array:
    """A row for each mark of timing."""
    rows = []
    for mark in timing.MARKS.tolist() if timed else [PLAIN] * len(timing.MARKS):
        aims = [_moved(aim, by) for by in _sights(mark, timed)]
        rows.append(sum(_thrown(one, each, one.task.throw_from, mark) for each in aims) / len(aims))
    return np.array(rows)


@lru_cache(maxsize=2048)
def _risks_by_mark(one: Attempt, stance: Stance) -> Array:
    """Of any fault and of the cauldron: a row for each mark, and a column for each step that is left."""
    if not (ways := one.choices(stance)):
        return np.zeros((2, len(timing.MARKS), 0))
    worst = 0 if stance.landings else PLAIN  # the first hop only sets the beat going
    steps = [one.choices(stance, max(mark, worst))[0] for mark in timing.MARKS.tolist()]
    here = np.array([[step.fault for step in steps], [step.cauldron for step in steps]])
    return np.dstack([here, _risks_by_mark(one, ways[0].then)])


@lru_cache(maxsize=1024)
def _bot_landing(level: str, one: Attempt, aim: Point | None) -> Array:
    middle, origins = one.options.layout.centre(one.stage), {one.task.throw_from}
    if aim is not None:
        aims = {aim: 1.0}
    elif level == "beginner":
        aims = {_moved(middle, (x, y)): _EVEN[x] * _EVEN[y] for x in _EVEN for y in _EVEN}
    elif level == "random":
        aims, origins = {_moved(middle, by): 1 / len(AIMS) for by in AIMS}, {*origins, None}
    else:
        aims = {best_aim(one.options, one.stage, one.skill) if level == "expert" else middle: 1.0}
    thrown = (share * _thrown(one, each, origin, PLAIN) for each, share in aims.items() for origin in origins)
    return np.array([sum(thrown) / len(origins)])


@lru_cache(maxsize=4096)
def _bot_hopping(any_way: bool, one: Attempt, stance: Stance) -> Chances:
    if not any_way:
        return steps_chances(one.steps_from(stance))
    ways = [step for step in one.choices(stance) if step.then != stance]  # a second nudge changes nothing
    success = cauldron = 0.0
    for step in ways:
        rest = _bot_hopping(any_way, one, step.then)
        success += (1 - step.fault) * rest.success
        cauldron += step.cauldron + (1 - step.fault) * rest.cauldron
    return Chances(success / len(ways), cauldron / len(ways)) if ways else Chances(1.0, 0.0)
