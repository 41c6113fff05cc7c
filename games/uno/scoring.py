"""The end of a round: the three ways to score, and the end of the game."""

from __future__ import annotations

from games.uno.cards import points
from games.uno.options import Options
from games.uno.position import Event, Phase, Position, Round


def team(options: Options, seat: int) -> tuple[int, ...]:
    """Rule `partners`: a seat and the one opposite. Otherwise, the seat alone."""
    return (seat % 2, seat % 2 + 2) if options.partners else (seat,)


def still_in(options: Options, scores: tuple[int, ...]) -> tuple[int, ...]:
    """Rule `elimination`: reaching the target puts a player out."""
    knocks_out = options.scoring == "elimination" and options.target > 0
    return tuple(seat for seat, score in enumerate(scores) if not knocks_out or score < options.target)


def go_out(p: Position, winner: int) -> Position:
    """Score the round that `winner` has won. The hands stay until the next dealer deals."""
    options, held = p.options, [points(hand) for hand in p.hands]
    side = team(options, winner)
    if options.scoring == "elimination":
        added = tuple(held)
    else:  # rule `target`
        prize = sum(value for seat, value in enumerate(held) if seat not in side)
        added = tuple(prize if seat in side else 0 for seat in range(options.players))
    scores = tuple(score + more for score, more in zip(p.scores, added, strict=True))
    seats = still_in(options, scores)
    if options.scoring == "elimination":
        over = options.target == 0 or len(seats) == 1
    else:
        over = scores[winner] >= options.target
    p = p.noting(Event("out", winner))._replace(scores=scores, seats=seats)
    return p._replace(
        sheet=(*p.sheet, Round(winner, added)),
        winners=side if over else (),
        phase=Phase.OVER if over else Phase.DEAL,
        to_move=p.clockwise_after(p.dealer)[0],
        penalty=0,
        wild4=None,
        called_ahead=False,
        uncalled=frozenset(),
        catchable=frozenset(),
    )
