"""Hopscotch's simulation beside a plain Python loop, and both beside the exact odds.

Run as: python -m benchmarks.hopscotch [--games N] [--players N]
It exits with 1 if a million games of two players would take more than two seconds of CPU time.
"""

from __future__ import annotations

import argparse
import time
import tracemalloc
from random import Random

from games.hopscotch.attempt import attempt
from games.hopscotch.courts import Point
from games.hopscotch.odds import best_aim, class_chances, hopping_chances
from games.hopscotch.options import Options, read_options
from games.hopscotch.race import race
from games.hopscotch.simulate import simulate
from games.hopscotch.tasks import VARIANTS

TARGET = 1.0  # seconds for each player of a million games
LOOP_GAMES = 5_000


def plain_loop(options: Options, games: int) -> float:
    """The first seat's share of the wins: the same model, one stone at a time."""
    rng, court, skill, classes = Random(1), options.layout, options.skills[0], {}
    for number in range(1, options.classes + 1):
        one, aim = attempt(options, number, skill), best_aim(options, number, skill)
        assert one.throw
        classes[number] = (aim, one.throw.spreads(aim), court.clean_box(number), hopping_chances(one))
    wins = 0
    for _ in range(games):
        reached, seat = [1] * options.players, 0
        while reached[seat] <= options.classes:
            aim, (across, along), box, hopping = classes[reached[seat]]
            stone = Point(round(rng.gauss(aim.x, across)), round(rng.gauss(aim.y, along)))
            clean, roll = box.holds(stone), rng.random()
            if clean and roll < hopping.success:
                reached[seat] += 1
                continue
            if roll >= 1 - hopping.cauldron if clean else court.has_cauldron and court.in_arc(stone):
                reached[seat] = max(1, reached[seat] - 1)
            seat = (seat + 1) % options.players
        wins += seat == 0
    return wins / games


def measure(variant: str, players: int, games: int) -> float:
    options = read_options({"variant": variant, "players": players})
    start = time.process_time()
    first = (simulate(players, games, variant=variant).winner == 0).mean()
    fast = (time.process_time() - start) / games * 10**6
    start = time.process_time()
    looped = plain_loop(options, LOOP_GAMES)
    slow = (time.process_time() - start) / LOOP_GAMES * 10**6
    exact = race([class_chances(options, skill) for skill in options.skills]).wins[0]
    print(
        f"{variant:7} a million games: NumPy {fast:.2f} s, plain loop {slow:.0f} s (x{slow / fast:.0f}). "
        f"The first seat wins: exact {exact:.4f}, NumPy {first:.4f}, loop {looped:.3f}"
    )
    return fast


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--players", type=int, default=2)
    given = parser.parse_args()
    slowest = max(measure(variant, given.players, given.games) for variant in VARIANTS)
    tracemalloc.start()
    found = simulate(given.players, given.games)
    results, peak = found.turns.nbytes + found.throws.nbytes, tracemalloc.get_traced_memory()[1]
    print(f"Memory: {results / 1e6:.0f} MB of results, and {(peak - results) / 1e6:.0f} MB more at the peak")
    return int(slowest > TARGET * given.players)


if __name__ == "__main__":
    raise SystemExit(main())
