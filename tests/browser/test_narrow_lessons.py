"""A finished step is at its fullest, and Russian has the longer words."""

from contextlib import closing

import pytest

from app import UNITS
from chalkboard.store import Store
from chalkboard.web.server import COOKIE
from tests.browser.keyboard import overflow
from tests.reader import Reader

STICKING_OUT = """[...document.querySelectorAll(".panel *")].filter((part) => {
  const panel = part.parentElement.closest(".panel");
  for (let box = part.parentElement; box !== panel; box = box.parentElement) {
    if (getComputedStyle(box).overflowX !== "visible") return false;
  }
  const edge = panel.getBoundingClientRect().right + 1;
  return part.checkVisibility() && part.getBoundingClientRect().right > edge;
}).slice(0, 1).map((part) => part.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize("unit", UNITS, ids=lambda unit: unit.name)
def test_finished_steps_fit_a_small_phone(course, visitor, unit):
    page, faults = visitor(course.url, 360, 740, reduced_motion="reduce"), []
    [device] = [cookie["value"] for cookie in page.context.cookies() if cookie["name"] == COOKIE]
    with closing((store := Store(course.database_url)).database):
        reader = Reader(store, device)
        for lesson in unit.lessons:
            for step in lesson.steps:
                reader.open(link := f"{lesson.path}?step={step.id}&lang=ru").do_step(lesson, step)
                page.goto(f"{course.url}/{link}")
                page.locator(f'[data-scope^="{step.id}."]').first.wait_for(state="attached")
                page.evaluate("document.fonts.ready")
                faults += [f"{link}: {fault}" for fault in overflow(page) + page.evaluate(STICKING_OUT)]
    assert not faults, "\n".join(faults)
