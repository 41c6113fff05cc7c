"""C6: what a question is worth, how sure to be, and when to accuse."""

from __future__ import annotations

from fractions import Fraction
from math import ceil, log2
from typing import Any

from chalkboard.player import Choice, Lesson, Number, Reveal, Say, Step
from chalkboard.player.activities.figure import Figure
from games.text import Catalog
from lessons.cluedo.c6.asking import NOTES, OFFERED, OWN_CARDS, SEEN_CARD, Laboratory, Ranking, bits
from lessons.cluedo.c6.halving import ENVELOPES, Halving
from lessons.cluedo.c6.judging import MOMENTS, Confidence, Replay, chance, reviewed
from lessons.cluedo.mystery import NAMES, cast_html, clues_html

SURE = chance(MOMENTS[-1])
RIVAL = Fraction(1, 2)  # the chance that the Fox wins while you wait

# In the check:
MANY, FEW = 64, 8  # envelopes, before and after some clues
LEARNT = round(log2(MANY / FEW))
HUNCH, THREAT = Fraction(7, 10), Fraction(1, 10)  # as SURE and RIVAL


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
    Catalog(__file__, "lesson"),
    (
        Step(
            "guess",
            Say("intro"),
            Figure("cast", cast_html),
            Figure("clues", lambda context: clues_html(NOTES, context.lang)),
            Choice("better", ("seen", "own", "same"), "own", predict=True),
        ),
        Step("halves", Say("intro"), Halving("play"), Say("bits")),
        Step("rank", Say("intro"), Ranking("order"), Reveal("answer", "guess.better")),
        Step("best", Say("intro"), Laboratory("try"), Say("moral")),
        Step("sure", Say("intro"), Figure("cast", cast_html), Confidence("state"), Say("moral")),
        Step(
            "risk",
            Say("intro"),
            Choice("now", ("wait", "same", "accuse"), "accuse"),
            Number("even", 1 - SURE, mistakes={"own": SURE, "half": Fraction(1, 2)}),
        ),
        Step("review", Say("intro"), Replay("watch")),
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
