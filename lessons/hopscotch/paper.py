"""Hopscotch on paper: plans for chalking each court."""

from __future__ import annotations

from chalkboard.printing.blocks import Block, Page, beside, heading, labelled, picture, prose
from chalkboard.printing.kit import Document
from games.hopscotch.courts import ROWS, SQUARES, Box, Court, court
from games.text import Catalog
from lessons.hopscotch.art import rect, view_box
from lessons.hopscotch.yard.log import TEXT as YARD
from lessons.hopscotch.yard.plan import centimetres, measurements

TEXT = Catalog(__file__, "paper")


def court_plans(lang: str) -> list[Page]:
    return [_court_plan(name, lang) for name in ROWS]


def small_courts(lang: str) -> list[Block]:
    """For the foot of the rule card."""
    return [beside(*(_small_court(name, lang) for name in ROWS))]


def _court_plan(name: str, lang: str) -> Page:
    t, drawn = YARD[lang], court(name)
    sizes, title = centimetres(drawn), t(f"with.{drawn.arc}", name=t(f"courts.{name}"))
    pair = "\N{NO-BREAK SPACE}|\N{WORD JOINER}\N{NO-BREAK SPACE}"
    rows = "\N{NO-BREAK SPACE}→ ".join(pair.join(map(str, row)) for row in drawn.rows)
    steps = [
        t("plan.line", **sizes),
        f"{t('plan.rows', **sizes)} {rows}.",
        f"{t('plan.arc', **sizes)} {t(f'plan.{drawn.arc}')}",
        t("plan.back", **sizes),
    ]
    words = [heading(t("plan.title")), prose(t("plan.need", **sizes))]
    words += [labelled(f"{n}.", prose(step)) for n, step in enumerate(steps, 1)]
    drawing = picture(
        _court_svg(drawn, *measurements(drawn, t, "#000")),
        t("plan.label", name=t(f"courts.{name}")),
        215 * len(drawn.rows) // 7,
    )
    return Page(TEXT[lang]("title"), title, [beside([drawing], words, widths=(3, 2))], largest=12)


def _small_court(name: str, lang: str) -> list[Block]:
    title, tallest = YARD[lang](f"courts.{name}"), court("aeroplane")
    view = Box(-600, -50, 600, tallest.length + tallest.radius + 50)
    return [heading(title), picture(_court_svg(court(name), "", view), title, 52)]


def _court_svg(drawn: Court, tapes: str, view: Box) -> str:
    """Black lines on white paper."""
    squares = "".join(rect(drawn.box(square)) for square in SQUARES)
    radius = drawn.radius
    arc = f'<path d="M{-radius} {-drawn.length}a{radius} {radius} 0 0 1 {2 * radius} 0"/>'
    numbers = "".join(
        f'<text x="{drawn.centre(n).x}" y="{75 - drawn.centre(n).y}">{n}</text>' for n in SQUARES
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box(view)}" font-family="Libertinus Serif">'
        f'<g fill="none" stroke="#000" stroke-width="18">{squares}{arc}</g>'
        f'<g font-size="230" text-anchor="middle">{numbers}</g>{tapes}</svg>'
    )


PAPER = (Document("hopscotch-courts", TEXT.message("title"), court_plans),)
