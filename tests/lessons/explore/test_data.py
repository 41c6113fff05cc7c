"""The page's sums, against the same sums in plain Python."""

import statistics
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import pairwise

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.explore import charts
from lessons.explore.data import REST, Column, Dataset, Span, bins, category, counts, groups, stops, summary

KIND = Column("Kind", {id: id.upper() for id in "abcdefghijk"})
COLUMNS = {
    "hits": Column("Hits"),
    "trials": Column("Trials"),
    "frequency": Column("%", places=2),
    "kind": KIND,
}
ROW = st.sampled_from([1, 10, 1000, 10_011, 10**6]).flatmap(
    lambda trials: st.tuples(st.integers(0, trials), st.just(trials), st.sampled_from("abcdefghijk"))
)
ROWS = st.lists(ROW, min_size=1, max_size=40)
quickly = settings(max_examples=30, derandomize=True, deadline=None)


def table_of(rows):
    hits, trials, kinds = zip(*rows, strict=True)
    frequency = [100 * h / n for h, n, _ in rows]
    values = {"hits": hits, "trials": trials, "frequency": frequency, "kind": category(kinds, KIND)}
    return Dataset("test", pd.DataFrame(values), COLUMNS, {})


@quickly
@given(ROWS, st.sampled_from(["hits", "frequency"]))
def test_every_row_is_counted_in_the_bin_that_holds_it(rows, of):
    data = table_of(rows)
    cuts = [Fraction(str(edge)) for edge in bins(data, of)]
    exact = [(kind, hits if of == "hits" else Fraction(100 * hits, trials)) for hits, trials, kind in rows]
    expected = Counter((kind, float(a)) for kind, value in exact for a, b in pairwise(cuts) if a <= value < b)
    assert expected.total() == len(rows)
    assert len({b - a for a, b in pairwise(cuts)}) == 1
    assert {cell: n for cell, n in counts(data, of, groups(data, "kind")).stack().items() if n} == expected


@quickly
@given(ROWS)
def test_the_summary_agrees_with_the_standard_library(rows):
    data, by_kind = table_of(rows), defaultdict(list)
    for hits, trials, kind in rows:
        by_kind[kind].append((hits, trials))
    lines = summary(data, "frequency", groups(data, "kind"))
    assert list(lines.index) == sorted(by_kind)
    for kind, pairs in by_kind.items():
        each, (hits, trials) = [100 * h / n for h, n in pairs], map(sum, zip(*pairs, strict=True))
        spread = statistics.stdev(each) if len(each) > 1 else float("nan")
        figures = [statistics.mean(each), statistics.median(each), spread, min(each), max(each)]
        expected = [len(each), 100 * hits / trials, *figures]
        assert lines.loc[kind].tolist() == pytest.approx(expected, nan_ok=True, abs=1e-9)


@quickly
@given(ROWS, st.sets(st.sampled_from("abc"), min_size=1), st.integers(0, 10), st.integers(10, 1000))
def test_filters_keep_both_ends_and_a_slider_at_rest_keeps_everything(rows, kinds, low, high):
    data = table_of(rows)
    kept = data.narrowed({"kind": sorted(kinds), "hits": Span(low, high)})
    assert kept.rows["hits"].tolist() == [
        hits for hits, _, kind in rows if kind in kinds and low <= hits <= high
    ]
    ends = stops(data.rows["frequency"], 2)
    assert len(data.narrowed({"frequency": Span(ends[0], ends[-1])}).rows) == len(rows)


def test_the_smallest_groups_become_one_and_lose_no_row():
    data = table_of([(1, 1, kind) for kind in "abbcccddddkkkkk"])
    assert Counter(groups(data, "kind", 3)) == {"d": 4, "k": 5, REST: 6}
    assert Counter(groups(data, "kind", 5)) == Counter("abbcccddddkkkkk")


def test_a_sample_comes_from_the_whole_table_and_stays_the_same():
    data = table_of([(n, 10**6, "a") for n in range(20_000)])
    drawn = data.sample(1000).rows["hits"].tolist()
    assert len(set(drawn)) == 1000 and drawn == data.sample(1000).rows["hits"].tolist()
    assert all(200 < n < 300 for n in Counter(value // 5000 for value in drawn).values())


def test_a_bar_stands_over_its_values_and_says_what_it_holds():
    data = table_of([(hits, 1000, "a") for hits in (0, 4, 5, 9, 9, 49)])
    (bars,) = charts.histogram(data, "hits", None, groups(data, None), "en").data
    assert (bars.x[:2], bars.y[:2], bars.width) == ((2, 7), (2, 3), 5)
    assert bars.hovertext[1].startswith("<b>5–9</b><br>Rows: 3 of 6 (50")
    (bars,) = charts.histogram(data, "frequency", None, groups(data, None), "ru").data
    assert bars.hovertext[1].startswith("<b>от 0,5 до 1 (не включая)</b><br>Строк: 3 из 6")
