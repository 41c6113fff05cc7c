"""The notebooks' page: what one is about, how to open it, and the list of them all."""

from __future__ import annotations

from dataclasses import dataclass

from markupsafe import Markup

from chalkboard import notebooks as shelf
from chalkboard.web.templates import render
from chalkboard.web.visit import Action, Page, Visit
from games.text import Catalog

TEXT = Catalog(__file__, "notebooks")


@dataclass(frozen=True)
class Notebooks:
    visit: Visit

    def act(self, action: Action) -> None:
        """Any page that offers a notebook passes its actions here."""
        if action.do == "notebook" and (book := self._numbered(action.value)):
            self.visit.download(book.name, book.path.read_bytes())

    def html(self) -> Markup:
        chosen = self._numbered(self.visit.params.get("n", ""))
        return render("pages/notebooks.html", TEXT[self.visit.lang], chosen=chosen, listing=self.listing())

    def listing(self) -> Markup:
        lang = self.visit.lang
        return render("pages/notebook_list.html", TEXT[lang], books=shelf.notebooks(lang))

    def offer(self, lesson_id: str, quietly: bool) -> Markup:
        """A lesson's link to its notebook."""
        if (book := shelf.notebook_for(lesson_id, self.visit.lang)) is None:
            return Markup()
        return render("pages/notebook_offer.html", TEXT[self.visit.lang], book=book, quietly=quietly)

    def _numbered(self, number: str) -> shelf.Notebook | None:
        return next((book for book in shelf.notebooks(self.visit.lang) if str(book.number) == number), None)


PAGE = Page("notebooks", TEXT.message("title"), Notebooks)
