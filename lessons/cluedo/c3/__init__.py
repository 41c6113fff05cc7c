"""C3: the 36 rolls of two dice, and how far they take a token."""

from __future__ import annotations

from fractions import Fraction
from random import Random
from typing import Any

from markupsafe import Markup

from games.cluedo.draw import board_svg
from games.cluedo.odds import at_least, ways_to_roll
from games.cluedo.walking import shortest_paths
from games.text import Catalog
from lessons.activities.experiment import Experiment
from lessons.activities.figure import Figure
from lessons.cluedo.c3.dice import ROLLS, Grid, Staircase, die
from lessons.cluedo.c3.reach import START, TOKEN, ReachMap
from lessons.cluedo.mystery import NAMES, SKIN
from lessons.player import Choice, Context, Lesson, Number, Reveal, Say, Step

WALK = shortest_paths(START)["library"]
STEPS = len(WALK) - 1
WAYS = ways_to_roll()


def exactly(total: int) -> Fraction:
    return Fraction(WAYS[total], len(ROLLS))


def by_totals(steps: int) -> Fraction:
    """The mistake of taking the eleven totals as equally likely."""
    return Fraction(sum(total >= steps for total in WAYS), len(WAYS))


def roll(rng: Random) -> tuple[bool, tuple[int, int]]:
    dice = rng.choice(ROLLS)
    return sum(dice) >= STEPS, dice


def _roll_picture(dice: list[int], lang: str) -> Markup:
    drawn = '<span class="c3-rolled">{}{} {} + {} = {}</span>'
    return Markup(drawn).format(die(dice[0], "gold"), die(dice[1], "white"), *dice, sum(dice))


def _board(context: Context) -> Markup:
    board = Markup(board_svg({TOKEN: START}, context.lang, SKIN, lit=WALK[1:]))
    return Markup('<figure class="c3-board">{}</figure>').format(board)


def _figures() -> dict[str, Any]:
    return {
        **NAMES,
        "steps": STEPS,
        "rolls": len(ROLLS),
        "good": at_least(STEPS) * len(ROLLS),
        "chance": at_least(STEPS),
        "totals": len(WAYS),
        "added": " + ".join(str(ways) for total, ways in WAYS.items() if total >= STEPS),
        "ten": at_least(10) * len(ROLLS),
        "four": at_least(4) * len(ROLLS),
    }


LESSON = Lesson(
    "C3",
    Catalog(__file__, "lesson"),
    (
        Step(
            "guess",
            Say("intro"),
            Figure("board", _board),
            Number(
                "reach",
                at_least(STEPS),
                within=Fraction(3, 100),
                mistakes={
                    "exact": exactly(STEPS),
                    "over": at_least(STEPS + 1),
                    "totals": by_totals(STEPS),
                    "half": Fraction(1, 2),
                },
                predict=True,
            ),
        ),
        Step("roll", Say("intro"), Experiment("dice", roll, at_least(STEPS), picture=_roll_picture)),
        Step("ways", Say("intro"), Choice("pair", ("same", "mixed", "double"), "mixed")),
        Step("grid", Say("intro"), Grid("mark", STEPS), Reveal("answer", "guess.reach")),
        Step(
            "nearer",
            Say("intro"),
            Staircase("slide", STEPS),
            Choice("step", ("twelve", "eight", "same"), "eight"),
        ),
        Step("map", Say("intro"), ReachMap("walk"), Say("moral")),
        Step(
            "check",
            Number(
                "ten",
                at_least(10),
                mistakes={"exact": exactly(10), "totals": by_totals(10), "unordered": Fraction(4, 21)},
            ),
            Number(
                "four",
                at_least(4),
                mistakes={"opposite": 1 - at_least(4), "over": at_least(5), "totals": by_totals(4)},
            ),
            Choice("due", ("same", "due", "cold"), "same"),
        ),
    ),
    _figures,
)
