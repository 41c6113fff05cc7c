"""The detective on the positions in tests/cases/cluedo-positions.jsonl. Times are CPU times.

python -m benchmarks.detective            # `solve` beside the plain counter, and its memory
python -m benchmarks.detective quick      # the same without the plain counter
python -m benchmarks.detective questions  # the speed of `rank_questions`, and the error of its estimates
python -m benchmarks.detective proofs     # prove every certain cell
"""

from __future__ import annotations

import argparse
import json
import tracemalloc
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from pathlib import Path
from statistics import mean, median
from time import process_time
from typing import Any, TypeVar
from unittest.mock import patch

from games.cluedo.detective import Contradiction, TooHard, prove, questions, rank_questions, solve
from games.cluedo.detective.plain import count_deals

CASES_FILE = Path(__file__).parents[1] / "tests" / "cases" / "cluedo-positions.jsonl"
REPEATS = 10  # to average over a clock that ticks coarsely
TRUTH_UP_TO = 200_000  # deals; estimates are compared with exact scores up to here

Case = dict[str, Any]
T = TypeVar("T")


def timed(work: Callable[[], T], repeats: int = 1) -> tuple[T, float]:
    """The result, and the mean milliseconds."""
    start = process_time()
    results = [work() for _ in range(repeats)]
    return results[0], (process_time() - start) * 1000 / repeats


def spread(label: str, values: Sequence[float]) -> None:
    p99 = sorted(values)[ceil(0.99 * len(values)) - 1]
    print(f"{label:<32} median {median(values):9,.2f}   p99 {p99:10,.2f}   worst {max(values):10,.2f}")


def answer(case: Case) -> Case:
    try:
        return solve(case).to_dict()
    except Contradiction:
        return {"deals": 0, "counts": {}}


def plain_answer(case: Case) -> Case:
    try:
        return count_deals(case)
    except TooHard:
        return {}


def solving(cases: list[Case], *, plain: bool = True) -> None:
    answer(cases[0])
    quick, slow, refused = [], [], 0
    for case in cases:
        result, ms = timed(partial(answer, case), REPEATS)
        assert result == case["expected"], case["id"]
        quick.append(ms)
        if plain:
            result, ms = timed(partial(plain_answer, case))
            assert not result or result == case["expected"], case["id"]
            refused += not result
            slow.append(ms)
    spread("solve, ms", quick)
    if plain:
        spread("plain counter, ms", slow)
        typical, overall = median(slow) / median(quick), sum(slow) / sum(quick)
        print(f"plain / solve: {typical:.0f} at the median, {overall:.0f} in all")
        print(f"the plain counter gave up on {refused} positions, which count at the time until it did")
    tracemalloc.start()
    for case in cases:
        answer(case)
    print(f"most memory allocated by solve: {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB")
    tracemalloc.stop()


def ranking(cases: list[Case]) -> None:
    cases = [case for case in cases if case["me"] and case["expected"]["deals"]]
    rank_questions(cases[0])
    spread("324 questions, ms", [timed(partial(rank_questions, case), 3)[1] for case in cases])
    spread("one room, ms", [timed(partial(rank_questions, case, ["hall"]), 3)[1] for case in cases])
    errors, losses = [], []
    for case in cases:
        if questions.EXACT_UP_TO < case["expected"]["deals"] <= TRUTH_UP_TO:
            estimates = rank_questions(case)
            with patch.object(questions, "EXACT_UP_TO", TRUTH_UP_TO):
                truth = {question.cards: question.bits for question in rank_questions(case)}
            errors += [abs(question.bits - truth[question.cards]) for question in estimates]
            losses.append(max(truth.values()) - truth[estimates[0].cards])
    print(
        f"estimates in {len(losses)} positions: mean error {mean(errors):.3f} bits, worst {max(errors):.3f}"
    )
    print(f"the first question falls short of the true best by at most {max(losses):.3f} bits")


def proving(cases: list[Case]) -> None:
    proofs, times = [], []
    for case in (case for case in cases if case["expected"]["deals"]):
        solution = solve(case)
        holders = [name for name in solution.holders if any(solution.count(c, name) for c in solution.cards)]
        for card in solution.cards:
            for holder in holders:
                if solution.count(card, holder) in (0, solution.deals):
                    proof, ms = timed(partial(prove, case, card, holder))
                    proofs.append(proof)
                    times.append(ms)
    print(f"{len(proofs):,} certain cells, {sum(bool(proof.events) for proof in proofs):,} resting on events")
    print("proofs by depth of cases:", dict(sorted(Counter(proof.depth for proof in proofs).items())))
    print("proofs by kind of step:", dict(Counter(k for p in proofs for k in {s.kind for s in p.steps})))
    spread("steps", [len(proof.steps) for proof in proofs])
    spread("steps, with cases", [len(proof.steps) for proof in proofs if proof.depth])
    spread("prove, ms", times)


def main() -> None:
    parts: dict[str, Callable[[list[Case]], None]] = {
        "solve": solving,
        "quick": partial(solving, plain=False),
        "questions": ranking,
        "proofs": proving,
    }
    parser = argparse.ArgumentParser(description="Measure the detective.")
    parser.add_argument("part", nargs="?", choices=parts, default="solve")
    cases = [json.loads(line) for line in CASES_FILE.read_text(encoding="utf-8").splitlines()]
    parts[parser.parse_args().part](cases)


if __name__ == "__main__":
    main()
