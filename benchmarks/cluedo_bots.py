"""How often a Cluedo bot beats beginners, and which way of choosing questions wins most.

    python -m benchmarks.cluedo_bots --games 400
    python -m benchmarks.cluedo_bots --games 400 --against likeliest
    python -m benchmarks.cluedo_bots --games 200 --against pursuer --players 2 --only expert

Every contender plays the same deals, taking each seat in turn, and the experts differ only in how
they score questions. All of them beat beginners, so it takes a stronger rival to rank them.
Intervals are Wilson's, at 95%.
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Sequence
from functools import partial
from itertools import product
from math import prod
from random import Random
from typing import Any

import numpy as np

from games import cluedo
from games.cluedo.detective import Solution
from games.cluedo.detective.deals import numbered
from games.cluedo.detective.questions import best_first
from games.cluedo.expert import Scores, expert_bot
from games.cluedo.navigation import towards, turns_to
from games.cluedo.options import EDITIONS
from games.cluedo.position import Phase
from games.cluedo.view import View
from games.core import Bot, Move, play_out
from games.stats import Share

SAMPLE = 600  # deals drawn to estimate the entropy of an answer
CORNERS = ("study", "kitchen", "lounge", "conservatory")  # each is 12 steps from the centre


def information(solution: Solution) -> Scores:
    """The bits that each question is expected to tell about the envelope."""
    return {question.cards: question.bits for question in best_first(solution.notes)}


def likeliest(solution: Solution) -> Scores:
    """The chance that the three cards named are the envelope, were the kinds independent."""
    chance = {card: solution.count(card, "envelope") / solution.deals for card in solution.cards}
    return {cards: prod(chance[card] for card in cards) for cards in product(*solution.notes.kinds)}


def answer_entropy(solution: Solution) -> Scores:
    """How hard it is to foresee who will show which card, whatever that says about the envelope."""
    notes, rng = solution.notes, Random(0)
    paths, players, me = solution.paths, len(notes.players), notes.me or 0
    deals = numbered(paths, sorted(rng.randrange(paths.deals) for _ in range(SAMPLE)))
    lateness = np.array([(seat - me - 1) % players for seat in range(players)] + [players - 1] * 3)[deals]
    priority = lateness + np.random.default_rng(0).random(deals.shape)  # of several cards, any is shown
    questions = list(product(*notes.kinds))
    named = priority[np.array([[notes.card_number(card) for card in cards] for cards in questions])]
    answers = np.minimum(named.min(axis=1).astype(int) * 3 + named.argmin(axis=1), 3 * (players - 1))
    shares = np.stack([(answers == answer).mean(axis=1) for answer in range(3 * players - 2)])
    bits = -(shares * np.log2(np.where(shares > 0, shares, 1))).sum(axis=0)
    return dict(zip(questions, bits.tolist(), strict=True))


def pursuer(view: View, rng: Random) -> Move | None:
    """Never tries to win. It stays in the corners, and calls the next player there every turn."""
    if view.seat is None or not view.legal_moves:
        return None
    if view.phase == Phase.ASK:
        prey = view.options.suspects[(view.seat + 1) % view.options.players]
        return Move(view.seat, f"ask {prey} rope")
    here = view.place_of(view.seat)
    nearest = min((room for room in CORNERS if room != here), key=lambda room: turns_to(room, 2)[here])
    end = Move(view.seat, "end")
    return towards(view, nearest) or (end if end in view.legal_moves else view.legal_moves[0])


CONTENDERS: dict[str, Bot] = {
    "expert": cluedo.BOTS["expert"],
    "information": partial(expert_bot, scorer=information),
    "likeliest": partial(expert_bot, scorer=likeliest),
    "entropy": partial(expert_bot, scorer=answer_entropy),
    "beginner": cluedo.BOTS["beginner"],
}
RIVALS: dict[str, Bot] = {**CONTENDERS, "pursuer": pursuer}


def share(wins: Sequence[bool]) -> str:
    return "{:.1%} ({:.1%} to {:.1%})".format(*Share(sum(wins), len(wins)).estimate())


def contest(bot: Bot, rival: Bot, seeds: range, players: int, edition: str) -> str:
    seconds: list[float] = []

    def timed(view: Any, rng: Random) -> Move | None:
        began = time.process_time()
        move = bot(view, rng)
        seconds.append(time.process_time() - began)
        return move

    wins, turns = [], []
    for number, seed in enumerate(seeds):
        seat = number % players
        bots = [timed if other == seat else rival for other in range(players)]
        game = play_out(cluedo.new_game(players, seed, edition=edition), bots, Random(seed))
        wins.append(game.winners == (seat,))
        turns.append(game.position.turn)
    by_seat = "; ".join(share(wins[seat::players]) for seat in range(min(players, len(wins))))
    return (
        f"wins {share(wins)}, {sum(turns) / len(turns):.1f} turns a game and at most {max(turns)}, "
        f"{1000 * sum(seconds) / len(seconds):.2f} ms of CPU a move\n    by seat: {by_seat}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--edition", choices=EDITIONS, default="standard")
    parser.add_argument("--only", choices=CONTENDERS, nargs="+", default=list(CONTENDERS))
    parser.add_argument("--against", choices=RIVALS, default="beginner")
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.games)
    for name in args.only:
        result = contest(CONTENDERS[name], RIVALS[args.against], seeds, args.players, args.edition)
        print(f"{name}: {result}", flush=True)


if __name__ == "__main__":
    main()
