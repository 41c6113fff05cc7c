"""One attempt at a class or an exam: the throw, then each step with its chance of a fault.

The rules ask an `Attempt` which steps are right and how risky they are. The odds and the simulation
read its `throw` and its `steps`. So all three follow one description.

>>> from games.hopscotch.options import read_options
>>> from games.hopscotch.skill import SKILLS
>>> first = attempt(read_options({}), 1, SKILLS["steady"])
>>> [step.text for step in first.steps[:3]]
['hop 1 right', 'hop 2 right', 'hop 3-4 both']
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import isqrt, prod
from typing import NamedTuple

from games.hopscotch import skill as model
from games.hopscotch.courts import START, Court, Point
from games.hopscotch.options import Options
from games.hopscotch.routes import Action, Stance, first_stance, onward
from games.hopscotch.skill import PLAIN, Skill
from games.hopscotch.tasks import BOTH, Task

GRAIN = 1_000_000  # chances of a fault are whole millionths, so that one roll can decide them exactly


class Throw(NamedTuple):
    court: Court
    square: int
    origin: Point
    across: float  # the spreads, in mm for each metre thrown, with the task's factors applied
    along: float

    def spreads(self, aim: Point) -> tuple[float, float]:
        """Sideways and lengthways, in mm. The stone stops at the aim plus each error, rounded to a mm."""
        distance = isqrt((aim.x - self.origin.x) ** 2 + (aim.y - self.origin.y) ** 2)
        return self.across * distance / 1000, self.along * distance / 1000

    def stretched(self, across: float, along: float) -> Throw:
        return self._replace(across=self.across * across, along=self.along * along)


class Step(NamedTuple):
    """A right thing to do, and what can go wrong in doing it."""

    action: Action
    then: Stance
    risks: tuple[tuple[str, int], ...]  # each kind of fault, with its chance in millionths

    @property
    def text(self) -> str:
        return self.action.text

    @property
    def fault(self) -> float:
        """The chance of any fault, the cauldron included."""
        return sum(share for _, share in self.risks) / GRAIN

    @property
    def cauldron(self) -> float:
        """The chance of a fault that costs a class."""
        return sum(share for kind, share in self.risks if kind in ("cauldron", "kicked_in")) / GRAIN


@dataclass(frozen=True)
class Attempt:
    options: Options
    stage: int
    skill: Skill

    @cached_property
    def task(self) -> Task:
        return self.options.task(self.stage)

    @cached_property
    def throw(self) -> Throw | None:
        """From the nearest place that the task allows. An exam has no throw."""
        return None if self.task.carry else self.throw_from(self.task.throw_from)

    def throw_from(self, square: int | None, timing: int = PLAIN) -> Throw:
        """The throw from a square or, for None, from behind the start line."""
        court = self.options.layout
        wider = prod(model.THROW_FACTORS.get(twist, 1.0) for twist in self.task.twists)
        wider *= model.timed(timing, model.SPREAD_TIMING)
        origin = START if square is None else court.centre(square)
        return Throw(court, self.stage, origin, self.skill.across * wider, self.skill.along * wider)

    @cached_property
    def first(self) -> Stance:
        """How things stand after a clean throw, or at the start of an exam."""
        return first_stance(self.options, self.task, self.stage)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """The safest way round, which is the way that bots go. The attempt ends at the first fault."""
        return self.steps_from(self.first)

    def steps_from(self, stance: Stance) -> tuple[Step, ...]:
        steps: list[Step] = []
        while choices := self.choices(steps[-1].then if steps else stance):
            steps.append(choices[0])
        return tuple(steps)

    def choices(self, stance: Stance, timing: int = PLAIN) -> tuple[Step, ...]:
        """Every right step from here, the best first. There are none once the attempt is complete."""
        return _choices(self, stance, timing)

    def _risks(self, stance: Stance, action: Action, timing: int) -> tuple[tuple[str, int], ...]:
        court, task = self.options.layout, self.task
        if action.is_safe:
            return ()
        slip = self.skill.slip / 1000 * model.timed(timing, model.FAULT_TIMING)
        hard = slip * prod(model.HOP_FACTORS.get(twist, 1.0) for twist in task.twists)
        foot = hard * model.STEP_FACTORS[action.verb]
        at_break = action.foot == BOTH and action.squares[0] in task.breaks
        if at_break or (stance.ready and action.verb == "turn"):
            foot *= model.RESTED
        stray = hard * model.STRAY_KICK * (model.RESTED if stance.ready else 1) * (action.verb == "kick")
        by_cauldron = court.has_cauldron and not task.carry and set(action.squares) & set(court.rows[-1])
        boils = model.CAULDRON_SHARE if by_cauldron else 0
        hand, foot = (foot, 0.0) if action.verb == "pick" else (0.0, foot)
        chances = {
            "line": foot * (1 - boils) * (1 - model.SHUFFLE_SHARE),
            "shuffle": foot * (1 - boils) * model.SHUFFLE_SHARE,
            "cauldron": foot * boils,
            "stray": stray * (1 - boils),
            "kicked_in": stray * boils,
            "hand": hand,
            "laugh": slip * model.LAUGH * ("no_laughing" in task.twists),
            "drop": slip * model.DROPS[task.carry] if task.carry else 0,
        }
        scale = GRAIN * model.MAX_FAULT / max(sum(chances.values()), model.MAX_FAULT)
        return tuple((kind, round(chance * scale)) for kind, chance in chances.items() if chance)


@lru_cache(maxsize=4096)
def _choices(one: Attempt, stance: Stance, timing: int) -> tuple[Step, ...]:
    ways = onward(one.options, one.task, stance)
    return tuple(Step(action, then, one._risks(stance, action, timing)) for action, then in ways)


@lru_cache(maxsize=1024)
def attempt(options: Options, stage: int, skill: Skill) -> Attempt:
    """An attempt at a stage, from 1 to `options.stages`, by a player of this skill."""
    return Attempt(options, stage, skill)
