"""Uno's place in the course."""

from __future__ import annotations

from markupsafe import Markup

from chalkboard.course import Unit
from games.text import Catalog
from games.uno import rules
from games.uno.cards import CARDS
from games.uno.game import CHAPTERS
from lessons.uno.art import face, hand_svg
from lessons.uno.bench import BENCH
from lessons.uno.paper import PAPER
from lessons.uno.table.kind import TABLE

_FAN = ("red-7", "yellow-reverse", "green-2", "blue-skip", "wild4")
_PICTURED = {
    "match": ("red-7", "red-2", "blue-7", "wild"),
    "skip": ("blue-skip",),
    "reverse": ("yellow-reverse",),
    "draw2": ("green-draw2",),
    "wild4": ("wild4",),
    "swap": ("swap",),
    "shuffle": ("shuffle",),
    "custom": ("custom-1",),
    "stacking": ("red-draw2", "blue-draw2"),
    "seven_zero": ("green-7", "yellow-0"),
}


def _art() -> Markup:
    cards = "".join(
        f'<g transform="rotate({13 * (place - 2)} 50 300)">{face(CARDS[text])}</g>'
        for place, text in enumerate(_FAN)
    )
    felt = '<rect x="-400" y="-200" width="900" height="600" fill="#175c45"/>'
    return Markup(f'<svg viewBox="-150 -25 400 230" aria-hidden="true">{felt}{cards}</svg>')


def _rule_picture(rule: str, lang: str) -> Markup:
    return Markup(hand_svg(_PICTURED[rule], lang, 46) if rule in _PICTURED else "")


UNIT = Unit(
    Catalog(__file__, "unit"),
    TABLE,
    Catalog(rules.__file__, "rules"),
    CHAPTERS,
    _art,
    _rule_picture,
    variants=("new_wilds", "house", "elimination", "partners"),
    paper=PAPER,
    bench=BENCH,
)
