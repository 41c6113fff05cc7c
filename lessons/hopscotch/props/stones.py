"""Stones thrown by the model of skill, and a close-up of where they stopped."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from markupsafe import Markup

from chalkboard.web.templates import render
from games.hopscotch.attempt import Throw, attempt
from games.hopscotch.courts import RESULTS, Box, Point
from games.hopscotch.odds import Landing, throw_chances
from games.hopscotch.options import read_options
from games.hopscotch.skill import SKILLS, STONE_RADIUS
from games.text import Catalog
from lessons.hopscotch.art import court_svg

TEXT = Catalog(__file__, "props")
USUAL_GAME = read_options({})


@dataclass(frozen=True)
class Thrower:
    """Always aims at the middle of one square of the usual court. `view` is the part that is drawn."""

    skill: str
    square: int
    view: Box

    @cached_property
    def throw(self) -> Throw:
        return attempt(USUAL_GAME, self.square, SKILLS[self.skill]).throw_from(None)

    @cached_property
    def aim(self) -> Point:
        return self.throw.court.centre(self.square)

    @cached_property
    def chances(self) -> Landing:
        return throw_chances(self.throw, self.aim)

    def toss(self, rng: Random) -> tuple[int, int, str]:
        across, along = self.throw.spreads(self.aim)
        stop = Point(round(rng.gauss(self.aim.x, across)), round(rng.gauss(self.aim.y, along)))
        return *stop, self.throw.court.result(stop, self.square)

    def trial(self, counted: str) -> Callable[[Random], tuple[bool, tuple[int, int, str]]]:
        """For an experiment that counts one of RESULTS."""
        return lambda rng: ((stone := self.toss(rng))[2] == counted, stone)

    def picture(self, stones: Sequence[tuple[int, int, str]], lang: str) -> Markup:
        court = court_svg(self.throw.court, view=self.view, over=marks(stones, STONE_RADIUS))
        counts = Counter(result for *_, result in stones)
        results = [name for name in RESULTS if counts[name] or name != "cauldron"]
        return scatter(Markup(court), {name: counts[name] for name in results}, lang)


def marks(stones: Sequence[tuple[int, int, str]], radius: int) -> Markup:
    return render("hopscotch/props/marks.html", TEXT["en"], stones=stones, radius=radius)


def scatter(drawing: Markup, counts: dict[str, int], lang: str) -> Markup:
    """A drawing of stones, beside a key that counts each kind."""
    return render("hopscotch/props/scatter.html", TEXT[lang], drawing=drawing, counts=counts)
