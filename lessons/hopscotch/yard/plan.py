"""A court drawn with its measurements, to copy onto real asphalt."""

from __future__ import annotations

from markupsafe import Markup, escape

from games.hopscotch import skill
from games.hopscotch.courts import START, Box, Court
from games.text import Text
from lessons.hopscotch.art import CRAYONS, court_svg

INK = CRAYONS[0]
TICK = 30  # mm to each side of a measuring line


def centimetres(court: Court) -> dict[str, float]:
    """The sizes that the chalking instructions give."""
    millimetres = {
        "side": court.side,
        "length": court.length,
        "radius": court.radius,
        "width": 2 * court.radius,
        "whole": skill.STAND_BACK + court.length + court.radius,
        "back": skill.STAND_BACK,
        "stone": 2 * skill.STONE_RADIUS,
        "chalk": skill.CHALK_WIDTH,
    }
    return {name: size / 10 for name, size in millimetres.items()}


def plan_svg(court: Court, t: Text) -> Markup:
    over, view = measurements(court, t, INK)
    name = t(f"courts.{court.name}")
    return Markup(court_svg(court, t("plan.label", name=name), over=over, view=view))


def measurements(court: Court, t: Text, ink: str) -> tuple[str, Box]:
    """Their SVG, and the frame around them. A tape on the left gives each row's distance from the start."""
    tape, right = -court.radius - 130, court.radius + 130
    first = court.box(court.rows[0][-1])
    top = court.length + court.radius
    marks = [START.y, *range(0, court.length + 1, court.side), top]
    lines = f"M{tape} {-START.y}V{-top}" + "".join(f"M{tape - TICK} {-y}h{2 * TICK}" for y in marks)
    lines += _measure(first.left, 110, court.side, across=True)
    lines += _measure(right, -court.side, court.side, across=False)
    lines += _measure(right, -top, court.radius, across=False)
    lines += _measure(-court.radius, -top - 110, 2 * court.radius, across=True)
    lines += f"M-170 {-START.y}h340"  # where the thrower's toes go

    def label(x: int, y: int, words: str, anchor: str = "middle") -> str:
        return f'<text x="{x}" y="{y + 38}" text-anchor="{anchor}">{escape(words)}</text>'

    def length(mm: int) -> str:
        return t("plan.cm", n=mm / 10)

    labels = [label(tape - 60, -y, length(abs(y)) if y else "0", "end") for y in marks]
    labels += [
        label(first.left + court.side // 2, 210, length(court.side)),
        label(right + 60, -court.side // 2, length(court.side), "start"),
        label(right + 60, -court.length - court.radius // 2, length(court.radius), "start"),
        label(0, -top - 210, length(2 * court.radius)),
        label(0, -START.y + 110, t("plan.stand")),
    ]
    over = (
        f'<path d="{lines}" fill="none" stroke="{ink}" stroke-width="10"/>'
        f'<g fill="{ink}" font-size="112" font-weight="600">{"".join(labels)}</g>'
    )
    return over, Box(-1150, START.y - 260, 1100, top + 350)


def _measure(x: int, y: int, length: int, *, across: bool) -> str:
    """A line with a tick at each end."""
    if across:
        return f"M{x} {y - TICK}v{2 * TICK}m0 {-TICK}h{length}m0 {-TICK}v{2 * TICK}"
    return f"M{x - TICK} {y}h{2 * TICK}m{-TICK} 0v{length}m{-TICK} 0h{2 * TICK}"
