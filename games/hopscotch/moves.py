"""A move's text, which holds all that the player did.

    throw 0 750             aim at this point, in millimetres
    throw 250 1250 from 5   where the task allows a throw from a square
    hop 2 left              also `hop 3-4 both`, `hop arc both` and `hop out both`
    turn 9-10 both          jump half a turn
    kick 4 right            kick the stone to this square and hop after it
    pick, nudge             lift the stone; push it into place

Any of them may end with `timing N`, from 0 to 100. Without it, the move has the model's own chances.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from games.hopscotch.courts import Point
from games.hopscotch.routes import PLACES, Action
from games.hopscotch.skill import PLAIN

_LENGTH, _SQUARE = "(?:0|-?[1-9][0-9]{0,4})", "(?:10|[1-9])"
_GRAMMAR = re.compile(
    f"(?:throw (?P<x>{_LENGTH}) (?P<y>{_LENGTH})(?: from (?P<origin>{_SQUARE}))?"
    f"|(?P<verb>hop|turn|kick) (?P<where>out|arc|{_SQUARE}(?:-{_SQUARE})?) (?P<foot>left|right|both)"
    "|(?P<touch>pick|nudge))(?: timing (?P<timing>100|[1-9]?[0-9]))?"
)
_PLACE_OF = {word: place for place, word in PLACES.items()}


class Toss(NamedTuple):
    aim: Point
    origin: int | None = None  # the square thrown from; None for behind the start line

    @property
    def text(self) -> str:
        return f"throw {self.aim.x} {self.aim.y}" + (f" from {self.origin}" if self.origin else "")


def is_timed(text: str) -> bool:
    return " timing " in text


def read(text: str) -> tuple[Toss | Action, int] | None:
    """What was done and its timing, or None for text that is no move."""
    if not (words := _GRAMMAR.fullmatch(text)):
        return None
    timing = int(words["timing"] or PLAIN)
    if words["x"]:
        origin = int(words["origin"]) if words["origin"] else None
        return Toss(Point(int(words["x"]), int(words["y"])), origin), timing
    if words["touch"]:
        return Action(words["touch"]), timing
    squares = sorted(
        _PLACE_OF[word] if word in _PLACE_OF else int(word) for word in words["where"].split("-")
    )
    return Action(words["verb"], tuple(squares), words["foot"]), timing
