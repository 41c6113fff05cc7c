"""A game's rule book. Where we had to choose, the choice is marked as our ruling."""

from __future__ import annotations

from dataclasses import dataclass

from markupsafe import Markup

from chalkboard.course import Unit
from chalkboard.web.templates import render
from chalkboard.web.visit import Action, Visit
from games.text import Catalog

TEXT = Catalog(__file__, "rulebook")


@dataclass(frozen=True)
class RuleBook:
    unit: Unit
    visit: Visit

    def act(self, action: Action) -> None:
        """There is nothing to do here but read."""

    def html(self) -> Markup:
        lang = self.visit.lang
        return render(
            "pages/rulebook.html",
            TEXT[lang],
            unit=self.unit,
            playing=self.visit.learner.settings.get(f"playing.{self.unit.name}"),
            words=self.unit.text[lang],
            rules=self.unit.rules[lang],
        )
