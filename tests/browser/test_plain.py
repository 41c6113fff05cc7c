"""Plain Streamlit pages in the course. Teachers' scripts stand for them all."""

import os
import re

import pytest
from playwright.sync_api import expect

from benchmarks.running import Course
from chalkboard.store import Store
from chalkboard.web.server import COOKIE
from tests.browser.playing import learner_at, press
from tests.browser.test_classroom import join
from tests.reader import Reader

SCRIPT = '''"""Dice & <b>more</b>."""
import streamlit as st
from chalkboard.web.plain import current_visit

visit = current_visit()
word = st.text_input("Word", key="word")
f"{visit.learner.spelled_code} says {word or 'nothing'} in {visit.lang}"
'''


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scripts")
    (folder / "Мои кости.py").write_text(SCRIPT, encoding="utf-8-sig")
    (folder / "broken.py").write_text("secret = 'one sixth'\nint(secret)\n")
    return folder


@pytest.fixture(scope="module")
def course(folder):
    with Course(
        folder, environment={"CHALK_PAGES": os.pathsep.join(map(str, folder.glob("*.py")))}
    ) as running:
        yield running


def say(page, word):
    page.get_by_label("Word").fill(word)
    page.get_by_label("Word").press("Enter")
    expect(page.locator("#root")).to_contain_text(f"says {word}")


def follow(page, name):
    press(page.locator(".bar").get_by_role("link", name=name, exact=True))


def test_links_lead_both_ways_and_the_page_follows_the_learner(visitor, course):
    page = visitor(f"{course.url}/me")
    code = page.locator(".code").inner_text()
    follow(page, "Dice & <b>more</b>")
    expect(page.locator("#root")).to_contain_text(f"{code} says nothing in en")
    expect(page).to_have_title("Dice & <b>more</b> · Chalk & Chance")
    say(page, "six")
    follow(page, "Русский")
    expect(page.locator("#root")).to_contain_text("says six in ru")
    follow(page, "Мои успехи")
    expect(page.locator(".code")).to_have_text(code)
    page.go_back()
    expect(page.locator("#root")).to_contain_text("in ru")
    page.go_back()
    expect(page.locator(".code")).to_have_text(code)
    expect(page).to_have_url(re.compile("/me$"))
    page.go_forward()
    say(page, "mine")

    store = Store(course.database_url)
    device = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == COOKIE)
    Reader(store, device).open("me").click('[data-do="hand-over"]').click('.sure [data-do="hand-over"]')
    expect(page.locator("#root")).to_contain_text(f"{learner_at(page, store).spelled_code} says nothing")


def test_a_teacher_pauses_and_summons_a_pupil(visitor, course):
    desk = visitor(f"{course.url}/class")
    desk.get_by_role("button", name="Start a class").click()
    page = join(visitor, course.url, desk.locator(".class-code").inner_text(), "Ann")
    follow(page, "Dice & <b>more</b>")
    say(page, "six")
    pause = desk.get_by_role("switch", name="Pause")
    press(pause)
    expect(page.locator(".class-closed")).to_be_visible()
    expect(page.get_by_label("Word")).to_be_hidden()
    press(pause)
    expect(page.get_by_label("Word")).to_be_visible()
    expect(page.get_by_label("Word")).to_have_value("six")

    press(pause)
    expect(page.locator(".class-closed")).to_be_visible()
    page.reload()
    page.locator('.stApp[data-test-script-state="notRunning"]').wait_for(state="attached")
    expect(page.locator(".class-closed")).to_be_visible()
    expect(page.locator("#root")).not_to_contain_text("says")
    press(pause)
    expect(page.get_by_label("Word")).to_be_visible()

    desk.get_by_label("What the class is doing").select_option("u3")
    expect(page.locator('[data-key="page-u3"]')).to_be_visible()


def test_a_failure_is_explained_and_mended_without_a_restart(visitor, course, folder):
    page = visitor(f"{course.url}/broken")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r"line 2\..*ValueError.*one sixth", re.S))
    assert "int(secret)" in course.output()
    (folder / "broken.py").write_text("'mended' + '!'\n")
    page.reload()
    expect(page.locator("#root")).to_contain_text("mended!")
