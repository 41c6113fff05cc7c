"""C5: the cards that remain are not equally likely. Count deals, not envelopes."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from math import comb, factorial, prod
from random import Random
from typing import Any

from markupsafe import Markup

from chalkboard.diagrams import Table
from chalkboard.player import Choice, Context, Lesson, Number, Reveal, Say, Step
from chalkboard.player.activities.experiment import Experiment
from chalkboard.player.activities.figure import Figure
from chalkboard.practice.activity import Shown
from games.cluedo.cards import CAST
from games.cluedo.detective import solve
from games.text import Catalog, Formula
from lessons.cluedo.c5.habits import HABITS, Habits, basket_inside
from lessons.cluedo.c5.sieve import DEALS, SUSPECTS, Sieve, chance
from lessons.cluedo.mystery import NAMES, cards_html, draw, position

TEXT = Catalog(__file__, "lesson")
HAND = ("green", "peacock", "rope", "dagger", "study", "hall")
PILES = ("suspects", "things", "rooms")
UNSEEN = [[card for card in kind if card not in HAND] for kind in CAST.values()]
OTHERS = [suspect for suspect in UNSEEN[0] if suspect != "plum"]
ENVELOPES = prod(map(len, UNSEEN))
SPLITS = comb(2 * len(HAND), len(HAND))  # ways to share the rest between the two rivals

BEFORE = Fraction(1, len(UNSEEN[0]))
AFTER = BEFORE / (BEFORE + (1 - BEFORE) / 2)  # the Fox's half of the rest is ruled out

INSIDE, WITH_FOX, WITH_OWL = 9, 21, 20  # deals, in the first check question
PUPILS, MUSIC, CHESS, BOTH = 30, 12, 10, 8  # in a class

TINY = Table.two_way(
    {row: TEXT.message(f"name.{row}") for row in ("inside", "outside")},
    {column: TEXT.message(f"name.{column}") for column in ("lacks", "has")},
    {("inside", "has"): 0}
    | Counter(
        ("inside" if deal.envelope == "plum" else "outside", "has" if deal.fox == "plum" else "lacks")
        for deal in DEALS
    ),
)


def deal_without_fox(rng: Random) -> tuple[bool, dict[str, list[str]]]:
    """Deal the unseen suspects, again and again until the Fox lacks Plum."""
    while True:
        inside = rng.choice(UNSEEN[0])
        dealt: dict[str, list[str]] = {"envelope": [inside], "fox": [], "owl": []}
        rest = [suspect for suspect in UNSEEN[0] if suspect != inside]
        for suspect, slot in zip(rest, rng.sample(range(2 * len(HAND)), len(rest)), strict=True):
            dealt["fox" if slot < len(HAND) else "owl"].append(suspect)
        if "plum" not in dealt["fox"]:
            return inside == "plum", dealt


def _deal_picture(dealt: dict[str, list[str]], lang: str) -> Markup:
    return cards_html(lang, **{holder: dealt[holder] for holder in ("envelope", "fox", "owl")})


def _areas(context: Context) -> Markup:
    return draw("cluedo/c5/areas.html", context, others=OTHERS, figures=context.figures)


def _choices(context: Context) -> Markup:
    return cards_html(context.lang, who=("plum", "mustard"), what=("rope", "dagger"), shown=("plum",))


def _figures() -> dict[str, Any]:
    start = solve(position(HAND, cast=CAST))
    inside, fox = start.count("plum", "envelope"), start.count("plum", "fox")
    return {
        **NAMES,
        "before": start.probability("plum", "envelope"),
        "after": Fraction(inside, start.deals - fox),
        "other": (1 - AFTER) / len(OTHERS),
        "envelopes": len(start.envelopes()),
        "splits": SPLITS,
        "hand": len(HAND),
        "in_order": Formula.product(2 * len(HAND) - taken for taken in range(len(HAND))),
        "orders": factorial(len(HAND)),
        "tiny_envelopes": len(SUSPECTS),
        "tiny_splits": len(DEALS) // len(SUSPECTS),
        "tiny_deals": len(DEALS),
        "tiny_inside": TINY.values["inside.lacks"],
        "tiny_left": TINY.values["total.lacks"],
        "pupils": PUPILS,
        "music": MUSIC,
        "chess": CHESS,
        "both": BOTH,
        "deals": start.deals,
        "inside": inside,
        "half": inside // 2,
        "struck": fox,
        "left": start.deals - fox,
        "rest": 2 * len(HAND),
        **{f"all_{pile}": len(kind) for pile, kind in zip(PILES, CAST.values(), strict=True)},
        **{f"unseen_{pile}": len(kind) for pile, kind in zip(PILES, UNSEEN, strict=True)},
        "halves_left": (start.deals - fox) // (inside // 2),
        "count_inside": INSIDE,
        "count_fox": WITH_FOX,
        "count_owl": WITH_OWL,
        "count_all": INSIDE + WITH_FOX + WITH_OWL,
        "count_left": INSIDE + WITH_FOX,
        "plain": basket_inside(HABITS["plum"]),
        "coin": basket_inside(HABITS["coin"]),
    }


LESSON = Lesson(
    "C5",
    TEXT,
    (
        Step(
            "guess",
            Say("intro"),
            Figure("cards", lambda context: cards_html(context.lang, hand=HAND, unseen=UNSEEN[0])),
            Number(
                "plum",
                AFTER,
                within=Fraction(3, 100),
                mistakes={"same": BEFORE, "two_places": Fraction(1, 2)},
                predict=True,
            ),
        ),
        Step(
            "sieve",
            Say("intro"),
            Sieve("strike", clues=1),
            Number(
                "plum",
                chance("plum", clues=1),
                mistakes={"same": chance("plum", clues=0), "two_places": Fraction(1, 2)},
            ),
        ),
        Step(
            "second",
            Say("intro"),
            Sieve("strike", clues=2),
            Choice("equal", ("equal", "deals", "named"), "deals"),
        ),
        Step(
            "big",
            Number(
                "envelopes",
                ENVELOPES,
                chance=False,
                out_of=prod(map(len, CAST.values())),
                mistakes={"added": sum(map(len, UNSEEN)), "all": prod(map(len, CAST.values()))},
            ),
            Say("deals"),
            Experiment("deal", deal_without_fox, AFTER, picture=_deal_picture, batches=(1, 10, 5_000)),
        ),
        Step("why", Say("intro"), Figure("areas", _areas), Reveal("answer", "guess.plum")),
        Step(
            "name",
            Say("intro"),
            Shown("table", TINY),
            Say("formula"),
            Number(
                "chess",
                Fraction(BOTH, MUSIC),
                mistakes={
                    "before": Fraction(CHESS, PUPILS),
                    "all": Fraction(BOTH, PUPILS),
                    "converse": Fraction(BOTH, CHESS),
                },
            ),
            added=True,
        ),
        Step(
            "choice",
            Say("intro"),
            Figure("cards", _choices),
            Choice("basket", ("even", "hatbox", "basket"), "basket", predict=True),
            optional=True,
        ),
        Step(
            "habits",
            Say("intro"),
            Habits("try"),
            Reveal("answer", "choice.basket"),
            Say("monty"),
            optional=True,
        ),
        Step(
            "check",
            Number(
                "count",
                Fraction(INSIDE, INSIDE + WITH_FOX),
                mistakes={
                    "before": Fraction(INSIDE, INSIDE + WITH_FOX + WITH_OWL),
                    "places": Fraction(1, 2),
                    "odds": Fraction(INSIDE, WITH_FOX),
                },
            ),
            Choice("pass", ("same", "rise", "certain", "fall"), "rise"),
            Choice("repeat", ("habit", "nothing", "lacks"), "habit"),
        ),
    ),
    _figures,
    minutes=20,
)
