"""Players made of code. Each sees one seat's view and returns a move; out of turn, maybe None."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from games.core import Bot, Move
from games.uno import tactics
from games.uno.cards import Card, holds_color
from games.uno.position import Phase
from games.uno.scoring import team
from games.uno.view import View

# How often the beginner does each thing.
FORGETS_TO_CALL = 0.3
NOTICES_A_MISSED_CALL = 0.4
CHALLENGES = 0.1
PLAYS_WITHOUT_THINKING = 0.6


def random_bot(view: View, rng: Random) -> Move | None:
    """Any card that may honestly be played, and any colour. Always calls; never challenges or catches."""
    if view.seat in view.uncalled:
        return _say(view, "uno")
    if view.seat != view.to_move:
        return None
    if cards := _honest_cards(view):
        return _call(view) or rng.choice(_ways(view, rng.choice(cards)))
    return rng.choice(_plain_moves(view))


def beginner_bot(view: View, rng: Random) -> Move | None:
    """Knows to follow the colour and save its wilds, but is not always paying attention."""
    # Having forgotten its call, it remembers only when the chance to catch it has gone.
    forgot = view.seat in view.catchable and (
        not _was_handed(view, view.seat) or rng.random() < FORGETS_TO_CALL
    )
    if view.seat in view.uncalled and not forgot:
        return _say(view, "uno")
    if (catch := _catch(view)) and rng.random() < NOTICES_A_MISSED_CALL:
        return catch
    if view.seat != view.to_move:
        return None
    if view.accused is not None and rng.random() < CHALLENGES:
        return _say(view, "challenge")
    if not (cards := _honest_cards(view)):
        return rng.choice(_plain_moves(view))
    if (call := _call(view)) and rng.random() >= FORGETS_TO_CALL:
        return call
    card = max(cards, key=lambda card: (card.color == view.color, card.color is not None))
    if rng.random() < PLAYS_WITHOUT_THINKING:
        card = rng.choice(cards)
    return max(_ways(view, card), key=lambda move: (_backing(view, move), rng.random()))


def expert_bot(view: View, rng: Random) -> Move | None:
    """Counts cards, remembers who could not follow what, and never misses a call or a catch."""
    if view.seat in view.uncalled:
        return _say(view, "uno")
    if catch := _catch(view):
        return catch
    if view.seat != view.to_move:
        return None
    if view.accused is not None:
        return _say(view, "challenge" if tactics.should_challenge(view) else "accept")
    if view.phase == Phase.DARE:
        return _say(view, "done")
    cards = _playable_cards(view) if tactics.may_bluff(view) else _honest_cards(view)
    if cards:
        plays = [move for card in dict.fromkeys(cards) for move in _ways(view, card)]
        return _call(view) or tactics.best_play(view, plays, rng)
    return max(_plain_moves(view), key=lambda move: (_backing(view, move), rng.random()))


BOTS: dict[str, Bot] = {"random": random_bot, "beginner": beginner_bot, "expert": expert_bot}


def _playable_cards(view: View) -> list[Card]:
    """Each physical card that may be played, so twins appear twice."""
    named = {move.text.split()[1] for move in view.legal_moves if move.text.startswith("play ")}
    return [card for card in view.hand if card in named]


def _honest_cards(view: View) -> list[Card]:
    """The same, without a Wild Draw Four that would be a bluff, unless it must be played."""
    forced = view.phase == Phase.DRAWN and view.options.must_play_drawn
    bluff = holds_color(view.hand, view.color) and not forced
    return [card for card in _playable_cards(view) if not (bluff and card == "wild4")]


def _ways(view: View, card: Card) -> list[Move]:
    return [move for move in view.legal_moves if move.text.split()[:2] == ["play", card]]


def _plain_moves(view: View) -> Sequence[Move]:
    """What is left when no card is played: draw, accept, name a colour, answer a dare, deal."""
    return [m for m in view.legal_moves if m.text.split()[0] not in ("play", "uno", "catch", "challenge")]


def _backing(view: View, move: Move) -> int:
    """How many cards in the hand have the colour that `move` names."""
    words = move.text.split()
    return sum(card.color in words for card in view.hand)


def _call(view: View) -> Move | None:
    """The call ahead, before playing the last card but one."""
    return _say(view, "uno") if len(view.hand) == 2 and not view.called_ahead else None


def _catch(view: View) -> Move | None:
    """Catch a rival. One who was handed a last card could not call ahead, so they get until our turn."""
    if view.seat not in view.seats or view.seat is None:
        return None
    for seat in view.catchable:
        had_time = view.seat == view.to_move or not _was_handed(view, seat)
        if had_time and seat not in team(view.options, view.seat):
            return _say(view, f"catch {seat}")
    return None


def _was_handed(view: View, seat: int | None) -> bool:
    """Whether `seat` came to its present hand by something other than its own play."""
    changes = (e.kind for e in reversed(view.log) if e.seat == seat and e.kind in ("play", "hand", "discard"))
    return next(changes) != "play"


def _say(view: View, text: str) -> Move:
    return next(move for move in view.legal_moves if move.text == text)
