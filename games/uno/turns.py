"""Whose turn it is."""

from __future__ import annotations

from games.uno import scoring
from games.uno.position import Event, Phase, Position


def turn_to(p: Position, seat: int, phase: Phase = Phase.PLAY, penalty: int = 0) -> Position:
    return p._replace(to_move=seat, phase=phase, penalty=penalty, wild4=None, called_ahead=False)


def lose_turn(p: Position, seat: int) -> Position:
    return turn_to(p.noting(Event("skip", seat)), p.after(seat))


def reverse(p: Position, seat: int | None) -> Position:
    return p._replace(direction=-p.direction).noting(Event("reverse", seat, n=-p.direction))


def end_turn(p: Position, seat: int) -> Position:
    """After a card that can empty anyone's hand: the first empty one in the order of play wins."""
    for holder in (*p.others(seat), seat):
        if not p.hands[holder]:
            return scoring.go_out(p, holder)
    return turn_to(p, p.after(seat))
