"""The pages of one game: its table, its rule book, its lessons and its tools."""

from __future__ import annotations

from functools import partial
from itertools import zip_longest

from chalkboard.course import Unit
from chalkboard.pages.rulebook import RuleBook
from chalkboard.player.screen import LessonScreen
from chalkboard.table.own import OwnTable
from chalkboard.web.visit import Page


def pages(unit: Unit) -> list[Page]:
    name = unit.text.message("name")
    return [
        Page(unit.name, name, partial(OwnTable, unit.table), menu=name),
        Page(f"{unit.name}-rules", unit.text.message("rules"), partial(RuleBook, unit)),
        *(
            Page(lesson.path, lesson.text.message("title"), partial(LessonScreen, lesson, unit.name, after))
            for lesson, after in zip_longest(unit.lessons, unit.lessons[1:])
        ),
        *unit.tools,
    ]
