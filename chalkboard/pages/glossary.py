"""The glossary. A link with ?term= puts that word first."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import log2, prod

from markupsafe import Markup

from chalkboard.player import Lesson
from chalkboard.player.about import GLOSSARY
from chalkboard.web.templates import render
from chalkboard.web.visit import Action, Page, Visit
from games.cluedo.cards import CAST
from games.uno.cards import deck

DIE = range(1, 7)
ENVELOPES = prod(map(len, CAST.values()))
FIGURES = {
    "six": Fraction(1, len(DIE)),
    "six_if_even": Fraction(1, len(DIE[1::2])),
    "pairs": len(DIE) ** 2,
    "mean_roll": Fraction(sum(DIE), len(DIE)),
    "six_in_ten": Fraction(6, 10),
    "both": Fraction(9, 10) ** 2,
    "deck": len(deck()),
    "envelopes": ENVELOPES,
    "bits": log2(ENVELOPES),
}


def page(lessons: Sequence[Lesson]) -> Page:
    return Page(
        "glossary", GLOSSARY.message("title"), partial(Glossary, lessons), about=GLOSSARY.message("summary")
    )


@dataclass(frozen=True)
class Glossary:
    lessons: Sequence[Lesson]
    visit: Visit

    def act(self, action: Action) -> None:
        """There is nothing to do here but read."""

    def html(self) -> Markup:
        t, asked = GLOSSARY[self.visit.lang], self.visit.params.get("term")
        names = {id: name for lesson in self.lessons for id, name in lesson.about.terms(t.lang).items()}
        terms = sorted(names, key=lambda id: (id != asked, names[id]))
        return render(
            "pages/glossary.html", t, terms=terms, asked=asked, lessons=self.lessons, figures=FIGURES
        )
