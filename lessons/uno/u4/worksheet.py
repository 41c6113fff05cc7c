"""The figures of the task on paper, “Be the Fox”."""

from __future__ import annotations

from fractions import Fraction

from chalkboard.player import Lesson
from chalkboard.printing.tasks import Figures
from games.uno.odds import CHALLENGE_ABOVE, bluff_share, challenge_cost


def figures(lesson: Lesson, lang: str) -> Figures:
    told = (lesson.text[lang](key, **lesson.figures) for key in ("rule.intro", "rule.costs", "vote.intro"))
    found: Figures = {"setting": "\n\n".join(told)}
    for hand, red in (("small", Fraction(1, 6)), ("big", Fraction(5, 6))):
        found[f"{hand}_counts"] = [24 * (1 - red), 24 * red / 4, 24 * red * 3 / 4]
        found[f"{hand}_share"] = bluff_share(red)
        found[f"{hand}_cost"] = challenge_cost(bluff_share(red))
    rates = (Fraction(n, 100) for n in range(100))
    return {
        **found,
        "even": next(rate for rate in rates if bluff_share(Fraction(5, 6), rate) == CHALLENGE_ABOVE),
    }
