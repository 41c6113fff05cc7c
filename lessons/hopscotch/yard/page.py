"""The page, in three parts: chalk a court, tally the throws, see the results."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from chalkboard.sheets import MAX_BYTES
from chalkboard.sheets.uploads.page import ACTIONS, Upload
from chalkboard.store import Stale, StoreError
from chalkboard.web.templates import render
from chalkboard.web.visit import Action, Page, Visit
from games.errors import Problem
from games.hopscotch.courts import ARCS, RESULTS, SQUARES, Court
from games.hopscotch.fit import fit
from games.hopscotch.options import MAX_SIDE, MIN_SIDE
from games.hopscotch.throws import Throw, tally
from lessons.hopscotch.table.links import play_as
from lessons.hopscotch.yard.log import DOCUMENT, FORMAT, TEXT, Log, read_log
from lessons.hopscotch.yard.plan import centimetres, plan_svg
from lessons.hopscotch.yard.throw_columns import ROLES
from lessons.hopscotch.yard.throw_columns import TEXT as THROWS
from lessons.hopscotch.yard.throws import MAX_NAME, Reading, by_thrower, read_name, read_throws, to_csv

TABS = ("plan", "tally", "results")
# The arc's other names make no difference to a throw.
COURTS = [(name, arc) for name, arcs in ARCS.items() for arc in arcs if arc in ("cauldron", "heaven")]
SIDES = range(MAX_SIDE, MIN_SIDE - 1, -1)
MAX_LISTED = 20  # bad rows


class Yard:
    """In `memory`: the chosen `name` and `square`, `whose` results are shown, and what was last `read`.

    A tap that waited out of range comes with all that it needs: its form's fields, the number of throws
    that its page showed (`ply`), and that page's own mark (`scope`).
    """

    def __init__(self, visit: Visit) -> None:
        self.visit, self.memory = visit, visit.memory
        self.upload: Upload[Reading, Log] = Upload(visit, read_throws)
        self._open()
        if visit.params.get("tab") not in TABS:
            visit.params["tab"] = "tally" if self.log.throws else "plan"

    def _open(self) -> None:
        self.document = self.visit.store.documents.open(self.visit.learner.id, DOCUMENT, FORMAT)
        self.log = read_log(self.document.content)

    def _change(self, change: Callable[[Log], Log]) -> None:
        """If another device has just saved, make the change again on top of its work: no throw is lost."""
        while (log := change(self.log)) != self.log:
            log = replace(log, run=self.log.run_for(self.action.scope, self.action.ply))
            try:
                self.document = self.visit.store.documents.save(self.document, log.to_dict(), FORMAT)
            except Stale:
                self._open()
            else:
                self.log = log
                return

    def act(self, action: Action) -> None:
        self.action = action
        if action.do != "tick":
            self.memory.pop("clearing", None)
        match action.do:
            case "court":
                self._choose_court(action.fields)
            case "pick":
                self._pick(action.fields)
            case "throw" if action.value in RESULTS and self._pick(action.fields):
                throw = Throw(self.memory["name"], self.memory["square"], action.value)
                self._change(lambda log: log.with_throws([throw]))
            case "add-names":
                self._add_names(action.fields.get("new", ""))
            case "remove-name":
                self._change(lambda log: log.without_name(action.value))
            case "undo":
                self._change(self._undo)
                self.memory.pop("read", None)
            case "clear" if action.value == "yes":
                self._change(self._cleared)
                self.memory.pop("read", None)
            case "clear":
                self.memory["clearing"] = True
            case _ if action.do in ACTIONS:
                self._import(action)
            case "whose":
                self.memory["whose"] = action.value
            case "download":
                self.visit.download("hopscotch-throws.csv", to_csv(self.log.throws, self.visit.lang))

    def _choose_court(self, fields: Mapping[str, str]) -> None:
        chosen = {f"{name}-{arc}": (name, arc) for name, arc in COURTS}.get(fields.get("court", ""))
        side = {str(side): side for side in SIDES}.get(fields.get("side", ""))
        if chosen and side:
            self._change(lambda log: replace(log, court=Court(*chosen, side * 10)))

    def _pick(self, fields: Mapping[str, str]) -> bool:
        square = {str(square): square for square in SQUARES}.get(fields.get("square", ""))
        if square:
            self.memory.update(name=self.log.spelling(read_name(fields.get("name", ""))), square=square)
        return square is not None

    def _add_names(self, typed: str) -> None:
        names = [name for name in map(read_name, typed.split(",")) if name]
        if not names:
            raise Problem(TEXT.message("tally.no_name"))
        self._change(lambda log: log.with_names(names))
        self.memory["name"] = self.log.spelling(names[0])
        self.memory["added"] = self.memory.get("added", 0) + 1

    def _undo(self, log: Log) -> Log:
        """Only what this page showed or has added since may go, and a file only if the button said so."""
        _, unseen = log.run_for(self.action.scope, self.action.ply)
        if (unseen and len(log.throws) <= unseen) or (
            len(log.latest) > 1 and self.action.value != str(len(log.latest))
        ):
            raise Problem(TEXT.message("changed"))
        return log.undone()

    def _cleared(self, log: Log) -> Log:
        if self.action.ply != len(log.throws):
            raise Problem(TEXT.message("changed"))
        return Log(log.court, log.names)

    def _import(self, action: Action) -> None:
        if action.do != "import-look":
            self.memory.pop("read", None)
        try:
            if (reading := self.upload.act(action)) is None:
                return
            self._change(lambda log: self._with_file(log, reading))
        except StoreError:
            raise  # so that the action waits, and is sent again
        except Problem as problem:
            self.memory["read"] = {"added": 0, "notes": [problem.reason]}
            return
        self.upload.added(self._without_file, self.log)
        before = self._without_file.latest
        notes = [*reading.remarks, *(row.message for row in reading.bad_rows[:MAX_LISTED])]
        if len(reading.bad_rows) > MAX_LISTED:
            notes.append(TEXT.message("file.more", n=len(reading.bad_rows) - MAX_LISTED))
        if len(reading.throws) > 1 and self.log.latest == before:
            notes.append(TEXT.message("file.again"))
        self.memory["read"] = {"added": len(reading.throws), "notes": notes, "total": len(self.log.throws)}
        if not reading.bad_rows:
            self.memory["pasted"] = self.memory.get("pasted", 0) + 1  # empties the box

    def _with_file(self, log: Log, reading: Reading) -> Log:
        self._without_file = self.upload.base(log)
        return self._without_file.with_throws(reading.throws)

    def html(self) -> Markup:
        tab = self.visit.params["tab"]
        values = {"plan": self._plan, "tally": self._tally, "results": self._results}[tab]()
        return render(
            "hopscotch/yard/yard.html",
            TEXT[self.visit.lang],
            tab=tab,
            tabs=TABS,
            scope=self.memory.setdefault("scope", secrets.token_hex(4)),
            log=self.log,
            memory=self.memory,
            courts=COURTS,
            sides=SIDES,
            results={result: THROWS.message(f"result.{result}") for result in RESULTS},
            **values,
        )

    def _plan(self) -> dict[str, Any]:
        court = self.log.court
        return {"picture": plan_svg(court, TEXT[self.visit.lang]), "sizes": centimetres(court)}

    def _tally(self) -> dict[str, Any]:
        log = self.log
        last = log.throws[-1] if log.throws else Throw(log.names[0] if log.names else "", SQUARES[0], "")
        name = self.memory.setdefault("name", last.name)
        square = self.memory.setdefault("square", last.square)
        name = name if name in log.names else ""
        return {
            "name": name,
            "square": square,
            "squares": SQUARES,
            "score": tally(throw for throw in log.throws if (throw.name, throw.square) == (name, square)),
            "removable": name and log.without_name(name) != log,
            "max_name": MAX_NAME,
        }

    def _results(self) -> dict[str, Any]:
        log, groups = self.log, by_thrower(self.log.throws)
        throwers = {
            f"of:{name}": (name, tally(group), fit(group, log.court)) for name, group in groups.items()
        }
        whose = self.memory.get("whose") if self.memory.get("whose") in throwers else ""
        shown = groups[throwers[whose][0]] if whose else log.throws
        return {
            "throwers": throwers,
            "whose": whose,
            "total": tally(shown),
            "model": fit(shown, log.court) if shown else None,
            "play": play_as,
            "preview": self.upload.html(log, {role: THROWS.message(f"role.{role}") for role in ROLES}),
            "limit": MAX_BYTES,
        }


PAGE = Page("yard", TEXT.message("title"), Yard)
