"""A table of data, and what can be asked of it. Nothing here knows of Streamlit or Plotly."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from math import ceil, floor
from typing import NamedTuple

import numpy as np
import pandas as pd

from games.text import number

ALL, REST = "*all", "*rest"  # the group of rows that are not grouped, and the smallest groups taken as one
MAX_BINS = 40


@dataclass(frozen=True)
class Column:
    """A number, or a category if it has `labels`. A title is our own text; a label may be a user's."""

    title: str
    labels: Mapping[str, str] | None = None  # for each value's id, which is the same in every language
    places: int = 0  # after the decimal point
    tenfold: bool = False  # whether its values grow by tens, so that dots are better on a log scale

    def show(self, value: str | float, lang: str) -> str:
        return self.labels[str(value)] if self.labels else number(float(value), lang, self.places)


class Span(NamedTuple):
    """Both ends are included."""

    low: float
    high: float


Filter = Span | Collection[str]


@dataclass(frozen=True, eq=False)
class Dataset:
    name: str  # for the files that are saved from it
    rows: pd.DataFrame  # its first column tells the rows apart
    columns: Mapping[str, Column]
    usual: Mapping[str, str]  # the columns to start with, for "of", "x", "y" and "by"
    notes: Sequence[str] = ()  # our own words, since they are read as Markdown
    link: Mapping[str, str] = field(default_factory=dict)  # the parameters that open it again
    exact: Mapping[str, float] = field(default_factory=dict)  # what a column should settle on

    @property
    def numbers(self) -> list[str]:
        return [key for key, column in self.columns.items() if not column.labels]

    @property
    def categories(self) -> list[str]:
        return [key for key, column in self.columns.items() if column.labels]

    def narrowed(self, filters: Mapping[str, Filter]) -> Dataset:
        """Only the rows that pass every filter."""
        passes = [
            self.rows[key].between(*kept) if isinstance(kept, Span) else self.rows[key].isin(kept)
            for key, kept in filters.items()
        ]
        return replace(self, rows=self.rows[np.logical_and.reduce(passes)]) if passes else self

    def sample(self, most: int) -> Dataset:
        """Every row has the same chance to be in it. The same rows always give the same sample."""
        if len(self.rows) <= most:
            return self
        chosen = np.random.default_rng(0).choice(len(self.rows), most, replace=False)
        return replace(self, rows=self.rows.iloc[np.sort(chosen)])

    def in_words(self, most: int) -> pd.DataFrame:
        """The first rows, with titles and labels in place of ids."""
        shown = self.rows.head(most)
        return pd.DataFrame(
            {
                column.title: shown[key].map(column.labels) if column.labels else shown[key]
                for key, column in self.columns.items()
            }
        )


def category(values: Sequence[str], column: Column) -> pd.Categorical:
    return pd.Categorical(values, categories=list(column.labels or ()))


def groups(data: Dataset, by: str | None, most: int | None = None) -> pd.Series:
    """Each row's group. If there are more than `most`, the smallest become one."""
    if by is None:
        return pd.Series(pd.Categorical.from_codes(np.zeros(len(data.rows), np.int8), [ALL]), data.rows.index)
    grouped = data.rows[by]
    if most is None or len(grouped.cat.categories) <= most or grouped.nunique() <= most:
        return grouped
    smallest = grouped.value_counts(sort=False).sort_values(ascending=False, kind="stable").index[most - 1 :]
    return grouped.cat.add_categories(REST).cat.remove_categories(smallest).fillna(REST)


def edges(values: pd.Series, most: int, places: int) -> list[float]:
    """Round numbers that cut the values into at most so many equal bins, each with its lower edge only."""
    unit = 10**places  # counted in the last decimal place, every edge is a whole number
    low, high = (floor(round(float(end) * unit, 6)) for end in (values.min(), values.max()))
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if high // step - low // step < most)
    return [n * step / unit for n in range(low // step, high // step + 2)]


def stops(values: pd.Series, places: int) -> list[float]:
    """Where a slider can stand. The first and the last keep every row."""
    unit = 10**places
    low, high = floor(float(values.min()) * unit) / unit, ceil(float(values.max()) * unit) / unit
    return sorted({low, high, *(edge for edge in edges(values, 200, places) if low < edge < high)})


def bins(data: Dataset, of: str) -> list[float]:
    """About twice the square root of the number of rows, so that a class of thirty still makes a heap."""
    return edges(
        data.rows[of], min(MAX_BINS, max(10, ceil(2 * len(data.rows) ** 0.5))), data.columns[of].places
    )


def counts(data: Dataset, of: str, grouped: pd.Series) -> pd.DataFrame:
    """How many rows of each group (down) have each value, or lie in the bin from each edge (across)."""
    values = data.rows[of]
    if data.columns[of].labels:
        across, place = list(values.cat.categories), values.cat.codes.to_numpy()
    else:
        across = bins(data, of)[:-1]
        place = np.searchsorted(across[1:], values, side="right")
    down = grouped.cat.categories
    cells = grouped.cat.codes.to_numpy(np.int64) * len(across) + place
    table = np.bincount(cells, minlength=len(down) * len(across)).reshape(len(down), -1)
    return pd.DataFrame(table, down, across)[table.any(axis=1)]


def summary(data: Dataset, of: str, grouped: pd.Series) -> pd.DataFrame:
    """A line for each group: its rows, and then a number's averages or each value's share, out of 100."""
    if data.columns[of].labels:
        table = counts(data, of, grouped)
        sizes = table.sum(axis=1)
        shares = (100 * table).div(sizes, axis=0).loc[:, table.any()]
        return pd.concat([sizes.rename("size"), shares], axis=1)
    lines = data.rows[of].groupby(grouped, observed=True).agg(["size", "mean", "median", "std", "min", "max"])
    if of == "frequency":  # the average of frequencies would weigh ten trials the same as ten thousand
        totals = data.rows[["hits", "trials"]].groupby(grouped, observed=True).sum()
        lines.insert(1, "pooled", 100 * totals["hits"] / totals["trials"])
    return lines
