"""A lesson and the three tables in Firefox and WebKit, by real clicks and keys."""

import pytest

from chalkboard.player import Activity, Choice, Number
from chalkboard.store import Store
from chalkboard.web.server import COOKIE
from lessons.uno.u1 import LESSON
from tests.browser.engines import ENGINES, window_of
from tests.reader import right_answer

__test__ = bool(ENGINES)  # pytest would report an empty list of engines as skipped

ENTER, LEFT = "\ue007", "\ue012"  # WebDriver's codes
LISTEN = """() => {
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
}"""
SETTLED = "() => !Object.keys(localStorage).some((key) => key.startsWith('chalk-action'))"
FOLLOW = """(href) => document.querySelector(".chalk")
  .appendChild(Object.assign(document.createElement("a"), { href })).click()"""

# The 450 ms of slips.js last until `release()`, so that a busy machine cannot outwait them.
HOLD_THE_SHIELD = """() => {
  const later = window.setTimeout, held = [];
  window.setTimeout = (then, ms, ...rest) => (ms === 450 ? -held.push(then) : later(then, ms, ...rest));
  window.release = () => ((window.setTimeout = later), held.forEach((then) => then()));
}"""


@pytest.fixture(scope="module", params=ENGINES)
def engine(request, course, tmp_path_factory):
    with window_of(request.param, tmp_path_factory.mktemp(request.param)) as window:
        window.send("Navigate", url=course.url)
        loaded(window)
        yield window


@pytest.fixture
def window(engine):
    """The test fails on a script error."""
    yield engine
    assert engine.evaluate("() => window.faults.splice(0)") == []


def loaded(window):
    window.evaluate(LISTEN)
    window.wait_for(".site-page")
    assert fits(window)


def go(window, link):
    window.evaluate(FOLLOW, f"./{link}")
    window.wait_for(f'[data-key="page-{link.partition("?")[0]}"]')
    assert fits(window), link


def fits(window):
    return window.evaluate("() => document.body.scrollWidth <= innerWidth")


def act(window, selector):
    window.click(selector)
    window.until(SETTLED)


def ply(window):
    return window.read("[data-ply]", "Number(e.dataset.ply)")


def border(window, selector):
    return window.read(selector, "getComputedStyle(e).borderTop").partition(" rgb")[0]


def test_a_lesson_is_finished(window, course):
    go(window, LESSON.path)
    store = Store(course.database_url)
    learner = store.learners.at(next(c["value"] for c in window.send("GetCookies") if c["name"] == COOKIE))

    def state_of(step, part):
        stored = store.progress.work(learner.id, LESSON.id).activities[step.id]
        return {**part.start(), **stored.get(part.id, {})}

    for step in LESSON.steps:
        window.wait_for(f'[data-key="step-{step.id}"]')
        for part in step.parts:
            scope = f'[data-scope="{step.id}.{part.id}"]'
            if isinstance(part, Choice):
                window.click(f'{scope} [value="{right_answer(part)}"]')
                act(window, f"{scope} .primary")
            elif isinstance(part, Number):
                assert border(window, f"{scope} input") == "1px solid"
                window.click(f"{scope} input")
                window.type(right_answer(part) + ENTER)
                window.wait_for(f"{scope} .note.good")
            elif isinstance(part, Activity):
                while not part.done(state := state_of(step, part)):
                    action = part.next_action(state)
                    value = f'[data-value="{action.value}"]' if action.value else ""
                    act(window, f'{scope} [data-do="{action.do}"]{value}')
                    assert state_of(step, part) != state, f"{action} was lost"
        assert fits(window), step.id
        window.click(".next.primary")
    assert window.read(".ending h1", "e.textContent") == "Lesson complete!"
    store.database.close()


def test_back_and_a_reload_keep_the_place(window):
    go(window, "uno?seed=7")
    act(window, ".hand [data-move]")
    window.wait_for(".prompt.mine")
    before = ply(window)
    window.click('.bar a[href="./class"]')
    assert border(window, 'input[name="code"]') == border(window, "form .button") == "1px solid"
    window.send("Back")
    assert ply(window) == before > 0
    assert window.evaluate("() => window.faults") == []
    window.send("Refresh")
    loaded(window)
    assert ply(window) == before


def test_the_shield_takes_a_second_click_and_then_lets_clicks_through(window):
    go(window, "uno?seed=8")
    odds = '[data-do="odds"]'
    spot = window.spot(odds)
    window.evaluate(HOLD_THE_SHIELD)
    for _ in range(2):
        window.click_at(*spot)
        window.until(SETTLED)
    window.evaluate("() => window.release()")
    assert window.read(odds, "e.dataset.value") == "off"  # it offers to hide them
    act(window, odds)
    assert window.read(odds, "e.dataset.value") == "on"


def test_a_turn_of_cluedo(window):
    go(window, "cluedo?seed=4")
    act(window, '[data-move="roll"]')
    act(window, '.cl-board .is-lit[data-room="lounge"]')
    act(window, '[data-do="pick"][data-value="plum"]')
    act(window, '[data-do="pick"][data-value="rope"]')
    act(window, '[data-move="ask plum rope"]')
    window.wait_for('.cl-clue [aria-label="Professor Plum"]')


def test_a_stone_goes_where_the_court_is_clicked_and_a_hop_follows(window):
    go(window, "hopscotch?seed=1&slip=0&players=1")
    window.wait_for(".hop-sighting")
    window.click('[data-switch="timing"]')
    window.until(SETTLED)
    x, y = window.spot(".hop-view")
    aim = "(({ x, y, width, height }) => [x + width / 2, y + height / 2])(e.getBoundingClientRect())"
    start = window.read(".hop-sight", aim)
    window.click_at(x + 20, y)
    assert window.read(".hop-sight", aim) == pytest.approx([x + 20, y], abs=3) != start
    window.click_at(*map(round, start))
    act(window, ".hop-throw")
    window.wait_for('[data-ply="1"] [data-move="hop 1 left"]')
    window.type(LEFT)
    window.wait_for('[data-ply="2"]')


@pytest.mark.parametrize(("theme", "panel"), [("dark", "rgb(33, 39, 45)"), ("light", "rgb(255, 253, 249)")])
def test_a_host_chooses_the_theme_whatever_lies_around_it(window, theme, panel):
    go(window, "class")
    choose = "(selector, theme) => (document.querySelector(selector).dataset.chalkTheme = theme)"
    window.evaluate(choose, "html", {"dark": "light", "light": "dark"}[theme])
    window.evaluate(choose, ".chalk", theme)
    looks = "[getComputedStyle(e).colorScheme, getComputedStyle(e).backgroundColor]"
    assert window.read('input[name="code"]', looks) == [theme, panel]
