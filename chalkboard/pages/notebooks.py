"""The notebooks' page: what one is about, how to open it, and the list of them all."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from chalkboard.notebooks import TEXT, Notebook, notebooks, numbered
from chalkboard.player import Lesson
from chalkboard.player.notebook import hand_over
from chalkboard.web.templates import render
from chalkboard.web.visit import Action, Page, Visit


def page(lessons: Sequence[Lesson]) -> Page:
    return Page("notebooks", TEXT.message("title"), partial(Notebooks, lessons))


@dataclass(frozen=True)
class Notebooks:
    lessons: Sequence[Lesson]
    visit: Visit

    def act(self, action: Action) -> None:
        hand_over(self.visit, action)

    def html(self) -> Markup:
        t = TEXT[self.visit.lang]
        chosen = numbered(self.visit.params.get("n"), t.lang)
        return render("pages/notebooks.html", t, chosen=chosen, leading=self._leading, listing=self.listing())

    def listing(self) -> Markup:
        t = TEXT[self.visit.lang]
        return render("pages/notebook_list.html", t, books=notebooks(t.lang), leading=self._leading)

    def _leading(self, book: Notebook) -> list[str]:
        """The ids of the lessons that lead to it."""
        return [lesson.id for lesson in self.lessons if lesson.about.notebook == book.number]
