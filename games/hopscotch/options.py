"""What the players agree on before the first throw."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any

from games import checks
from games.errors import BadOption
from games.hopscotch.courts import ARCS, SQUARES, Court
from games.hopscotch.skill import MAX_SLIP, MAX_SPREAD, MIN_SPREAD, SKILLS, Skill
from games.hopscotch.tasks import CHALLENGES, EXAMS, VARIANTS, Task, challenged, class_task, exam_task
from games.text import Catalog

SETUP = Catalog(__file__, "setup")

MIN_PLAYERS, MAX_PLAYERS = 1, 6
MIN_SIDE, MAX_SIDE = 40, 50
USUAL_SKILL = "steady"


@dataclass(frozen=True)
class Options:
    """Made by `read_options`, which fills in whatever is left out."""

    players: int
    variant: str
    court: str
    arc: str
    side: int  # of a square, in centimetres
    classes: int
    skip_stone: bool
    equal_turns: bool
    challenges: tuple[str, ...]
    exams: tuple[str, ...]
    skills: tuple[Skill, ...]  # by seat

    @property
    def layout(self) -> Court:
        return Court(self.court, self.arc, self.side * 10)

    @property
    def stages(self) -> int:
        """Stages count from 1: first the classes, then the exams."""
        return self.classes + len(self.exams)

    def task(self, stage: int) -> Task:
        if stage <= self.classes:
            return challenged(class_task(self.variant, stage), self.challenges)
        return challenged(exam_task(self.variant, self.exams[stage - self.classes - 1]), self.challenges)

    def to_dict(self) -> dict[str, Any]:
        return {name: list(v) if isinstance(v, tuple) else v for name, v in asdict(self).items()}


def read_options(given: Mapping[str, Any]) -> Options:
    checks.known(given, [field.name for field in fields(Options)])
    value = {name: chosen for name, chosen in given.items() if chosen is not None}
    players = checks.whole("players", value.get("players", 2), MIN_PLAYERS, MAX_PLAYERS)
    variant = checks.one_of("variant", value.get("variant", "simple"), VARIANTS)
    court = checks.one_of("court", value.get("court", VARIANTS[variant][0]), VARIANTS[variant])
    return Options(
        players=players,
        variant=variant,
        court=court,
        arc=checks.one_of("arc", value.get("arc", ARCS[court][0]), ARCS[court]),
        side=checks.whole("side", value.get("side", MAX_SIDE), MIN_SIDE, MAX_SIDE),
        classes=checks.whole("classes", value.get("classes", len(SQUARES)), 1, len(SQUARES)),
        skip_stone=_skip_stone(value.get("skip_stone", False), variant),
        equal_turns=checks.flag("equal_turns", value.get("equal_turns", False)),
        challenges=_some_of("challenges", value.get("challenges", False), CHALLENGES),
        exams=_some_of("exams", value.get("exams", False), EXAMS),
        skills=_skills(value.get("skills", USUAL_SKILL), players),
    )


def read_skill(given: object) -> Skill:
    """A name from SKILLS, a Skill, or its figures as a dict."""
    if isinstance(given, Skill):
        given = asdict(given)
    if not isinstance(given, Mapping):
        return SKILLS[checks.one_of("skills", given, SKILLS)]
    checks.known(given, [field.name for field in fields(Skill)])
    return Skill(
        across=checks.whole("across", given.get("across"), MIN_SPREAD, MAX_SPREAD),
        along=checks.whole("along", given.get("along"), MIN_SPREAD, MAX_SPREAD),
        slip=checks.whole("slip", given.get("slip", SKILLS[USUAL_SKILL].slip), 0, MAX_SLIP),
    )


def _skills(given: object, players: int) -> tuple[Skill, ...]:
    if not isinstance(given, list | tuple):
        return (read_skill(given),) * players
    if len(given) != players:
        raise BadOption(SETUP.message("skills", n=players))
    return tuple(map(read_skill, given))


def _skip_stone(given: object, variant: str) -> bool:
    if checks.flag("skip_stone", given) and variant != "simple":
        raise BadOption(SETUP.message("skip_stone"))
    return bool(given)


def _some_of(name: str, given: object, choices: tuple[str, ...]) -> tuple[str, ...]:
    """True for all, False for none, one name, or a list of names."""
    if isinstance(given, bool):
        return choices if given else ()
    names = (given,) if isinstance(given, str) else checks.listed(name, given)
    chosen = {checks.one_of(name, each, choices) for each in names}
    return tuple(choice for choice in choices if choice in chosen)
