"""Fit the factors of Cluedo's tells, and write games/cluedo/tells.toml. Run it after changing a bot.

    python -m benchmarks.cluedo_tells

At a few moments of each game, one seat's view gives the true deal and some others that fit as well. The
factors are those that make the true deals likeliest among them (a conditional logit, by Newton's method).
Each factor's logarithm is a part shared by all tables plus a part for its own, both drawn towards 0.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from itertools import groupby
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.cluedo_odds import holders, played, turns_of
from games.cluedo.chances import FACTORS
from games.cluedo.detective.deals import numbered
from games.cluedo.detective.reading import read
from games.cluedo.detective.solution import fitting
from games.cluedo.tells import TABLES, table_of, tells

FIRST_SEED = 10**6  # far from the games on which `cluedo_odds` tests the result
SMALL = {"edition": "small"}
SETUPS: list[tuple[int, dict[str, Any]]] = [(players, {}) for players in (2, 2, 3, 4, 4)]
SETUPS += [(5, {"bonus": True}), (6, {}), (4, {"edition": "one_die"})]
SETUPS += [(players, SMALL) for players in (2, 2, 2, 3, 3, 3, 4)]
POOLS = (["beginner"], ["expert"], ["beginner", "expert"], ["beginner", "expert", "random"])
MOMENTS, OTHER_DEALS, STEPS = 6, 100, 8
CAUTION = 0.85  # of a question's factor, as a power: tells overlap, and at full strength overrate a favourite
SHARED = -1
PULL_SHARED, PULL_OWN = 0.5, 4.0  # towards 0: one over the variance of each part, before any games
HEADER = f"""# Written by `python -m benchmarks.cluedo_tells`, for chances.py. tells.py finds them.
# A name ends with the holder: the rival's own hand, the envelope, or whoever showed them a card.
# A deal in which that holder has the card is so many times as likely, at each kind of table:
# {", ".join(TABLES)}.
"""

Parts = dict[tuple[str, int], int]  # the number of each unknown, by its tell and its table
Example = tuple[NDArray[np.intp], NDArray[np.int16]]


def examples(number: int, parts: Parts) -> Iterator[Example]:
    """Some tells, by their own parts, and how many more of each every deal has than the true one."""
    rng, (players, options) = Random(f"fit/{number}"), SETUPS[number % len(SETUPS)]
    pool = rng.choice(POOLS)
    bots = [rng.choice(POOLS[-1]), *(rng.choice(pool) for _ in range(players - 1))]
    end = played(bots, FIRST_SEED + number, options)
    turns = turns_of(end)
    for turn in rng.sample(turns, min(len(turns), MOMENTS)):
        notes = read(turn(rng.choice([0, rng.randrange(players)])).position())
        paths, found = fitting(notes), list(tells(notes, bots, end.options))
        if paths.deals == 1 or not found:
            continue
        others = numbered(paths, sorted(rng.randrange(paths.deals) for _ in range(OTHER_DEALS)))
        deals = np.column_stack([[holders(end)[card] for card in notes.cards], others])
        agree = deals[[notes.card_number(t.card) for t in found]] == [[t.holder] for t in found]
        names, which = np.unique([tell.name for tell in found], return_inverse=True)
        counts = np.zeros((len(names), deals.shape[1]), np.int16)
        np.add.at(counts, which, agree.astype(np.int16) - agree[:, :1])
        if (differ := counts.any(axis=1)).any():
            _, own = (
                np.array([parts.setdefault((name, table), len(parts)) for name in names[differ].tolist()])
                for table in (SHARED, table_of(end.options))
            )
            yield own, counts[differ]


def fit(data: list[Example], parts: Parts) -> NDArray[np.float64]:
    pull = np.array([PULL_SHARED if table == SHARED else PULL_OWN for _, table in parts])
    adding = np.eye(len(parts))  # from the parts to their sums
    for (name, _), part in parts.items():
        adding[part, parts[name, SHARED]] = 1
    logs = np.zeros(len(parts))
    for _ in range(STEPS):
        sums, slope, curve = adding @ logs, np.zeros(len(parts)), np.zeros_like(adding)
        for own, counts in data:
            scores = sums[own] @ counts
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            mean = counts @ chances
            slope[own] += mean
            curve[np.ix_(own, own)] += (counts * chances) @ counts.T - np.outer(mean, mean)
        step = np.linalg.solve(adding.T @ curve @ adding + np.diag(pull), adding.T @ slope + pull * logs)
        logs -= step / max(1, abs(step).max() / 2)
    return np.asarray(adding @ logs)


def written(logs: NDArray[np.float64], parts: Parts) -> str:
    text = HEADER
    for group, names in groupby(sorted({name for name, _ in parts}), lambda name: name.partition(".")[0]):
        text += f"\n[{group}]\n"
        for name in names:
            own = [parts.get((name, table), parts[name, SHARED]) for table in range(len(TABLES))]
            factors = np.exp(logs[own] * (1 if group == "showing" else CAUTION))
            text += f"{name.partition('.')[2]} = {[float(f'{factor:.3g}') for factor in factors]}\n"
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4500)
    parts: Parts = {}
    data = [example for number in range(parser.parse_args().games) for example in examples(number, parts)]
    FACTORS.write_text(written(fit(data, parts), parts), encoding="utf-8")
    print(f"{len(data)} positions; wrote {FACTORS.name}")


if __name__ == "__main__":
    main()
