"""The lesson's experiments: repair a bad one, compare house rules, compare nothing, and count the points."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import ClassVar

from markupsafe import Markup

from chalkboard.lab import charts
from chalkboard.lab.activity import Asking, Scene, games_of
from chalkboard.lab.links import plan_of
from chalkboard.lab.plan import Plan
from chalkboard.lab.report import finding
from chalkboard.lab.runs import Results
from chalkboard.lab.watch import Watch
from chalkboard.player import Context
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action
from games.stats import Mean, difference
from games.uno.kernel import COMPILED
from games.uno.options import HOUSE_RULES
from lessons.uno.bench import BENCH
from lessons.uno.estimates import MANY_GAMES, MANY_ROUNDS

SCORED_ROUNDS = 10_000 if COMPILED else 2_000
# Enough to show stacking's one turn, as a rule; a class waits for four such runs each.
# Without numba that would take minutes, and the step before has shown it.
CHARTED_ROUNDS = 30_000 if COMPILED else 2_000
TWINS, TWIN_ROUNDS = 20, 100
# What the learner can change in a friend's experiment: the friend's choice, then the sound one.
DIALS = {"b.players": ("8", "4"), "b.bots": ("sensible", "random"), "games": ("30", "100000")}
ROUNDS = {"30": 30, "100000": MANY_ROUNDS}  # stored progress names a choice alike on every computer
FAIR = "-".join(sound for _, sound in DIALS.values())


@dataclass(frozen=True)
class Design(Watch):
    keys = tuple("-".join(choices) for choices in product(*DIALS.values()))
    needed = (FAIR,)

    def plan(self, key: str) -> Plan:
        players, bots, rounds = key.split("-")
        other = f"b.stacking=1&b.players={players}&b.bots={bots}"
        return plan_of(BENCH, f"players=4&{other}&measure=length&games={ROUNDS[rounds]}")

    def start(self) -> State:
        return {**super().start(), "draft": self.keys[0]}

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do == "dial":
            draft = [
                action.value if action.value in choices else value
                for value, choices in zip(state["draft"].split("-"), DIALS.values(), strict=True)
            ]
            return {**state, "draft": "-".join(draft)}
        if action.do == "try":
            action = Action("run", state["draft"])
        return super().act(state, action, context, rng)

    def draw(self, scene: Scene, state: State, context: Context) -> Markup:
        shown = scene.results if scene.key == state["draft"] else None
        chosen = state["draft"].split("-")
        found = shown and finding(self.report(scene, context).plan, shown)
        shorter = found and found.verdict != "luck" and found.way == "less"
        return context.render(
            "uno/u6/design.html",
            scene=scene,
            dials=DIALS,
            rounds=ROUNDS,
            chosen=chosen,
            estimates=charts.estimates(self.report(scene, context), shown) if shown else "",
            flaws=[name for name, (flawed, _) in DIALS.items() if flawed in chosen],
            sound="none" if shorter else "unclear",
        )


@dataclass(frozen=True)
class Rules(Watch):
    keys: ClassVar[tuple[str, ...]] = HOUSE_RULES
    needed: ClassVar[tuple[str, ...]] = HOUSE_RULES

    def plan(self, key: str) -> Plan:
        return plan_of(BENCH, f"players=4&b.{key}=1&measure=length&games={CHARTED_ROUNDS}")

    def charts(self, scene: Scene, context: Context) -> list[Markup]:
        if not scene.results:
            return []
        report = self.report(scene, context)
        names = [context.text("design.repair.table.A"), context.text(f"guess.cards.{scene.key}")]
        return [
            charts.distribution(report, scene.results.tallies, "length", names),
            *self.verdict(scene, context),
        ]


@dataclass(frozen=True)
class Marathons(Rules):
    keys = needed = ("draw_until_playable",)

    def verdict(self, scene: Scene, context: Context) -> list[Markup]:
        return []


@dataclass(frozen=True)
class Twins(Asking):
    """Twenty comparisons of a set-up with itself."""

    keys = needed = ("twins",)
    keep = TWINS * TWIN_ROUNDS

    def plan(self, key: str) -> Plan:
        return plan_of(BENCH, f"players=4&compare=1&measure=length&games={self.keep}")

    def note(self, results: Results) -> list[list[float]]:
        a, b = ([game.length for game in games_of(results, place)] for place in range(2))
        parts = [slice(first, first + TWIN_ROUNDS) for first in range(0, self.keep, TWIN_ROUNDS)]
        return [list(difference(Mean.of(Counter(b[part])), Mean.of(Counter(a[part])))) for part in parts]

    def draw(self, scene: Scene, state: State, context: Context) -> Markup:
        alarms = [[not low <= 0 <= high for _, low, high in gaps] for _, gaps in scene.notes]
        gaps = scene.latest.get("twins", [])
        return context.render(
            "uno/u6/twins.html",
            scene=scene,
            gaps=gaps,
            alarms=alarms,
            reach=max([20, *(abs(end) for gap in gaps for end in gap)]),
            total=sum(map(sum, alarms)),
        )


@dataclass(frozen=True)
class HighestGames(Watch):
    keys = needed = ("games",)

    def plan(self, key: str) -> Plan:
        return plan_of(BENCH, f"players=2&bots=highest,random&target=500&games={MANY_GAMES}")


@dataclass(frozen=True)
class Ledger(Asking):
    """Each bot's wins and what they are worth, as the two sides of a rectangle."""

    keys = needed = ("rounds",)
    keep = SCORED_ROUNDS

    def plan(self, key: str) -> Plan:
        return plan_of(BENCH, f"players=2&bots=highest,random&games={self.keep}")

    def note(self, results: Results) -> list[list[int]]:
        games = games_of(results)
        scores = ([game.points for game in games if game.winners == 1 << seat] for seat in range(2))
        return [[len(points), sum(points)] for points in scores]

    def draw(self, scene: Scene, state: State, context: Context) -> Markup:
        scores = scene.latest.get("rounds", [])
        played = sum(wins for wins, _ in scores)  # perhaps on a computer that plays another number
        bots = [
            {"wins": wins, "share": wins / played, "each": points / wins, "points": points}
            for wins, points in scores
        ]
        return context.render("uno/u6/ledger.html", scene=scene, bots=bots, rounds=self.keep)
