"""One browser tab: it takes actions, and answers with the page's HTML inside the site's frame."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from markupsafe import Markup

from games.errors import Problem, quoted
from games.text import LANGUAGES, Catalog
from lessons.store import Stale, Store
from lessons.ui.templates import render
from lessons.ui.visit import Action, Notice, Page, Screen, Visit, href

TEXT = Catalog(__file__, "site")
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


@dataclass
class Tab:
    pages: Mapping[str, Page]
    open_store: Callable[[], Store]
    device: str
    lang: str = "en"  # the browser's own, until the learner chooses
    address: str = ""
    notices: list[Notice] = field(default_factory=list)
    _learner_id: str = ""
    _memory: dict[str, dict[str, Any]] = field(default_factory=dict)

    def respond(self, path: str, params: Mapping[str, str], actions: Sequence[Action] = ()) -> Reply:
        """Never raises: whatever goes wrong becomes a plain message on the page."""
        query, body, visit = dict(params), Markup(), None
        if any(action.do != "tick" for action in actions):
            self.notices.clear()
        try:
            known = self._learner_id
            visit = self._visit(path, query)
            if known not in ("", visit.learner.id):
                actions = ()  # another tab handed the browser over; these were the last learner's
            screen = self.pages[path].screen(visit)
            for action in actions:
                if action.do == "go":
                    return self._go(action.value, path)
                screen = self._act(screen, action, path, visit)
            self._learner_id, body = visit.learner.id, screen.html()
        except Problem as problem:
            self.notices[:] = [Notice(problem.reason)]
        except Exception:
            LOG.exception("The page %r failed", path)
            self.notices[:] = [Notice(TEXT.message("failed"))]
        return self._framed(path, query, body, visit.downloads if visit else ())

    def _visit(self, path: str, params: dict[str, str]) -> Visit:
        asked = params.get("lang", "").lower()
        self.lang = asked if asked in LANGUAGES else self.lang
        store = self.open_store()
        learner = store.learners.at(self.device)
        if learner.id != self._learner_id:
            self._learner_id, self._memory = learner.id, {}
        if asked not in LANGUAGES and learner.settings.get("lang") in LANGUAGES:
            self.lang = learner.settings["lang"]
        memory = self._memory.setdefault(path, {})
        visit = Visit(store, self.device, learner, self.lang, params, memory, self.address, self.notices)
        if asked in LANGUAGES:
            visit.remember("lang", asked)
        elif "lang" in params:
            visit.tell(TEXT.message("bad_lang", lang=quoted(params.pop("lang"))))
        return visit

    def _act(self, screen: Screen, action: Action, path: str, visit: Visit) -> Screen:
        try:
            screen.act(action)
        except Stale:
            return self.pages[path].screen(visit)  # another tab was quicker: show what it did
        except Problem as problem:
            visit.tell(problem.reason)
            return self.pages[path].screen(visit)
        return screen

    def _go(self, link: str, here: str) -> Reply:
        parts = urlsplit(link)
        path, params = parts.path.rpartition("/")[2], dict(parse_qsl(parts.query))
        path = path if path in self.pages else ""
        return self.respond(path, params) if path == here else Reply(path, params)

    def _framed(
        self, path: str, params: dict[str, str], body: Markup, downloads: Sequence[Mapping[str, str]]
    ) -> Reply:
        t, page = TEXT[self.lang], self.pages[path]
        html = render(
            "ui/frame.html",
            t,
            page=page,
            menu=[item for item in self.pages.values() if item.menu],
            languages={lang: href(path, **{**params, "lang": lang}) for lang in LANGUAGES},
            notices=self.notices,
            body=body,
        )
        title = f"{page.title.text(self.lang)} · {t('name')}" if path else t("name")
        return Reply(path, params, self.lang, title, html, downloads)
