"""The plainest activity: buttons that start experiments, and the lab's own charts of the result."""

from __future__ import annotations

from dataclasses import dataclass

from markupsafe import Markup

from chalkboard.lab import charts
from chalkboard.lab.activity import Asking, Scene
from chalkboard.lab.report import Report, finding
from chalkboard.player import Context
from chalkboard.player.lesson import State


@dataclass(frozen=True)
class Watch(Asking):
    """In the lesson's catalog, `STEP.ID.run.KEY` labels each button; `{n}` is how many will be played."""

    def draw(self, scene: Scene, state: State, context: Context) -> Markup:
        labels = {key: context.words(f"run.{key}", n=self.plan(key).trials) for key in self.keys}
        return context.render(
            "lab/watch.html", scene=scene, labels=labels, charts=self.charts(scene, context)
        )

    def charts(self, scene: Scene, context: Context) -> list[Markup]:
        if not scene.results:
            return []
        report = Report(self.plan(scene.key), context.lang)
        return [charts.estimates(report, scene.results), charts.settling(report, scene.results)]

    def verdict(self, scene: Scene, context: Context) -> list[Markup]:
        """Nothing until the run is over."""
        plan = self.plan(scene.key)
        found = scene.results and finding(plan, scene.results)
        return [charts.verdict(Report(plan, context.lang), found)] if found else []
