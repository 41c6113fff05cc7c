"""Bots playing on the readable engine, with the luck that the kernel would have."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from games.core import Bot, Move
from games.errors import Problem, quoted
from games.uno import rules
from games.uno.bots import known_to_kernel
from games.uno.cards import points
from games.uno.habits import TEXT, Habits
from games.uno.luck import Shuffler, Stream, branch
from games.uno.options import Options
from games.uno.position import Phase, Position
from games.uno.refusals import refusal
from games.uno.scoring import team
from games.uno.view import view_of

# With every card in somebody's hand, bots can go round in circles. Such a round is dealt again.
MAX_TURNS, MAX_DEALS = 3_000, 5
ENDLESS = TEXT.message("endless", deals=MAX_DEALS, turns=MAX_TURNS)
ENDED = (Phase.DEAL, Phase.OVER)

Result = tuple[int, int, tuple[int, ...]]  # winner, turns and (points,); or winner, rounds and scores


class Match(NamedTuple):
    options: Options
    bots: tuple[Bot, ...]
    key: int
    whole_games: bool


def play_game(match: Match, number: int) -> Result:
    key = branch(match.key, number)
    p, turns = _play_round(match, branch(key, 0), None)
    while p.phase != Phase.OVER:
        p, turns = _play_round(match, branch(key, len(p.sheet)), p)
    winner = p.sheet[-1].winner
    if match.whole_games:
        return winner, len(p.sheet), p.scores
    losers = [hand for seat, hand in enumerate(p.hands) if seat not in team(p.options, winner)]
    return winner, turns, (sum(map(points, losers)),)


def _play_round(match: Match, key: int, last: Position | None) -> tuple[Position, int]:
    for _ in range(MAX_DEALS):
        shuffler = Shuffler(branch(key, 0), tidy=match.options.deck != "classic")
        p, turns = finish(rules.deal(match.options, shuffler, last), match.bots, shuffler, key)
        if p.phase in ENDED:
            return p, turns
        key = branch(key, 3)
    raise Problem(ENDLESS)


def finish(
    p: Position, bots: Sequence[Bot], shuffler: Shuffler, key: int, most: int | None = None
) -> tuple[Position, int]:
    """The end of the round, unless it takes more than `most` turns, and the turns that it took.

    A turn is one chance to play or draw. Drawing and then playing is one, and a lost turn is none.
    """
    stream, rng, turns = Stream(branch(key, 1)), Random(branch(key, 2)), 0
    lucks = [stream if known_to_kernel(bot) else rng for bot in bots]
    forgetful = all(type(bot) is Habits for bot in bots)  # they never read the log, and it slows every view
    while p.phase not in ENDED and turns <= (most or MAX_TURNS):
        p = p._replace(log=()) if forgetful else p
        seats = [(p.to_move + step) % len(bots) for step in range(1, len(bots) + 1)]  # out of turn first
        asked = seats if p.uncalled else seats[-1:]
        move = next(move for seat in asked if (move := _ask(p, seat, bots[seat], lucks[seat])))
        turns += p.phase != Phase.DRAWN and move.text.startswith(("play", "draw"))
        p = rules.apply(p, move.seat, move.text, shuffler)
    return p, turns


def _ask(p: Position, seat: int, bot: Bot, rng: Random) -> Move | None:
    if not (legal := rules.legal(p, seat)):
        return None
    view = view_of(p, seat, tuple([Move(seat, text) for text in legal]))
    try:
        answer: object = bot(view, rng)
    except Exception as error:
        what = quoted(f"{type(error).__name__}: {error}", 200)
        raise _fault("crashed", p, seat, bot, error=what) from error
    if answer is None and seat != p.to_move:
        return None
    if not isinstance(answer, str | Move) or (isinstance(answer, Move) and answer.seat != seat):
        raise _fault("no_move", p, seat, bot, value=quoted(answer))
    if (text := str(answer)) not in legal:
        raise _fault("illegal", p, seat, bot, move=quoted(text), why=refusal(p, seat, text).reason)
    return Move(seat, text)


def _fault(key: str, p: Position, seat: int, bot: Bot, **values: object) -> Problem:
    name = quoted(getattr(bot, "__name__", type(bot).__name__))
    where = TEXT.message(
        "bot.where", hand=", ".join(p.hands[seat]), top=p.top, legal=", ".join(rules.legal(p, seat))
    )
    return Problem(TEXT.message(f"bot.{key}", name=name, seat=seat, where=where, **values))
