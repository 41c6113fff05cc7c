"""Cards and the detective's notepad as HTML for a notebook: no script, style sheet or outside file."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable
from html import escape

from games.cluedo.detective import Solution
from games.cluedo.names import card_name
from games.text import Catalog, percent
from lessons.cluedo.art.faces import card_svg, icon_svg

DISPLAY = Catalog(__file__, "display")
CELL = "padding:1px 10px;text-align"


def hand_html(cards: Iterable[str], lang: str = "en") -> str:
    """Each card's face, above the id that code calls it by."""
    figures = (
        f'<div style="display:inline-block;margin:3px;text-align:center">'
        f"{_image(card_svg(card, lang, width=84), card_name(card).text(lang), 84)}"
        f"<br><code>{escape(card)}</code></div>"
        for card in cards
    )
    return f"<div>{''.join(figures)}</div>"


def notepad_html(solution: Solution, lang: str = "en") -> str:
    """A row for each card, with its chance of being with each holder who has any cards."""
    text = DISPLAY[lang]
    holders = [h for h in solution.holders if any(solution.count(card, h) for card in solution.cards)]
    titles = [text(f"place.{h}") if f"place.{h}" in text else h for h in holders]
    head = "".join(f'<th scope="col" style="{CELL}:center">{escape(title)}</th>' for title in titles)
    rows = "".join(
        f"<tr>{_label(card, lang)}{''.join(_cell(solution, card, h, lang) for h in holders)}</tr>"
        for card in solution.cards
    )
    return (
        f"<table><caption>{text('caption', n=solution.deals)}</caption>"
        f'<thead><tr><th scope="col" style="{CELL}:left">{text("card")}</th>{head}</tr></thead>'
        f"<tbody>{rows}</tbody></table>"
    )


def _label(card: str, lang: str) -> str:
    name = f"{escape(card_name(card).text(lang))} <code>{escape(card)}</code>"
    return f'<th scope="row" style="{CELL}:left;font-weight:400">{_image(icon_svg(card), "", 22)} {name}</th>'


def _cell(solution: Solution, card: str, holder: str, lang: str) -> str:
    chance = solution.probability(card, holder)
    shown = "✓" if chance == 1 else "✗" if chance == 0 else escape(percent(chance, lang))
    return f'<td style="{CELL}:center;background-color:rgba(46,158,91,{chance * 0.5:.2f})">{shown}</td>'


def _image(svg: str, name: str, width: int) -> str:
    """JupyterLab hides a bare SVG in a notebook that was run elsewhere, but it shows an <img>."""
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return f'<img alt="{escape(name)}" width="{width}" style="vertical-align:middle" src="{source}">'
