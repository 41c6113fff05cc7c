"""Reading what a slider or a pad (pad.js) sends. Anything out of range is None."""

from __future__ import annotations

import re

from games.hopscotch.courts import Box, Point


def notch(sent: str, notches: range) -> int | None:
    return next((value for value in notches if str(value) == sent), None)


def point(sent: str, within: Box) -> Point | None:
    pair = re.fullmatch(r"(-?[0-9]{1,5}) (-?[0-9]{1,5})", sent)
    found = Point(int(pair[1]), int(pair[2])) if pair else None
    return found if found and within.holds(found) else None
