"""What being in a class does to every other page: a bar above it, a pause, or a summons elsewhere."""

from __future__ import annotations

import time
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from lessons.classroom.joining import TEXT
from lessons.store import Class, Pupil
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


class InClass:
    def __init__(self, page: Page, visit: Visit, group: Class, pupil: Pupil) -> None:
        self.visit, self.group, self.pupil, plan = visit, group, pupil, group.plan
        visit.watching[group.id], visit.class_id, visit.helps = group.version, group.id, plan.helps
        if pupil.table_id:
            self.path, params = "table", {"id": pupil.table_id}
        else:
            self.path, params = plan.path, {**plan.params, **({"step": plan.step} if plan.step else {})}
        self.link = href(self.path, **params)
        self.here = page.path == self.path and all(
            visit.params.get(k) == v for k, v in params.items() if k != "step"
        )
        held = plan.hold and bool(plan.step) and not pupil.table_id
        visit.held_step = plan.step if held else None

        summons = f"{plan.summons}/{pupil.table_id}"
        if self.path and (visit.learner.settings.get("summons") != summons or (held and not self.here)):
            visit.remember("summons", summons)
            visit.destination = self.link
        self.closed = "paused" if plan.paused else "no_helps" if page.path in HELPS and not plan.helps else ""
        self.inner = None if self.closed or visit.destination else page.screen(visit)

    def act(self, action: Action) -> None:
        visit = self.visit
        if action.scope == SCOPE and action.do == "switch":
            visit.store.pupils.switch(visit.device, action.value)
            visit.destination = self.link
        elif self.inner:
            self.inner.act(action)

    def html(self) -> Markup:
        visit = self.visit
        return render(
            "classroom/bar.html",
            TEXT[visit.lang],
            scope=SCOPE,
            group=self.group,
            pupil=self.pupil,
            others=[other for other in visit.store.pupils.sharing(visit.device) if other.id != self.pupil.id],
            back=self.link if self.path and not self.here else "",
            closed=self.closed,
            page=self.inner.html() if self.inner else "",
        )
