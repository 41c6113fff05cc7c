"""What playground.js needs in order to act the game out. Points are the drawing's: y runs downwards."""

from __future__ import annotations

from typing import Any

from games.hopscotch.attempt import Attempt
from games.hopscotch.courts import START, Box, Court, Point
from games.hopscotch.faults import place_of
from games.hopscotch.routes import Action
from games.hopscotch.tasks import BOTH
from games.hopscotch.view import View
from lessons.hopscotch.table.controls import Controls

Cue = dict[str, Any]

BEAT_MS = 600  # from one hop to the next
BEATS_MS = {"walking": 680, "every_other": 720, "brook": 440, "blind_hop": 680}
EXAM_BEAT_MS = 760
SWING_MS, SWING_STEP_MS = 3000, 90  # the arm's swing, there and back, is quicker in each class


def spot(point: Point | None) -> list[int] | None:
    return None if point is None else [point.x, -point.y]


def frame(court: Court) -> Box:
    return Box(-950, START.y - 170, 950, court.length + court.radius + 60)


def pose(court: Court, action: Action) -> Cue:
    """A pick-up or a nudge has no `at`: it is made on the spot."""
    at = spot(place_of(court, action.squares)) if action.squares else None
    return {"verb": action.verb, "at": at, "foot": action.foot, "wide": len(action.squares) == 2}


def cues(view: View, ply: int, mine: bool, aim: Point | None, guided: bool) -> Cue:
    court, one, stance = view.options.layout, view.attempt, view.stance
    controls = Controls(one, stance) if one and stance and mine and guided else None
    return {
        "ply": ply,
        "seat": view.to_move,
        "mine": mine,
        "winners": view.winners,
        "frame": frame(court),
        "last": _last(view),
        "now": one and _now(view, one),
        "aim": spot(aim),
        "ahead": [pose(court, step.action) for step in controls.ahead] if controls else [],
    }


def _last(view: View) -> Cue:
    """The latest attempt, as far as it has gone."""
    events = {event.kind: event for event in view.latest}
    throw, fault = events.get("throw"), events.get("fault")
    return {
        "seat": view.latest[0].seat if view.latest else view.to_move,
        "throw": throw and {"from": spot(throw.origin), "to": spot(throw.at)},
        "trail": [pose(view.options.layout, action) for action in view.trail],
        "fault": fault and {"why": fault.why, "at": spot(fault.at)},
        "done": "done" in events,
        "stone": spot(view.stone),
    }


def _now(view: View, one: Attempt) -> Cue:
    court, stance, twists = view.options.layout, view.stance, one.task.twists
    if stance:
        stand = pose(court, Action("hop", stance.squares, stance.foot))
    else:
        stand = {"verb": "hop", "at": spot(one.throw and one.throw.origin), "foot": BOTH, "wide": False}
    beats = (BEATS_MS[twist] for twist in twists if twist in BEATS_MS)
    return {
        "stand": stand,
        "stone": spot(view.stone) if stance and stance.stone else None,
        "throwing": stance is None,
        "begun": bool(stance and stance.landings),
        "twists": twists,
        "carry": one.task.carry,
        "beat": EXAM_BEAT_MS if one.task.carry else next(beats, BEAT_MS),
        "swing": SWING_MS - SWING_STEP_MS * one.stage,
    }
