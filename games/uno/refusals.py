"""Why a move cannot be made. `rules.legal` alone decides that it cannot; this names the rule.

A reason uses only what the seat can see, so trying moves reveals nothing.
"""

from __future__ import annotations

import re

from games.errors import ERRORS, IllegalMove, UnreadableMove, quoted
from games.text import Catalog
from games.uno import rules
from games.uno.cards import CARDS, COLORS, CUSTOM, Card, color_name, fitting
from games.uno.position import Phase, Position

REFUSALS = Catalog(__file__, "refusals")

_COLOR, _SEAT = f"(?:{'|'.join(COLORS)})", "(?:0|[1-9][0-9]?)"
_GRAMMAR = re.compile(
    f"play (?:{'|'.join(CARDS)})(?: {_COLOR})?(?: {_SEAT})?|color {_COLOR}(?: {_SEAT})?"
    f"|(?:catch|solved) {_SEAT}|draw|pass|accept|challenge|uno|deal|done|refuse"
)
_OUT_OF_PLACE = {
    "pass": ("draw", "pass_first"),
    "accept": ("wild4", "nothing_to_accept"),
    "challenge": ("challenge", "nothing_to_challenge"),
    "color": ("opening", "color_named"),
    "deal": ("deal", "round_on"),
    "done": ("custom", "no_dare"),
    "refuse": ("custom", "no_dare"),
    "solved": ("custom", "no_charade"),
}


def refusal(p: Position, seat: int, text: str) -> IllegalMove:
    if not _GRAMMAR.fullmatch(text):
        return UnreadableMove(
            "turn", ERRORS.message("move.unreadable", text=quoted(text), example="play red-7")
        )
    verb, *words = text.split()
    card = CARDS[words[0]] if verb == "play" else None
    if seat not in p.seats:
        return _because("elimination", "eliminated")
    if p.phase == Phase.DEAL:
        return _because("deal", "not_dealer" if verb == "deal" else "round_over")
    if verb == "uno":
        called = len(p.hands[seat]) == 1 or (seat == p.to_move and p.called_ahead)
        return _because("uno", "called_already" if called else "call_early")
    if verb == "catch":
        other = int(words[0])
        key = "catch_self" if other == seat else "catch_late" if other in p.uncalled else "catch_nobody"
        return _because("catch", key)
    if seat != p.to_move:
        return _out_of_turn(p, seat, verb, card)
    return _in_turn(p, verb, card, words[1:])


def _out_of_turn(p: Position, seat: int, verb: str, card: Card | None) -> IllegalMove:
    last_turn = next((e for e in reversed(p.log) if e.kind in ("play", "draw", "pass")), None)
    just_penalised = last_turn and last_turn.seat == seat and last_turn.why in rules.PENALTIES
    if card and card.rank in rules.PENALTIES and just_penalised and not p.options.stacking:
        return _because("no-stacking", "no_stacking")
    if verb == "challenge" and p.wild4:
        return _because("challenge", "not_victim")
    return IllegalMove("turn", ERRORS.message("move.not_your_turn"))


def _in_turn(p: Position, verb: str, card: Card | None, named: list[str]) -> IllegalMove:
    hand = p.hands[p.to_move]
    match p.phase:
        case Phase.COLOR:
            return _because("opening", "color_and_seat" if p.top == "swap" else "color_first")
        case Phase.DARE:
            return _because("custom", "answer_dare")
        case Phase.CHARADE:
            return _because("custom", "answer_charade")
        case Phase.PENALTY if not p.options.stacking:
            if card and card.rank in rules.PENALTIES:
                return _because("no-stacking", "no_stacking")
            return _because("wild4", "answer_wild4")
        case Phase.PENALTY if not card or card.rank != p.top.rank:
            return _because(
                "stacking", "stack_no_challenge" if verb == "challenge" else "stack_same", n=p.penalty
            )
        case Phase.DRAWN if card != hand[-1]:
            return _because("drawn-card", "must_play" if p.options.must_play_drawn else "drawn_only")
    if card is None:
        return _because(*_OUT_OF_PLACE[verb])
    if card not in hand:
        return _because("match", "not_held", card=card.name)
    if card not in fitting(p.top, p.color):
        assert p.color is not None
        key = "no_match" if p.top.color else "no_match_wild"
        return _because("match", key, card=card.name, top=p.top.name, color=color_name(p.color))
    return _badly_named(p, card, named)


def _badly_named(p: Position, card: Card, named: list[str]) -> IllegalMove:
    """The card may be played, but not with this colour or seat."""
    names_color = any(word in COLORS for word in named)
    if names_color == bool(card.color):
        return _because("match", "own_color" if names_color else "name_color")
    if rules.swaps(p, card):
        return _because("swap" if card == "swap" else "seven_zero", "name_seat")
    if len(p.hands[p.to_move]) == 1 and card in ("swap", "shuffle", *CUSTOM):
        return _because("last-wild", "last_plain")
    if p.options.seven_zero and card.rank == "7":
        return _because("seven_zero", "last_plain")
    return _because("match", "no_seat")


def _because(rule: str, key: str, **values: object) -> IllegalMove:
    return IllegalMove(rule, REFUSALS.message(key, **values))
