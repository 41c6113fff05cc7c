"""Hopscotch throws as data: a row for each throw."""

from __future__ import annotations

from functools import cache
from math import dist

import pandas as pd

from games.hopscotch.courts import RESULTS, SQUARES, START
from lessons.exercises.aiming import SAMPLE
from lessons.explore.data import Column, Dataset, category
from lessons.explore.words import TEXT
from lessons.hopscotch.yard.log import Log
from lessons.hopscotch.yard.throw_columns import TEXT as THROWS
from lessons.hopscotch.yard.throws import read_throws


@cache
def sample_log() -> Log:
    """The simulated throws that come with the notebooks."""
    return Log().with_throws(read_throws(SAMPLE.read_bytes()).throws)


def dataset(log: Log, which: str, lang: str) -> Dataset:
    """`which` is "own" or "sample"."""
    t, words, throws = TEXT[lang], THROWS[lang], log.throws
    ids = {name: str(n) for n, name in enumerate(("", *log.names))}  # so that no name gets into a link
    throwers = {throw.name for throw in throws}
    names = {id: name or words("words.nobody") for name, id in ids.items() if name in throwers}
    columns = {
        "throw": Column(t("column.throw")),
        "name": Column(t("column.name"), names),
        "square": Column(t("column.square"), {str(square): str(square) for square in SQUARES}),
        "distance": Column(t("column.distance")),
        "result": Column(t("column.result"), {result: words(f"result.{result}") for result in RESULTS}),
        "so_far": Column(t("column.so_far")),
    }
    centimetres = {square: round(dist(START, log.court.centre(square)) / 10) for square in SQUARES}
    rows = pd.DataFrame(
        {
            "throw": range(1, len(throws) + 1),
            "name": category([ids[throw.name] for throw in throws], columns["name"]),
            "square": category([str(throw.square) for throw in throws], columns["square"]),
            "distance": [centimetres[throw.square] for throw in throws],
            "result": category([throw.result for throw in throws], columns["result"]),
        }
    )
    each = (rows["result"] == "in").groupby(rows["name"], observed=True)
    hits, thrown = each.cumsum(), each.cumcount() + 1
    rows["so_far"] = (200 * hits + thrown) // (2 * thrown)  # a whole percentage, with halves rounded up
    if len(names) == 1:
        del columns["name"], rows["name"]
    usual = {"of": "square", "by": "result", "x": "throw", "y": "so_far"}
    link = {"data": "throws", "log": which}
    return Dataset("throws", rows, columns, usual, [t(f"throws.about_{which}")], link)
