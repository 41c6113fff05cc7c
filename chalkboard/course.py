"""One game's part of the course: its table, its rule book and its lessons."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path

from markupsafe import Markup

from chalkboard.lab.benches import Bench
from chalkboard.pages.rulebook import RuleBook
from chalkboard.paths import module_name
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
    art: Callable[[], Markup]  # for the home page
    rule_picture: Callable[[str, str], Markup] = lambda rule, lang: Markup()
    tools: tuple[Page, ...] = ()  # further pages, which the home page lists
    bench: Bench | None = None  # with one, the lab offers the game

    @property
    def name(self) -> str:
        return self.table.state.NAME

    @cached_property
    def lessons(self) -> tuple[Lesson, ...]:
        """The LESSON of each folder named like u1 in the game's own, in order."""
        folders = Path(self.text.module_file).parent.glob("[a-z][0-9]*/__init__.py")
        ordered = sorted((file.parent for file in folders), key=lambda folder: int(folder.name[1:]))
        return tuple(import_module(module_name(folder)).LESSON for folder in ordered)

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
