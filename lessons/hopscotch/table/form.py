"""Hopscotch's options as a form, and back. A field that the chosen game has no use for is left out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from markupsafe import Markup

from chalkboard.store import Seat
from chalkboard.table.setup import PERSON, whole_number
from chalkboard.web.templates import render
from games.hopscotch.bots import SKILL_OF
from games.hopscotch.courts import ARCS
from games.hopscotch.options import MAX_PLAYERS, MAX_SIDE, MIN_SIDE, USUAL_SKILL, Options
from games.hopscotch.skill import SKILLS, Skill
from games.hopscotch.tasks import CHALLENGES, EXAMS, VARIANTS
from lessons.hopscotch.table.links import OPTIONS, SKILL_FIGURES
from lessons.hopscotch.table.log import TEXT

SIDES = range(MIN_SIDE, MAX_SIDE + 1)
OWN = "own"


def skill_name(skill: Skill) -> str | None:
    return next((name for name, named in SKILLS.items() if named == skill), None)


def fields_of(options: Options) -> dict[str, str]:
    flags = [flag for flag in ("skip_stone", "equal_turns") if getattr(options, flag)]
    fields = {
        **{name: str(getattr(options, name)) for name in ("variant", "classes", "court", "side")},
        f"arc-{options.court}": options.arc,
        **dict.fromkeys((*flags, *options.challenges, *options.exams), "on"),
    }
    for seat, skill in enumerate(options.skills):
        fields[f"skill-{seat}"] = skill_name(skill) or OWN
        fields |= {f"{name}-{seat}": str(figure) for name, figure in asdict(skill).items()}
    return fields


def html(fields: Mapping[str, str], lang: str) -> Markup:
    variant, court, _ = _ground(fields)
    count = next((n for n in range(1, MAX_PLAYERS + 1) if str(n) == fields.get("players")), 1)
    people = [seat for seat in range(count) if fields.get(f"who-{seat}") == PERSON]
    return render(
        "hopscotch/table/form.html",
        TEXT[lang],
        fields={**{f"skill-{seat}": USUAL_SKILL for seat in people}, **fields},
        variants=VARIANTS,
        variant=variant,
        court=court,
        arcs=ARCS[court],
        classes=OPTIONS["classes"],
        sides=SIDES,
        challenges=CHALLENGES,
        exams=EXAMS,
        people=people,
        skills=(*SKILLS, OWN),
        figures=asdict(SKILLS[USUAL_SKILL]),
    )


def options_of(fields: Mapping[str, str], seats: Sequence[Seat]) -> dict[str, Any]:
    variant, court, arc = _ground(fields)
    return {
        "variant": variant,
        "court": court,
        "arc": arc,
        "classes": whole_number(fields.get("classes", ""), TEXT.message("setup.classes"), OPTIONS["classes"]),
        "side": whole_number(fields.get("side", ""), TEXT.message("setup.side"), SIDES),
        "equal_turns": bool(fields.get("equal_turns")),
        "skip_stone": variant == "simple" and bool(fields.get("skip_stone")),
        "challenges": [name for name in CHALLENGES if fields.get(name)],
        "exams": [name for name in EXAMS if fields.get(name)],
        "skills": [SKILL_OF[seat.bot] if seat.bot else _skill(fields, n) for n, seat in enumerate(seats)],
    }


def _ground(fields: Mapping[str, str]) -> tuple[str, str, str]:
    """The game, its court and the court's arc. A choice left from another game gives way to the usual."""

    def chosen(name: str, choices: Sequence[str]) -> str:
        return fields[name] if fields.get(name) in choices else choices[0]

    variant = chosen("variant", tuple(VARIANTS))
    court = chosen("court", VARIANTS[variant])
    return variant, court, chosen(f"arc-{court}", ARCS[court])


def _skill(fields: Mapping[str, str], seat: int) -> str | dict[str, int]:
    if (name := fields.get(f"skill-{seat}", USUAL_SKILL)) != OWN:
        return name
    return {
        figure: whole_number(fields.get(f"{figure}-{seat}", ""), TEXT.message(f"setup.{figure}"), allowed)
        for figure, allowed in SKILL_FIGURES.items()
    }
