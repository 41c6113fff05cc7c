"""How often the chances at hopscotch's table come true, for simulated people and for our own bots.

Run as: python -m benchmarks.hopscotch_odds [--games N] [--classes N] [--sitting N] [--only PATTERN]
Each line-up plays games through the engine, in sittings of N joined by "Play again"; with --sitting 1 every
player is a stranger. The table is asked for its odds before every throw and one step in eight. A line shows
what it said and what happened: over all, then in the lower and the upper half of what it said. "bare" is the
model without anyone's habits. A gap in brackets is within three standard errors, reckoned by sitting.
It exits with 1 if any other gap is over 4 points, unless the aim cannot be met: in a first game, the table
cannot be right for each kind of person taken alone, since it does not yet know which kind has sat down.
"""

from __future__ import annotations

import argparse
import re
import time
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from random import Random
from statistics import median
from zlib import crc32

import numpy as np

from games.core import AnyGame
from games.hopscotch import BOTS, new_game
from games.hopscotch.bots import SKILL_OF
from games.hopscotch.courts import Point
from games.hopscotch.forecast import odds
from games.hopscotch.habits import BotHabit, Habit, person_habit
from games.hopscotch.moves import Toss
from games.hopscotch.race import Array
from games.hopscotch.skill import PLAIN
from games.hopscotch.timing import hop_timing, swing
from games.hopscotch.view import View
from lessons.hopscotch.table.cues import cues

TARGET = 0.04
STEPS_ASKED = 1 / 8
NO_PAST = {"round": 1, "stone": None, "trail": (), "latest": (), "log": ()}


@dataclass(frozen=True)
class Person:
    """None is one of the model's hands: they lean early or late, and keep each class's own beat."""

    spread: int | None  # ms; None with timing off
    late: int = 0  # ms
    lapses: float = 0.0  # the share of presses made at any moment at all
    aim: tuple[int, int] = (0, 0)  # mm from the middle
    wander: int = 0  # the spread of that aim, mm
    wrong: float = 0.0  # the share of steps to the wrong square

    def error(self, rng: Random, period: int) -> float:
        return (
            rng.uniform(-period, period) / 2
            if rng.random() < self.lapses
            else rng.gauss(self.late, self.spread or 0)
        )

    def aims(self, game: AnyGame, rng: Random) -> Point:
        middle = game.options.layout.centre(game.position.stage)
        return Point(*(round(rng.gauss(a + b, self.wander)) for a, b in zip(middle, self.aim, strict=True)))

    def move(self, game: AnyGame, aim: Point | None, rng: Random) -> str:
        now = cues(game.view(None), 0, False, None, False)["now"]
        if aim:
            by, timing = swing(now["swing"] / 4 + self.error(rng, now["swing"]), now["swing"])
            sent = Point(aim.x + by.x, aim.y + by.y) if self.spread else aim
            text = Toss(sent, game.position.attempt.task.throw_from).text
        else:
            timing = hop_timing(now["beat"] + self.error(rng, now["beat"]), now["beat"])
            timing = timing if now["begun"] else max(timing, PLAIN)
            text = game.legal_moves()[0].text
            if rng.random() < self.wrong:
                text = "hop 2 left" if "8" in text else "hop 8 left"
        return f"{text} timing {timing}" if self.spread else text


def anyone(rng: Random) -> Person:
    """From better than good to worse than poor."""
    return Person(round(35 * 7 ** rng.random()), rng.randint(-40, 40), 0.2 * rng.random() ** 3)


ANYONE = "anyone"
GOOD, ORDINARY, POOR = Person(45, -10, 0.01), Person(100, 20, 0.04), Person(190, 40, 0.15)
LINE_UPS: dict[str, tuple[list[Person | str], dict[str, object]]] = {
    "timing off": ([Person(None), "beginner"], {}),
    "anyone": ([ANYONE, "beginner"], {}),
    "good timing": ([GOOD, "beginner"], {}),
    "ordinary timing": ([ORDINARY, "beginner"], {}),
    "poor timing": ([POOR, "beginner"], {}),
    "good timing, expert": ([GOOD, "expert"], {}),
    "poor timing, steady, kick": ([POOR, "steady"], {"variant": "kick"}),
    "good and poor, varied": ([GOOD, POOR], {"variant": "varied"}),
    "ordinary timing, alone": ([ORDINARY], {}),
    "aims long, timing off": ([Person(None, aim=(0, 150), wander=40), "steady"], {}),
    "aims anywhere, ordinary timing": ([Person(100, 20, 0.04, wander=120), "steady"], {}),
    "wrong steps, timing off": ([Person(None, wrong=0.02), "beginner"], {}),
    "bots, kick": (["random", "beginner", "steady", "expert"], {"variant": "kick"}),
}

Row = tuple[float, float, bool]  # what was said, what the bare model said, and what happened


@cache
def bare_odds(view: View, habits: tuple[Habit, ...]) -> dict[str, float]:
    return {entry.key: float(entry.chance) for entry in odds(view, (), habits)}


def play(
    seats: list[Person | str],
    options: dict[str, object],
    seed: int,
    known: dict[int, str],
    times: list[float],
) -> dict[str, list[Row]]:
    """A person's own chances, where there is a person, and the first seat's chance of winning.

    `known` is what the table has learnt of each seat in earlier games, and is brought up to date.
    """
    rng, skills = Random(seed), [SKILL_OF[who] if isinstance(who, str) else "steady" for who in seats]
    game: AnyGame = new_game(len(seats), seed, equal_turns=True, skills=skills, **options)
    bare = tuple(BotHabit("expert" if who == "expert" else "steady") for who in seats)
    asked = []
    while (seat := game.to_move) is not None:
        who, view = seats[seat], game.view(seat)
        aim = who.aims(game, rng) if isinstance(who, Person) and not view.stance else None
        if not view.stance or rng.random() < STEPS_ASKED:
            start, made = time.process_time(), [step.move for step in game.history]
            habits: list[Habit] = [
                BotHabit(each)
                if isinstance(each, str)
                else person_habit(view, made, n, bool(each.spread), known.get(n, ""))
                for n, each in enumerate(seats)
            ]
            said = odds(view, (), habits, aim)
            times.append(time.process_time() - start)
            plain = bare_odds(view._replace(**NO_PAST), bare)
            own = isinstance(who, Person) or isinstance(seats[0], str)
            wanted = [entry for entry in said if entry.key == "win-0" or (own and "win" not in entry.key)]
            asked += [(e.key, len(view.log), float(e.chance), plain.get(e.key, 0)) for e in wanted]
        move = who.move(game, aim, rng) if isinstance(who, Person) else BOTS[who](view, rng)
        game = game.play(move or "")
    made = [step.move for step in game.history]
    for n in range(len(seats)):
        known[n] = person_habit(game.view(None), made, n, earlier=known.get(n, "")).summary
    rows = defaultdict(list)
    for key, place, chance, plain_chance in asked:
        later = game.position.log[place:]
        end = next(event for event in later if event.kind in ("fault", "done"))
        happened = {
            "clean": later[0].why == "in",
            "complete": end.kind == "done",
            "cauldron": end.rule == "cauldron",
            "win-0": 0 in game.winners,
            "finish": not any(event.kind == "fault" for event in later),
        }
        rows[key].append((chance, plain_chance, happened[key]))
    return rows


def gap(sittings: Array, said: Array, true: Array) -> tuple[str, float]:
    """In words, and how much of it counts against the target."""
    off = float((said - true).mean())
    error = float(np.sqrt(np.square(np.bincount(sittings.astype(int), said - true - off)).sum())) / len(said)
    sure = abs(off) > 3 * error
    points = f"{100 * off:+.1f}" if sure else f"({100 * off:+.1f})"
    return f"{said.mean():4.0%} {true.mean():4.0%} {points:>7}", abs(off) * sure


def report(key: str, rows: list[tuple[int, *Row]]) -> float:
    sittings, said, bare, true = np.array(sorted(rows, key=lambda row: row[1]), float).T
    parts = (slice(None), slice(len(rows) // 2), slice(len(rows) // 2, None))
    words, gaps = zip(*(gap(sittings[part], said[part], true[part]) for part in parts), strict=True)
    brier = f"Brier {np.square(said - true).mean():.3f}, bare {np.square(bare - true).mean():.3f}"
    print(
        f"  {key:9}{' | '.join(words)} | bare {bare.mean():4.0%} | {brier}{'  OVER' * (max(gaps) > TARGET)}"
    )
    return float(max(gaps))


def can_be_met(seats: list[Person | str], sitting: int) -> bool:
    """Not in a first game for one kind of person, whose timing, aim or wrong steps are yet to be learnt."""
    return sitting > 1 or all(isinstance(who, str) or who == Person(None) for who in seats)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--classes", type=int, default=3)
    parser.add_argument("--sitting", type=int, default=5)
    parser.add_argument("--only", default=".*")
    given = parser.parse_args()
    worst = 0.0
    for name, (seats, options) in LINE_UPS.items():
        if re.fullmatch(given.only, name):
            rows: dict[str, list[tuple[int, *Row]]] = defaultdict(list)
            times: list[float] = []
            first = crc32(name.encode()) * given.sitting  # each line-up has luck of its own
            for seed in range(first, first + given.games):
                if seed % given.sitting == 0:
                    known: dict[int, str] = {}
                    drawn = [anyone(Random(f"who {seed}")) if who == ANYONE else who for who in seats]
                for key, more in play(
                    drawn, {"classes": given.classes, **options}, seed, known, times
                ).items():
                    rows[key] += [((seed - first) // given.sitting, *row) for row in more]
            print(f"{name}: {len(times)} positions, median {1000 * median(times):.1f} ms", flush=True)
            widest = max(report(key, some) for key, some in rows.items() if len(some) > 1)
            if can_be_met(seats, given.sitting):
                worst = max(worst, widest)
            else:
                print("  One kind of person in a first game: not held to the aim.")
    return int(worst > TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
