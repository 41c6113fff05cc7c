"""One browser tab: it takes actions, and answers with the page's HTML inside the site's frame."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import lru_cache
from time import monotonic
from typing import Any
from urllib.parse import parse_qsl, unquote

from markupsafe import Markup

from chalkboard.store import Learner, Stale, Store, StoreError
from chalkboard.store.receipts import Repeated, signing
from chalkboard.web.limits import Capacity
from chalkboard.web.serverless import without_server
from chalkboard.web.templates import render
from chalkboard.web.visit import Action, Notice, Page, Screen, Visit, href
from games.errors import Problem, quoted
from games.text import LANGUAGES, Catalog

TEXT = Catalog(__file__, "site")
TRIES = 3  # at an action that someone else's keeps overtaking
MAX_DETOURS = 4  # from one page that sends the browser on to the next
LOG = logging.getLogger(__name__)

Place = tuple[str, dict[str, str]]  # a page's path, and the query


@dataclass(frozen=True)
class Reply:
    """What the browser should show next, and the address that it should show it under."""

    path: str
    params: dict[str, str]
    lang: str
    title: str
    html: str
    who: str = ""  # the learner
    taken: int = 0  # how many of the actions are dealt with. The rest should be sent again
    sent_on: bool = False  # whether the page that was asked for sent the browser here
    downloads: Sequence[Mapping[str, str]] = ()
    watching: Mapping[str, int] = field(default_factory=dict)
    staged: Visit | None = None  # for a plain Streamlit page, unless something covers it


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
    serverless: bool = False  # on the static site
    _learner_id: str = ""
    _shown: Sequence[Notice] = ()
    _memory: dict[str, dict[str, Any]] = field(default_factory=dict)
    _place: Place | None = None  # of the last reply

    def __post_init__(self) -> None:
        if self.serverless:
            self.pages = {path: without_server(page) for path, page in self.pages.items()}

    def respond(
        self, path: str, params: Mapping[str, str], actions: Sequence[Action] = (), seen: bool = True
    ) -> Reply:
        """Never raises: whatever goes wrong becomes a plain message on the page.

        Messages stay until the learner acts or goes elsewhere, and longer if the last reply was not `seen`.
        """
        if seen and (self._place != (path, params) or any(action.do != "tick" for action in actions)):
            self._clear_shown()
        with self.capacity.timing(self.device) if self.capacity else nullcontext():
            first = reply = self._respond(path, dict(params), actions)
        for _ in range(MAX_DETOURS):
            if not reply.sent_on:
                break
            self._clear_shown()
            reply = self._respond(reply.path, reply.params, ())
        self._place, self._shown = (reply.path, reply.params), tuple(self.notices)
        downloads = first.downloads if reply is first else (*first.downloads, *reply.downloads)
        return replace(reply, taken=first.taken, sent_on=first.sent_on, downloads=downloads)

    def place_of(self, link: str) -> Place:
        """The page and the query in a link. A link to no page leads home."""
        address, _, query = link.partition("#")[0].partition("?")
        path = unquote(address.rpartition("/")[2])
        return path if path in self.pages else "", dict(parse_qsl(query))

    def _respond(self, path: str, query: dict[str, str], actions: Sequence[Action]) -> Reply:
        body, visit, taken, outage = Markup(), None, 0, []
        try:
            if not self._admitted(query):
                return self._framed(path, query, render("web/full.html", TEXT[self.lang], at=monotonic()))
            known = self._learner_id
            visit = self._visit(path, query)
            actions = [replace(action, who=action.who or known or visit.learner.id) for action in actions]
            if any(action.who != visit.learner.id and action.do != "tick" for action in actions):
                visit.tell(TEXT.message("handed_over"))
            screen = self.pages[path].screen(visit)
            try:
                for action in actions:
                    if action.who == visit.learner.id:
                        screen = self._act(screen, action, path, visit)
                    taken += 1
            except StoreError as error:
                outage, screen = [Notice(error.reason)], self.pages[path].screen(visit)
            self._follow(visit.learner)
            if visit.destination is not None:
                there = self.place_of(visit.destination)
                return Reply(*there, self.lang, "", "", taken=taken, sent_on=True, downloads=visit.downloads)
            body = screen.html()
        except StoreError as error:
            outage = [Notice(error.reason)]
        except Problem as problem:
            self.notices[:], taken = [Notice(problem.reason)], len(actions)
        except Exception:
            LOG.exception("The page %r failed", path)
            self.notices[:], taken = [Notice(TEXT.message("failed"))], min(taken + 1, len(actions))
        reply = replace(self._framed(path, query, body, outage), taken=taken)
        if visit is None:
            return reply
        staged = visit if visit.staged else None
        return replace(reply, downloads=visit.downloads, watching=visit.watching, staged=staged)

    def _clear_shown(self) -> None:
        self.notices[:] = [notice for notice in self.notices if notice not in self._shown]
        self._shown = ()

    def _follow(self, learner: Learner) -> None:
        """Nothing of the last learner's stays in the tab."""
        if learner.id != self._learner_id:
            self._learner_id, self._memory = learner.id, {}
            self._clear_shown()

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
        self._follow(learner)
        if asked not in LANGUAGES and learner.settings.get("lang") in LANGUAGES:
            self.lang = learner.settings["lang"]
        memory = self._memory.setdefault(path, {})
        visit = Visit(
            store, self.device, learner, self.lang, params, memory, self.address, self.notices, self.origins
        )
        visit.own_origin, visit.arriving = self.own_origin, self._place is None or self._place[0] != path
        visit.serverless = self.serverless
        if asked in LANGUAGES:
            visit.remember("lang", asked)
        elif "lang" in params:
            visit.tell(TEXT.message("bad_lang", lang=quoted(params.pop("lang"))))
        return visit

    def _act(self, screen: Screen, action: Action, path: str, visit: Visit) -> Screen:
        for _ in range(TRIES):
            try:
                with signing(action.receipt):
                    screen.act(action)
            except Repeated:  # it came by another tab or process too
                return self.pages[path].screen(visit)
            except Stale:  # someone else was quicker: look again, and see whether it still makes sense
                screen = self.pages[path].screen(visit)
            except Problem as problem:
                if isinstance(problem, StoreError) and problem.may_pass:
                    raise
                visit.tell(problem.reason)
                return self.pages[path].screen(visit)
            else:
                return screen
        visit.tell(TEXT.message("overtaken"))
        return screen

    def _framed(self, path: str, params: dict[str, str], body: Markup, more: Sequence[Notice] = ()) -> Reply:
        t, page, notices = TEXT[self.lang], self.pages[path], (*self.notices, *more)
        menu = tuple(item for item in self.pages.values() if item.menu)
        bar = _bar(self.lang, menu, path, tuple(params.items()))
        html = render("web/frame.html", t, bar=bar, page=page, notices=notices, body=body)
        title = f"{page.title.text(self.lang)} · {t('name')}" if path else t("name")
        return Reply(path, params, self.lang, title, html, self._learner_id)


@lru_cache(maxsize=256)
def _bar(lang: str, menu: Sequence[Page], path: str, params: Sequence[tuple[str, str]]) -> Markup:
    languages = {other: href(path, **{**dict(params), "lang": other}) for other in LANGUAGES}
    return render("web/bar.html", TEXT[lang], menu=menu, path=path, languages=languages)
