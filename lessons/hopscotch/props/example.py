"""One game, drawn as a later experiment will draw it, to show the rules before the prediction."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from chalkboard.player import Context
from chalkboard.player.activities.figure import Figure


def example(picture: Callable[[str], Markup], **values: int) -> Figure:
    """Its caption is the entry `STEP.example`, which may use the `values`."""

    def draw(context: Context) -> Markup:
        return picture(context.lang) + Markup('<p class="small soft">{}</p>').format(
            context.words("", **values)
        )

    return Figure("example", draw)
