"""The classroom's pages, for app.py."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from lessons.classroom.desk import Desk
from lessons.classroom.joining import TEXT, Joining
from lessons.classroom.projector import Projector
from lessons.classroom.teaching import Course
from lessons.table import shared
from lessons.ui.visit import Page
from lessons.unit import Unit


def classroom(units: Sequence[Unit]) -> tuple[Page, ...]:
    course = Course(units)
    return (
        Page("class", TEXT.message("title"), Joining, menu=TEXT.message("menu")),
        Page("desk", TEXT.message("desk"), partial(Desk, course)),
        Page("projector", TEXT.message("projector"), partial(Projector, course)),
        shared.page(course.kinds),
    )
