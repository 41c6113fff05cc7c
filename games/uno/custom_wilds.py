"""Rule `custom`: the blank wilds of the 112-card decks, on which the players write rules of their own.

Most of those rules are over at once. A dare or a charade waits for an answer.
"""

from __future__ import annotations

from games.chance import Chance
from games.uno import hands
from games.uno.cards import Card
from games.uno.options import BLANK, Dare
from games.uno.position import Event, Phase, Position
from games.uno.turns import end_turn, turn_to

ALL_DRAW_PENALTY = 2
DARE_PENALTIES = {"squats": 3, "sing": 2}


def carry_out(p: Position, seat: int, card: Card, chance: Chance) -> Position:
    """The rule written on the card. Left blank, it is a plain wild."""
    if (rule := p.options.rule_of(card)) == BLANK:
        return turn_to(p, p.after(seat))
    p = p.noting(Event("custom", seat, (card,)))
    match rule:
        case "all_draw":
            for other in p.others(seat):
                p = hands.take(p, other, ALL_DRAW_PENALTY, "custom", chance)
        case "discard_wilds":
            for other in p.others(seat):
                p = hands.bury(p, other, tuple(held for held in p.hands[other] if not held.color))
        case "charade":
            return p._replace(phase=Phase.CHARADE)
        case "again":
            return turn_to(p, seat)
        case _:
            return turn_to(p, p.after(seat), Phase.DARE, forfeit(rule))
    return end_turn(p, seat)


def forfeit(dare: str | Dare) -> int:
    """How many cards it costs to refuse."""
    return dare.draw if isinstance(dare, Dare) else DARE_PENALTIES[dare]


def answers(p: Position) -> list[str]:
    """The moves of the player who was dared, or who acts the charade."""
    if p.phase == Phase.DARE:
        return ["done", "refuse"]
    return [*(f"solved {other}" for other in p.seats if other != p.to_move), "pass"]


def answer(p: Position, seat: int, verb: str, solver: int | None, chance: Chance) -> Position:
    """A dare is done or paid for, and the turn goes on. A charade's solver sheds the colour in play."""
    if p.phase == Phase.DARE:
        owed = p.penalty if verb == "refuse" else 0
        p = hands.take(p.noting(Event(verb, seat)), seat, owed, "custom", chance)
        return p._replace(phase=Phase.PLAY, penalty=0)
    if solver is None:
        return turn_to(p.noting(Event("unsolved", seat)), p.after(seat))
    shed = tuple(card for card in p.hands[solver] if card.color == p.color)
    return end_turn(hands.bury(p.noting(Event("solved", seat, other=solver)), solver, shed), seat)
