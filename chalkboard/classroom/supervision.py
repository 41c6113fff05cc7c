"""What being in a class does to every other page: a bar above it, a pause, or a summons elsewhere."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property, partial

from markupsafe import Markup

from chalkboard.classroom.farewell import Noted
from chalkboard.classroom.joining import KNOWS_CODE, TEXT, post_of
from chalkboard.classroom.own_time import is_homework, is_own_time
from chalkboard.store import Class, Pupil
from chalkboard.store.receipts import signing
from chalkboard.web.templates import render
from chalkboard.web.visit import Action, Page, Screen, Visit, href

SCOPE = "class-bar"
TEACHERS = (
    *("desk", "projector", "register", "assignments", "watch", "questions"),
    *("reasons", "enter", "markbook", "script", "reteach", "import"),
)
ALWAYS_OPEN = ("class", *TEACHERS)


def supervised(page: Page) -> Page:
    return replace(page, screen=partial(_screen, page))


def _screen(page: Page, visit: Visit) -> Screen:
    def build() -> Screen:
        place = None if page.path in ALWAYS_OPEN else visit.store.pupils.place_of(visit.learner.id)
        screen = InClass(page, visit, *place) if place else page.screen(visit)
        visit.store.sweep()
        return screen

    return Noted(page, visit, build) if visit.learner.note and page.path not in TEACHERS else build()


class InClass:
    def __init__(self, page: Page, visit: Visit, group: Class, pupil: Pupil) -> None:
        self.page, self.visit, self.group, self.pupil, plan = page, visit, group, pupil, group.plan
        self._stored = group  # `self.group` leaves out a pause or a hold that does not bind this page
        self.summons = f"{plan.summons}/{pupil.table_id}"
        pressing = plan.paused or plan.hold or visit.learner.settings.get("summons") != self.summons
        if pressing and self.own_time and is_homework(visit, group, page.path):
            self.group = replace(group, plan=(plan := replace(plan, paused=False, hold=False, watched=0)))
        visit.watching[group.id], visit.class_id, visit.helps = group.version, group.id, plan.helps
        visit.store.classes.note_use(group)
        self.path, self.params = post_of(plan, pupil)
        self.here = self._is_at(self.params)
        step = "" if pupil.table_id else plan.step
        visit.held_step = step if plan.hold and step else None
        tests = [task.id for task in visit.store.clocks.sitting(group.id, pupil.id)]
        if tests:  # the summons waits, and nothing else is open
            self.path, self.params = "task", {"task": tests[0]}
            self.here = any(self._is_at({"task": id}) for id in tests)
        else:
            self._summon(step)
        self.closed = "paused" if plan.paused else "no_helps" if page.helps and not plan.helps else ""
        self.closed = self.closed or ("sitting" if tests and not self.here else "")
        self.inner = None if self.closed or visit.destination else page.screen(visit)

    @cached_property
    def own_time(self) -> bool:
        plan = self._stored.plan
        return (plan.paused or (plan.live and bool(plan.path))) and is_own_time(self.visit, self._stored)

    def _is_at(self, params: dict[str, str]) -> bool:
        return self.page.path == self.path and params.items() <= self.visit.params.items()

    def _summon(self, step: str) -> None:
        """A summons stands until the pupil arrives, so one that is lost on the way is made again."""
        visit, plan = self.visit, self.group.plan
        if not plan.live:  # an old one must not drag them from their homework
            return
        summons, answered = self.summons, visit.learner.settings.get("summons")
        if answered == summons and (self.here or not visit.held_step):
            return
        from_the_start = answered is None and not plan.hold  # a newcomer to a class that roams
        params = {"step": step} if step and not from_the_start else self.params
        was_seated = answered is not None and not answered.endswith("/None")
        if self._is_at(params) or not (self.path or was_seated):
            visit.remember("summons", summons)
        else:
            visit.destination = href(self.path, **params)

    def act(self, action: Action) -> None:
        visit = self.visit
        if action.scope == SCOPE:
            if action.do == "noted":
                visit.remember(KNOWS_CODE, visit.learner.code[-4:])
            if action.do == "switch" and (
                other := next((o for o in self._others() if o.id == action.value), None)
            ):
                visit.store.pupils.switch(visit.device, other.id)
                path, params = post_of(self.group.plan, other)
                visit.destination = href(path, **params)
            return
        step = self._step_of(action)
        if self.inner and step == visit.params.get("step"):
            self.inner.act(action)
        elif action.do != "tick" and (step is None or self._was_shown(step)):
            self._act_out_of_sight(action, step)
        if action.do != "tick":
            visit.store.stopwatch.restart(self.pupil.id)

    def _step_of(self, action: Action) -> str | None:
        """The step that the page showed. In a lesson, an action's scope is STEP.PART."""
        shown = self.visit.params.get("step")
        return action.scope.partition(".")[0] if shown and "." in action.scope else shown

    def _was_shown(self, step: str) -> bool:
        return step in self.visit.store.progress.work(self.pupil.id, self.page.path.upper()).activities

    def _act_out_of_sight(self, action: Action, step: str | None) -> None:
        """Store work that was on its way when the teacher paused, held or moved the class.

        A page that is covered has no controls, so this was done before the pupil could know. What stays
        stopped is the page's own timers, its downloads, and every step that the pupil was never shown.
        """
        visit = self.visit
        params = {**visit.params, "step": step} if step else visit.params
        hidden = replace(visit, params=params, held_step=None, downloads=[], destination=None)
        with signing(None):  # what opening the page stores is no proof that the action was stored
            screen = self.page.screen(hidden)
        screen.act(action)
        visit.learner, visit.destination = hidden.learner, visit.destination or hidden.destination
        self.inner = self.inner and self.page.screen(visit)

    def _others(self) -> list[Pupil]:
        others = self.visit.store.pupils.sharing(self.visit.device) if self.visit.learner.company else []
        return [other for other in others if other.id != self.pupil.id]

    def _is_awaited(self, other: Pupil) -> bool:
        """Whether a table is waiting for a pupil who shares this browser. They cannot see it to know."""
        found = self.visit.store.sharing.open(other.table_id) if other.table_id else None
        if found is None or (seat := found.seat_of(other.id)) is None:
            return False
        self.visit.watching.setdefault(found.table.id, found.table.version)
        return seat == found.table.game.to_move and not found.table.seats[seat].bot

    def _tell_the_desk(self) -> None:
        store, pupil, shown = self.visit.store, self.pupil, (self.page.path, self.visit.params.get("step"))
        if shown != (pupil.page, pupil.step):
            store.pupils.note_page(pupil.id, *shown)
            store.stopwatch.restart(pupil.id)

    def html(self) -> Markup:
        visit, page = self.visit, self.inner.html() if self.inner else ""
        if self.inner:
            self._tell_the_desk()
        if self.inner and visit.learner.settings.get(KNOWS_CODE) != visit.learner.code[-4:]:
            code = visit.learner.spelled_code
            page = render("classroom/own_code.html", TEXT[visit.lang], scope=SCOPE, code=code) + page
        return render(
            "classroom/bar.html",
            TEXT[visit.lang],
            scope=SCOPE,
            group=self.group,
            pupil=self.pupil,
            to_do=visit.to_do,
            way_out=bool(self.closed or visit.held_step) and self.own_time,
            path=self.page.path,
            others=[(other, self._is_awaited(other)) for other in self._others()],
            back=href(self.path, **self.params) if self.path and not self.here else "",
            closed=self.closed,
            page=page,
        )
