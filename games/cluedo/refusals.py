"""Why a move cannot be made. `rules.legal` alone decides that it cannot; this names the rule.

A reason uses only what the seat can see, so trying moves reveals nothing.
"""

from __future__ import annotations

import re

from games.cluedo import rules, walking
from games.cluedo.board import BOARD, CENTRE, Place
from games.cluedo.cards import CARDS, ROOMS, cards_of
from games.cluedo.names import card_name
from games.cluedo.position import Phase, Position
from games.errors import ERRORS, IllegalMove, UnreadableMove, quoted
from games.text import Catalog

REFUSALS = Catalog(__file__, "refusals")

_CARD, _ROOM, _NUMBER = f"(?:{'|'.join(CARDS)})", f"(?:{'|'.join(BOARD.rooms)})", "(?:0|[1-9][0-9]?)"
_GRAMMAR = re.compile(
    f"roll|stay|pass|end|go (?:{_ROOM}|{_NUMBER},{_NUMBER})|passage {_ROOM}|(?:peek|choose) {_NUMBER}"
    f"|(?:show|name) {_CARD}|(?:ask|accuse)(?: {_CARD}){{0,3}}"
)
_WALKING = ("roll", "go", "passage", "stay")
_BONUS_PHASES = (Phase.JUMP, Phase.CHOOSE, Phase.SHOW, Phase.NAME)


def refusal(p: Position, seat: int, text: str) -> IllegalMove:
    if not _GRAMMAR.fullmatch(text):
        example = rules.legal(p, seat)[:1] or ("roll",)
        reason = ERRORS.message("move.unreadable", text=quoted(text), example=example[0])
        return UnreadableMove("turn", reason)
    verb, *words = text.split()
    if seat in p.out and seat != p.to_move and verb not in ("show", "pass"):
        return _because("wrong", "out")
    if seat != p.to_move:
        if verb in ("show", "pass") and p.phase == Phase.ANSWER:
            return _because("answer", "not_asked")
        return IllegalMove("turn", ERRORS.message("move.not_your_turn"))
    if p.phase == Phase.ANSWER:
        return _answering(p, verb, words)
    if p.phase in _BONUS_PHASES:
        if p.phase == Phase.JUMP and verb == "go" and words[0] == p.left != CENTRE:
            return _because("enter", "no_return")
        return _because("bonus", f"bonus_{p.phase}")
    if verb in _WALKING:
        return _moving(p, verb, words)
    if verb in ("ask", "accuse"):
        return _naming(p, verb, words)
    return _out_of_place(p, verb)


def _answering(p: Position, verb: str, words: list[str]) -> IllegalMove:
    if verb == "pass":
        return _because("answer", "must_show")
    if verb != "show":
        return _because("answer", "answer_first")
    key = "not_named" if words[0] in p.hands[p.to_move] else "not_held"
    return _because("answer", key, card=card_name(words[0], p.options.skin))


def _moving(p: Position, verb: str, words: list[str]) -> IllegalMove:
    if not p.options.has_board:
        return _because("small", "no_walking")
    if p.phase == Phase.WALK:
        if verb == "go":
            return _walking(p, words[0])
        return _because({"passage": "passage", "stay": "summoned"}.get(verb, "move"), "rolled")
    if p.phase != Phase.START:
        return _because("enter", "entered") if p.here in BOARD.rooms else _because("move", "moved")
    if verb == "go":
        return _because("move", "roll_first")
    return _because("summoned", "not_summoned") if verb == "stay" else _because("passage", "no_passage")


def _walking(p: Position, place: Place) -> IllegalMove:
    if place not in BOARD.neighbours:
        return _because("move", "no_square")
    if place == p.left:
        return _because("enter", "no_return")
    if place == p.here:
        return _because("move", "must_move")
    if place in walking.taken(p.tokens):
        return _because("block", "taken")
    if (steps := walking.steps_between(p.here, place)) > p.steps:
        return _because("move", "too_far", steps=steps, roll=p.steps)
    if place in walking.routes(p.options, p.here, p.steps, frozenset(), p.left):
        return _because("block", "blocked")
    return _because("one_die", "whole_roll", roll=p.steps)


def _naming(p: Position, verb: str, cards: list[str]) -> IllegalMove:
    if p.phase == Phase.PEEK:
        return _because("peek", "peek_first")
    if verb == "accuse" and not rules.may_accuse(p):
        return _because("accuse", "accuse_rolled" if p.here == CENTRE else "not_in_centre")
    if verb == "ask" and p.phase not in (Phase.ASK, Phase.ASK_ANY):
        if any(e.kind == "ask" and e.turn == p.turn for e in p.log):
            return _because("ask", "asked")
        if p.phase == Phase.START and p.player in p.summoned:
            return _because("summoned", "stay_first")
        return _because("ask", "enter_first")
    if absent := [card for card in cards if card not in cards_of(p.options.cast)]:
        return _because("small", "not_in_play", card=card_name(absent[0], p.options.skin))
    if verb == "ask" and p.phase == Phase.ASK:
        elsewhere = any(card in ROOMS and card != p.here for card in cards)
        return _because("ask", "this_room" if elsewhere else "two_cards")
    return _because(verb, "three_cards")


def _out_of_place(p: Position, verb: str) -> IllegalMove:
    match verb:
        case "peek" if p.phase == Phase.PEEK:
            return _because("peek", "which_side", n=len(p.side))
        case "peek":
            return _because("peek", "no_peek") if p.side else _because("side-cards", "no_side")
        case "show" | "pass":
            return _because("answer", "no_question")
        case "end":
            return _because("move", "roll_first" if p.phase == Phase.START else "must_move")
    return _because("bonus", "no_bonus")


def _because(rule: str, key: str, **values: object) -> IllegalMove:
    return IllegalMove(rule, REFUSALS.message(key, **values))
