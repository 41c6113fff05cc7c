"""The table itself: the players, the board or the small mystery's wall of cards, and the desk."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from chalkboard.table.kind import Scene
from chalkboard.web.templates import fragment, render
from games.cluedo.cards import cards_of
from games.cluedo.names import card_name, short_name, skin_text, solution
from games.cluedo.position import Phase
from lessons.cluedo.art.faces import back_svg, card_svg, icon_from_sheet, icon_sheet
from lessons.cluedo.art.mansion import place_name
from lessons.cluedo.table import board, clues, draft, log, notes, review
from lessons.cluedo.table.log import TEXT

QUESTIONS_LISTED = 80
EVENTS_HEARD = 10  # at a shared table, a question and all its answers may arrive together
PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}  # of 3 by 3


def html(scene: Scene) -> Markup:
    view, skin, lang = scene.view, scene.view.options.skin, scene.lang
    picking, exchanges = draft.current(scene), clues.exchanges(view)
    begun = any(e.seat == view.seat and e.kind in clues.SETTING_OFF for e in view.log)
    return render(
        "cluedo/table/stage.html",
        TEXT[lang],
        scene=scene,
        view=view,
        own={move.text for move in scene.moves},
        board=board.html(scene) if view.options.has_board and not view.truth else "",
        ways=board.ways(scene),
        bonus_squares=board.bonus_squares(scene),
        draft=picking,
        may_accuse=draft.may_accuse(scene),
        advice=notes.advice(scene) if picking and picking.verb == "ask" else (),
        tags=_tags(scene),
        exchanges=exchanges[-QUESTIONS_LISTED:],
        told=partial(_told, scene),
        clue=clues.own_clue(view),
        may_note=not scene.puzzle and notes.unnoted_clue(scene),
        caption=log.sentences(scene, (e for e in clues.latest(view.log) if e.kind != "bonus")),
        heard=log.latest(scene, EVENTS_HEARD),
        story=not scene.puzzle and not begun and view.seat is not None,
        review=review.html(scene) if view.phase == Phase.OVER and not scene.puzzle else "",
        pips=PIPS,
        card=lambda card: Markup(card_svg(card, lang, skin)),
        icons=Markup(icon_sheet(cards_of(view.options.cast), skin)),
        icon=lambda card: Markup(icon_from_sheet(card, skin)),
        back=Markup(back_svg()),
        name=lambda card: card_name(card, skin),
        short=lambda card: short_name(card, skin),
        place=lambda room: place_name(room, skin),
        wording=lambda key: skin_text(key, skin),
        solution=lambda cards: solution(cards, skin),
    )


def _told(scene: Scene, exchange: clues.Exchange) -> Markup:
    return fragment(
        "cluedo/table/exchange.html",
        TEXT,
        scene.lang,
        exchange=exchange,
        names=scene.names,
        skin=scene.view.options.skin,
        icon=icon_from_sheet,
        short=short_name,
    )


def _tags(scene: Scene) -> dict[str, str]:
    """A word on each card that the viewer can already place, so that picking needs no scrolling."""
    view = scene.view
    if view.seat is None or view.truth:
        return {}
    ticked = {card: "envelope" if at == "envelope" else "noted" for card, at in notes.ticks(scene).items()}
    known = {"seen": clues.seen(view), "face_up": view.face_up, "yours": view.hand}
    tags = ticked | {card: tag for tag, cards in known.items() for card in cards}
    return {card: tags[card] for card in cards_of(view.options.cast) if card in tags}
