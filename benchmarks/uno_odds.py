"""Uno's odds in real rounds: their cost, how often they are estimates, and how often they come true.

Run as: python -m benchmarks.uno_odds [--rounds N]
"""

from __future__ import annotations

import argparse
import time
from collections import defaultdict
from random import Random
from statistics import mean, quantiles
from typing import Any

from games import uno
from games.core import next_bot_move
from games.uno.cards import fitting
from games.uno.game import State
from games.uno.odds import odds

SETUPS: list[dict[str, Any]] = [
    {"players": 2},
    {"players": 4},
    {"players": 4, "deck": "swap", "custom": ["discard_wilds", "charade"]},
    {"players": 4, "deck": "shuffle"},
    {"players": 4, "seven_zero": True},
    {"players": 6, "deck": "shuffle", "seven_zero": True, "draw_until_playable": True},
]


def truth(game: State) -> dict[str, bool]:
    """What seat 0's odds are about, seen with every card face up."""
    p, fit = game.position, fitting(game.top, game.color)
    hand = p.hands[p.after(0) if p.to_move == 0 else p.to_move]
    facts = {"holds_fit": not fit.isdisjoint(hand), "holds_wild": any(not card.color for card in hand)}
    return facts | ({"draw_fits": p.pile[0] in fit} if p.pile else {})


def measure(options: dict[str, Any], rounds: int) -> None:
    times, estimates = [], 0
    trials: dict[str, list[tuple[float, bool]]] = defaultdict(list)
    for seed in range(rounds):
        game, rng = uno.new_game(seed=seed, target=0, **options), Random(seed)
        while move := next_bot_move(game, [uno.BOTS["random"]] * game.players, rng):
            view, facts, start = game.view(0), truth(game), time.process_time()
            found = odds(view)
            times.append(1000 * (time.process_time() - start))
            estimates += not found[0].exact
            for entry in found:
                if entry.key in facts:
                    trials[entry.key].append((float(entry.chance), facts[entry.key]))
            game = game.play(move)
    cuts = quantiles(times, n=100)
    print(f"{options}\n  {len(times)} positions, {estimates / len(times):.1%} estimates")
    print(f"  ms a move: median {cuts[49]:.1f}, 99th percentile {cuts[98]:.1f}, most {max(times):.0f}")
    for key, pairs in trials.items():
        print(
            f"  {key}: said {mean(p for p, _ in pairs):.1%}, true {mean(t for _, t in pairs):.1%}", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60, help="rounds for each set of options")
    rounds = parser.parse_args().rounds
    for options in SETUPS:
        measure(options, rounds)


if __name__ == "__main__":
    main()
