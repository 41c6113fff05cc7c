"""Cards, hands, courts and Cluedo's notepad draw themselves when they are a cell's last value.

Courts and notepads do so, in English, by themselves. A `Tutor` adds the cards, and its language.
"""

from __future__ import annotations

import sys
from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import partial
from html import escape

from games.cluedo.cards import CARDS as CLUEDO_CARDS
from games.cluedo.detective import Solution
from games.hopscotch.courts import Court
from games.uno.cards import Card
from lessons.cluedo.art.display import hand_html, notepad_html
from lessons.exercises.exercise import CHECKS
from lessons.hopscotch.art import court_picture
from lessons.uno.art import hand_svg

MOST_CARDS = 20  # more is a pile, and stays a list of names

Pictures = dict[type, Callable[..., str | None]]


def hand_image(hand: Sequence[Card], lang: str) -> str:
    """JupyterLab hides a bare SVG in a notebook that was run elsewhere, but it shows an <img>."""
    picture = b64encode(hand_svg(hand, lang=lang).encode()).decode()
    names = ", ".join(held.name.text(lang) for held in hand)
    return f'<img alt="{escape(names)}" src="data:image/svg+xml;base64,{picture}">'


def court_image(court: Court, lang: str) -> str:
    picture = b64encode(court_picture(court).encode()).decode()
    label = CHECKS[lang]("court", rows=", ".join("+".join(map(str, row)) for row in court.rows))
    return f'<img alt="{escape(label)}" src="data:image/svg+xml;base64,{picture}">'


def picture(thing: Court | Solution, lang: str = "en") -> str:
    return court_image(thing, lang) if isinstance(thing, Court) else notepad_html(thing, lang)


def draw_cards_in_cells(lang: str) -> None:
    ipython = sys.modules.get("IPython")  # a script has no cells, and should not wait for this import
    if ipython and (shell := ipython.get_ipython()) and shell.display_formatter:
        for kind, draw in PICTURES.items():
            shell.display_formatter.formatters["text/html"].for_type(kind, partial(draw, lang=lang))


def _html(value: Card | Sequence[object], lang: str) -> str | None:
    """The picture, above the names that code knows the cards by. Any other list is left as it is."""
    items = [value] if isinstance(value, Card) else value
    clues = [item for item in items[:MOST_CARDS] if isinstance(item, str) and item in CLUEDO_CARDS]
    if len(clues) == len(items) > 1:  # "green" alone may be an Uno colour
        return hand_html(clues, lang)
    hand = [item for item in items[:MOST_CARDS] if isinstance(item, Card)]
    if not hand or len(hand) < len(items):
        return None
    return f"{hand_image(hand, lang)}<pre>{escape(repr(value))}</pre>"


PICTURES: Pictures = {Solution: picture, Court: picture, Card: _html, list: _html, tuple: _html}
