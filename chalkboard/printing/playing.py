"""Paper for playing with: rule cards, clue sheets, score sheets and court plans."""

from __future__ import annotations

from itertools import accumulate

from chalkboard.course import Unit
from chalkboard.printing.blocks import (
    TEXT,
    Block,
    Page,
    beside,
    gap,
    heading,
    labelled,
    lines,
    picture,
    prose,
    table,
)
from games.cluedo.cards import CAST
from games.cluedo.names import card_name, skin_text
from games.hopscotch.courts import ROWS, SQUARES, Box, Court, court
from lessons.hopscotch.art import rect, view_box
from lessons.hopscotch.yard.log import TEXT as YARD
from lessons.hopscotch.yard.plan import centimetres, measurements
from lessons.uno.unit import UNIT as UNO

# A card has the ordinary game. These chapters and rules are left to the rule book.
VARIANTS = {"new_wilds", "house", "elimination", "partners", "variants", "varied", "extras"}
PLAYERS = 6  # columns on a clue sheet or a score sheet
ROUNDS = 12


def rule_card(unit: Unit, lang: str) -> list[Page]:
    rules = unit.rules[lang]
    entries: list[list[Block]] = []
    lengths = []
    for chapter, names in unit.chapters.items():
        for name in names:
            if not {chapter, name} & VARIANTS:
                text = f"***{rules(f'rule.{name}.title').rstrip('.!')}.*** {rules(f'rule.{name}.text')}"
                opening = [heading(rules(f"chapter.{chapter}"))] if name == names[0] else [gap()]
                entries.append([*opening, prose(text)])
                lengths.append(len(text) + 40 * (text.count("\n") + 1) + 100 * (name == names[0]))
    half = 1 + min(enumerate(accumulate(lengths)), key=lambda upto: abs(2 * upto[1] - sum(lengths)))[0]
    columns = ([block for entry in part for block in entry] for part in (entries[:half], entries[half:]))
    blocks = [beside(*columns), gap(), prose(TEXT[lang]("rules.more"))]
    if unit.name == "hopscotch":
        blocks.append(beside(*(_small_court(name, lang) for name in ROWS)))
    return [Page(TEXT[lang]("kind.rules"), unit.text[lang]("rules"), blocks, largest=12)]


def clue_sheets(skin: str, lang: str) -> list[Page]:
    """Two to a page."""
    t = TEXT[lang]
    sheet = [heading(t(f"clues.{skin}")), lines(1, t("sheet.name")), prose(t("clues.how"))]
    for kind, cards in CAST.items():
        head = [skin_text(kind, skin).text(lang), *[""] * PLAYERS]
        sheet.append(table(head, [[card_name(c, skin).text(lang)] for c in cards], [5, *[1] * PLAYERS]))
    sheet += [lines(1, skin_text(question, skin).text(lang)) for question in ("who", "what", "where")]
    return [Page(t("clues.cut"), "", [beside(sheet, sheet, cut=True)])]


def score_sheet(lang: str) -> list[Page]:
    t, rules = TEXT[lang], UNO.rules[lang]
    blocks = [
        prose(t("scores.how")),
        table([t("scores.round"), *[""] * PLAYERS], [[str(n + 1)] for n in range(ROUNDS)], height=3.4),
        beside(
            *(
                [heading(rules(f"rule.{n}.title")), prose(rules(f"rule.{n}.text"))]
                for n in ("points", "target")
            )
        ),
    ]
    return [Page(UNO.text[lang]("name"), t("kind.scores"), blocks)]


def court_plan(name: str, lang: str) -> Page:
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
    return Page(TEXT[lang]("kind.courts"), title, [beside([drawing], words, widths=(3, 2))], largest=12)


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
