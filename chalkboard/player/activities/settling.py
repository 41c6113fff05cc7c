"""The chart of an estimate that settles as trials add up, for lessons, the projector and the lab."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import log10

from markupsafe import Markup

from chalkboard.web.templates import render
from games.stats import Estimate
from games.text import Text

Line = Sequence[tuple[int, Estimate]]  # after so many trials; where its ends differ, it gets a band


def settling(
    t: Text,
    lines: Sequence[Line],
    levels: Mapping[float, str],
    trials: tuple[int, int],
    caption: str,
    *,
    exact: float | None = None,
    letters: str = "",
) -> Markup:
    """It spans the labelled `levels`, and the `trials`. Each upright gridline is ten times the last."""
    (first, last), low, high = trials, min(levels), max(levels)

    def along(count: int) -> float:
        return round(100 * min(log10(count / first) / log10(last / first), 1), 2)

    def down(value: float) -> float:
        return round(100 * (high - value) / (high - low), 2)

    return render(
        "player/activities/settling.html",
        t,
        lines=[
            [(along(count), Estimate(*map(down, estimate))) for count, estimate in line] for line in lines
        ],
        levels=[(down(value), label) for value, label in levels.items()],
        marks=[(along(10**power), 10**power) for power in range(10) if first <= 10**power <= last],
        exact=None if exact is None else down(exact),
        letters=letters,
        caption=caption,
    )
