"""Uno's odds in real rounds: how often they come true, how they beat the count of cards, and their cost.

Run as: python -m benchmarks.uno_odds [--rounds N] [--wins] [SETUP ...]
"""

from __future__ import annotations

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from random import Random
from statistics import mean, quantiles
from typing import Any, NamedTuple

from games import uno
from games.core import next_bot_move
from games.odds import Odds
from games.uno import evidence, knowledge
from games.uno.cards import fitting, holds_color
from games.uno.formulas import bluff_share
from games.uno.habits import HABITS
from games.uno.odds import odds
from games.uno.position import Phase, Position
from games.uno.rollouts import POLICY, win_chances
from games.uno.scoring import team

R, B, E = "random", "beginner", "expert"
CUSTOM = ["discard_wilds", "charade", "all_draw"]
SETUPS: dict[str, tuple[list[Any], dict[str, Any]]] = {
    "default": ([B, B, E, B], {}),
    "beginners": ([B, B], {}),
    "experts": ([E, E], {}),
    "ten": ([E, B, R, E, B] * 2, {}),
    "stacking": ([E, B, R], {"stacking": True, "must_play_drawn": True}),
    "draw_until": ([E, B, R], {"draw_until_playable": True}),
    "seven_zero": ([E, B, E, R], {"seven_zero": True, "deck": "swap", "partners": True}),
    "shuffle": ([E, B, R, E], {"deck": "shuffle", "custom": CUSTOM}),
    "habits": (["sensible", "highest", uno.Habits(longest_color=True, bluff_rate=0.5)], {}),
}
ASKED = 0.15  # of the positions, since neighbours say much the same; but every Wild Draw Four
LONGEST = 1000  # moves


class Trial(NamedTuple):
    said: float
    counted: float  # by the cards alone
    true: float  # for the pile, the share of it that fits, which is the same on average and less noisy
    seed: int


def truth(p: Position, seat: int) -> dict[str, float]:
    """What the odds of `seat` are about, seen with every card face up."""
    hand, fit = p.hands[p.after(seat) if p.to_move == seat else p.to_move], fitting(p.top, p.color)
    stacked = p.phase == Phase.PENALTY and p.options.stacking
    return {
        "draw_fits": mean([card in fit for card in p.pile or p.discard[:-1]] or [0]),
        "holds_fit": any(card.rank == p.top.rank if stacked else card in fit for card in hand),
        "holds_wild": any(not card.color for card in hand),
        "guilty": p.wild4 is not None and holds_color(p.wild4.hand, p.wild4.color),
    }


def by_the_cards(entry: Odds) -> float:
    """The first line of the working. For a bluff, the lesson's formula on it."""
    count = dict(entry.working[0].values).get("p", entry.chance)
    return float(bluff_share(count) if entry.key == "guilty" else count)


def trials(
    bots: Sequence[Any], options: dict[str, Any], rounds: int
) -> Iterator[tuple[dict[str, Trial], float]]:
    """For each position that is asked about, its trials and the milliseconds that they took from cold."""
    players: list[Any] = [{**HABITS, **uno.BOTS}.get(bot, bot) for bot in bots]
    for seed in range(rounds):
        game, rng = uno.new_game(len(bots), seed, target=0, **options), Random(seed)
        asking = Random(f"asking {seed}")
        while game.ply < LONGEST and (move := next_bot_move(game, players, rng)):
            accused = game.position.wild4 is not None and move.text in ("accept", "challenge")
            if accused or asking.random() < ASKED:
                seat = move.seat if accused else asking.randrange(len(bots))
                view, facts = game.view(seat), truth(game.position, seat)
                evidence.forget()
                knowledge.forget()
                start = time.process_time()
                found = odds(view, bots=bots)
                taken = 1000 * (time.process_time() - start)
                yield (
                    {e.key: Trial(float(e.chance), by_the_cards(e), facts[e.key], seed) for e in found},
                    taken,
                )
            game = game.play(move)


def win_trials(bots: Sequence[Any], options: dict[str, Any], rounds: int) -> Iterator[Trial]:
    """Seat 0 plays as a person is supposed to. Its move's chance of winning is set against an equal share."""
    players: list[Any] = [POLICY, *({**HABITS, **uno.BOTS}.get(bot, bot) for bot in bots[1:])]
    for seed in range(rounds):
        game, rng = uno.new_game(len(bots), seed, target=0, **options), Random(seed)
        asking, said, side = Random(f"asking {seed}"), [], team(game.options, 0)
        while game.ply < LONGEST and (move := next_bot_move(game, players, rng)):
            if move.seat == 0 and asking.random() < ASKED:
                found = win_chances(game.view(0), 0, [None, *bots[1:]])
                said += [option.chance for option in found.moves if option.move == move]
            game = game.play(move)
        yield from (Trial(chance, len(side) / len(bots), 0 in game.winners, seed) for chance in said)


def gap(some: Sequence[Trial]) -> tuple[float, float]:
    """True minus said, and its standard error. The trials of one round are not independent."""
    off, by_round = mean(t.true - t.said for t in some), defaultdict[int, float](float)
    for trial in some:
        by_round[trial.seed] += trial.true - trial.said - off
    return off, sqrt(sum(total**2 for total in by_round.values())) / len(some)


def parts(some: Sequence[Trial]) -> tuple[Sequence[Trial], ...]:
    """All of them, their lower half and their upper half."""
    ranked = sorted(some, key=lambda trial: trial.said)
    return ranked, ranked[: len(ranked) // 2], ranked[len(ranked) // 2 :]


def brier(some: Sequence[Trial]) -> tuple[float, float]:
    """The Brier scores of the odds and of the count."""
    said, counted = (mean(t.true * (1 - t[n]) ** 2 + (1 - t.true) * t[n] ** 2 for t in some) for n in (0, 1))
    return said, counted


def measure(name: str, rounds: int) -> None:
    by_key, times = defaultdict(list), []
    for found, taken in trials(*SETUPS[name], rounds):
        times.append(taken)
        for key, trial in found.items():
            by_key[key].append(trial)
    cuts = quantiles(times, n=100)
    print(
        f"{name}: ms from cold: median {cuts[49]:.1f}, 99th percentile {cuts[98]:.0f}, most {max(times):.0f}"
    )
    report(by_key)


def report(by_key: Mapping[str, Sequence[Trial]]) -> None:
    for key, some in sorted(by_key.items()):
        gaps = "  ".join(f"{100 * off:+5.1f} ±{100 * error:.1f}" for off, error in map(gap, parts(some)))
        said, scores = mean(trial.said for trial in some), "{:.4f} {:.4f}".format(*brier(some))
        print(f"  {key:11}{len(some):6}{said:7.1%}  {gaps}  {scores}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=400, help="rounds for each set-up")
    parser.add_argument("--wins", action="store_true", help="the chance of winning instead")
    parser.add_argument("setups", nargs="*", help=f"any of {', '.join(SETUPS)}; by default, all")
    given = parser.parse_args()
    print(
        "chance, trials, said; true minus said in all, the lower and the upper half; Brier, and the count's"
    )
    for name in given.setups or SETUPS:
        if given.wins:
            report({name: list(win_trials(*SETUPS[name], given.rounds))})
        else:
            measure(name, given.rounds)


if __name__ == "__main__":
    main()
