"""The home page: the way through the course, and how far the learner has come."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from chalkboard.course import Course
from chalkboard.pages.notebooks import Notebooks
from chalkboard.player.notebook import hand_over
from chalkboard.web.templates import render
from chalkboard.web.visit import Action, Page, Visit
from games.text import Catalog

TEXT = Catalog(__file__, "home")


def page(course: Course, extras: Sequence[Page]) -> Page:
    return Page("", TEXT.message("menu"), partial(Home, course, extras), menu=TEXT.message("menu"))


@dataclass(frozen=True)
class Home:
    course: Course
    extras: Sequence[Page]
    visit: Visit

    def act(self, action: Action) -> None:
        hand_over(self.visit, action)

    def html(self) -> Markup:
        visit = self.visit
        if visit.params.pop("missing", None):
            visit.tell(TEXT.message("missing"))
        begun = visit.store.progress.steps_done(visit.learner.id)
        lessons = {lesson.id: lesson for lesson in self.course.lessons.values()}
        done = {id: sum(step.id in begun.get(id, ()) for step in lessons[id].steps) for id in lessons}
        # The lesson worked on last, if it is unfinished; otherwise the first that is.
        candidates = [id for id in [*list(begun)[-1:], *lessons] if id in lessons]
        following = next((lessons[id] for id in candidates if done[id] < len(lessons[id].steps)), None)
        return render(
            "pages/home.html",
            TEXT[visit.lang],
            units=self.course.units,
            extras=self.extras,
            notebooks=Notebooks([*lessons.values()], visit).listing(),
            done=done,
            begun=begun,
            following=following,
        )
