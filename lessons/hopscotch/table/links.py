"""The games that a link can ask for, such as /hopscotch?game=2&rival=3&across=50&along=70.

`court` and `arc` count from 1 in COURTS and in that court's ARCS, and `side` is in centimetres.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from chalkboard.web.visit import href
from games.hopscotch.courts import ARCS, SQUARES, Court
from games.hopscotch.options import MAX_SIDE, MIN_SIDE, USUAL_SKILL, Options
from games.hopscotch.skill import MAX_SLIP, MAX_SPREAD, MIN_SPREAD, SKILLS, Skill
from games.hopscotch.tasks import VARIANTS

GAMES, COURTS, RIVALS = tuple(VARIANTS), tuple(ARCS), tuple(SKILLS.values())
SKILL_FIGURES = {
    "across": range(MIN_SPREAD, MAX_SPREAD + 1),
    "along": range(MIN_SPREAD, MAX_SPREAD + 1),
    "slip": range(MAX_SLIP + 1),
}
OPTIONS = {
    "game": range(1, len(GAMES) + 1),
    "classes": range(1, len(SQUARES) + 1),
    "rival": range(1, len(RIVALS) + 1),
    "court": range(1, len(COURTS) + 1),
    "arc": range(1, max(map(len, ARCS.values())) + 1),
    "side": range(MIN_SIDE, MAX_SIDE + 1),
    **SKILL_FIGURES,
}


def options_of(values: Mapping[str, int]) -> dict[str, Any]:
    """A court that the game is not played on gives way to the usual one, and so does an arc."""
    own = replace(SKILLS[USUAL_SKILL], **{name: values[name] for name in SKILL_FIGURES if name in values})
    players, court = values.get("players", 2), COURTS[values.get("court", 1) - 1]
    variant = GAMES[values["game"] - 1] if "game" in values else _game_on(court)
    court = court if court in VARIANTS[variant] else VARIANTS[variant][0]
    return {
        **{name: values[name] for name in ("seed", "classes", "side") if name in values},
        "players": players,
        "variant": variant,
        "court": court,
        "arc": dict(enumerate(ARCS[court], 1)).get(values.get("arc", 1)),
        "skills": [own, *[RIVALS[values.get("rival", 1) - 1]] * (players - 1)],
    }


def play_as(name: str, skill: Skill, court: Court) -> str:
    """A game for someone whose throws have been measured, on the court where they threw."""
    return _link(name, _game_on(court.name), court, across=skill.across, along=skill.along)


def next_games(options: Options, name: str, won: bool) -> dict[str, str]:
    """Where to go after a game: a stronger rival for a winner, and the other two games."""
    rival = max((RIVALS.index(skill) + 1 for skill in options.skills[1:] if skill in RIVALS), default=1)
    own = {} if options.skills[0] == SKILLS[USUAL_SKILL] else asdict(options.skills[0])

    def link(variant: str, level: int, classes: int) -> str:
        return _link(name, variant, options.layout, rival=level, classes=classes, **own)

    harder = won and rival < len(RIVALS)
    return {
        **({"stronger": link(options.variant, rival + 1, options.classes)} if harder else {}),
        **{
            variant: link(variant, rival, len(SQUARES) if variant == "varied" else min(options.classes, 3))
            for variant in GAMES
            if variant != options.variant
        },
    }


def _game_on(court: str) -> str:
    return next(variant for variant, courts in VARIANTS.items() if court in courts)


def _link(name: str, variant: str, court: Court, **more: int) -> str:
    """It asks for a game to play, never a finished one, and leaves out what is usual about the court."""
    values = {"game": GAMES.index(variant) + 1, **more}
    if court.name in VARIANTS[variant][1:]:
        values["court"] = COURTS.index(court.name) + 1
    if court.name in VARIANTS[variant] and (arc := ARCS[court.name].index(court.arc)):
        values["arc"] = arc + 1
    if court.side != MAX_SIDE * 10:
        values["side"] = court.side // 10
    params = {key: str(value) for key, value in values.items()}
    return href("hopscotch", **params, new="1", **({"name": name} if name else {}))
