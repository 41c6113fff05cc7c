"""A notebook in real JupyterLab, started as a learner starts it."""

import json
import os
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from chalkboard.paths import SITE

OTHER_TABLES = """
from games import cluedo, hopscotch
from lessons.exercises import table

def clumsy(view, rng):
    return 1 / 0

display(table(cluedo.new_game(players=3, seed=1), [None, clumsy, "expert"], lang="ru"))
display(table(hopscotch.new_game(players=2, seed=1), [None, "steady"]))
"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    root = tmp_path_factory.mktemp("lab")
    places = ("JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
    env = {**os.environ, **{name: str(root / name) for name in places}}
    command = [sys.executable, "-m", "lessons", "notebooks", str(root / "work"), "--no-browser"]
    server = subprocess.Popen(command, cwd=SITE, env=env)
    try:
        runtime, deadline = root / "JUPYTER_RUNTIME_DIR", time.monotonic() + 90
        while not list(runtime.glob("jpserver-*-open.html")):
            assert server.poll() is None and time.monotonic() < deadline
            time.sleep(0.1)
        about = json.loads(next(runtime.glob("jpserver-*.json")).read_text(encoding="utf-8"))
        yield root / "work", f"http://127.0.0.1:{about['port']}", about["token"]
        server.terminate()
        server.wait(30)
    finally:
        server.kill()


@pytest.fixture
def run_notebook(lab, browser):
    """Opens a notebook and runs it. The test fails on an outside request or an error in our scripts."""
    _, url, token = lab
    context, faults = browser.new_context(viewport={"width": 1440, "height": 1000}), []

    def guard(route):
        faults.append(f"outside request: {route.request.url}")
        route.abort()

    context.route(lambda address: not address.startswith((url, f"blob:{url}")), guard)
    context.on("weberror", lambda event: "blob:" in (event.error.stack or "") and faults.append(event.error))

    def run(path):
        page = context.new_page()
        page.set_default_timeout(60_000)
        page.goto(f"{url}/lab/tree/{path}?reset&token={token}")
        page.get_by_text("(ipykernel) | Idle").wait_for()
        menu(page, "Run", "Run All Cells")
        return page

    yield run
    context.close()
    assert not faults


def menu(page, *labels):
    page.get_by_role("menuitem", name=labels[0], exact=True).click()
    for label in labels[1:]:
        page.locator(".lm-Menu").get_by_text(label, exact=True).click()


def scroll_to(page, selector):
    """JupyterLab adds cells to the page when it is idle, and lays out only those near the screen."""
    target = page.locator(selector).last
    target.wait_for(state="attached", timeout=120_000)
    target.evaluate("(element) => element.scrollIntoView()")
    return target


def test_a_learner_plays_a_card_and_sees_a_chart(run_notebook):
    page = run_notebook("en/04-uno-hands.ipynb")
    scroll_to(page, 'iframe[title="Uno"]')
    uno = page.frame_locator('iframe[title="Uno"]')
    uno.locator('[data-move="play red-2"]').click()
    expect(uno.locator(".log li").nth(-2)).to_have_text("You play a red 2.")
    expect(uno.locator(".log li").nth(-3)).to_contain_text("dearest_first")

    page.locator(".jp-CodeCell", has_text="playing.game.hands[0]").locator(".cm-content").click()
    page.keyboard.press("Control+Enter")
    hand = page.locator(".jp-CodeCell", has_text="playing.game.hands[0]").locator(".jp-OutputArea")
    expect(hand).not_to_contain_text("red-2")
    expect(hand.locator("img")).to_be_visible()

    expect(scroll_to(page, ".js-plotly-plot").locator(".trace").first).to_be_visible()


def test_the_other_tables_their_scripts_and_the_dark_theme(lab, run_notebook):
    notebook = json.loads((lab[0] / "en" / "04-uno-hands.ipynb").read_text(encoding="utf-8"))
    code = next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")
    notebook["cells"] = [{**code, "source": OTHER_TABLES}]
    (lab[0] / "tables.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    page = run_notebook("tables.ipynb")

    cluedo = page.frame_locator('iframe[title="Клуэдо"]')
    expect(cluedo.locator(".bot-trouble")).to_contain_text("ZeroDivisionError", timeout=90_000)
    cluedo.locator('[data-do="stand_in"]').click()
    expect(cluedo.locator("[data-ply]")).to_have_attribute("data-ply", "1")

    scroll_to(page, 'iframe[title="Hopscotch"]')
    hopscotch = page.frame_locator('iframe[title="Hopscotch"]')
    expect(hopscotch.locator('[data-switch="timing"]')).to_have_attribute("aria-checked", "true")
    hopscotch.locator("[data-move]").first.press("Enter")
    expect(hopscotch.locator("[data-ply]")).not_to_have_attribute("data-ply", "0")

    assert not page.evaluate(
        "[...document.querySelectorAll('style')].some((s) => s.textContent.includes('.chalk'))"
    )
    menu(page, "Settings", "Theme", "JupyterLab Dark")
    expect(cluedo.locator(".chalk")).to_have_css("color-scheme", "dark")
