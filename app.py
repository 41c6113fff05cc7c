"""Chalk & Chance, whose pages are listed in lessons/pages.py. Run it with `streamlit run app.py`."""

from functools import partial

import streamlit as st

from chalkboard.classroom.supervision import supervised
from chalkboard.coursework.reminders import reminding
from chalkboard.jupyter import serving
from chalkboard.web import scripts, server, site
from games.uno import kernel
from lessons import pages
from lessons.contents import UNITS
from lessons.pages import COURSE, LESSONS

__all__ = ["COURSE", "LESSONS", "PAGES", "UNITS", "app"]

PAGES = tuple(supervised(reminding(COURSE, page)) for page in scripts.with_teachers_pages(*pages.PAGES))


def main() -> None:
    site.show(PAGES)


ROUTES = [*site.routes(PAGES), *serving.routes()]
LIFESPAN = partial(site.lifespan, kernel.compile_ahead)
app = st.App(main, routes=ROUTES, middleware=server.middleware(PAGES), lifespan=LIFESPAN)
