"""The move that each control stands for: the feet, the squares, and the step that comes next."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from games.hopscotch.attempt import Attempt, Step
from games.hopscotch.courts import ARC, OUT, SQUARES
from games.hopscotch.refusals import impossible
from games.hopscotch.routes import Action, Stance
from games.hopscotch.tasks import BOTH, LEFT, RIGHT

PLACES = (OUT, *SQUARES, ARC)


@dataclass(frozen=True)
class Controls:
    attempt: Attempt
    stance: Stance

    @cached_property
    def ahead(self) -> tuple[Step, ...]:
        """The safest way on from here."""
        return self.attempt.steps_from(self.stance)

    def allows(self, action: Action) -> bool:
        return impossible(self.attempt, self.stance, action) is None

    def next_places(self) -> tuple[int, ...]:
        """What the next step is about: where the feet land, or else where the stone lies."""
        return self.ahead[0].action.squares or (self.stance.stone or OUT,)

    def touch(self) -> Action:
        return Action("pick" if self.attempt.options.variant == "simple" else "nudge")

    def to_place(self, place: int) -> Action:
        """A tap on a place: the right step there if there is one, and otherwise a hop all the same."""
        right = (step.action for step in self.attempt.choices(self.stance) if place in step.action.squares)
        return next(right, None) or self.with_foot(self.attempt.task.feet[0], place)

    def with_foot(self, foot: str, place: int | None = None) -> Action:
        """A landing on `place`, or else on the next squares of the way round."""
        if place is None:
            right = [step.action for step in (*self.attempt.choices(self.stance), *self.ahead)]
            verb, squares, _ = next(action for action in right if action.squares)
            one = squares[:1] if foot == LEFT else squares[-1:]
            return Action(verb, squares if foot == BOTH else one, foot)
        options, stance = self.attempt.options, self.stance
        if options.variant != "simple":
            kick = Action("kick", (place,), foot)
            return kick if self.allows(kick) and place != stance.stone else Action("hop", (place,), foot)
        row = next((row for row in options.layout.rows if place in row), (place,))
        turning = place in stance.squares or (stance.squares == (ARC,) and place in SQUARES)
        return Action(
            "turn" if turning and place in SQUARES else "hop", row if foot == BOTH else (place,), foot
        )

    def feet(self, place: int | None = None) -> dict[str, Action]:
        return {foot: self.with_foot(foot, place) for foot in (LEFT, BOTH, RIGHT)}
