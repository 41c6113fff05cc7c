"""Matches of thirty rounds against the random bot: one at a time, then a hundred at once."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

from markupsafe import Markup

from chalkboard.lab.activity import Asking, Scene, games_of
from chalkboard.lab.links import plan_of
from chalkboard.lab.plan import Plan
from chalkboard.lab.runs import Results
from chalkboard.player import Context, Pooled
from chalkboard.player.lesson import State
from lessons.uno.bench import BENCH

BOTS = ("sensible", "highest", "random")
ROUNDS, MATCHES = 30, 100
GOOD = 18  # wins in a match that look like skill
ENOUGH = 3  # matches to play one at a time


def duel(bot: str, count: int, target: int = 0) -> Plan:
    return plan_of(BENCH, f"players=2&bots={bot},random&games={count}&target={target}")


def _won(results: Results) -> list[int]:
    return [int(game.winners == 1) for game in games_of(results)]


@dataclass(frozen=True)
class Thirty(Asking, Pooled):
    """A class pools the sensible bot's rounds."""

    keys, needed, keep = BOTS, (), ROUNDS

    def plan(self, key: str) -> Plan:
        return duel(key, ROUNDS)

    def note(self, results: Results) -> list[int]:
        return _won(results)

    def done(self, state: State) -> bool:
        return len(state["notes"]) >= ENOUGH

    def trace(self, state: State) -> list[list[int]]:
        rounds = [win for bot, won in state["notes"] if bot == "sensible" for win in won]
        return [[count, wins] for count, wins in enumerate(accumulate(rounds), 1)]

    def chance(self) -> None:
        """Only an estimate is known."""

    def draw(self, scene: Scene, state: State, context: Context) -> Markup:
        left = max(0, ENOUGH - len(scene.notes))
        return context.render("uno/u5/thirty.html", scene=scene, bots=BOTS, rounds=ROUNDS, left=left)


@dataclass(frozen=True)
class Hundred(Asking):
    keys = needed = ("random", "sensible")
    keep = ROUNDS * MATCHES

    def plan(self, key: str) -> Plan:
        return duel(key, self.keep)

    def note(self, results: Results) -> list[int]:
        won = _won(results)
        return [sum(won[first : first + ROUNDS]) for first in range(0, len(won), ROUNDS)]

    def draw(self, scene: Scene, state: State, context: Context) -> Markup:
        heaps = {key: Counter(scores) for key, scores in scene.latest.items()}
        return context.render(
            "uno/u5/hundred.html",
            scene=scene,
            bots=self.keys,
            heaps=heaps,
            tallest=max([18, *(n for heap in heaps.values() for n in heap.values())]),
            good={key: sum(score >= GOOD for score in scores) for key, scores in scene.latest.items()},
            line=GOOD,
            rounds=ROUNDS,
        )
