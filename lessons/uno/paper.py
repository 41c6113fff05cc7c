"""Uno on paper: a score sheet."""

from __future__ import annotations

from chalkboard.printing.blocks import Page, beside, heading, prose, table
from chalkboard.printing.kit import Document
from games.text import Catalog
from games.uno import rules

TEXT = Catalog(__file__, "paper")
PLAYERS, ROUNDS = 6, 12


def score_sheet(lang: str) -> list[Page]:
    t, book = TEXT[lang], Catalog(rules.__file__, "rules")[lang]
    blocks = [
        prose(t("how")),
        table([t("round"), *[""] * PLAYERS], [[str(n + 1)] for n in range(ROUNDS)], height=3.4),
        beside(
            *([heading(book(f"rule.{n}.title")), prose(book(f"rule.{n}.text"))] for n in ("points", "target"))
        ),
    ]
    return [Page(Catalog(__file__, "unit")[lang]("name"), t("title"), blocks)]


PAPER = (Document("uno-scores", TEXT.message("title"), score_sheet),)
