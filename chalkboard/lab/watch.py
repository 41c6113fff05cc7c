"""The plainest activity: buttons that start experiments, and the lab's own charts of the result."""

from __future__ import annotations

from dataclasses import dataclass, replace

from markupsafe import Markup

from chalkboard.lab import charts
from chalkboard.lab.activity import Asking, Scene
from chalkboard.lab.bench import TEXT
from chalkboard.lab.report import Report, finding
from chalkboard.player import Context
from chalkboard.player.lesson import State


@dataclass(frozen=True)
class Watch(Asking):
    """In the lesson's catalog, `STEP.ID.run.KEY` labels each button; `{n}` is how many will be played."""

    def draw(self, scene: Scene, state: State, context: Context) -> Markup:
        labels = {key: context.words(f"run.{key}", n=self.plan(key).trials) for key in self.keys}
        drawn, afresh = self.charts(scene, context), TEXT.message("progress.afresh")
        return context.render("lab/watch.html", scene=scene, labels=labels, charts=drawn, afresh=afresh)

    def charts(self, scene: Scene, context: Context) -> list[Markup]:
        if not scene.results:
            return []
        report = self.report(scene, context)
        return [charts.estimates(report, scene.results), charts.settling(report, scene.results)]

    def verdict(self, scene: Scene, context: Context) -> list[Markup]:
        """Nothing until the run is over."""
        report = self.report(scene, context)
        found = scene.results and finding(report.plan, scene.results)
        return [charts.verdict(report, found)] if found else []

    def report(self, scene: Scene, context: Context) -> Report:
        """Stored results keep their own size: the computer that played them may have been quicker."""
        plan = self.plan(scene.key)
        stored = scene.results if not scene.status else None
        return Report(replace(plan, trials=stored.trials) if stored else plan, context.lang)
