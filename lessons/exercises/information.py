"""The exercises of notebook 9: which question is best?"""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from math import log, log2, log10
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

import games
from games.cluedo.cards import SMALL_CAST, Cards, in_order
from games.cluedo.detective import Solution, rank_questions, solve
from games.cluedo.expert import expert_bot
from games.cluedo.position import Phase
from games.cluedo.view import View
from games.text import Catalog
from lessons.exercises.exercise import Exercise, Workbook
from lessons.exercises.judges import JUDGES, Choice, Given, cards_in
from lessons.exercises.mysteries import RIVALS, Deal, Deals, all_deals, envelopes, note
from lessons.exercises.practice import judge_bot, parrot

SAMPLE_GAME = Path(__file__).with_name("data") / "cluedo-game.json"
KINDS = tuple(SMALL_CAST.values())

Weights = Collection[float]
Position = dict[str, Any]


def _entropy(weights: Weights) -> float:
    total = sum(weights)
    return sum(weight / total * log2(total / weight) for weight in weights if weight)


def _left(groups: Sequence[Weights], doubt: Callable[[Weights], float] = _entropy) -> float:
    return fmean([doubt(group) for group in groups], [sum(group) for group in groups])


def _split(deals: Sequence[Deal], question: Cards) -> list[Weights]:
    """For each answer, the weight of each envelope."""
    groups: defaultdict[object, Counter[Cards]] = defaultdict(Counter)
    for deal in deals:
        offers = ([(who, card) for card in question if card in deal[who]] for who in RIVALS)
        answers = next(filter(None, offers), [("", "")])
        for answer in answers:
            groups[answer][deal["envelope"]] += 6 // len(answers)
    return [group.values() for group in groups.values()]


def _worth(deals: Sequence[Deal], question: Cards) -> float:
    return _entropy(envelopes(deals).values()) - _left(_split(deals, question))


def _surprise(deals: Sequence[Deal], question: Cards) -> float:
    return _entropy([sum(group) for group in _split(deals, question)])


def _best(deals: Sequence[Deal]) -> set[frozenset[str]]:
    worth = {question: _worth(deals, question) for question in product(*KINDS)}
    return {frozenset(question) for question, bits in worth.items() if bits > max(worth.values()) - 1e-9}


@cache
def _sample() -> Any:
    return games.loads(SAMPLE_GAME.read_bytes())


def _seat(seat: int) -> Given:
    return Given(f"sample.view({seat}).position()", lambda: _sample().view(seat).position())


def _until(position: Position, n: int) -> Position:
    return {**position, "events": position["events"][:n]}


def _known(position: Position, n: int) -> Solution:
    return _solved(json.dumps(_until(position, n)))


@cache
def _solved(position: str) -> Solution:
    return solve(json.loads(position))


def _doubt(solution: Solution) -> float:
    return _entropy(solution.envelopes().values())


def _gained(measure: Callable[[Solution], float], start: int | None = 0) -> Callable[[Position, int], float]:
    """The fall in `measure` over event `n + start`; with no start, from the deal to the end of event `n`."""

    def gained(position: Position, n: int) -> float:
        first, last = (0, n + 1) if start is None else (n + start, n + start + 1)
        return measure(_known(position, first)) - measure(_known(position, last))

    return Given.opened(gained)


def _since(settled: Collection[int], shift: int = 0) -> Callable[[Position, str], int]:
    def since(position: Position, card: str) -> int:
        last = len(position["events"])
        chances = (_known(position, n).probability(card, "envelope") for n in range(last))
        return next((n for n, chance in enumerate(chances) if chance in settled), last) + shift

    return Given.opened(since)


def _regret(known: int = 0, any_room: bool = False) -> Callable[[Position, int], float]:
    def regret(position: Position, n: int) -> float:
        asked = tuple(position["events"][n]["cards"])
        ranked = rank_questions(_until(position, n + known), None if any_room else [asked[2]])
        return ranked[0].bits - next(question.bits for question in ranked if question.cards == asked)

    return Given.opened(regret)


def _never_accuses(view: View, rng: Random) -> str:
    move = str(expert_bot(view, rng))
    return "end" if move.startswith("accuse") else move


DEALS = Deals("deals", all_deals(KINDS, ("green", "rope", "study")))
LATER = DEALS.after(note("Bo", "peacock rope study", "show"), note("Cy", "scarlett dagger hall", "pass"))
LAST = DEALS.after(
    note("Bo", "peacock dagger study", "pass"),
    note("Cy", "peacock dagger study", "pass"),
    note("Bo", "green rope hall", "show"),
)

BITS = Exercise(
    "bits",
    "mean",
    lambda before, after: log2(before / after),
    cases=((8, 4), (64, 1), (27, 27), (324, 112), (324, 1)),
    mistakes={
        "natural": lambda before, after: log(before / after),
        "decimal": lambda before, after: log10(before / after),
        "ratio": lambda before, after: before / after,
        "backwards": lambda before, after: log2(after / before),
        "left": lambda before, after: log2(after),
    },
    core=True,
)

ENTROPY = Exercise(
    "entropy",
    "mean",
    _entropy,
    cases=(([1, 1, 1, 1],), ([2, 1, 1],), ([5],), ([99, 1],), ([211, 92, 92, 92],)),
    mistakes={
        "equal": lambda weights: log2(len(weights)),
        "sign": lambda weights: -_entropy(weights),
        "natural": lambda weights: _entropy(weights) * log(2),
        "unweighted": lambda weights: sum(log2(sum(weights) / weight) for weight in weights),
        "not_chances": lambda weights: -sum(weight * log2(weight) for weight in weights),
    },
    core=True,
)

GROUPS = (
    ([(1, 1), (1, 1)],),
    ([(1,), (1, 1, 1)],),
    ([(6,), (1, 1)],),
    ([(3, 1), (2, 2, 2, 2), (4,)],),
)

LEFT = Exercise(
    "left",
    "mean",
    _left,
    cases=GROUPS,
    mistakes={
        "added": lambda groups: sum(map(_entropy, groups)),
        "plain_mean": lambda groups: fmean(map(_entropy, groups)),
        "by_length": lambda groups: fmean([_entropy(g) for g in groups], [len(g) for g in groups]),
        "answer": lambda groups: _entropy([sum(group) for group in groups]),
    },
    core=True,
)

WORTH = Exercise(
    "worth",
    "mean",
    _worth,
    cases=(
        (DEALS, ("peacock", "dagger", "hall")),
        (DEALS, ("peacock", "rope", "study")),
        (DEALS, ("green", "rope", "study")),
        (LATER, ("scarlett", "wrench", "hall")),
    ),
    mistakes={
        "left": lambda deals, question: _left(_split(deals, question)),
        "answer": _surprise,
        "deals": lambda deals, question: log2(len(deals)) - _left(_split(deals, question)),
        "equal": lambda deals, question: log2(len(envelopes(deals))) - _left(_split(deals, question)),
    },
    core=True,
)

BOT = Exercise(
    "bot",
    "count",
    expert_bot,
    cases=((1,), (2,), (3,), (4,), (5,), (6,)),
    mistakes={
        "illegal": lambda view, rng: "ask green rope study",
        "guess": lambda view, rng: "accuse green rope study" if view.phase == Phase.ACCUSE else parrot(view),
        "silent": _never_accuses,
        "slow": lambda view, rng: parrot(view),
    },
    core=True,
    seconds=8,
    judge=judge_bot,
)

BEST = Exercise(
    "best",
    "count",
    _best,
    cases=((LAST,), (LATER,)),
    mistakes={
        "answer": lambda deals: max(product(*KINDS), key=lambda question: _surprise(deals, question)),
        "worst": lambda deals: min(product(*KINDS), key=lambda question: _worth(deals, question)),
    },
    seconds=8,
    judge=Choice(
        cards_in,
        "not_cards",
        lambda call, answer, best: JUDGES.message("not_best", call=call, answer=repr(in_order(answer))),
        fits=lambda answer, best: answer in best,
    ),
)

GAMBLE = Exercise(
    "gamble",
    "chance",
    lambda groups: Fraction(sum(map(max, groups)), sum(map(sum, groups))),
    cases=GROUPS,
    mistakes={
        "plain_mean": lambda groups: fmean(max(group) / sum(group) for group in groups),
        "any_envelope": lambda groups: _left(groups, lambda group: 1 / len(group)),
        "best_answer": lambda groups: max(max(group) / sum(group) for group in groups),
    },
)

GAINED = Exercise(
    "gained",
    "mean",
    _gained(_doubt),
    cases=((_seat(0), 1), (_seat(0), 2), (_seat(0), 5), (_seat(1), 4)),
    mistakes={
        "equal": _gained(lambda solution: log2(len(solution.envelopes()))),
        "deals": _gained(lambda solution: log2(solution.deals)),
        "one_early": _gained(_doubt, start=-1),
        "so_far": _gained(_doubt, start=None),
    },
    seconds=8,
)

SINCE = Exercise(
    "since",
    "count",
    _since((0, 1)),
    cases=tuple((_seat(0), card) for card in ("plum", "rope", "kitchen", "scarlett", "wrench")),
    mistakes={"one_short": _since((0, 1), shift=-1), "only_in": _since((1,)), "only_out": _since((0,))},
    seconds=8,
)

REGRET = Exercise(
    "regret",
    "mean",
    _regret(),
    cases=((_seat(0), 5), (_seat(0), 8), (_seat(0), 11)),
    mistakes={"hindsight": _regret(known=1), "any_room": _regret(any_room=True)},
    seconds=8,
)

WORKBOOK = Workbook(
    Catalog(__file__, "information"),
    (BITS, ENTROPY, LEFT, WORTH, BOT, BEST, GAMBLE, GAINED, SINCE, REGRET),
)
