"""Our own card faces, as SVG. The pictures themselves are in `pictures.toml`."""

from __future__ import annotations

import tomllib
from functools import cache
from html import escape
from pathlib import Path
from textwrap import wrap
from typing import Any

from games.cluedo.cards import ROOMS, SUSPECTS, WEAPONS
from games.cluedo.names import card_name

INK = "#2b2530"
PAPER = "#fffaf0"
SVG = 'xmlns="http://www.w3.org/2000/svg"'
PEN = f'stroke="{INK}" stroke-linecap="round" stroke-linejoin="round"'
FONT = 'font-family="\'Source Sans\',Arial,sans-serif" font-weight="700" text-anchor="middle"'

_COLOURS = {
    "green": ("#2f8a4d", "#cdebd3"),
    "peacock": ("#2a6fc9", "#cfe2f8"),
    "scarlett": ("#d6303c", "#fbd5d2"),
    "plum": ("#7d46a8", "#e6d6f3"),
    "mustard": ("#e0a81c", "#fbedbb"),
    "orchid": ("#ee82b4", "#fde0ee"),
    **dict.fromkeys(WEAPONS, ("#4d5b6a", "#dfe7ee")),
    **dict.fromkeys(ROOMS, ("#8a5a33", "#f5e5c6")),
}
_MRS_WHITE = ("#c9c5c0", "#e9e7ee")
_ICON = (
    f'<svg {SVG} aria-hidden="true" viewBox="-3 -3 70 70" width="1.6em" height="1.6em" '
    'style="vertical-align:middle;flex:none">'
)
_UNKNOWN = f'<text x="32" y="48" font-size="46" stroke="none" fill="{INK}" {FONT}>?</text>'


def card_svg(card: str, lang: str = "en", skin: str = "uk", width: int = 72) -> str:
    """One card as a picture, with its name. The name is at least 12 pixels high from a width of 72."""
    name = card_name(card, skin).text(lang)
    edge, tint = colours(card, skin)
    lines = wrap(name, 11, break_long_words=False)[:2]
    top = 121 if len(lines) == 1 else 112
    words = "".join(
        f'<text x="50" y="{top + 17 * row}"{_squeezed(line)}>{escape(line)}</text>'
        for row, line in enumerate(lines)
    )
    return (
        f'<svg {SVG} role="img" aria-label="{escape(name)}" viewBox="0 0 100 140" width="{width}" '
        f'style="max-width:100%"><rect x="1.5" y="1.5" width="97" height="137" rx="9" fill="{PAPER}" '
        f'stroke="{edge}" stroke-width="3"/><rect x="7" y="7" width="86" height="87" rx="5" fill="{tint}"/>'
        f'<g transform="translate(10 {14 if card in SUSPECTS else 10}) scale(1.25)">{picture(card, skin)}</g>'
        f'<g fill="{INK}" font-size="17" {FONT}>{words}</g></svg>'
    )


def back_svg(width: int = 72) -> str:
    """A card that lies face down."""
    return (
        f'<svg {SVG} aria-hidden="true" viewBox="0 0 100 140" width="{width}" style="max-width:100%">'
        f'<rect x="1.5" y="1.5" width="97" height="137" rx="9" fill="#3b2f52" stroke="{PAPER}" '
        'stroke-width="3"/>'
        '<g fill="none" stroke="#e6c45f" stroke-linecap="round"><rect x="10" y="10" width="80" height="120" '
        'rx="4"/><circle cx="45" cy="62" r="19" stroke-width="5"/><path d="M59 77l15 18" stroke-width="8"/>'
        '<path d="M34 60q2-8 10-9" stroke-width="2"/></g></svg>'
    )


def icon_svg(card: str, skin: str = "uk") -> str:
    """The picture alone, a little taller than the text beside it. A screen reader passes over it."""
    return f"{_ICON}{_on_tint(card, skin)}</svg>"


@cache
def icon_sheet(cards: tuple[str, ...], skin: str = "uk") -> str:
    """Icons that are not shown, for a page that uses each many times through `icon_from_sheet`."""
    icons = "".join(f'<g id="cl-{skin}-{card}">{_on_tint(card, skin)}</g>' for card in cards)
    return f'<svg aria-hidden="true" style="display:none"><defs>{icons}</defs></svg>'


def icon_from_sheet(card: str, skin: str = "uk") -> str:
    return f'{_ICON}<use href="#cl-{skin}-{card}"/></svg>'


def picture(card: str, skin: str = "uk") -> str:
    """The inside of an SVG of 64 by 64. A card that we do not know gets a question mark."""
    return f'<g {PEN} stroke-width="1.5">{in_skin("pictures", card, skin) or _UNKNOWN}</g>'


def colours(card: str, skin: str = "uk") -> tuple[str, str]:
    """A strong colour for edges and tokens, and a pale one to draw on."""
    if (card, skin) == ("orchid", "before_2016"):
        return _MRS_WHITE
    return _COLOURS.get(card, _COLOURS[WEAPONS[0]])


def in_skin(file: str, name: str, skin: str) -> Any:
    """An entry of a file in `art/`: the skin's own, else the usual one, else None."""
    art = _art(file)
    return art.get(skin, {}).get(name) or art["uk"].get(name)


@cache
def _art(file: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{file}.toml").read_text(encoding="utf-8"))


def _on_tint(card: str, skin: str) -> str:
    tint = f'<rect x="-3" y="-3" width="70" height="70" rx="14" fill="{colours(card, skin)[1]}"/>'
    return tint + picture(card, skin)


def _squeezed(line: str) -> str:
    wide = len(line) > (10 if line.isascii() else 9)
    return ' textLength="90" lengthAdjust="spacingAndGlyphs"' if wide else ""
