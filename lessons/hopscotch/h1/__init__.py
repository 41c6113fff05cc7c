"""H1: did Roman soldiers invent hopscotch? Records, memories and stories."""

from __future__ import annotations

from chalkboard.player import Choice, Lesson, Reveal, Say, Step
from chalkboard.player.activities.figure import Figure
from chalkboard.player.activities.timeline import Timeline
from games.text import Catalog
from lessons.hopscotch.h1 import yard
from lessons.hopscotch.h1.evidence import CLAIMS, PILES, Matching, Trails

COURTS = ("week", "six", "snail", "hell", "plane")  # as they are drawn
CLUES = tuple((name, name) for name in ("snail", "plane", "six", "hell", "week"))

LESSON = Lesson(
    "H1",
    Catalog(__file__, "lesson"),
    (
        Step(
            "guess",
            Say("intro"),
            Figure("picture", lambda context: context.render("hopscotch/h1/legend.html")),
            Choice("found", ("court", "manual", "nothing", "disproof"), "nothing", predict=True),
        ),
        Step("trail", Say("intro"), Trails("dig"), Reveal("answer", "guess.found")),
        Step(
            "sort", Say("intro"), Matching("claims", PILES, tuple(CLAIMS.items()), "hopscotch/h1/piles.html")
        ),
        Step(
            "time",
            Say("intro"),
            Timeline("line", ("willughby", "webster", "crombie", "novel", "schadler")),
            Choice("shows", ("invented", "existed", "england", "new"), "existed"),
        ),
        Step("world", Say("intro"), Matching("courts", COURTS, CLUES, "hopscotch/h1/courts.html")),
        Step("stones", Say("intro"), yard.Shelf("shelf", yard.STONES, yard.stones)),
        Step(
            "classes",
            Say("intro"),
            yard.Shelf("court", yard.CLASSES, yard.classes),
            Choice("name", ("ten", "exams", "abroad"), "abroad"),
        ),
        Step(
            "check",
            Choice("many", ("fifty", "one", "false"), "one"),
            Choice("change", ("book", "disc", "italy", "letter"), "letter"),
            Choice("gran", ("recalls", "all", "nothing"), "recalls"),
        ),
    ),
)
