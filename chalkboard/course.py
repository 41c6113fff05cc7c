"""One game's part of the course: its table, its rule book and its lessons."""

from __future__ import annotations

import pkgutil
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from importlib import import_module

from markupsafe import Markup

from chalkboard.pages.rulebook import RuleBook
from chalkboard.player import Lesson
from chalkboard.player.screen import LessonScreen
from chalkboard.table.kind import TableKind
from chalkboard.table.own import OwnTable
from chalkboard.web.visit import Page
from games.text import Catalog


@dataclass(frozen=True)
class Unit:
    text: Catalog  # with `name`, `teaches`, `about`, `play` and `rules`
    table: TableKind
    rules: Catalog  # with `chapter.NAME`, and `rule.ID.title`, `.text` and maybe `.ruling`
    chapters: Mapping[str, tuple[str, ...]]
    lessons: tuple[Lesson, ...]
    art: Callable[[], Markup]  # for the home page
    rule_picture: Callable[[str, str], Markup] = lambda rule, lang: Markup()
    tools: tuple[Page, ...] = ()  # further pages, which the home page lists

    @property
    def name(self) -> str:
        return self.table.state.NAME

    def pages(self) -> list[Page]:
        name = self.text.message("name")
        book = partial(RuleBook, self)
        following = [*self.lessons[1:], None]
        return [
            Page(self.name, name, partial(OwnTable, self.table), menu=name),
            Page(f"{self.name}-rules", self.text.message("rules"), book),
            *(
                Page(
                    lesson.path, lesson.text.message("title"), partial(LessonScreen, lesson, self.name, after)
                )
                for lesson, after in zip(self.lessons, following, strict=False)
            ),
            *self.tools,
        ]


def lessons_in(package: str) -> tuple[Lesson, ...]:
    """The LESSON of each subfolder named like u1, in order."""
    folders = [module.name for module in pkgutil.iter_modules(import_module(package).__path__)]
    names = sorted(filter(re.compile(r"[a-z]\d+").fullmatch, folders), key=lambda name: int(name[1:]))
    return tuple(import_module(f"{package}.{name}").LESSON for name in names)
