"""The Uno kernel beside RLCard, on two workers, in memory and without numba: python -m benchmarks.uno_speed

RLCard comes with the `bench` extra. Without it, the other figures are still printed.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from itertools import product
from random import Random
from statistics import median

import numpy as np

from games import uno
from games.core import play_out
from games.uno.decisions import decisions
from games.uno.options import DECKS
from games.uno.rollouts import win_chances

PLAYERS, REPEATS = 4, 5
FLOORS = {"random": 100, "beginner": 20, "expert": 20}
WITHOUT_NUMBA = (
    "import sys; sys.modules['numba'] = None; from benchmarks import uno_speed; uno_speed.without_numba()"
)


def seconds(job: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    job()
    return clock() - start


def rlcard_rounds(rounds: int) -> None:
    """RLCard's own game loop, without its environment, which would add the cost of encoding each state."""
    from rlcard.games.uno.game import UnoGame

    game, rng = UnoGame(num_players=PLAYERS), Random(1)
    game.np_random.seed(1)
    for _ in range(rounds):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(rng.choice(state["legal_actions"]))


def one_core(rounds: int) -> None:
    """They take turns, so that a busy spell on the machine slows them all."""
    few, peer = max(rounds // 300, 1), find_spec("rlcard") is not None
    if peer:
        rlcard_rounds(1)
    rates: dict[str, list[float]] = defaultdict(list)
    for _ in range(REPEATS):
        for bot, deck in product(FLOORS, DECKS):
            count = rounds if bot == "random" else max(rounds // 10, 1)
            job = partial(uno.simulate, PLAYERS, count, bots=bot, deck=deck, progress=False)
            rates[f"{bot}, {deck} deck (floor: {FLOORS[bot]} times)"].append(count / seconds(job))
        if peer:
            rates["RLCard"].append(few / seconds(partial(rlcard_rounds, few)))
    for name, some in rates.items():
        compared = peer and name != "RLCard"
        ratio = f", {median(some) / median(rates['RLCard']):.0f} times RLCard" if compared else ""
        print(f"{name}: {median(some):,.0f} rounds a second of CPU time{ratio}")
    if not peer:
        print("RLCard is missing: pip install '.[bench]'")
    own = partial(uno.simulate, PLAYERS, 200, bots=uno.BOTS["random"], progress=False)
    print(f"readable engine:  {200 / seconds(own):,.0f}")


def two_workers(rounds: int) -> None:
    one, two = (partial(uno.simulate, PLAYERS, rounds, workers=n, progress=False) for n in (1, 2))
    gain = median(seconds(one, time.perf_counter) / seconds(two, time.perf_counter) for _ in range(REPEATS))
    same = all(map(np.array_equal, vars(one()).values(), vars(two()).values()))
    print(f"two workers: {gain:.2f} times one by the clock (floor: 1.7); the same results: {same}")


def memory(rounds: int) -> None:
    """The kernel itself cannot allocate, so tracemalloc sees everything."""
    for count in (rounds // 2, 5 * rounds):
        tracemalloc.start()
        run = uno.simulate(PLAYERS, count, progress=False)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        results = sum(column.nbytes for column in vars(run).values()) / 1e6
        print(f"memory, {count:,} rounds: {results:.1f} MB of results and {peak / 1e6 - results:.2f} MB more")


def rollouts(games: int = 3) -> None:
    ends = (
        play_out(uno.new_game(PLAYERS, n, target=0), [uno.BOTS["beginner"]] * PLAYERS, Random(n))
        for n in range(games)
    )
    views = [view for end in ends for view, _ in decisions(end, 0)]
    for name, bots in {"people": (), "bots": (None, "beginner", "expert", "beginner")}.items():
        times = [1000 * seconds(partial(win_chances, view, bots=bots)) for view in views]
        print(f"win_chances against {name}, {len(times)} positions:", end=" ")
        print(f"median {median(times):.0f} ms, longest {max(times):.0f} ms")


def without_numba() -> None:
    """Run in a child that cannot import numba."""
    uno.simulate(rounds=1)
    rate = 2000 / seconds(partial(uno.simulate, PLAYERS, 2000, progress=False))
    print(f"without numba: {rate:,.0f} rounds a second")
    rollouts(games=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=500_000, help="rounds in each timed run")
    rounds = parser.parse_args().rounds
    uno.simulate(rounds=1)  # compiles
    one_core(rounds)
    two_workers(rounds)
    memory(rounds)
    rollouts()
    subprocess.run([sys.executable, "-c", WITHOUT_NUMBA], check=True)


if __name__ == "__main__":
    main()
