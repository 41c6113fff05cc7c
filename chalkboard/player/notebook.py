"""A lesson's link to its notebook, and the download."""

from __future__ import annotations

from markupsafe import Markup

from chalkboard.notebooks import TEXT, numbered
from chalkboard.web.templates import render
from chalkboard.web.visit import Action, Visit


def offer(number: int | None, lang: str, quietly: bool) -> Markup:
    book = numbered(number, lang)
    return render("player/notebook.html", TEXT[lang], book=book, quietly=quietly) if book else Markup()


def hand_over(visit: Visit, action: Action) -> None:
    """Any page that offers a notebook passes its actions here."""
    if action.do == "notebook" and (book := numbered(action.value, visit.lang)):
        visit.download(book.name, book.path.read_bytes())
