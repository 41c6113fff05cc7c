"""What being in a class does to every other page: a bar above it, a pause, or a summons elsewhere."""

from __future__ import annotations

import time
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from lessons.classroom.joining import TEXT
from lessons.store import Class, Plan, Pupil
from lessons.ui.templates import render
from lessons.ui.visit import Action, Page, Screen, Visit, href

SCOPE = "class-bar"
ALWAYS_OPEN = ("class", "desk", "projector")
HELPS = ("detective",)  # pages that a teacher switches off together with the odds


def supervised(page: Page) -> Page:
    return replace(page, screen=partial(_screen, page))


def _screen(page: Page, visit: Visit) -> Screen:
    visit.store.classes.expire(time.time())
    place = None if page.path in ALWAYS_OPEN else visit.store.pupils.place_of(visit.learner.id)
    return InClass(page, visit, *place) if place else page.screen(visit)


def _post(plan: Plan, pupil: Pupil) -> tuple[str, dict[str, str]]:
    """The page where this pupil belongs. It names no step, so a lesson opens where they left off."""
    return ("table", {"id": pupil.table_id}) if pupil.table_id else (plan.path, plan.params)


class InClass:
    def __init__(self, page: Page, visit: Visit, group: Class, pupil: Pupil) -> None:
        self.page, self.visit, self.group, self.pupil, plan = page, visit, group, pupil, group.plan
        visit.watching[group.id], visit.class_id, visit.helps = group.version, group.id, plan.helps
        self.path, params = _post(plan, pupil)
        self.link = href(self.path, **params)
        self.here = page.path == self.path and params.items() <= visit.params.items()
        step = "" if pupil.table_id else plan.step
        visit.held_step = step if plan.hold and step else None

        summons, answered = f"{plan.summons}/{pupil.table_id}", visit.learner.settings.get("summons")
        if self.path and (answered != summons or (visit.held_step and not self.here)):
            visit.remember("summons", summons)
            from_the_start = answered is None and not plan.hold  # a newcomer to a class that roams
            visit.destination = href(self.path, step=step) if step and not from_the_start else self.link
        self.closed = "paused" if plan.paused else "no_helps" if page.path in HELPS and not plan.helps else ""
        self.inner = None if self.closed or visit.destination else page.screen(visit)

    def act(self, action: Action) -> None:
        visit = self.visit
        if action.scope == SCOPE and action.do == "switch":
            if other := next((other for other in self._others() if other.id == action.value), None):
                visit.store.pupils.switch(visit.device, other.id)
                path, params = _post(self.group.plan, other)
                visit.destination = href(path, **params)
        elif self.inner:
            self.inner.act(action)
        elif action.do == "answer" and not self.closed:  # given just as the teacher moved the class on
            self.page.screen(replace(visit, held_step=None)).act(action)

    def _others(self) -> list[Pupil]:
        return [other for other in self.visit.store.pupils.sharing(self.visit.device) if other != self.pupil]

    def _is_awaited(self, other: Pupil) -> bool:
        """Whether a table is waiting for a pupil who shares this browser. They cannot see it to know."""
        found = self.visit.store.sharing.open(other.table_id) if other.table_id else None
        if found is None or (seat := found.seat_of(other.id)) is None:
            return False
        self.visit.watching.setdefault(found.table.id, found.table.version)
        return seat == found.table.game.to_move and not found.table.seats[seat].bot

    def html(self) -> Markup:
        visit, page = self.visit, self.inner.html() if self.inner else ""
        return render(
            "classroom/bar.html",
            TEXT[visit.lang],
            scope=SCOPE,
            group=self.group,
            pupil=self.pupil,
            others=[(other, self._is_awaited(other)) for other in self._others()],
            back=self.link if self.path and not self.here else "",
            closed=self.closed,
            page=page,
        )
