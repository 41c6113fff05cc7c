"""The check of a Cluedo bot: it must solve small mysteries against rivals who never accuse."""

from __future__ import annotations

from random import Random

from games import IllegalMove, cluedo
from games.cluedo.position import Phase
from games.cluedo.view import View
from games.core import Move
from games.errors import quoted
from games.text import Catalog, Message
from lessons.exercises.exercise import Exercise, NoAnswer, Verdict, call_text, returned
from lessons.exercises.judges import JUDGES, Given

TURNS = 10  # a bot that asks only about cards that may be in the envelope needs seven at most


def parrot(view: View) -> str:
    """The rival of the notebook's `practise`."""
    if view.phase == Phase.ASK_ANY:
        return "ask green rope study"
    return "end" if view.phase == Phase.ACCUSE else view.legal_moves[0].text


def judge_bot(exercise: Exercise, bot: object, words: Catalog) -> Verdict:
    """Each case is the seed of a game."""
    for (seed,) in exercise.cases:
        where = JUDGES.message("bot.game", name=call_text(bot, ()).removesuffix("()"), seed=str(seed))
        try:
            fault = _practise(exercise, bot, seed)
        except NoAnswer as reason:
            found = reason.verdict
            return found if found.status == "unanswered" else Verdict(found.status, (*found.reasons, where))
        if fault:
            mistake, details = fault
            advice = words.message(f"{exercise.id}.mistake.{mistake}")
            return Verdict("wrong", (*details, advice, where), mistake)
    return Verdict("right", (words.message(f"{exercise.id}.right"),))


def _practise(exercise: Exercise, bot: object, seed: int) -> tuple[str, list[Message]] | None:
    """What went wrong in one game, if anything did."""
    game, rng, turns = cluedo.new_game(players=3, seed=seed, edition="small"), Random(seed), 0
    case = Given("view", lambda: game.view(0)), Given("rng", lambda: rng)
    while game.to_move is not None:
        view = game.view(game.to_move)
        if game.to_move != 0:
            game = game.play(parrot(view))
            continue
        turns += view.phase == Phase.ASK_ANY
        if turns > TURNS:
            return "silent" if _is_sure(view) else "slow", []
        move = returned(exercise, bot, case)
        text = move.text if isinstance(move, Move) else quoted(move, 80)
        try:
            game = game.play(text)
        except IllegalMove as refusal:
            return "illegal", [JUDGES.message("bot.move", move=text, why=refusal.reason)]
        if text.startswith("accuse") and not (_is_sure(view) and game.winners == (0,)):
            return "guess", []
    return None


def _is_sure(view: View) -> bool:
    return cluedo.solve(view.position()).envelope() is not None
