"""U2: how do you play? The rules, as a ladder of puzzles on the real table."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from chalkboard.player import Choice, Context, Lesson, Number, Puzzle, Puzzles, Reveal, Say, Step
from chalkboard.player.activities.figure import Figure
from games.text import Catalog, Message
from games.uno.cards import CARDS, POINTS, deck, points
from games.uno.options import read_options
from lessons.uno.pictures import laid_out, on_felt
from lessons.uno.table.kind import TABLE
from lessons.uno.u2 import ladder

FOX_LEFT = tuple(CARDS[text] for text in ("red-7", "blue-skip", "wild"))
OWL_LEFT = tuple(CARDS[text] for text in ("yellow-draw2", "green-0", "blue-4"))
PRIZE = points(FOX_LEFT + OWL_LEFT)

# For the printed key: a hand that goes out, in this order, before a lone rival gets a turn.
SWEEP_TOP = CARDS["red-5"]
SWEEP = tuple(CARDS[text] for text in ("red-skip", "red-draw2", "red-3"))


def _cards(**groups: tuple[str, ...]) -> Figure:
    """A picture; each group of cards has a caption in the catalog."""

    def draw(context: Context) -> Markup:
        return on_felt(
            *((context.words(name), laid_out(cards, context.lang)) for name, cards in groups.items())
        )

    return Figure("cards", draw)


def _rung(id: str, puzzles: tuple[Puzzle, ...], *after: Reveal | Say, meet: tuple[str, ...] = ()) -> Step:
    """A step of puzzles. The cards to `meet` are pictured first, each with its name."""
    pictured = [_cards(**{CARDS[text].rank: (text,) for text in meet})] if meet else []
    return Step(id, Say("intro"), *pictured, Puzzles("puzzles", TABLE, puzzles), *after)


def _solutions() -> dict[str, list[Message]]:
    """For the printed key, `key_ID` names the cards that the solution of puzzle ID plays."""
    ladders = (part for step in LESSON.steps for part in step.parts if isinstance(part, Puzzles))
    return {
        f"key_{puzzle.id}": [
            CARDS[move.split()[1]].name for move in puzzle.solution if move.startswith("play")
        ]
        for part in ladders
        for puzzle in part.puzzles
    }


def figures() -> dict[str, Any]:
    return {
        "new_deck": len(deck("swap", 3)),
        "action_points": POINTS["skip"],
        "wild_points": POINTS["wild"],
        "new_points": POINTS["swap"],
        "target": read_options({"players": 2}).target,
        "head_start": ladder.HEAD_START,
        "fox_left": points(FOX_LEFT),
        "owl_left": points(OWL_LEFT),
        "prize": PRIZE,
        "sweep_top": SWEEP_TOP.name,
        "sweep": [card.name for card in SWEEP],
        **_solutions(),
    }


LESSON = Lesson(
    "U2",
    Catalog(__file__, "lesson"),
    (
        Step(
            "guess",
            Say("intro"),
            _cards(top=("red-draw2",), hand=("red-5", "green-1", "blue-draw2")),
            Choice("stack", ("pass_on", "play_on", "miss"), "miss", predict=True),
        ),
        _rung("match", ladder.MATCH),
        _rung("draw", ladder.DRAW),
        _rung(
            "actions",
            ladder.ACTIONS,
            Reveal("answer", "guess.stack"),
            meet=("red-skip", "green-reverse", "blue-draw2"),
        ),
        _rung("wilds", ladder.WILDS, meet=("wild", "wild4")),
        _rung("challenge", ladder.CHALLENGE),
        _rung("call", ladder.CALL),
        _rung("new", ladder.NEW_WILDS, meet=("swap", "shuffle", "custom-1")),
        _rung("score", ladder.SCORE, Say("after")),
        Step(
            "check",
            Choice("next", ("owl", "fox", "hare", "you"), "fox"),
            Choice("honest", ("first", "second", "both", "neither"), "first"),
            _cards(fox=FOX_LEFT, owl=OWL_LEFT),
            Number(
                "prize",
                PRIZE,
                chance=False,
                single=True,
                mistakes={
                    "one_hand": points(FOX_LEFT),
                    "other_hand": points(OWL_LEFT),
                    "two": PRIZE - POINTS["draw2"] + 2,
                    "cards": len(FOX_LEFT + OWL_LEFT),
                },
            ),
        ),
    ),
    figures,
    minutes=20,
)
