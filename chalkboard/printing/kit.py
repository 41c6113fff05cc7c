"""Everything that can be printed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from markupsafe import Markup

from chalkboard.printing import playing, puzzles, teaching
from chalkboard.printing.blocks import Page
from chalkboard.printing.tray import Tray
from chalkboard.printing.typeset import typeset
from chalkboard.web.visit import Visit
from games.hopscotch.courts import ROWS
from lessons.contents import UNITS


@dataclass(frozen=True)
class Document:
    subject: str  # a lesson's path or a game's name
    kind: str  # named by the entry `kind.KIND`
    pages: Callable[[str], Sequence[Page]]  # in a language

    @property
    def name(self) -> str:
        return f"{self.subject}-{self.kind}"

    def file_name(self, lang: str) -> str:
        return f"{self.name}-{lang}.pdf"


_DOCUMENTS = (
    *(
        Document(lesson.path, kind, partial(pages, lesson))
        for unit in UNITS
        for lesson in unit.lessons
        for kind, pages in (("plan", teaching.plan), ("worksheet", teaching.worksheet))
    ),
    *(Document(unit.name, "rules", partial(playing.rule_card, unit)) for unit in UNITS),
    Document("uno", "scores", playing.score_sheet),
    Document("cluedo", "clues", partial(playing.clue_sheets, "uk")),
    Document("cluedo", "cake-clues", partial(playing.clue_sheets, "cake")),
    Document("cluedo", "puzzles", partial(puzzles.class_pages, 2, 1, puzzles.CLASS)),
    Document("hopscotch", "courts", lambda lang: [playing.court_plan(name, lang) for name in ROWS]),
)
KIT = {document.name: document for document in _DOCUMENTS}


@cache
def pdf(name: str, lang: str, paper: str) -> bytes:
    return typeset(KIT[name].pages(lang), lang, paper)


def paper_of(visit: Visit) -> str:
    return str(visit.learner.settings.get("paper", "a4"))


def download(visit: Visit, name: str) -> None:
    """Order a document. It is downloaded once it is made, if the page draws `tray(visit)`."""
    size = puzzles.CLASS if KIT[name].kind == "puzzles" else 1
    Tray(visit, "kit").order(
        KIT[name].file_name(visit.lang), pdf, name, visit.lang, paper_of(visit), size=size
    )


def tray(visit: Visit) -> Markup:
    return Tray(visit, "kit").html()
