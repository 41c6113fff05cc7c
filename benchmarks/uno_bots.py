"""How often each Uno bot wins a round against `random`: python -m benchmarks.uno_bots [--rounds N]"""

from __future__ import annotations

import argparse
import time
from random import Random
from typing import Any

from games import uno
from games.core import Move, play_out
from games.stats import margin

# Seat 0 moves first. Each line is a bot, its seats, and the options; `random` takes the other seats.
MATCHES: list[tuple[str, tuple[int, ...], dict[str, Any]]] = [
    ("expert", (0,), {"players": 2}),
    ("expert", (1,), {"players": 2}),
    ("beginner", (1,), {"players": 2}),
    ("expert", (3,), {"players": 4}),
    ("expert", (1, 3), {"players": 4, "partners": True}),
    ("expert", (3,), {"players": 4, "deck": "swap", "custom": ["all_draw", "again", "charade"]}),
    ("expert", (3,), {"players": 4, "deck": "shuffle", "stacking": True, "draw_until_playable": True}),
    ("expert", (3,), {"players": 4, "seven_zero": True}),
]


def match(name: str, seats: tuple[int, ...], options: dict[str, Any], rounds: int) -> tuple[float, float]:
    """The bot's share of the rounds, and the seconds of CPU time that it takes over a move."""
    times = []

    def timed(view: Any, rng: Random) -> Move | None:
        start = time.process_time()
        move = uno.BOTS[name](view, rng)
        times.append(time.process_time() - start)
        return move

    bots = [timed if seat in seats else uno.BOTS["random"] for seat in range(options["players"])]
    ends = (play_out(uno.new_game(seed=n, target=0, **options), bots, Random(n)) for n in range(rounds))
    return sum(seats[0] in end.winners for end in ends) / rounds, sum(times) / len(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000, help="rounds in each match")
    rounds = parser.parse_args().rounds
    print("bot       seats   wins (95% interval)  even  µs a move  options")
    for name, seats, options in MATCHES:
        share, seconds = match(name, seats, options, rounds)
        even = len(seats) / options["players"]
        wins = f"{share:.1%} ± {margin(share, rounds):.1%}"
        print(f"{name:9} {seats!s:7} {wins:20} {even:4.0%}  {seconds * 1e6:9.0f}  {options}", flush=True)


if __name__ == "__main__":
    main()
