"""C1: where Cluedo came from, and why its piles of cards multiply."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import comb, prod
from random import Random
from typing import Any

from markupsafe import Markup

from chalkboard.player import Choice, Lesson, Number, Reveal, Say, Step
from chalkboard.player.activities.experiment import Experiment
from chalkboard.player.activities.figure import Figure
from chalkboard.player.activities.timeline import Timeline
from games.cluedo.cards import CARDS, CAST, ROOMS, SUSPECTS, WEAPONS
from games.text import Catalog, Formula
from lessons.cluedo.c1.boxes import ORDERS, SIZES, TINY, CastEditor, Collection, every_mystery
from lessons.cluedo.mystery import NAMES, cards_html, draw

MYSTERIES = prod(SIZES)
PAIRS = len(SUSPECTS) * len(WEAPONS)
PATENT = (10, 9, len(ROOMS))  # the characters and the weapons of Pratt's patent, with today's rooms
MENU = (5, 3, 4)  # main courses, puddings and drinks
HELD = (3, 1, 2)  # of each kind, in the last question
LEFT = [size - held for size, held in zip(SIZES, HELD, strict=True)]


def blind_guess(rng: Random) -> tuple[bool, list[list[str]]]:
    guess, envelope = ([rng.choice(kind) for kind in CAST.values()] for _ in range(2))
    return guess == envelope, [guess, envelope]


def _guess_picture(sample: list[list[str]], lang: str) -> Markup:
    return cards_html(lang, guess=sample[0], envelope=sample[1])


def _piles(box: str, sizes: Sequence[int]) -> dict[str, int]:
    return {f"{box}_{pile}": n for pile, n in zip(("suspects", "things", "rooms"), sizes, strict=True)}


def _figures() -> dict[str, Any]:
    return {
        **NAMES,
        "suspects": len(SUSPECTS),
        "things": len(WEAPONS),
        "rooms": len(ROOMS),
        "cards": len(CARDS),
        "mysteries": MYSTERIES,
        "pairs": PAIRS,
        "tiny": prod(map(len, TINY)),
        "tiny_cards": sum(map(len, TINY)),
        **_piles("tiny", [len(kind) for kind in TINY]),
        "per_suspect": MYSTERIES // len(SUSPECTS),
        "patent": prod(PATENT),
        **_piles("patent", PATENT),
        **_piles("held", HELD),
        **dict(zip(("mains", "puddings", "drinks"), MENU, strict=True)),
        "lunches": prod(MENU),
        "left": prod(LEFT),
        **_piles("left", LEFT),
        **{f"order_{order}": Formula.product(sizes) for order, sizes in ORDERS.items()},
    }


LESSON = Lesson(
    "C1",
    Catalog(__file__, "lesson"),
    (
        Step(
            "guess",
            Say("intro"),
            Figure("box", lambda context: draw("cluedo/c1/piles.html", context, cast=CAST)),
            Number(
                "mysteries",
                MYSTERIES,
                chance=False,
                within=30,
                mistakes={"added": len(CARDS), "any_three": comb(len(CARDS), 3)},
                predict=True,
            ),
        ),
        Step(
            "pratts",
            Timeline("story", ("blackout", "patent", "shops", "rights")),
            Choice("evidence", ("invented", "existed", "on_sale"), "existed"),
        ),
        Step(
            "later",
            Timeline("story", ("film", "search", "orchid", "white")),
            Choice("swap", ("one_more", "many_more", "same"), "same"),
            optional=True,
        ),
        Step("tiny", Say("intro"), Collection("find"), Say("tree")),
        Step(
            "count",
            Say("intro"),
            Number("pairs", PAIRS, chance=False, mistakes={"added": len(SUSPECTS) + len(WEAPONS)}),
            Figure("all", every_mystery),
            Reveal("answer", "guess.mysteries"),
        ),
        Step(
            "rule",
            Say("intro"),
            Number(
                "lunch",
                prod(MENU),
                chance=False,
                mistakes={
                    "added": sum(MENU),
                    "no_drink": prod(MENU[:2]),
                    "drinks_added": prod(MENU[:2]) + MENU[2],
                },
            ),
            added=True,
        ),
        Step(
            "blind",
            Say("intro"),
            Experiment("guess", blind_guess, Fraction(1, MYSTERIES), picture=_guess_picture),
            Say("moral"),
        ),
        Step("cast", Say("intro"), CastEditor("edit")),
        Step(
            "check",
            Number(
                "patent",
                prod(PATENT),
                chance=False,
                mistakes={"added": sum(PATENT), "no_rooms": prod(PATENT[:2])},
            ),
            Choice("extra", ("suspect", "room", "same"), "suspect"),
            Number(
                "hand",
                prod(LEFT),
                chance=False,
                out_of=MYSTERIES,
                mistakes={"subtracted": MYSTERIES - sum(HELD), "added": sum(LEFT), "held": prod(HELD)},
            ),
        ),
    ),
    _figures,
    minutes=20,
)
