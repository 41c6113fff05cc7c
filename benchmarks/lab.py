"""How long the largest runs that the lab accepts would take: python -m benchmarks.lab

Each corner is played for some seconds of CPU, and that pace is carried on to the most games that the
page allows. None may come near the limit. If one does, raise `seconds` in that game's bench.py.
"""

from __future__ import annotations

import argparse
import time
from urllib.parse import parse_qsl

from chalkboard.lab import slices
from chalkboard.lab.links import read_strictly
from chalkboard.lab.plan import CPU_SECONDS, Plan
from lessons.contents import UNITS

_ENDLESS = "draw_until_playable=1&seven_zero=1"
_HARD = "game=hopscotch&bots=beginner&players=6&side=40&blind_throw=1&blind_hop=1"
CORNERS = (
    f"players=10&bots=habits-hold_wilds-attack-bluff100-challenge100&deck=swap&{_ENDLESS}",
    "players=2&deck=shuffle&target=500&draw_until_playable=1",
    "players=10&bots=expert&seven_zero=1",
    "players=2&bots=expert&target=500",
    "players=7&bots=expert&deck=swap&draw_until_playable=1",
    f"players=10&bots=beginner&{_ENDLESS}",
    f"players=2&bots=expert&target=500&{_ENDLESS}",
    f"players=4&bots=expert&{_ENDLESS}",
    f"players=7&bots=expert&deck=swap&{_ENDLESS}",
    _HARD,
    f"{_HARD}&aiming=middle",
    *(
        f"game=cluedo&edition={edition}&bots={bot}"
        for edition in ("standard&players=6&bonus=1", "one_die&players=6", "small&players=4")
        for bot in ("beginner", "expert", "random")
    ),
)


def seconds_a_game(plan: Plan, seconds: float) -> float:
    plan.bench.prepare()
    slices.play(plan, 10**8, 1, 0)
    played, spent, count = 0, 0.0, 1
    while spent < seconds:
        began = time.process_time()
        slices.play(plan, played, count, 0)
        played, spent = played + count, spent + time.process_time() - began
        count = max(1, min(4 * count, int(played * seconds / spent / 4)))
    return spent / played


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="of CPU for each corner")
    parser.add_argument("--only", default="", help="only the corners whose links hold this")
    args = parser.parse_args()
    benches = [unit.bench for unit in UNITS if unit.bench]
    print(f"Two set-ups at a time. The limit is {CPU_SECONDS} s.")
    for link in (link for link in CORNERS if args.only in link):
        plan = read_strictly(benches, dict(parse_qsl(f"{link}&compare=1&seed=1")))
        taken = plan.most * seconds_a_game(plan, args.seconds)
        print(f"{plan.most:>9,} games {taken:5.0f} s  {link}", flush=True)


if __name__ == "__main__":
    main()
