"""The page: note each question as it is asked, and see what the detective makes of them."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from markupsafe import Markup

from chalkboard.sheets import MAX_BYTES, Sheet
from chalkboard.sheets.uploads.page import ACTIONS, Upload
from chalkboard.store import StoreError
from chalkboard.web.templates import render
from chalkboard.web.visit import Action, Page, Visit
from games.cluedo.cards import CARDS, CAST, Cast, cards_of
from games.cluedo.detective import Contradiction
from games.cluedo.names import SKINS, short_name, skin_text, solution
from games.errors import Problem
from lessons.cluedo.art.faces import icon_svg
from lessons.cluedo.casebook import forms
from lessons.cluedo.casebook.casebook import DOCUMENT, FORMAT, Casebook
from lessons.cluedo.casebook.forms import TEXT
from lessons.cluedo.casebook.notes import ASKED, COLUMNS, MAX_NAME, Note, read_rows, strangers, write_rows
from lessons.cluedo.notepad import Notepad, Odds

MAX_LISTED = 3  # bad rows of a file that get a message of their own; all are marked in the list
PAGE_OF_NOTES = 100  # more than a real game has


class RealTable:
    """In `memory`: "setup" and "entry" are half-filled forms, and "editing" is the number of the note
    being corrected. That number means nothing once the notes have changed, so "revision" goes with it.
    "scope" marks this page's actions, and is stored with each change that they make.
    "page" counts from the latest notes. "book" and "pad" last while the "stored" notes do not change.
    """

    def __init__(self, visit: Visit) -> None:
        self.visit, self.memory = visit, visit.memory
        self.document = visit.store.documents.open(visit.learner.id, DOCUMENT, FORMAT)
        stored = self.document.content.get("now")
        if "book" not in self.memory or self.memory["stored"] != stored:
            self.memory.update(stored=stored, book=Casebook.from_dict(stored) if stored else None)
        self.book: Casebook | None = self.memory["book"]
        cards = self.book.table.cards if self.book else CARDS
        self.upload: Upload[Sheet, Casebook] = Upload(visit, lambda file, said: read_rows(file, said, cards))
        if self.memory.get("revision") != self.document.revision and self.memory.pop("editing", None):
            self.memory.pop("entry", None)

    def act(self, action: Action) -> None:
        if action.do == "tick":
            return
        self.scope = action.scope
        self.memory.pop("problem", None)
        if action.do == "setup-form":
            self.memory["setup"] = dict(action.fields)
        elif action.do == "start":
            self._in_form("setup", action, self._start)
        elif action.do == "cancel":
            self._close_forms()
        elif action.do == "undo":
            self._undo(action)
        elif self.book and not self._notepad(self.book).act(action):
            self._act_on_notes(self.book, action)

    def _act_on_notes(self, book: Casebook, action: Action) -> None:
        number = {str(n): n for n in range(1, len(book.rows) + 1)}.get(action.value)
        match action.do:
            case "entry-form" if action.ply == self.document.revision:
                self.memory["entry"] = dict(action.fields)
            case "note":
                self._in_form("entry", action, lambda action: self._note(book, action))
            case "edit" if number:
                fields = forms.entry_fields(book.rows[number - 1], book)
                self.memory.update(editing=number, revision=self.document.revision, entry=fields, tab="notes")
                self.memory["page"] = (len(book.rows) - number) // PAGE_OF_NOTES
            case "page" if number:
                if "editing" in self.memory:
                    self._close_forms()
                self.memory["page"] = (len(book.rows) - number) // PAGE_OF_NOTES
            case "delete" if number and self._is_fresh(action):
                self._save(book.with_rows(*book.rows[: number - 1], *book.rows[number:]))
                self.visit.tell(TEXT.message("deleted", n=number), "good")
            case "tab" | "room" | "import-mode":
                self.memory[action.do] = action.value
            case _ if action.do in ACTIONS:
                self._import(book, action)
            case "download":
                self.visit.download("cluedo-notes.csv", write_rows(book.rows, self.visit.lang, book.skin))
            case "change-setup":
                self.memory["setup"] = forms.setup_fields(book, self.visit.lang)
            case "new-game":
                kept = ("players", "skin", "me", "name", "cast")
                fields = forms.setup_fields(book, self.visit.lang)
                fields = {k: v for k, v in fields.items() if k.partition("-")[0] in kept}
                self.memory["setup"] = {**fields, "new": "on"}

    def _in_form(self, form: str, action: Action, handle: Callable[[Action], None]) -> None:
        """A form keeps what was entered, and shows its problem beside its own button."""
        self.memory[form] = dict(action.fields)
        try:
            handle(action)
        except StoreError:
            raise  # so that the action waits, and is sent again
        except Problem as problem:
            self.memory["problem"] = problem.reason

    def _start(self, action: Action) -> None:
        table, skin = forms.read_setup(action.fields, self.visit.lang), forms.skin_in(action.fields)
        kept = None if action.fields.get("new") else self.book
        self._save(kept.reseated(table, skin) if kept else Casebook(table, skin))
        self.memory.update(tab="notes", started=self.document.revision)

    def _note(self, book: Casebook, action: Action) -> None:
        rows, waited = list(book.rows), action.ply != self.document.revision
        try:
            row = forms.read_entry(action.fields, book.table).cells()
        except Problem:
            if action.value or not waited:
                raise
            row = dict.fromkeys(COLUMNS, "") | forms.entry_cells(
                action.fields, book.table
            )  # marked in the list
        if action.value:
            number = {str(n): n for n in range(1, len(rows) + 1)}.get(action.value)
            same_list = self._is_own_run(action) and action.fields.get("of") == str(len(rows))
            if number and (rows[number - 1] == row or same_list or self._is_fresh(action)):
                rows[number - 1] = row
        elif not waited or rows[-1:] != [row]:  # else it was sent again, for want of an answer
            rows.append(row)
        self._save(book.with_rows(*rows))
        if not action.value:
            self.memory.update(added=self.document.revision, page=0)

    def _undo(self, action: Action) -> None:
        before, undone = self.document.content.get("before"), bool(self.document.content.get("undone"))
        if not (self._is_own_run(action) or self._is_fresh(action)):
            return
        if before and not (undone and action.value == "undo"):
            self._save(Casebook.from_dict(before), undone=not undone)
        else:
            self.visit.tell(TEXT.message("no_undo"))

    def _is_own_run(self, action: Action) -> bool:
        """Was the latest change made from the same page? Out of range, a page cannot show its own changes."""
        return bool(action.scope) and self.document.content.get("by") == action.scope

    def _is_fresh(self, action: Action) -> bool:
        """A note's number may point at another note once the list has changed."""
        if action.ply != self.document.revision:
            self.visit.tell(TEXT.message("changed"))
        return action.ply == self.document.revision

    def _import(self, book: Casebook, action: Action) -> None:
        if (sheet := self.upload.act(action)) is None:
            return
        if not sheet.rows:
            raise Problem(TEXT.message("import.none"))
        base = self.upload.base(book)
        kept = () if self.memory.get("import-mode") == "replace" else base.rows
        self._save(book := book.with_rows(*kept, *(row.cells for row in sheet.rows)))
        self.upload.added(base, book)
        self.memory["page"] = 0
        faults = [
            TEXT.message("import.row", line=str(row.line), n=number, why=note)
            for number, row in enumerate(sheet.rows, len(kept) + 1)
            if not isinstance(note := book.read(row.cells), Note)
        ]
        read = TEXT.message("import.read", n=len(sheet.rows) - len(faults), rows=len(sheet.rows))
        self.visit.tell(read, "warn" if faults else "good")
        if unknown := strangers((row.cells for row in sheet.rows), book.table):
            faults = [TEXT.message("import.own_cast", cards=unknown), *faults[: MAX_LISTED - 2]]
        for message in (*faults[:MAX_LISTED], *sheet.remarks):
            self.visit.tell(message)

    def _save(self, book: Casebook, undone: bool = False) -> None:
        if book != self.book:
            content: dict[str, Any] = {
                "now": book.to_dict(),
                "before": self.book and self.book.to_dict(),
                "undone": undone,
            }
            content["by"] = self.scope
            self.document, self.book = self.visit.store.documents.save(self.document, content, FORMAT), book
        self._close_forms()

    def _close_forms(self) -> None:
        for key in ("setup", "entry", "editing"):
            self.memory.pop(key, None)

    def _notepad(self, book: Casebook) -> Notepad:
        pad: Notepad | None = self.memory.get("pad")
        if not pad or pad.position is not book.position or pad.t.lang != self.visit.lang:
            pad = self.memory["pad"] = Notepad(book.position, self.visit.lang, self.memory, skin=book.skin)
        return pad

    def html(self) -> Markup:
        if self.book and "setup" not in self.memory:
            return self._notes_html(self.book)
        fields = self.memory.get("setup", {"me": "0"})
        cast = CAST
        with suppress(Problem):  # it is told when the form is sent
            cast = forms.cast_in(fields)
        return self._render(
            "setup",
            forms.skin_in(fields),
            cast,
            dealt=len(cards_of(cast)) - len(cast),
            fields=fields,
            seats=forms.seats_in(fields),
            counts=forms.COUNTS,
            skins={skin: skin_text("title", skin) for skin in SKINS},
            max_name=MAX_NAME,
        )

    def _notes_html(self, book: Casebook) -> Markup:
        pad = self._notepad(book)
        odds, numbers = pad.odds, list(book.notes)
        newest = range(len(book.rows), 0, -1)
        pages = [newest[first : first + PAGE_OF_NOTES] for first in range(0, len(newest) or 1, PAGE_OF_NOTES)]
        page = min(self.memory.get("page", 0), len(pages) - 1)
        fields = self.memory.get("entry") or {"asker": str(book.table.players.index(book.next_asker()))}
        return self._render(
            "notes",
            book.skin,
            book.table.cast,
            preview=self.upload.html(book, {column: TEXT.message(f"role.{column}") for column in COLUMNS}),
            table=book.table,
            count=len(book.rows),
            rows=[(n, book.rows[n - 1], book.read(book.rows[n - 1])) for n in pages[page]],
            later=pages[page - 1] if page else (),
            earlier=pages[page + 1] if page + 1 < len(pages) else (),
            faulty=[n for n in reversed(newest) if n not in book.notes],
            clashing=[numbers[index] for index in odds.events] if isinstance(odds, Contradiction) else [],
            odds=odds if isinstance(odds, Odds) else None,
            trouble=None if isinstance(odds, Odds) else odds.reason,
            leaders=_leaders(odds, book.table.cast) if isinstance(odds, Odds) else [],
            sentence=lambda cards: solution(cards, book.skin),
            pad=pad,
            fields=fields,
            kind=forms.type_in(fields),
            editing=self.memory.get("editing"),
            to_top=self.document.revision in (self.memory.get("added"), self.memory.get("started")),
            tab="notepad" if self.memory.get("tab") == "notepad" else "notes",
            replacing=self.memory.get("import-mode") == "replace",
            undone=self.document.content.get("undone"),
            room=self.memory["room"] if self.memory.get("room") in book.table.cast["rooms"] else None,
            limit=MAX_BYTES,
        )

    def _render(self, template: str, skin: str, cast: Cast, **values: Any) -> Markup:
        return render(
            f"cluedo/casebook/{template}.html",
            TEXT[self.visit.lang],
            scope=self.memory.setdefault("scope", secrets.token_hex(4)),
            begun=self.book is not None,
            revision=self.document.revision,
            problem=self.memory.get("problem"),
            kinds=[
                (column, skin_text(kind, skin), cast[kind]) for column, kind in zip(ASKED, cast, strict=True)
            ],
            icon=lambda card: Markup(icon_svg(card, skin)),
            name=lambda card: short_name(card, skin),
            **values,
        )


def _leaders(odds: Odds, cast: Cast) -> list[list[str]]:
    """Of each kind, the cards that are likeliest to be in the envelope."""
    leaders = []
    for kind in cast.values():
        best = max(odds.chance(card, "envelope") for card in kind)
        leaders.append([card for card in kind if odds.chance(card, "envelope") == best])
    return leaders


PAGE = Page("detective", TEXT.message("title"), RealTable, helps=True)
