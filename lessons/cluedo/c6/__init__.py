"""C6: what a question is worth, how sure to be, and when to accuse."""

from __future__ import annotations

from fractions import Fraction
from math import ceil, log2
from typing import Any

from games.text import Catalog
from lessons.activities.figure import Figure
from lessons.cluedo.c6.asking import NOTES, OWN_CARDS, SEEN_CARD, Laboratory, Ranking, bits
from lessons.cluedo.c6.halving import ENVELOPES, Halving
from lessons.cluedo.c6.judging import MOMENTS, Confidence, Replay, chance
from lessons.cluedo.mystery import NAMES, clues_html
from lessons.player import Choice, Lesson, Number, Reveal, Say, Step

SURE = chance(MOMENTS[-1])
RIVAL = Fraction(1, 2)  # the chance that the Fox wins while you wait


def _figures() -> dict[str, Any]:
    halvings = ceil(log2(len(ENVELOPES)))
    return {
        **NAMES,
        "envelopes": len(ENVELOPES),
        "bits": log2(len(ENVELOPES)),
        "halvings": halvings,
        "chain": " → ".join(str(ceil(len(ENVELOPES) / 2**n)) for n in range(halvings + 1)),
        "own": bits()[OWN_CARDS],
        "seen": bits()[SEEN_CARD],
        "sure": SURE,
        "rival": RIVAL,
        "waiting": 1 - RIVAL,
    }


LESSON = Lesson(
    "C6",
    Catalog(__file__, "lesson"),
    (
        Step(
            "guess",
            Say("intro"),
            Figure("clues", lambda context: clues_html(NOTES, context.lang)),
            Choice("better", ("seen", "own", "same"), "own", predict=True),
        ),
        Step("halves", Say("intro"), Halving("play"), Say("bits")),
        Step("rank", Say("intro"), Ranking("order"), Reveal("answer", "guess.better")),
        Step("best", Say("intro"), Laboratory("try"), Say("moral")),
        Step("sure", Say("intro"), Confidence("state"), Say("moral")),
        Step(
            "risk",
            Say("intro"),
            Choice("now", ("wait", "same", "accuse"), "accuse"),
            Number("even", 1 - SURE, mistakes={"own": SURE, "half": Fraction(1, 2)}),
        ),
        Step("review", Say("intro"), Replay("watch")),
        Step(
            "check",
            Number("bits", 3, chance=False, mistakes={"ratio": 64 // 8, "removed": 64 - 8, "start": 6}),
            Choice("repeat", ("new", "best", "nothing"), "nothing"),
            Choice("gamble", ("wait", "likely", "always"), "wait"),
        ),
    ),
    _figures,
    minutes=20,
)
