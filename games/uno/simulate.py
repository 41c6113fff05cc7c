"""Many rounds or games between bots. docs/engine.md is the manual.

The kernel and the readable engine draw the same luck, so they deal the same cards and our own bots
make the same moves. The tests compare them move by move. NumPy and numba are imported only when a
simulation starts.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from games import checks
from games.core import Bot, read_seed
from games.errors import BadOption, quoted
from games.uno.bots import BOTS, known_to_kernel
from games.uno.habits import HABITS, TEXT
from games.uno.luck import key_of
from games.uno.options import Options, read_options

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from games.uno.batches import Progress

MAX_ROUNDS = 20_000_000
MAX_GAMES = 2_000_000
MAX_TARGET = 10_000
MAX_WORKERS = 32
MAX_START = 10**15

STRATEGIES: dict[str, Bot] = {**HABITS, **{name: bot for name, bot in BOTS.items() if name not in HABITS}}

Bots = str | Bot | Sequence[str | Bot]


@dataclass(frozen=True, eq=False)
class Rounds:
    """One entry for each round."""

    winner: NDArray[np.int8]  # the seat that went out
    turns: NDArray[np.int32]  # chances to play or draw; a lost turn is none
    points: NDArray[np.int32]  # the worth of the cards that the losers were left with


@dataclass(frozen=True, eq=False)
class Games:
    """One entry for each game."""

    winner: NDArray[np.int8]
    rounds: NDArray[np.int32]
    scores: NDArray[np.int32]  # a row for each game, a column for each seat


def simulate(
    players: int = 4,
    rounds: int = 100_000,
    seed: int | None = 1,
    bots: Bots = "random",
    workers: int = 1,
    *,
    start: int = 0,
    progress: Progress | bool = True,
    kernel: bool = True,
    **options: Any,
) -> Rounds:
    """Independent rounds, each dealt by the last seat. Other keywords are the options of `new_game`.

    `bots` is one bot, or one for each seat: a name, a `Habits`, or a function of a view and a `Random`.
    `start` is the number of the first round, for running a long experiment in slices.
    `progress(done, total)` may return False to stop early, with the rounds finished so far.
    With `kernel=False` the readable engine plays the same rounds, and nothing is compiled.
    """
    rules = replace(read_options({"players": players, **options}), target=0)
    count = checks.whole("rounds", rounds, 1, MAX_ROUNDS)
    winner, turns, points = _run(rules, False, count, seed, bots, workers, start, progress, kernel)
    return Rounds(winner, turns, points[:, 0])


def simulate_games(
    players: int = 4,
    games: int = 10_000,
    seed: int | None = 1,
    bots: Bots = "random",
    workers: int = 1,
    *,
    start: int = 0,
    progress: Progress | bool = True,
    kernel: bool = True,
    **options: Any,
) -> Games:
    """Whole games to the target, with the deal passing left. The arguments are those of `simulate`."""
    rules = read_options({"players": players, **options})
    checks.whole("target", rules.target, 0, MAX_TARGET)
    count = checks.whole("games", games, 1, MAX_GAMES)
    return Games(*_run(rules, True, count, seed, bots, workers, start, progress, kernel))


def runs_on_kernel(players: int = 4, bots: Bots = "random", **options: Any) -> bool:
    """Whether the kernel plays this set-up, and not the readable engine. A bad one raises BadOption."""
    rules = read_options({"players": players, **options})
    return _suits_kernel(rules, _seated(bots, rules.players))


def _suits_kernel(options: Options, bots: Sequence[Bot]) -> bool:
    plain = options.scoring == "points" and not options.partners
    return plain and all(map(known_to_kernel, bots))


def _seated(bots: object, players: int) -> tuple[Bot, ...]:
    given: Sequence[Any] = bots if isinstance(bots, list | tuple) else [bots] * players
    if len(given) != players:
        raise BadOption(TEXT.message("one_each", players=players, bots=len(given)))
    for bot in given:
        if isinstance(bot, str):
            checks.one_of("bots", bot, STRATEGIES)
        elif not callable(bot) or isinstance(bot, type):
            raise BadOption(TEXT.message("not_a_bot", value=quoted(bot)))
    return tuple(STRATEGIES[bot] if isinstance(bot, str) else bot for bot in given)


def _run(
    options: Options,
    whole_games: bool,
    count: int,
    seed: int | None,
    bots: Bots,
    workers: int,
    start: int,
    progress: Progress | bool,
    kernel: bool,
) -> tuple[Any, Any, Any]:
    seated = _seated(bots, options.players)
    key = key_of(read_seed(seed))
    workers = checks.whole("workers", workers, 1, MAX_WORKERS)
    start = checks.whole("start", start, 0, MAX_START)
    if not (callable(progress) or progress is None or isinstance(progress, bool)):
        raise BadOption(TEXT.message("progress", value=quoted(progress)))

    from games.uno import batches
    from games.uno.matches import Match

    match = Match(options, seated, key, whole_games)
    kernel = checks.flag("kernel", kernel) and _suits_kernel(options, seated)
    return batches.run(match, start, count, workers, kernel, progress)
