"""The conversation with one open page (client.js), whatever carries it.

The page asks, and waits for the answer before it asks again:

    at        the address to draw. The browser owns it: an answer may give another, which it then shows
    going     whether the learner has just asked for that address, by a link, Back or a reload
    heard     the `number` of the last answer that arrived
    patches   whether it has kept that answer's page, and so can take a `patch` (patches.py) for `html`
    actions   all that are not acknowledged, each with the address (`at`) and learner (`who`) of its page.
              A learner's own also have an `outbox` and a number `n`, and are made once however often sent

The answer's `taken` says how many of the actions the page may forget, and `plain` that the address is a
plain Streamlit page's, which the browser must load.
"""

from __future__ import annotations

import secrets
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from chalkboard.store import StoreError
from chalkboard.store.database import one_connection
from chalkboard.store.learners import hashed
from chalkboard.store.receipts import Receipt
from chalkboard.web.actions import read_action, text_of, whole_of
from chalkboard.web.patches import packed, patch
from chalkboard.web.tab import Place, Reply, Tab
from chalkboard.web.visit import Action, href

MAX_ACTIONS = 100  # in one question; the page sends the rest with the next


@dataclass(frozen=True)
class _Answered:
    number: str
    asked: Place
    reply: Reply  # without its page,
    page: bytes  # which as text would take two bytes for every character


class Session:
    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self._lock = threading.Lock()
        self._taken: dict[str, int] = {}  # by outbox
        self._last: _Answered | None = None

    def answer(self, question: Mapping[str, Any]) -> dict[str, Any]:
        with self._lock, one_connection():
            asked = wanted = self.tab.place_of(text_of(question.get("at")))
            lost = self._last if self._last and self._last.number != question.get("heard") else None
            if lost and lost.asked == asked:
                wanted = lost.reply.path, lost.reply.params
            sent = question["actions"][:MAX_ACTIONS] if isinstance(question.get("actions"), list) else []
            reply = self._respond(sent, wanted, bool(question.get("going")), seen=not lost)
            if lost:
                reply = replace(reply, downloads=[*lost.reply.downloads, *reply.downloads])
            held = self._last.page if self._last and not lost and question.get("patches") else b""
            html = str(reply.html)
            page = packed(html) if question.get("patches") else b""
            self._last = _Answered(secrets.token_hex(8), asked, replace(reply, html="", staged=None), page)
            return {
                "number": self._last.number,
                "at": href(reply.path, **reply.params).removeprefix("./"),
                "sent_on": reply.sent_on,
                "plain": self.tab.pages[reply.path].show is not None,
                "who": reply.who,
                "taken": reply.taken,
                "lang": reply.lang,
                "title": reply.title,
                **({"patch": patch(held, page)} if held else {"html": html}),
                "downloads": list(reply.downloads),
                "watching": dict(reply.watching),
            }

    def rest(self) -> None:
        """The page is out of reach, perhaps for good, so its HTML is not worth the memory."""
        if self._lock.acquire(blocking=False):
            self._last = self._last and replace(self._last, page=b"")
            self._lock.release()

    def _respond(self, sent: Sequence[object], wanted: Place, going: bool, seen: bool) -> Reply:
        """Each action is made on the page where the learner made it. Then the wanted page is drawn."""
        items = [item if isinstance(item, dict) else {} for item in sent]
        replies: list[Reply] = []
        taken = 0
        for place, group in groupby(items, lambda item: self.tab.place_of(text_of(item.get("at")))):
            actions = [replace(read_action(item), receipt=self._receipt(item)) for item in group]
            new = [action for action in actions if not self._is_taken(action)]
            if new:
                reply = self.tab.respond(*place, new, seen=seen and not replies)
                replies.append(reply)
                self._taken |= {r.outbox: r.number for a in new[: reply.taken] if (r := a.receipt)}
                there = reply.path, reply.params
                if there != place and (place == wanted or reply.sent_on or not going):
                    wanted = there
                if reply.taken < len(new):
                    taken += next(n for n, action in enumerate(actions) if action is new[reply.taken])
                    break
            taken += len(actions)
        if not replies or (replies[-1].path, replies[-1].params) != wanted:
            replies.append(self.tab.respond(*wanted, seen=seen and not replies))
        downloads = [file for reply in replies for file in reply.downloads]
        sent_on = any(reply.sent_on for reply in replies)
        return replace(replies[-1], taken=taken, sent_on=sent_on, downloads=downloads)

    def _receipt(self, item: Mapping[str, Any]) -> Receipt | None:
        number = whole_of(item.get("n"))
        return Receipt(hashed(f"{self.tab.device}/{text_of(item.get('outbox'))}"), number) if number else None

    def _is_taken(self, action: Action) -> bool:
        if (receipt := action.receipt) is None:
            return False
        if receipt.outbox not in self._taken:
            try:
                self._taken[receipt.outbox] = self.tab.open_store().database.taken(receipt.outbox)
            except StoreError:
                return False  # if the store is back by then, the receipt itself will tell
        return receipt.number <= self._taken[receipt.outbox]
