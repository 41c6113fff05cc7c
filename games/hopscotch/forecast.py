"""The odds that a table shows. Each starts from the bare model, and says what habits made of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import nextafter

import numpy as np

from games.hopscotch.attempt import Attempt, attempt
from games.hopscotch.courts import MARGIN, Point
from games.hopscotch.habits import BotHabit, Habit, PersonHabit, attempt_rows, landing_chances
from games.hopscotch.odds import (
    ODDS,
    aim_for,
    attempt_chances,
    steps_chances,
    throw_chances,
    where_to_aim,
)
from games.hopscotch.options import Options
from games.hopscotch.race import Array, Guess, Racer, expected_turns, uncertain_race
from games.hopscotch.routes import Stance
from games.hopscotch.skill import Skill
from games.hopscotch.view import View
from games.odds import Odds
from games.text import Message

MODEL = ODDS.message("model")  # what the odds at a table take for granted
WORTH_SHOWING = 0.0005  # the least chance of the cauldron that a table mentions
WORTH_TELLING = 0.0005  # the least change that the working explains
WORTH_RACING = 0.001  # the least weight of a guess at a player


def odds(
    view: View, names: Sequence[str | Message] = (), habits: Sequence[Habit] = (), aim: Point | None = None
) -> tuple[Odds, ...]:
    """The chances worth knowing now. Their keys: clean, complete, cauldron, then win-0... or finish.

    Without `habits`, everyone plays as the expert bot does. `aim` is that of the throw about to be made.
    """
    one, seat, options = view.attempt, view.to_move, view.options
    if one is None or seat is None:
        return ()
    names = names or [ODDS.message("seat", n=n + 1) for n in range(options.players)]
    habits = habits or [BotHabit("expert")] * options.players
    return (*_attempt_odds(one, view.stance, habits[seat], aim), *_winning_odds(view, names, habits, aim))


def _attempt_odds(one: Attempt, stance: Stance | None, habit: Habit, aim: Point | None) -> Iterator[Odds]:
    steps = one.steps_from(stance or one.first)
    bare, risks = steps_chances(steps), [step.fault for step in steps if step.risks]
    key = "steps.none" if not risks else "steps.same" if min(risks) == max(risks) else "steps.differ"
    low, high, hopping = min(risks, default=0), max(risks, default=0), bare.success
    working = [ODDS.message(key, n=len(risks), low=low, high=high, chance=hopping)]
    falling, reasons = [ODDS.message("fall.steps", chance=bare.cauldron)], habit.step_reasons()
    usual = None if stance else aim or aim_for(one.options, one.stage, one.skill, _aiming(habit))
    if one.throw and usual:
        landing, (across, along) = throw_chances(one.throw, usual), one.throw.spreads(usual)
        where, room = where_to_aim(one.throw, usual), (one.throw.court.side - 2 * MARGIN) / 10
        clean, line, miss, in_cauldron = landing_chances(habit, one, aim)
        throwing = [ODDS.message("clean.aim", where=where, across=across / 10, along=along / 10)]
        if abs(clean - landing.clean) < WORTH_TELLING:
            throwing.append(ODDS.message("clean.room", room=room, chance=clean))
        else:
            throwing += [
                ODDS.message("clean.room_if", room=room, chance=landing.clean),
                *([ODDS.message("habit.swing")] if isinstance(habit, PersonHabit) else []),
                *habit.throw_reasons(),
                ODDS.message("habit.moved", chance=clean),
            ]
        throwing.append(ODDS.message("clean.rest", line=line, miss=miss, cauldron=in_cauldron))
        yield Odds(
            "clean",
            ODDS.message("clean.title", square=one.stage),
            _fraction(clean),
            (*throwing,),
            habit.exact,
        )
        bare, reasons = attempt_chances(one, usual), habit.throw_reasons() + reasons
        working.append(ODDS.message("both", clean=landing.clean, steps=hopping, chance=bare.success))
        later = bare.cauldron - landing.cauldron
        falling = [ODDS.message("fall.throw", stone=landing.cauldron, later=later, chance=bare.cauldron)]
    reasons = reasons or habit.throw_reasons()
    success, cauldron = (habit.weights @ attempt_rows(habit, one, stance, aim)).tolist()
    title = ODDS.message("exam" if one.task.carry else "complete", n=one.stage)
    working = _moved(working, bare.success, success, reasons)
    yield Odds("complete", title, _fraction(success), (*working,), habit.exact)
    if one.stage > 1 and cauldron >= WORTH_SHOWING:
        falling = _moved(falling, bare.cauldron, cauldron, reasons)
        yield Odds("cauldron", ODDS.message("fall.title"), _fraction(cauldron), (*falling,), habit.exact)


def _winning_odds(
    view: View, names: Sequence[str | Message], habits: Sequence[Habit], aim: Point | None
) -> Iterator[Odds]:
    options, exact = view.options, all(habit.exact for habit in habits)
    seats = _guesses(view, habits, aim)
    bare = _guesses(view, [BotHabit() if isinstance(h, PersonHabit) else h for h in habits], aim)
    if options.players == 1:
        chance, plain, begun = _finishing(seats[0]), _finishing(bare[0]), bare[0][0].attempt
        working = [ODDS.message("finish.working", now=begun and begun[0], chance=plain)]
        working = _moved(working, plain, chance, _reasons(habits[0]))
        yield Odds("finish", ODDS.message("finish.title"), _fraction(chance), (*working,), exact)
        return
    assert view.to_move is not None
    found = uncertain_race(seats, equal_turns=options.equal_turns, to_move=view.to_move)
    plainly = found if exact else uncertain_race(bare, equal_turns=options.equal_turns, to_move=view.to_move)
    wins = _short_of_certain(found.wins, found.alone)
    for seat, guesses in enumerate(seats):
        turns = sum(w * expected_turns(r.success, r.cauldron, start=r.start) for w, r, _ in guesses)
        working = []
        if abs(found.wins[seat] - plainly.wins[seat]) >= WORTH_TELLING:
            working += [ODDS.message("win.plain", chance=plainly.wins[seat]), *_reasons(habits[seat])]
            working.append(ODDS.message("win.moved", chance=wins[seat]))
        if turns:
            working += [
                ODDS.message("win.turns" if turns < 10**6 else "win.ages", turns=turns),
                ODDS.message("win.sum"),
            ]
        else:
            working.append(ODDS.message("win.finished"))
        if options.equal_turns:
            working.append(ODDS.message("win.shared", chance=found.wins[seat] - found.alone[seat]))
        title = ODDS.message("win.or_tie" if options.equal_turns else "win.title", name=names[seat])
        yield Odds(f"win-{seat}", title, _fraction(wins[seat]), (*working,), exact)


def _short_of_certain(wins: Sequence[float], alone: Sequence[float]) -> list[float]:
    """Rounding must not make a win certain while someone else may still win alone."""
    return [
        min(chance, nextafter(1, 0)) if any(alone[:seat]) or any(alone[seat + 1 :]) else chance
        for seat, chance in enumerate(wins)
    ]


def _guesses(view: View, habits: Sequence[Habit], aim: Point | None) -> list[list[Guess]]:
    seats = []
    for seat, (habit, skill) in enumerate(zip(habits, view.options.skills, strict=True)):
        one = view.attempt if seat == view.to_move else None
        begun = np.clip(attempt_rows(habit, one, view.stance, aim), 0, 1).tolist() if one else None
        weights = habit.weights * (habit.weights >= WORTH_RACING)
        classes = _class_rows(view.options, skill, habit).tolist()
        seats.append(
            [
                Guess(
                    weight,
                    Racer(classes[n][0], classes[n][1], view.stages[seat]),
                    begun[n] if begun else None,
                )
                for n, weight in enumerate((weights / weights.sum()).tolist())
                if weight
            ]
        )
    return seats


@lru_cache(maxsize=256)
def _class_rows(options: Options, skill: Skill, habit: Habit) -> Array:
    """For each guess, the chances of success and of the cauldron at each stage."""
    stages = range(1, options.stages + 1)
    return np.clip(np.dstack([attempt_rows(habit, attempt(options, n, skill)) for n in stages]), 0, 1)


def _finishing(guesses: Sequence[Guess]) -> float:
    return sum(w * begun[0] * float(np.prod(r.success[r.start :])) for w, r, begun in guesses if begun)


def _aiming(habit: Habit) -> str:
    return "best" if habit == BotHabit("expert") else "middle"


def _reasons(habit: Habit) -> list[Message]:
    """A bot has none here, since its habits are in the plain figure too."""
    if isinstance(habit, BotHabit):
        return []
    return habit.throw_reasons() + habit.aim_reasons() + habit.step_reasons()


def _moved(working: list[Message], bare: float, chance: float, reasons: list[Message]) -> list[Message]:
    """Where habits matter, the bare model's `working` says what it is before it gives any figure."""
    if abs(chance - bare) < WORTH_TELLING:
        return working
    return [ODDS.message("habit.bare"), *working, *reasons, ODDS.message("habit.moved", chance=chance)]


def _fraction(chance: float) -> Fraction:
    return Fraction(min(max(chance, 0), 1))
