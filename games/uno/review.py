"""Looking back over one seat's round: its chance after each decision, and the decisions that mattered.

A decision is judged by what the seat knew then, never by how the cards turned out to lie. A gap
between two moves is noise unless it is over three standard errors (McNemar's test on the paired deals).
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from games.core import AnyGame
from games.stepwise import Steps, finished
from games.text import Message
from games.uno.decisions import Decision, decisions
from games.uno.formulas import BLUFF_RATE
from games.uno.rollouts import POLICY_NOTE, MoveChance, weighing
from games.uno.styles import Who

MATTERS = 0.015  # a smaller gap is not worth a learner's attention, however sure it is
HIGHLIGHTS = 3


@dataclass(frozen=True)
class Moment:
    made: MoveChance
    other: MoveChance | None  # the best of the moves not made
    verdict: Literal["forced", "noise", "small", "good", "costly"]
    policy: Message = POLICY_NOTE  # how the round was played on, in the process that judged it

    @property
    def gain(self) -> float:
        """How much better the move was than the best other one."""
        return self.made.chance - self.other.chance if self.other else 0.0


def review(
    game: AnyGame,
    seat: int,
    effort: float = 1.0,
    bots: Sequence[Who] = (),
    bluff_rate: Fraction | float = BLUFF_RATE,
) -> tuple[Moment, ...]:
    """The latest round, one moment for each decision of `seat`."""
    return tuple(judged(decision, effort, bots, bluff_rate) for decision in decisions(game, seat))


def judged(
    decision: Decision,
    effort: float = 1.0,
    bots: Sequence[Who] = (),
    bluff_rate: Fraction | float = BLUFF_RATE,
) -> Moment:
    return finished(judging(decision, effort, bots, bluff_rate))


def judging(
    decision: Decision, effort: float, bots: Sequence[Who], bluff_rate: Fraction | float
) -> Steps[Moment]:
    chances = yield from weighing(decision.view, effort, bots, bluff_rate)
    made = next(option for option in chances.moves if option.move == decision.move)
    other = next((option for option in chances.moves if option != made), None)
    if other is None:
        return Moment(made, None, "forced")
    moment = Moment(made, other, "noise")
    if not chances.clearly_differ(made, other):
        return moment
    if abs(moment.gain) < MATTERS:
        return replace(moment, verdict="small")
    return replace(moment, verdict="good" if moment.gain > 0 else "costly")


def mattered(moments: Sequence[Moment]) -> list[int]:
    """The places of the few moments most worth a look, in the order of play. Mistakes are picked first."""
    notable = [place for place, moment in enumerate(moments) if _notable(moment)]
    notable.sort(key=lambda place: (moments[place].verdict != "costly", -abs(moments[place].gain)))
    return sorted(notable[:HIGHLIGHTS])


def _notable(moment: Moment) -> bool:
    """Playing a card rather than drawing or keeping one is hardly a discovery."""
    obvious = moment.other is not None and moment.other.move.text in ("draw", "pass")
    return moment.verdict == "costly" or (moment.verdict == "good" and not obvious)
