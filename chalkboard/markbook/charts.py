"""The markbook's pictures. Only their own view imports this, so Plotly never holds up a table."""

from __future__ import annotations

import textwrap
from fractions import Fraction
from typing import Any

import plotly.graph_objects as go

from chalkboard.coursework.tasks import title
from chalkboard.markbook.book import TEXT, Book, Total
from chalkboard.web.plotting import COLOURS, PATTERNS, literal
from games.text import percent

LABEL_WIDTH = 20  # characters, so that a phone has room for the marks
ROW_HEIGHT = 40


def tasks(book: Book, lang: str) -> go.Figure | None:
    """A row for each task that counts for anyone: a dot for each score, and the average."""
    t, dots, averages = TEXT[lang], [], []
    labels: list[str] = []
    for task in reversed(book.tasks):
        column = book.columns[task.id]
        names: dict[Fraction, list[str]] = {}
        if (average := Total.of(list(column.values())).share) is None:
            continue
        for pupil in book.pupils:
            if pupil.id in column and (share := Total.of([column[pupil.id]]).share) is not None:
                names[share] = [*names.get(share, []), pupil.name]
        dots += [(len(labels), share, who) for share, who in names.items()]
        averages.append(average)
        labels.append(title(task, book.course, lang))
    if not labels:
        return None
    figure = _frame(labels, {"range": [-10, 110], "ticksuffix": "%", "dtick": 50})
    figure.add_scatter(
        x=[float(100 * share) for _, share, _ in dots],
        y=[row for row, _, _ in dots],
        hovertext=[
            f"<b>{percent(share, lang, 0)}</b><br>{_wrapped(', '.join(who), 40)}" for _, share, who in dots
        ],
        marker={"color": COLOURS[0], "size": [min(7 * len(who) ** 0.5, 34) for _, _, who in dots]},
        name=t("charts.pupils"),
    )
    figure.add_scatter(
        x=[float(100 * average) for average in averages],
        y=list(range(len(labels))),
        hovertext=[f"{t('tasks.average')}: {percent(average, lang, 0)}" for average in averages],
        marker={"color": COLOURS[1], "symbol": "diamond-tall-open", "size": 18, "line": {"width": 2}},
        name=t("tasks.average"),
    )
    return figure.update_traces(mode="markers", hoverinfo="text")


def skills(book: Book, lang: str) -> go.Figure | None:
    """How many pupils have mastered, begun and not begun each skill."""
    if not book.skills:
        return None
    t, size = TEXT[lang], len(book.pupils)
    labels = [skill.text[lang]("name") for skill in book.skills]
    figure = _frame(labels, {"range": [0, size], "dtick": 1 if size < 10 else 5 if size < 50 else 20})
    for n, (states, colour) in enumerate(((("mastered", "due"), 0), (("begun",), 1), (("new",), -1))):
        who = [[p.name for p in book.pupils if book.standing(p, skill)[0] in states] for skill in book.skills]
        name = t(f"skill.{states[0]}")
        figure.add_bar(
            x=[len(names) for names in who],
            y=list(range(len(labels))),
            hovertext=[f"<b>{name}: {len(names)}</b><br>{_wrapped(', '.join(names), 40)}" for names in who],
            marker={
                "color": COLOURS[colour],
                "pattern": {"shape": PATTERNS[n], "fillmode": "overlay", "size": 6},
            },
            name=name,
        )
    return figure.update_traces(orientation="h", hoverinfo="text").update_layout(barmode="stack")


def _frame(labels: list[str], across: dict[str, Any]) -> go.Figure:
    ticks = {"tickvals": list(range(len(labels))), "ticktext": [_wrapped(x, LABEL_WIDTH, 2) for x in labels]}
    fixed = {"fixedrange": True, "automargin": True, "zeroline": False}  # a finger must scroll the page
    return go.Figure(
        layout={
            "xaxis": {**across, **fixed, "showgrid": True, "tickangle": 0, "side": "top"},
            "yaxis": {**ticks, **fixed, "range": [len(labels) - 0.5, -0.5]},
            "legend": {
                "orientation": "h",
                "yref": "container",
                "xref": "container",
                "y": 0,
                "x": 0,
                "traceorder": "normal",
            },
            "margin": {"l": 8, "r": 8, "t": 36, "b": 8},
            "height": 130 + ROW_HEIGHT * len(labels),
            "modebar": {"color": COLOURS[-1], "activecolor": COLOURS[0]},
        }
    )


def _wrapped(text: str, width: int, lines: int | None = None) -> str:
    return "<br>".join(map(literal, textwrap.wrap(text, width, max_lines=lines, placeholder="…")))
