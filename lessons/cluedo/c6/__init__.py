"""C6: what a question is worth, how sure to be, and when to accuse."""

from __future__ import annotations

from fractions import Fraction
from math import ceil, log2
from typing import Any

from chalkboard.diagrams import Table
from chalkboard.player import Choice, Lesson, Number, Reveal, Say, Step
from chalkboard.player.activities.figure import Figure
from chalkboard.practice.activity import Shown
from games.cluedo.cards import SUSPECTS
from games.probability import Distribution
from games.text import Catalog, Formula
from lessons.cluedo.c6.asking import NOTES, OFFERED, OWN_CARDS, SEEN_CARD, Laboratory, Ranking, bits
from lessons.cluedo.c6.halving import ENVELOPES, Halving
from lessons.cluedo.c6.judging import MOMENTS, Confidence, Replay, chance, reviewed
from lessons.cluedo.mystery import NAMES, cast_html, clues_html

TEXT = Catalog(__file__, "lesson")
SURE = chance(MOMENTS[-1])
RIVAL = Fraction(1, 2)  # the chance that the Fox wins while you wait

# In the check:
MANY, FEW = 64, 8  # envelopes, before and after some clues
LEARNT = round(log2(MANY / FEW))
HUNCH, THREAT = Fraction(7, 10), Fraction(1, 10)  # as SURE and RIVAL


def left_after(asked: int, among: int) -> Distribution[int]:
    """How many equally likely answers remain, once you learn whether it is one of so many."""
    return Distribution([asked] * asked + [among - asked] * (among - asked))


ONE_SUSPECT = left_after(len(ENVELOPES) // len(SUSPECTS), len(ENVELOPES))
BULBS, TESTED = 20, 4


def _table(left: Distribution[int]) -> Table:
    chances = {str(n): share for n, share in left.items()}
    columns = {str(n): n for n in left}
    return Table.row(
        TEXT.message("average.left"), columns, TEXT.message("average.chance"), chances, chances=True
    )


def _key(halvings: int) -> dict[str, Any]:
    """What the plan says of the activities, and of its harder task."""
    ranked = sorted(OFFERED.values(), key=lambda cards: -bits()[cards])
    return {
        "key_order": [list(OFFERED.values()).index(cards) + 1 for cards in ranked],
        "key_best": [NAMES[card] for card in next(iter(bits()))],
        "key_chances": [chance(notes) for notes in MOMENTS],
        "key_turn": reviewed().solvable,
        "too_few": 2 ** (halvings - 1),
        "enough": 2**halvings,
    }


def _figures() -> dict[str, Any]:
    halvings = ceil(log2(len(ENVELOPES)))
    return {
        **NAMES,
        "envelopes": len(ENVELOPES),
        "bits": log2(len(ENVELOPES)),
        "halvings": halvings,
        "chain": " → ".join(str(ceil(len(ENVELOPES) / 2**n)) for n in range(halvings + 1)),
        "long_shot": Formula(" + ".join(f"{n} × {share}" for n, share in ONE_SUSPECT.items())),
        "long_shot_mean": ONE_SUSPECT.mean(),
        "even_mean": left_after(len(ENVELOPES) // 2, len(ENVELOPES)).mean(),
        "bulbs": BULBS,
        "tested": TESTED,
        "untested": BULBS - TESTED,
        "bulbs_mean": left_after(TESTED, BULBS).mean(),
        "bulbs_half": BULBS // 2,
        "own": bits()[OWN_CARDS],
        "seen": bits()[SEEN_CARD],
        "sure": SURE,
        "rival": RIVAL,
        "waiting": 1 - RIVAL,
        "many": MANY,
        "few": FEW,
        "learnt": LEARNT,
        "unlearnt": round(log2(FEW)),
        "short_chain": " → ".join(str(MANY // 2**n) for n in range(LEARNT + 1)),
        "hunch": HUNCH,
        "threat": THREAT,
        "patient": 1 - THREAT,
        **_key(halvings),
    }


LESSON = Lesson(
    "C6",
    TEXT,
    (
        Step(
            "guess",
            Say("intro"),
            Figure("cast", cast_html),
            Figure("clues", lambda context: clues_html(NOTES, context.lang)),
            Choice("better", ("seen", "own", "same"), "own", predict=True),
        ),
        Step("halves", Say("intro"), Halving("play"), Say("bits")),
        Step(
            "average",
            Say("intro"),
            Shown("table", _table(ONE_SUSPECT)),
            Say("name"),
            Number(
                "bulbs",
                left_after(TESTED, BULBS).mean(),
                chance=False,
                mistakes={
                    "unweighted": Fraction(BULBS, 2),
                    "likeliest": BULBS - TESTED,
                    "swapped": BULBS - left_after(TESTED, BULBS).mean(),
                },
            ),
            added=True,
        ),
        Step("rank", Say("intro"), Ranking("order"), Reveal("answer", "guess.better")),
        Step("best", Say("intro"), Laboratory("try"), Say("moral")),
        Step("sure", Say("intro"), Figure("cast", cast_html), Confidence("state"), Say("moral")),
        Step(
            "risk",
            Say("intro"),
            Choice("now", ("wait", "same", "accuse"), "accuse"),
            Number("even", 1 - SURE, mistakes={"own": SURE, "half": Fraction(1, 2)}),
        ),
        Step("review", Say("intro"), Replay("watch"), optional=True),
        Step(
            "check",
            Number(
                "bits",
                LEARNT,
                chance=False,
                mistakes={"ratio": MANY // FEW, "removed": MANY - FEW, "start": round(log2(MANY))},
            ),
            Choice("repeat", ("new", "best", "nothing"), "nothing"),
            Choice("gamble", ("wait", "likely", "always"), "wait"),
        ),
    ),
    _figures,
    minutes=20,
)
