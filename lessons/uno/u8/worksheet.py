"""The figures of the task on paper, “Two loops of string”."""

from __future__ import annotations

from chalkboard.player import Lesson
from chalkboard.printing.diagrams import Drawing
from chalkboard.printing.tasks import Figures, in_order
from games.probability import P
from games.text import Formula
from lessons.uno.u8.events import ACTION, BLUE, COLORED, DECK, RED, VENN, size

OTHERS = (ACTION, frozenset(card for card in DECK if card.rank == "7"), BLUE)  # B, in each row


def drawing(lesson: Lesson) -> Drawing:
    return Drawing(VENN, blanks=VENN.places)


def figures(lesson: Lesson, lang: str) -> Figures:
    rows = [(RED, other, RED & other, RED | other) for other in OTHERS]
    chances = [[P(event, COLORED) for event in row[:3]] for row in rows]
    return {
        "counts": in_order(", ".join(str(size(event)) for event in row) for row in rows),
        "independent": [Formula(f"{a} × {b} = {both}") for a, b, both in chances if a * b == both],
    }
