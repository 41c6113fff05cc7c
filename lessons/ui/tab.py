"""One browser tab: it takes actions, and answers with the page's HTML inside the site's frame."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from markupsafe import Markup

from games.errors import Problem, quoted
from games.text import LANGUAGES, Catalog
from lessons.store import Stale, Store
from lessons.ui.limits import Capacity
from lessons.ui.templates import render
from lessons.ui.visit import Action, Notice, Page, Screen, Visit, href

TEXT = Catalog(__file__, "site")
TRIES = 3  # at an action that someone else's keeps overtaking
LOG = logging.getLogger(__name__)


@dataclass(frozen=True)
class Reply:
    """What the browser should show next. When `path` is another page's, it should go there instead."""

    path: str
    params: dict[str, str]
    lang: str = "en"
    title: str = ""
    html: str = ""
    downloads: Sequence[Mapping[str, str]] = ()
    watching: Mapping[str, int] = field(default_factory=dict)


@dataclass
class Tab:
    pages: Mapping[str, Page]
    open_store: Callable[[], Store]
    device: str
    lang: str = "en"  # the browser's own, until the learner chooses
    address: str = ""
    notices: list[Notice] = field(default_factory=list)
    origins: Callable[[], list[str]] = list
    own_origin: str = ""
    capacity: Capacity | None = None
    _learner_id: str = ""
    _shown: Sequence[Notice] = ()
    _memory: dict[str, dict[str, Any]] = field(default_factory=dict)

    def respond(self, path: str, params: Mapping[str, str], actions: Sequence[Action] = ()) -> Reply:
        """Never raises: whatever goes wrong becomes a plain message on the page."""
        query, body, visit = dict(params), Markup(), None
        if any(action.do != "tick" for action in actions):
            self.notices.clear()
            self._shown = ()
        try:
            if not self._admitted(query):
                return self._framed(path, query, render("ui/full.html", TEXT[self.lang], at=time.time()))
            known = self._learner_id
            visit = self._visit(path, query)
            if known not in ("", visit.learner.id):
                actions = ()  # another tab handed the browser over; these were the last learner's
            screen = self.pages[path].screen(visit)
            for action in actions:
                if action.do == "go":
                    visit.destination = action.value
                elif visit.destination is None or action.do == "answer":  # kept, even on the way out
                    screen = self._act(screen, action, path, visit)
            if visit.learner.id != self._learner_id:
                self._learner_id, self._memory = visit.learner.id, {}
            if visit.destination is not None:
                return self._go(visit.destination, path)
            body = screen.html()
        except Problem as problem:
            self.notices[:] = [Notice(problem.reason)]
        except Exception:
            LOG.exception("The page %r failed", path)
            self.notices[:] = [Notice(TEXT.message("failed"))]
        reply = self._framed(path, query, body)
        return replace(reply, downloads=visit.downloads, watching=visit.watching) if visit else reply

    def _admitted(self, params: Mapping[str, str]) -> bool:
        """When the course is full, newcomers wait, so that those inside keep working. Teachers never do."""
        if (asked := params.get("lang", "").lower()) in LANGUAGES:
            self.lang = asked

        def teaches() -> bool:
            classes = self.open_store().classes
            key = params.get("key", "")
            return bool(classes.taught_at(self.device) or (key and classes.open_with_key(self.device, key)))

        return self.capacity is None or self.capacity.admits(self.device, teaches)

    def _visit(self, path: str, params: dict[str, str]) -> Visit:
        asked = params.get("lang", "").lower()
        store = self.open_store()
        learner = store.learners.at(self.device)
        if learner.id != self._learner_id:
            self._learner_id, self._memory = learner.id, {}
        if asked not in LANGUAGES and learner.settings.get("lang") in LANGUAGES:
            self.lang = learner.settings["lang"]
        memory = self._memory.setdefault(path, {})
        visit = Visit(
            store, self.device, learner, self.lang, params, memory, self.address, self.notices, self.origins
        )
        visit.own_origin = self.own_origin
        if asked in LANGUAGES:
            visit.remember("lang", asked)
        elif "lang" in params:
            visit.tell(TEXT.message("bad_lang", lang=quoted(params.pop("lang"))))
        return visit

    def _act(self, screen: Screen, action: Action, path: str, visit: Visit) -> Screen:
        for _ in range(TRIES):
            try:
                screen.act(action)
            except Stale:  # someone else was quicker: look again, and see whether it still makes sense
                screen = self.pages[path].screen(visit)
            except Problem as problem:
                visit.tell(problem.reason)
                return self.pages[path].screen(visit)
            else:
                return screen
        visit.tell(TEXT.message("overtaken"))
        return screen

    def _go(self, link: str, here: str) -> Reply:
        parts = urlsplit(link)
        path, params = parts.path.rpartition("/")[2], dict(parse_qsl(parts.query))
        path = path if path in self.pages else ""
        if path == here:
            return self.respond(path, params)
        self.notices[:] = [notice for notice in self.notices if notice not in self._shown]
        return Reply(path, params)

    def _framed(self, path: str, params: dict[str, str], body: Markup) -> Reply:
        t, page, self._shown = TEXT[self.lang], self.pages[path], tuple(self.notices)
        menu = tuple(item for item in self.pages.values() if item.menu)
        bar = _bar(self.lang, menu, path, tuple(params.items()))
        html = render("ui/frame.html", t, bar=bar, page=page, notices=self.notices, body=body)
        title = f"{page.title.text(self.lang)} · {t('name')}" if path else t("name")
        return Reply(path, params, self.lang, title, html)


@lru_cache(maxsize=256)
def _bar(lang: str, menu: Sequence[Page], path: str, params: Sequence[tuple[str, str]]) -> Markup:
    languages = {other: href(path, **{**dict(params), "lang": other}) for other in LANGUAGES}
    return render("ui/bar.html", TEXT[lang], menu=menu, path=path, languages=languages)
