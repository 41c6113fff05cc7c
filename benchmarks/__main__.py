"""Run every benchmark, one after another: `python run.py bench`. docs/figures.md has the results."""

from __future__ import annotations

import subprocess
import sys

from benchmarks.running import ROOT

RUNS = (
    "first_visit",
    "click",
    "site",
    "uno_speed",
    "lab",
    "uno_bots --rounds 1000",
    "uno_odds --rounds 30",
    "detective",
    "detective questions",
    "detective proofs",
    "cluedo_speed",
    "cluedo_bots --games 100",
    "cluedo_odds --games 100",
    "hopscotch",
    "hopscotch_odds --games 200",
    "waits",
    "mastery",
    "practice",
    "printing",
    "sheets",
    "explore",
    "markbook",
    "marking",
    "classroom --learners 300 --seconds 60",
    "classroom --learners 300 --seconds 60 --lab",
)


def main(wanted: list[str]) -> int:
    """With names given, only those benchmarks."""
    statuses = []
    for name, *arguments in map(str.split, RUNS):
        if not wanted or name in wanted:
            print(f"\n== python -m benchmarks.{name}", *arguments, flush=True)
            statuses.append(
                subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *arguments], cwd=ROOT)
            )
    if not statuses:
        print("The benchmarks are:", ", ".join(dict.fromkeys(run.split()[0] for run in RUNS)))
    return int(not statuses or any(statuses))


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))
