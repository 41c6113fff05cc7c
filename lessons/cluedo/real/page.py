"""The page: note each question as it is asked, and see what the detective makes of them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from games.cluedo.cards import CAST, ROOMS
from games.cluedo.detective import Contradiction
from games.cluedo.draw import icon_svg
from games.cluedo.names import SKINS, short_name, skin_text, solution
from games.cluedo.notes import ASKED, MAX_NAME, Note, read_rows, write_rows
from games.errors import Problem
from games.sheets import MAX_BYTES
from lessons.cluedo.notepad import Notepad, Odds, odds_of
from lessons.cluedo.real import forms
from lessons.cluedo.real.casebook import FORMAT, Casebook
from lessons.cluedo.real.forms import TEXT
from lessons.ui.templates import render
from lessons.ui.visit import Action, Page, Visit

DOCUMENT = "cluedo-notes"  # holds "now", and "before" for one undo (a redo, once "undone")
MAX_LISTED = 3  # bad rows of a file that get a message of their own; all are marked in the list


class RealTable:
    """In `memory`: "setup" and "entry" are half-filled forms, and "editing" is the number of the note
    being corrected. That number means nothing once the notes have changed, so "revision" goes with it.
    """

    def __init__(self, visit: Visit) -> None:
        self.visit, self.memory = visit, visit.memory
        self.document = visit.store.documents.open(visit.learner.id, DOCUMENT, FORMAT)
        stored = self.document.content.get("now")
        self.book = Casebook.from_dict(stored) if stored else None
        if self.memory.get("revision") != self.document.revision and self.memory.pop("editing", None):
            self.memory.pop("entry", None)

    def act(self, action: Action) -> None:
        self.memory.pop("problem", None)
        if action.do == "setup-form":
            self.memory["setup"] = dict(action.fields)
        elif action.do == "start":
            self._in_form("setup", action, self._start)
        elif action.do == "cancel":
            self._close_forms()
        elif action.do == "undo" and action.ply == self.document.revision:
            if before := self.document.content.get("before"):
                self._save(Casebook.from_dict(before), undone=not self.document.content.get("undone"))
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
            case "delete" if number and self._is_fresh(action):
                self._save(book.with_rows(*book.rows[: number - 1], *book.rows[number:]))
                self.visit.tell(TEXT.message("deleted", n=number), "good")
            case "tab" | "room" | "import-mode":
                self.memory[action.do] = action.value
            case "import":
                self._import(book, action)
            case "download":
                self.visit.download("cluedo-notes.csv", write_rows(book.rows, self.visit.lang, book.skin))
            case "change-setup":
                self.memory["setup"] = forms.setup_fields(book)
            case "new-game":
                kept = ("players", "skin", "me", "name")
                fields = {k: v for k, v in forms.setup_fields(book).items() if k.partition("-")[0] in kept}
                self.memory["setup"] = {**fields, "new": "on"}

    def _in_form(self, form: str, action: Action, handle: Callable[[Action], None]) -> None:
        """A form keeps what was entered, and shows its problem beside its own button."""
        self.memory[form] = dict(action.fields)
        try:
            handle(action)
        except Problem as problem:
            self.memory["problem"] = problem.reason

    def _start(self, action: Action) -> None:
        table, skin = forms.read_setup(action.fields, self.visit.lang), forms.skin_in(action.fields)
        kept = None if action.fields.get("new") else self.book
        self._save(kept.reseated(table, skin) if kept else Casebook(table, skin))
        self.memory.update(tab="notes", started=self.document.revision)

    def _note(self, book: Casebook, action: Action) -> None:
        row, rows = forms.read_entry(action.fields, book.table).cells(), list(book.rows)
        if action.value:
            number = {str(n): n for n in range(1, len(rows) + 1)}.get(action.value)
            if number and (rows[number - 1] == row or self._is_fresh(action)):
                rows[number - 1] = row
        elif action.ply == self.document.revision or rows[-1:] != [row]:  # else it was a double tap
            rows.append(row)
        self._save(book.with_rows(*rows))
        if not action.value:
            self.memory["added"] = self.document.revision

    def _is_fresh(self, action: Action) -> bool:
        """A note's number may point at another note once the list has changed."""
        if action.ply != self.document.revision:
            self.visit.tell(TEXT.message("changed"))
        return action.ply == self.document.revision

    def _import(self, book: Casebook, action: Action) -> None:
        if action.file is None:
            raise Problem(TEXT.message("import.too_large", limit=MAX_BYTES // 10**6))
        sheet = read_rows(action.file)
        if not sheet.rows:
            raise Problem(TEXT.message("import.none"))
        kept = () if self.memory.get("import-mode") == "replace" else book.rows
        self._save(book.with_rows(*kept, *(row.cells for row in sheet.rows)))
        faults = [
            TEXT.message("import.row", line=str(row.line), n=number, why=note)
            for number, row in enumerate(sheet.rows, len(kept) + 1)
            if not isinstance(note := book.read(row.cells), Note)
        ]
        read = TEXT.message("import.read", n=len(sheet.rows) - len(faults), rows=len(sheet.rows))
        self.visit.tell(read, "warn" if faults else "good")
        for message in (*faults[:MAX_LISTED], *sheet.remarks):
            self.visit.tell(message)

    def _save(self, book: Casebook, undone: bool = False) -> None:
        if book != self.book:
            content = {"now": book.to_dict(), "before": self.book and self.book.to_dict(), "undone": undone}
            self.document, self.book = self.visit.store.documents.save(self.document, content, FORMAT), book
        self._close_forms()

    def _close_forms(self) -> None:
        for key in ("setup", "entry", "editing"):
            self.memory.pop(key, None)

    def _notepad(self, book: Casebook) -> Notepad:
        return Notepad(book.table.position(book.notes()), self.visit.lang, self.memory, skin=book.skin)

    def html(self) -> Markup:
        if self.book and "setup" not in self.memory:
            return self._notes_html(self.book)
        fields = self.memory.get("setup", {"me": "0"})
        return self._render(
            "setup",
            forms.skin_in(fields),
            fields=fields,
            seats=forms.seats_in(fields),
            counts=forms.COUNTS,
            skins={skin: skin_text("title", skin) for skin in SKINS},
            max_name=MAX_NAME,
        )

    def _notes_html(self, book: Casebook) -> Markup:
        pad = self._notepad(book)
        odds, numbers = odds_of(pad.position), list(book.notes())
        fields = self.memory.get("entry") or {"asker": str(book.table.players.index(book.next_asker()))}
        return self._render(
            "notes",
            book.skin,
            table=book.table,
            rows=[(n, row, book.read(row)) for n, row in enumerate(book.rows, 1)],
            understood=numbers,
            clashing=[numbers[index] for index in odds.events] if isinstance(odds, Contradiction) else [],
            odds=odds if isinstance(odds, Odds) else None,
            trouble=None if isinstance(odds, Odds) else odds.reason,
            leaders=_leaders(odds) if isinstance(odds, Odds) else [],
            sentence=lambda cards: solution(cards, book.skin),
            pad=pad,
            fields=fields,
            kind=forms.type_in(fields),
            editing=self.memory.get("editing"),
            to_top=self.document.revision in (self.memory.get("added"), self.memory.get("started")),
            tab="notepad" if self.memory.get("tab") == "notepad" else "notes",
            replacing=self.memory.get("import-mode") == "replace",
            can_undo=bool(self.document.content.get("before")),
            undone=self.document.content.get("undone"),
            room=self.memory["room"] if self.memory.get("room") in ROOMS else None,
            limit=MAX_BYTES,
        )

    def _render(self, template: str, skin: str, **values: Any) -> Markup:
        return render(
            f"cluedo/real/{template}.html",
            TEXT[self.visit.lang],
            begun=self.book is not None,
            revision=self.document.revision,
            problem=self.memory.get("problem"),
            kinds=[
                (column, skin_text(kind, skin), CAST[kind]) for column, kind in zip(ASKED, CAST, strict=True)
            ],
            icon=lambda card: Markup(icon_svg(card, skin)),
            name=lambda card: short_name(card, skin),
            **values,
        )


def _leaders(odds: Odds) -> list[list[str]]:
    """Of each kind, the cards that are likeliest to be in the envelope."""
    leaders = []
    for kind in CAST.values():
        best = max(odds.chance(card, "envelope") for card in kind)
        leaders.append([card for card in kind if odds.chance(card, "envelope") == best])
    return leaders


PAGE = Page("detective", TEXT.message("title"), RealTable)
