"""The to-do list on a pupil's other pages: a count for the bar, the next task, and the way back."""

from __future__ import annotations

import time
from dataclasses import dataclass, replace
from functools import partial

from markupsafe import Markup

from chalkboard.course import Course
from chalkboard.coursework.todo import AGAIN_SECONDS, PATH, Entry, Piece, draw, entries
from chalkboard.web.visit import Action, Page, Screen, Visit, href

LED = ("", "me")  # the pages that start with what is waiting


def reminding(course: Course, page: Page) -> Page:
    return page if page.path == PATH else replace(page, screen=partial(_screen, course, page))


def _screen(course: Course, page: Page, visit: Visit) -> Screen:
    screen = page.screen(visit)
    return Reminded(course, page, visit, screen) if visit.class_id and not visit.held_step else screen


@dataclass
class Reminded:
    course: Course
    page: Page
    visit: Visit
    inner: Screen
    acted: bool = False  # other than by typing, which finishes no task

    def act(self, action: Action) -> None:
        self.acted |= action.do != "save"
        self.inner.act(action)

    def _entries(self, now: float) -> list[Entry]:
        """Read again only when it may have changed, so that a move at a table costs no query."""
        visit = self.visit
        stamp = visit.watching.get(visit.class_id or ""), visit.lang, now // AGAIN_SECONDS
        seen, listed = visit.memory.get("to-do", (None, []))
        working = any(not piece.done for _, piece in self._here(listed))
        working |= self.page.path in LED or (self.page.path == "task" and self.acted)
        if seen != stamp or visit.arriving or working:
            listed = entries(self.course, visit, now)
            visit.memory["to-do"] = stamp, listed
        return list(listed)

    def _here(self, listed: list[Entry]) -> list[tuple[Entry, Piece]]:
        """The tasks that this lesson or skill is a piece of."""
        skill = self.visit.params.get("skill")
        link = href(self.page.path, **{"skill": skill} if skill else {})
        return [(entry, piece) for entry in listed for piece in entry.pieces if piece.link == link]

    def html(self) -> Markup:
        visit, page, now = self.visit, self.inner.html(), time.time()
        listed = self._entries(now)
        waiting = [entry for entry in listed if entry.to_do]
        visit.to_do = len(waiting) if listed else None
        if waiting and self.page.path in LED:
            return draw("reminder", visit, now, waiting=waiting, entry=None, page=page)
        here = self._here(listed)
        if not here:
            return page
        entry, piece = min(here, key=lambda each: each[0].done)
        if visit.arriving:
            visit.memory.pop("undone", None)
        if not piece.done:
            visit.memory["undone"] = piece.link
        fresh = piece.done and visit.memory.get("undone") == piece.link
        return draw("reminder", visit, now, waiting=(), entry=entry, piece=piece, fresh=fresh, page=page)
