"""Long runs: the sizes that a learner plays, and results that the lessons quote as estimates.

A test plays each estimate again with other luck. To renew one:

    chalk-and-chance simulate uno "LINK" --seed 1 --json
"""

from __future__ import annotations

from games.stats import Mean, Sample, Share
from games.uno.kernel import COMPILED

# Without numba a round takes hundreds of times longer, so fewer are played.
MANY_ROUNDS, MANY_GAMES = (100_000, 10_000) if COMPILED else (10_000, 500)

_DUEL, _LENGTH = "players=2&bots=", "measure=length&games=1000000"

STORED: dict[str, tuple[str, Sample]] = {
    "sensible_round": (f"{_DUEL}sensible,random&games=1000000", Share(620_774, 1_000_000)),
    "sensible_dealing": (f"{_DUEL}random,sensible&seat=2&games=1000000", Share(611_923, 1_000_000)),
    "sensible_game": (f"{_DUEL}sensible,random&target=500&games=100000", Share(88_750, 100_000)),
    "sensible_rounds": (
        f"{_DUEL}sensible,random&target=500&games=100000&measure=length",
        Mean(100_000, 1_615_586, 27_965_326),
    ),
    "highest_first": (f"{_DUEL}highest,random&games=1000000", Share(515_407, 1_000_000)),
    "highest_dealing": (f"{_DUEL}random,highest&seat=2&games=1000000", Share(506_107, 1_000_000)),
    "highest_game": (f"{_DUEL}highest,random&target=500&games=100000", Share(74_609, 100_000)),
    "plain": (_LENGTH, Mean(1_000_000, 50_093_065, 3_103_825_959)),
    "stacking": (f"stacking=1&{_LENGTH}", Mean(1_000_000, 48_921_858, 2_947_453_128)),
    "draw_until_playable": (f"draw_until_playable=1&{_LENGTH}", Mean(1_000_000, 86_816_141, 13_560_023_137)),
    "seven_zero": (f"seven_zero=1&{_LENGTH}", Mean(1_000_000, 49_942_261, 3_097_530_651)),
}
ESTIMATES = {name: sample.estimate().value for name, (_, sample) in STORED.items()}
SIZES = {f"{name}_n": sample.trials for name, (_, sample) in STORED.items()}
