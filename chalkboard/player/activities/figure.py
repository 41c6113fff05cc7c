"""Something to look at, with nothing to do."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from chalkboard.player import Activity, Context
from chalkboard.player.lesson import State


@dataclass(frozen=True)
class Figure(Activity):
    draw: Callable[[Context], Markup]

    def html(self, state: State, context: Context) -> Markup:
        return self.draw(context)
