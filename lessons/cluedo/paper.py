"""Cluedo on paper: clue sheets, and a set of puzzles."""

from __future__ import annotations

from functools import partial

from chalkboard.printing.blocks import TEXT as PRINTING
from chalkboard.printing.blocks import Page, beside, heading, lines, prose, table
from chalkboard.printing.kit import Document
from games.cluedo.cards import CAST
from games.cluedo.names import card_name, skin_text
from games.text import Catalog
from lessons.cluedo.puzzles.paper import CLASS, class_pages

TEXT = Catalog(__file__, "paper")
PLAYERS = 6  # columns on a clue sheet


def clue_sheets(skin: str, lang: str) -> list[Page]:
    """Two to a page."""
    t = TEXT[lang]
    sheet = [heading(t(f"clues.{skin}")), lines(1, PRINTING[lang]("sheet.name")), prose(t("clues.how"))]
    for kind, cards in CAST.items():
        head = [skin_text(kind, skin).text(lang), *[""] * PLAYERS]
        sheet.append(table(head, [[card_name(c, skin).text(lang)] for c in cards], [5, *[1] * PLAYERS]))
    sheet += [lines(1, skin_text(question, skin).text(lang)) for question in ("who", "what", "where")]
    return [Page(t("clues.cut"), "", [beside(sheet, sheet, cut=True)])]


PAPER = (
    Document("cluedo-clues", TEXT.message("title.uk"), partial(clue_sheets, "uk")),
    Document("cluedo-cake-clues", TEXT.message("title.cake"), partial(clue_sheets, "cake")),
    Document(
        "cluedo-puzzles",
        TEXT.message("title.puzzles"),
        partial(class_pages, 2, 1, CLASS),
        has_key=True,
        size=CLASS,
    ),
)
