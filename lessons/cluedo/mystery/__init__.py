"""What the Cluedo lessons share: the missing cake, two rivals, and ways to draw cards and clues.

The cake skin keeps the lessons fit for any class. Its things have the weapons' ids: "rope" is the basket.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from chalkboard.player import Context
from chalkboard.web.templates import render
from games.cluedo.cards import CARDS, SMALL_CAST, Cards, Cast
from games.cluedo.detective.deals import numbered
from games.cluedo.detective.notes import Position
from games.cluedo.detective.reading import read
from games.cluedo.detective.solution import fitting
from games.cluedo.names import short_name, skin_text
from games.text import Catalog
from lessons.cluedo.art.faces import card_svg, icon_svg
from lessons.cluedo.notepad import Notepad

TEXT = Catalog(__file__, "mystery")
SKIN = "cake"
PLAYERS = ("you", "fox", "owl")
PLAYER_NAMES = tuple(TEXT.message(f"holder.{player}") for player in PLAYERS)
NAMES = {card: short_name(card, SKIN) for card in CARDS}  # as figures, for a lesson's text
CARD_WIDTH = 72

Deal = dict[str, str]  # each card's holder


def position(hand: Cards, *events: dict[str, Any], cast: Cast = SMALL_CAST) -> Position:
    """Your notes in a game of three, in which every card is dealt."""
    return {
        "players": PLAYERS,
        "me": "you",
        "hand": hand,
        "hand_sizes": dict.fromkeys(PLAYERS, len(hand)),
        "cast": cast,
        "events": events,
    }


def asked(turn: int, cards: str, shown_by: str | None, card: str | None = None) -> dict[str, Any]:
    """The question of one turn. You have turn 1, and all who come before `shown_by` pass."""
    asker, *others = (PLAYERS[(turn - 1 + seat) % len(PLAYERS)] for seat in range(len(PLAYERS)))
    passed = others[: others.index(shown_by)] if shown_by else others
    question = {"type": "question", "turn": turn, "by": asker, "cards": cards.split()}
    return {**question, "passed": passed, "shown_by": shown_by, "card": card}


def every_deal(notes: Position) -> list[Deal]:
    """For small mysteries only."""
    known = read(notes)
    paths = fitting(known)
    return [
        {card: known.holders[holder] for card, holder in zip(known.cards, holders, strict=True)}
        for holders in numbered(paths, range(paths.deals)).T
    ]


def notepad(notes: Position, context: Context, marks: dict[str, str] | None = None) -> Notepad:
    return Notepad(notes, context.lang, context.memory, names=PLAYER_NAMES, skin=SKIN, marks=marks)


def draw(template: str, context: Context, /, **values: Any) -> Markup:
    """Fill a lesson's template, which may call `words` and the functions in `_pieces`."""
    return _render(template, context.lang, words=context.words, **values)


def cards_html(lang: str, **groups: Sequence[str]) -> Markup:
    """Rows of cards, each named by the entry `holder.NAME`."""
    return _render("cluedo/mystery/cards.html", lang, groups=groups)


def cast_html(context: Context) -> Markup:
    """The cards of the small mystery, for a step that has no notepad to list them."""
    return _render("cluedo/mystery/cast.html", context.lang, cast=SMALL_CAST)


def clues_html(notes: Position, lang: str) -> Markup:
    """Your hand, then each question with its answers."""
    return _render("cluedo/mystery/clues.html", lang, hand=notes["hand"], events=notes["events"])


def _render(template: str, lang: str, /, **values: Any) -> Markup:
    return render(template, TEXT[lang], **_pieces(lang), **values)


def _pieces(lang: str) -> dict[str, Any]:
    def icon(card: str) -> Markup:
        return Markup(icon_svg(card, SKIN))

    def name(card: str) -> str:
        return NAMES[card].text(lang)

    return {
        "card": lambda card: Markup(card_svg(card, lang, SKIN, CARD_WIDTH)),
        "chip": lambda card: Markup('<span class="case-chip">{}{}</span>').format(icon(card), name(card)),
        "icon": icon,
        "name": name,
        "heading": lambda kind: skin_text(kind, SKIN).text(lang),
        "holder": lambda holder: TEXT[lang](f"holder.{holder}"),
    }
