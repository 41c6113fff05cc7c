"""What a page is, and what it is given. Nothing here needs Streamlit, so tests drive pages directly."""

from __future__ import annotations

import base64
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Protocol
from urllib.parse import urlencode

from markupsafe import Markup

from games.text import Message

if TYPE_CHECKING:  # so that a command can draw without loading the database's libraries
    from chalkboard.store import Learner, Store
    from chalkboard.store.receipts import Receipt

MAX_TEXT = 2_000  # characters in any one value that a browser sends; files have their own limits


@dataclass(frozen=True)
class Action:
    """One thing done in the browser. docs/architecture.md lists the attributes that fill it."""

    do: str
    value: str = ""
    scope: str = ""
    ply: int | None = None
    seat: int | None = None
    fields: Mapping[str, str] = field(default_factory=dict)
    file: bytes | None = None  # None also for a file too large to send; `value` is the file's name
    who: str = ""  # the learner whose page it was done on
    receipt: Receipt | None = None  # stored with whatever it changes


@dataclass(frozen=True)
class Notice:
    message: Message
    tone: str = "warn"  # or "good"


@dataclass
class Visit:
    """One learner looking at one page."""

    store: Store
    device: str
    learner: Learner
    lang: str
    params: dict[str, str]  # the URL's query; a page that changes it changes the address bar
    memory: dict[str, Any]  # this page's scratch space, gone after a refresh
    address: str = ""  # where the browser connects from, for rate limits
    notices: list[Notice] = field(default_factory=list)
    origins: Callable[[], list[str]] = list  # where other devices reach the course
    own_origin: str = ""  # and where this browser does
    downloads: list[dict[str, str]] = field(default_factory=list)
    watching: dict[str, int] = field(default_factory=dict)  # tables and classes drawn, with their versions
    destination: str | None = None  # set it to a link, to go there instead
    arriving: bool = False  # from another page, or by a reload
    staged: bool = False  # whether a plain Streamlit page may be shown: see plain.py
    class_id: str | None = None  # for a pupil
    to_do: int | None = None  # how many tasks await them, if they have been set any
    held_step: str | None = None  # where a teacher is keeping the class
    helps: bool = True  # whether a teacher allows the odds, and pages that help with a game
    serverless: bool = False  # on the static site, where everything stays in one browser

    def tell(self, message: Message, tone: str = "warn") -> None:
        """Show a message at the top of the page until the learner's next action."""
        if Notice(message, tone) not in self.notices:
            self.notices.append(Notice(message, tone))

    def download(self, name: str, content: bytes) -> None:
        self.downloads.append({"name": name, "base64": base64.b64encode(content).decode()})

    def remember(self, setting: str, value: object) -> None:
        if self.learner.settings.get(setting) != value:
            self.learner = self.store.learners.with_setting(self.learner, setting, value)


class Screen(Protocol):
    def act(self, action: Action) -> None:
        """Carry out an action, or ignore one that makes no sense. A Problem raised here is shown."""

    def html(self) -> Markup: ...


@dataclass(frozen=True)
class Page:
    path: str  # "" for the home page
    title: Message
    screen: Callable[[Visit], Screen]
    menu: Message | None = None  # its label in the top bar, if it has one
    about: Message | None = None  # a line about it, for the home page
    show: Callable[[Visit], None] | None = None  # for a plain Streamlit page: see plain.py
    helps: bool = False  # it helps with a game, so a teacher switches it off together with the odds
    needs_server: bool = False  # the static site says so in its place: see serverless.py


@lru_cache(maxsize=2048)
def href(path: str, /, **params: str) -> str:
    return f"./{path}?{urlencode(params)}" if params else f"./{path}"
