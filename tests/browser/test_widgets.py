"""The tables and questions in a script: the one in the docs, alone and in the course, and a harder one."""

import re
import sys

import pytest
from playwright.sync_api import expect

from benchmarks.running import ROOT, Course
from tests.browser.playing import await_move, ply, press, uno_turn
from tests.browser.wifi import WiFi

DOC = (ROOT / "docs" / "streamlit.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", DOC, re.S)[1]
SEVERAL = """
import time
import streamlit as st
from games import cluedo, hopscotch, uno
from lessons.widgets import question, table

time.sleep(0.3)  # so that each action cuts short the run for the last
pile = ["green-1", "green-2", "green-3", "green-4"]
game = table(uno.from_position([["red-1", "blue-2"], ["yellow-7", "yellow-8"]], ["red-5"], pile), key="a")
table(uno.new_game(players=2, seed=7), key="b")
table(cluedo.new_game(players=3, seed=1), [None] * 3)
table(hopscotch.new_game(players=2, seed=1), [None] * 2)
said = question("How many?", 4217, why="The hidden reason")
st.html('<p class="chalk note">Theirs</p>')
st.text(f"tries={said.tries} given={said.given} ply={game.ply}")
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scripts")
    (folder / "my_uno.py").write_text(EXAMPLE, encoding="utf-8")
    (folder / "pages").mkdir()
    (folder / "pages" / "several.py").write_text(SEVERAL, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def alone(folder):
    options = ["--server.address=127.0.0.1", "--server.headless=true", "--browser.gatherUsageStats=false"]
    command = [sys.executable, "-m", "streamlit", "run", "my_uno.py", *options, "--server.port", "PORT"]
    with Course(folder, command, cwd=folder, environment={"PYTHONPATH": str(ROOT)}) as running:
        yield running
    assert "Traceback" not in running.output(), running.output()
    assert not running.database.exists()


@pytest.fixture
def wifi(alone):
    with WiFi(alone) as between:
        yield between


def play_the_example(page):
    table, question = (page.frame_locator(f'iframe[title="{title}"]') for title in ("Uno", "Question"))
    first = table.locator("[data-ply]").get_attribute("data-scope")
    page.get_by_role("slider").press("ArrowRight")
    expect(table.locator("[data-ply]")).not_to_have_attribute("data-scope", first)
    expect(page.locator(".js-plotly-plot .bars .point")).to_have_count(4)
    game = table.locator("[data-ply]").get_attribute("data-scope")
    table.locator('[data-do="pace"]').select_option("fast")
    while ply(table) < 4:
        uno_turn(table)

    question.get_by_role("textbox").fill("25%")
    press(question.get_by_role("button", name="Check"))
    expect(question.get_by_role("status")).to_contain_text("That is the chance that it is you.")
    question.get_by_role("textbox").fill("1 - 1/4")
    press(question.get_by_role("button", name="Check"))
    expect(page.get_by_text("Solved on try 2.")).to_be_visible()
    expect(table.locator("[data-ply]")).to_have_attribute("data-scope", game)
    assert ply(table) >= 4
    return game


def test_the_script_in_the_docs_alone(visitor, alone):
    assert len(EXAMPLE.splitlines()) < 25
    play_the_example(visitor(alone.url, ready="iframe", reduced_motion="reduce"))


def test_the_script_in_the_docs_as_a_page_of_the_course(visitor, folder, tmp_path):
    command = [sys.executable, "-m", "lessons", "--no-browser", "--port", "PORT", "--page", "my_uno.py"]
    with Course(tmp_path, command, cwd=folder, environment={"PYTHONPATH": str(ROOT)}) as course:
        page = visitor(course.url, reduced_motion="reduce")
        fetched = "performance.getEntriesByType('resource').map(({ name }) => name).join()"
        assert "plotly" not in page.evaluate(fetched).lower()
        page.get_by_role("link", name="Uno and me").click()
        game = play_the_example(page)
        page.get_by_role("link", name="Русский").click()
        table = page.frame_locator('iframe[title="Уно"]')
        expect(table.locator("[data-ply]")).to_have_attribute("data-scope", game)
        expect(page.frame_locator('iframe[title="Вопрос"]').locator(".note.good")).to_be_visible()
    assert "Traceback" not in course.output(), course.output()


def test_several_widgets_in_a_slow_script_in_russian_and_in_the_dark(visitor, wifi):
    page = visitor(f"{wifi.url}/several", ready="iframe", locale="ru-RU", color_scheme="dark")
    heard = []
    page.on("websocket", lambda socket: socket.on("framereceived", heard.append))
    page.reload()
    uno, _, cluedo, hopscotch, question = (page.frame_locator("iframe").nth(n) for n in range(5))
    expect(cluedo.locator(".cluedo-page")).to_be_visible()
    expect(hopscotch.locator("[data-module] svg").first).to_be_visible()
    expect(question.get_by_role("button")).to_have_text("Проверить")
    expect(question.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.get_by_text("Theirs")).to_have_css("border-left-width", "0px")

    question.locator("form").evaluate("""async (form) => {
        for (let n = 1; n <= 8; n++) {
            form.elements.answer.value = n;
            form.requestSubmit();
            await new Promise((done) => setTimeout(done, n * 60));
        }
    }""")
    press(uno.locator('[data-move="play red-1"]'))
    await_move(uno, 0)
    expect(page.get_by_text(re.compile("tries=8 given=8 ply=[1-9]"))).to_be_visible()
    sent = b"".join(heard)
    assert b"How many" in sent and b"red-1" in sent
    assert not re.search(rb"\b4217\b|hidden reason|yellow-[78]", sent)

    wifi.fade()
    question.get_by_role("textbox").fill("4217")
    press(question.get_by_role("textbox"))
    page.wait_for_timeout(300)
    wifi.come_back()
    expect(page.get_by_text("tries=9 given=4217")).to_be_visible()

    page.emulate_media(color_scheme="light")
    expect(question.locator("html")).to_have_css("color-scheme", "light")
