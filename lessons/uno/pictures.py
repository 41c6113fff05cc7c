"""Cards laid out on a strip of felt, for the lessons."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from markupsafe import Markup

from games.uno.cards import card
from lessons.uno.table.felt import picture

BACK = "back"  # in place of a card's text: a card lying face down


def shown(text: str, lang: str, ringed: bool = False) -> Markup:
    if text == BACK:
        return Markup('<span class="back"></span>')
    return Markup('<span class="card {}" role="img" aria-label="{}">{}</span>').format(
        "ringed" if ringed else "", card(text).name.text(lang), picture(card(text))
    )


def laid_out(texts: Iterable[str], lang: str, ringed: Collection[str] = ()) -> Markup:
    """Cards in a row; the `ringed` ones stand out from it."""
    cards = Markup().join(shown(text, lang, text in ringed) for text in texts)
    return Markup('<span class="laid-out">{}</span>').format(cards)


def on_felt(*groups: tuple[str, Markup]) -> Markup:
    """Rows of cards side by side, each with its caption."""
    figure = Markup("<figure>{1}<figcaption>{0}</figcaption></figure>")
    return Markup('<div class="baize groups">{}</div>').format(
        Markup().join(figure.format(*group) for group in groups)
    )
