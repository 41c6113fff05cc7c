"""C7: how many hands? Count the orders in which cards can arrive, then divide away the order."""

from __future__ import annotations

from fractions import Fraction
from functools import partial
from math import comb, factorial, perm
from random import Random
from typing import Any

from markupsafe import Markup

from chalkboard.player import Choice, Context, Lesson, Number, Reveal, Say, Step
from chalkboard.player.activities.experiment import Experiment
from chalkboard.player.activities.figure import Figure
from games.cluedo.cards import CAST, ROOMS, SUSPECTS, in_order
from games.text import Catalog, Message
from lessons.cluedo.c7.orders import Orders, Twins
from lessons.cluedo.mystery import PLAYERS, cards_html, draw

TEXT = Catalog(__file__, "lesson")

PILE = [card for kind in CAST.values() for card in kind[:-1]]  # one of each kind is in the envelope
HAND = len(PILE) // len(PLAYERS)
REST = len(PILE) - HAND
NOT_ROOMS = sum(card not in ROOMS for card in PILE)
HANDS = comb(len(PILE), HAND)
NO_ROOM = Fraction(comb(NOT_ROOMS, HAND), HANDS)

FOUR = ("plum", "scarlett", "rope", "library")
THREE = FOUR[:3]

# Each is so many to choose from, and so many chosen.
CLUB = (11, 3)
QUEUE, SEARCH = (len(SUSPECTS), 3), (len(ROOMS), 4)
PENS, WORKING = (8, 3), (5, 3)


def deal(rng: Random) -> tuple[bool, list[str]]:
    hand = rng.sample(PILE, HAND)
    return set(hand).isdisjoint(ROOMS), hand


def _hand_picture(hand: list[str], lang: str) -> Markup:
    return cards_html(lang, hand=in_order(tuple(hand)))


def _formula(n: int, k: int, context: Context) -> Markup:
    return draw("cluedo/c7/formula.html", context, n=n, k=k, ways=comb(n, k))


def falling(n: int, k: int) -> Message | int:
    """The product that counts k of n in order, written out with the reader's own sign for times."""
    return TEXT.message("product", left=n, right=falling(n - 1, k - 1)) if k > 1 else n


def _counted(name: str, n: int, k: int) -> dict[str, Any]:
    return {
        f"{name}_n": n,
        f"{name}_k": k,
        f"{name}_product": falling(n, k),
        f"{name}_ordered": perm(n, k),
        f"{name}_orders": factorial(k),
        f"{name}_ways": comb(n, k),
    }


def _in_order(id: str, n: int, k: int) -> Number:
    return Number(
        id, perm(n, k), chance=False, mistakes={"repeats": n**k, "unordered": comb(n, k), "times": n * k}
    )


def _in_any_order(id: str, n: int, k: int, **more: int) -> Number:
    mistakes = {"ordered": perm(n, k), "by_size": perm(n, k) // k, **more}
    return Number(id, comb(n, k), chance=False, mistakes=mistakes)


def _figures() -> dict[str, Any]:
    return {
        **_counted("two", len(FOUR), 2),
        **_counted("three", len(THREE), len(THREE)),
        **_counted("six", HAND, HAND),
        **_counted("hand", len(PILE), HAND),
        **_counted("fox", REST, HAND),
        **_counted("bare", NOT_ROOMS, HAND),
        **_counted("club", *CLUB),
        **_counted("queue", *QUEUE),
        **_counted("search", *SEARCH),
        **_counted("pens", *PENS),
        **_counted("working", *WORKING),
        "shares": len(PLAYERS),
        "rooms": len(PILE) - NOT_ROOMS,
        "years": HANDS // 365,
        "times": len(PILE) * HAND,
        "no_room": NO_ROOM,
        "no_room_in": round(1 / NO_ROOM),
        "all_work": Fraction(comb(*WORKING), comb(*PENS)),
    }


LESSON = Lesson(
    "C7",
    TEXT,
    (
        Step(
            "guess",
            Say("intro"),
            Figure("pile", lambda context: draw("cluedo/c7/pile.html", context, pile=PILE)),
            Choice("hands", ("shares", "times", "thousands", "millions"), "thousands", predict=True),
        ),
        Step("two", Say("intro"), Orders("deal", FOUR, 2), Say("product")),
        Step("twins", Say("intro"), Twins("match", FOUR), Say("moral")),
        Step(
            "orders",
            Say("intro"),
            Orders("deal", THREE, len(THREE)),
            Number(
                "six",
                factorial(HAND),
                chance=False,
                mistakes={"doubled": 2 * factorial(3), "added": sum(range(HAND + 1)), "repeats": HAND**HAND},
            ),
        ),
        Step(
            "count",
            Say("intro"),
            _in_any_order(
                "hands",
                len(PILE),
                HAND,
                halved=perm(len(PILE), HAND) // 2,
                subtracted=perm(len(PILE), HAND) - factorial(HAND),
            ),
            Reveal("answer", "guess.hands"),
        ),
        Step(
            "names",
            Say("intro"),
            Figure("formula", partial(_formula, len(PILE), HAND)),
            _in_any_order("fox", REST, HAND, same=HANDS),
        ),
        Step(
            "rooms",
            Say("intro"),
            Experiment("deal", deal, NO_ROOM, picture=_hand_picture, shows_exact=False),
            _in_any_order("bare", NOT_ROOMS, HAND, rooms=comb(len(PILE) - NOT_ROOMS, HAND)),
            Number(
                "chance",
                NO_ROOM,
                within=Fraction(5, 10_000),
                mistakes={
                    "one_card": Fraction(NOT_ROOMS, len(PILE)),
                    "put_back": Fraction(NOT_ROOMS, len(PILE)) ** HAND,
                    "mixed": Fraction(comb(NOT_ROOMS, HAND), perm(len(PILE), HAND)),
                },
            ),
        ),
        Step("club", Say("intro"), _in_order("posts", *CLUB), _in_any_order("team", *CLUB)),
        Step(
            "check",
            _in_order("queue", *QUEUE),
            _in_any_order("search", *SEARCH),
            Number(
                "pens",
                Fraction(comb(*WORKING), comb(*PENS)),
                mistakes={
                    "one": Fraction(WORKING[0], PENS[0]),
                    "put_back": Fraction(WORKING[0], PENS[0]) ** PENS[1],
                    "mixed": Fraction(comb(*WORKING), perm(*PENS)),
                },
            ),
        ),
    ),
    _figures,
    minutes=20,
)
