"""The server's CPU time for one run of Explore the data, on a small lab run and on the largest.

Run with `python -m benchmarks.explore`.
"""

from __future__ import annotations

import time
from statistics import median
from tempfile import TemporaryDirectory

from streamlit.testing.v1 import AppTest

from chalkboard.store import Store
from chalkboard.web.visit import Visit

RUN = {"game": "hopscotch", "classes": "3", "b.players": "4", "measure": "length"}
VIEWS = {
    "histogram": {},
    "filtered histogram": {"only.winner": "1,2", "only.length": "2..30", "by": "winner"},
    "scatter plot": {"view": "scatter"},
    "table": {"view": "rows"},
}
SCRIPT = """
import streamlit as st
from lessons.explore.page import show
show(st.session_state.visit)
"""


def milliseconds(page: AppTest) -> float:
    began = time.process_time()
    page.run()
    assert page.dataframe and not page.exception
    return 1000 * (time.process_time() - began)


def main() -> None:
    with TemporaryDirectory() as folder:
        store = Store(f"sqlite:///{folder}/course.sqlite3")
        page = AppTest.from_string(SCRIPT, default_timeout=300)
        page.session_state["visit"] = Visit(store, "device", store.learners.at("device"), "en", {}, {})
        for games in (1_000, 1_000_000):
            for name, choices in VIEWS.items():
                page.query_params = {**RUN, "games": str(games), **choices}
                page.run()  # plays the games
                print(f"{2 * games:>9,} rows, {name}: {median(milliseconds(page) for _ in range(3)):.0f} ms")
        store.database.close()


if __name__ == "__main__":
    main()
