"""The figures of the task on paper, “Read a hand, then play”."""

from __future__ import annotations

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures, rows
from games.uno.cards import CARDS, Cards, fitting, points
from lessons.uno.u2 import FOX_LEFT, OWL_LEFT


def figures(lesson: Lesson, lang: str) -> Figures:
    def names(cards: Cards) -> list[str]:
        return [card.name.text(lang) for card in cards]

    top = CARDS["green-5"]
    hand = tuple(CARDS[text] for text in ("green-skip", "red-5", "blue-draw2", "yellow-9", "wild"))
    return {
        "top": top.name,
        "rows": rows([name] for name in names(hand)),
        "fitting": names(tuple(card for card in hand if card in fitting(top, top.color))),
        "worth": [points([card]) for card in hand],
        "total": points(hand),
        "fox_cards": names(FOX_LEFT),
        "owl_cards": names(OWL_LEFT),
    }
