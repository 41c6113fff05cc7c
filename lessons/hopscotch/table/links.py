"""The games that a link can ask for, such as /hopscotch?game=2&rival=3&across=50&along=70."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from games.hopscotch.courts import SQUARES
from games.hopscotch.options import USUAL_SKILL, Options
from games.hopscotch.skill import MAX_SLIP, MAX_SPREAD, MIN_SPREAD, SKILLS
from games.hopscotch.tasks import VARIANTS
from lessons.ui.visit import href

GAMES, RIVALS = tuple(VARIANTS), tuple(SKILLS.values())
SKILL_FIGURES = {
    "across": range(MIN_SPREAD, MAX_SPREAD + 1),
    "along": range(MIN_SPREAD, MAX_SPREAD + 1),
    "slip": range(MAX_SLIP + 1),
}
OPTIONS = {
    "game": range(1, len(GAMES) + 1),
    "classes": range(1, len(SQUARES) + 1),
    "rival": range(1, len(RIVALS) + 1),
    **SKILL_FIGURES,
}


def options_of(values: Mapping[str, int]) -> dict[str, Any]:
    own = replace(SKILLS[USUAL_SKILL], **{name: values[name] for name in SKILL_FIGURES if name in values})
    players = values.get("players", 2)
    return {
        **{name: values[name] for name in ("seed", "classes") if name in values},
        "players": players,
        "variant": GAMES[values.get("game", 1) - 1],
        "skills": [own, *[RIVALS[values.get("rival", 1) - 1]] * (players - 1)],
    }


def next_games(options: Options, won: bool) -> dict[str, str]:
    """Where to go after a game: a stronger rival for a winner, and the other two games."""
    rival = max((RIVALS.index(skill) + 1 for skill in options.skills[1:] if skill in RIVALS), default=1)
    own = {} if options.skills[0] == SKILLS[USUAL_SKILL] else asdict(options.skills[0])

    def link(variant: str, level: int, classes: int) -> str:
        values = {"game": GAMES.index(variant) + 1, "rival": level, "classes": classes, **own}
        return href("hopscotch", **{name: str(value) for name, value in values.items()})

    harder = won and rival < len(RIVALS)
    return {
        **({"stronger": link(options.variant, rival + 1, options.classes)} if harder else {}),
        **{
            variant: link(variant, rival, len(SQUARES) if variant == "varied" else min(options.classes, 3))
            for variant in GAMES
            if variant != options.variant
        },
    }
