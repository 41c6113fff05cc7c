"""Chalk & Chance: the pages and their order. Run it with `streamlit run app.py`."""

import streamlit as st

from chalkboard.classroom.pages import classroom
from chalkboard.classroom.supervision import supervised
from chalkboard.lab import page as lab
from chalkboard.pages import glossary, home, lookback, me, notebooks, teachers
from chalkboard.web import server, site
from lessons.contents import UNITS

LESSONS = tuple(lesson for unit in UNITS for lesson in unit.lessons)
EXTRAS = (teachers.page(LESSONS), lookback.page(LESSONS), glossary.page(LESSONS))
COURSE = (home.page(UNITS, EXTRAS), *EXTRAS, *(page for unit in UNITS for page in unit.pages()), lab.PAGE)
PAGES = tuple(supervised(page) for page in (*COURSE, notebooks.PAGE, *classroom(UNITS), me.PAGE))


def main() -> None:
    site.show(PAGES)


app = st.App(main, routes=site.routes(PAGES), middleware=server.middleware(PAGES), lifespan=site.lifespan)
