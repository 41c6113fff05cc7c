"""Dated facts, each with its source: the entries `STEP.ID.EVENT.when`, `.what` and `.source`."""

from __future__ import annotations

from dataclasses import dataclass

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.activities.experiment import TEXT
from chalkboard.player.lesson import State
from chalkboard.web.templates import render


@dataclass(frozen=True)
class Timeline(Activity):
    events: tuple[str, ...]

    def html(self, state: State, context: Context) -> Markup:
        return render(
            "player/activities/timeline.html", TEXT[context.lang], words=context.words, events=self.events
        )
