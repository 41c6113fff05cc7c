"""The felt: the other players, the two piles, what to do next, and a hand of cards."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cache
from zlib import crc32

from markupsafe import Markup

from chalkboard.table.kind import Scene
from chalkboard.web.templates import render
from games.uno.cards import COLORS, Card, color_name, in_order, points
from games.uno.position import Event, Phase
from games.uno.scoring import team
from games.uno.view import View
from lessons.uno.art import PAINT, SHAPES, face
from lessons.uno.table import log

DISCARDS_SHOWN = 4
BACKS_SHOWN = 12
PLAYS_WHILE_NEW = 3
MOVES_TOLD = 3  # at a shared table, a play, a call and a catch may arrive together


@dataclass(frozen=True)
class Control:
    """A thing to click. `words` is a whole move when `complete`, and otherwise the start of one."""

    words: str
    complete: bool
    legal: bool = True


@dataclass(frozen=True)
class Held:
    card: Card
    key: str
    control: Control
    fresh: bool  # just drawn, and the only card that may be played


@cache
def picture(card: Card) -> Markup:
    return Markup(f'<svg viewBox="0 0 100 150" aria-hidden="true">{face(card)}</svg>')


def suit(color: str) -> Markup:
    """The shape that goes with a colour."""
    return Markup(f'<svg class="suit" viewBox="-11 -11 22 22" aria-hidden="true">{SHAPES[color]}</svg>')


def html(scene: Scene) -> Markup:
    view: View = scene.view
    own = [move.text for move in scene.moves if move.seat == view.seat]
    choosing = _choosing(scene.choosing, own, view)
    here, players = -1 if view.seat is None else view.seat, view.options.players
    return render(
        "uno/table/felt.html",
        log.TEXT[scene.lang],
        scene=scene,
        view=view,
        own=own,
        rivals=[seat for seat in sorted(range(players), key=lambda s: (s - here) % players) if seat != here]
        if view.seat is not None
        else range(players),
        partners=team(view.options, view.seat) if view.seat is not None else (),
        hand=_hand(view, own),
        discards=_discards(view),
        choosing=choosing,
        choices=_next_words(choosing, own) if choosing else {},
        prompt=_prompt(scene, own, choosing),
        new=_is_new(scene),
        told=log.latest(scene, MOVES_TOLD),
        shown=_shown_hand(view),
        dare=log.custom_rule(view.options.rule_of(view.top), scene.lang) if view.phase == Phase.DARE else "",
        catches={int(m.text.split()[1]): m for m in reversed(scene.moves) if m.text.startswith("catch ")},
        calls={move.seat for move in scene.moves if move.text == "uno"},
        backs=BACKS_SHOWN,
        picture=picture,
        suit=suit,
        paint=PAINT,
        color_name=color_name,
        points=points,
        in_order=in_order,
    )


def _is_new(scene: Scene) -> bool:
    """Whether to state the aim: in a game's first round, until this seat has played a few cards."""
    view: View = scene.view
    played = sum(event.kind == "play" and event.seat == view.seat for event in view.log)
    return not scene.puzzle and not view.sheet and played < PLAYS_WHILE_NEW


def _control(words: str, own: list[str]) -> Control:
    if any(text.startswith(words + " ") for text in own):
        return Control(words, complete=False)
    return Control(words, complete=True, legal=words in own)


def _hand(view: View, own: list[str]) -> list[Held]:
    drawn = view.hand[-1] if view.phase == Phase.DRAWN and view.seat == view.to_move else None
    held, copies = [], Counter[Card]()
    for card in in_order(view.hand):
        copies[card] += 1
        fresh = card == drawn and copies[card] == view.hand.count(card)
        held.append(Held(card, f"card-{card}-{copies[card]}", _control(f"play {card}", own), fresh))
    return held


def _choosing(asked: str, own: list[str], view: View) -> str:
    """The half-made move to finish. Where only one can be begun, it has been."""
    if asked and not _control(asked, own).complete:
        return asked
    begun = {"color" if text.startswith("color ") else " ".join(text.split()[:2]) for text in own} - {"uno"}
    begun = {words for words in begun if not words.startswith("catch ")}
    if view.phase == Phase.CHARADE and own and view.seat == view.to_move:
        return "solved"
    return next(iter(begun)) if len(begun) == 1 and not _control(min(begun), own).complete else ""


def _next_words(choosing: str, own: list[str]) -> dict[str, Control]:
    words = [text.removeprefix(choosing).split()[0] for text in own if text.startswith(choosing + " ")]
    return {word: _control(f"{choosing} {word}", own) for word in words}


def _prompt(scene: Scene, own: list[str], choosing: str) -> str:
    """The catalog key of what to do now."""
    view: View = scene.view
    if view.seat is None or view.seat != view.to_move or not own:
        return "out" if view.seat is not None and view.seat not in view.seats else "wait"
    if choosing and view.phase != Phase.CHARADE:
        return "color" if next(iter(_next_words(choosing, own))) in COLORS else "seat"
    can_play = any(text.startswith("play ") for text in own)
    match view.phase:
        case Phase.PLAY:
            return "play" if can_play else "stuck"
        case Phase.DRAWN:
            return "drawn" if "pass" in own else "must_play"
        case Phase.PENALTY if view.options.stacking:
            return "stack" if can_play else "take"
    return view.phase.value


def _discards(view: View) -> list[tuple[Card, str, int, str]]:
    """The top few discards: each with its key, its tilt, and the key of the place it came from."""
    last = next((event for event in reversed(view.log) if event.kind == "play"), None)
    if last is None:
        source = "pile"
    elif last.seat == view.seat:
        source = f"card-{view.top}-{view.hand.count(view.top) + 1}"
    else:
        source = f"seat-{last.seat}"
    top = list(enumerate(view.discard))[-DISCARDS_SHOWN:]
    keys = [(card, f"discard-{place}-{card}") for place, card in top]
    return [(card, key, crc32(key.encode()) % 25 - 12, source) for card, key in keys]


def _shown_hand(view: View) -> Event | None:
    """The hand that this seat saw by challenging, until it next plays or draws."""
    for event in reversed(view.log):
        if event.kind == "show" and event.cards:
            return event
        if event.seat == view.seat and (event.kind == "play" or event.why == "turn"):
            break
    return None
