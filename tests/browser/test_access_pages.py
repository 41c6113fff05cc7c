"""Every page but the lessons passes axe and fits a phone, and at the tables each move is heard."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from app import LESSONS, PAGES, UNITS
from chalkboard.store import Store
from lessons.cluedo.unit import UNIT as CLUEDO
from tests.browser.axe import violations
from tests.browser.keyboard import Keyboard, finish_unit, overflow
from tests.browser.playing import go, learner_at, ply
from tests.browser.test_classroom import join
from tests.browser.test_real_table import set_up
from tests.hearing import news

CASES = Path(__file__).parents[1] / "cases"
BY_INVITATION = {"desk", "projector", "table"}
OTHERS = BY_INVITATION | {lesson.path for lesson in LESSONS} | {unit.name for unit in UNITS}

# As a screen reader does: it speaks what is added to a live region, if the region was there before.
LISTEN = """() => {
  const REGION = '[aria-live="polite"], [role="status"]';
  const root = document.querySelector(".chalk");
  let known = new Set(root.querySelectorAll(REGION));
  window.heard = {};
  new MutationObserver((changes) => {
    const ply = root.querySelector("[data-ply]").dataset.ply;
    const added = changes.flatMap((each) => (each.type === "childList" ? [...each.addedNodes] : each.target));
    for (const node of added) {
      const region = node.parentElement?.closest(REGION);
      if (!known.has(region) || !region.checkVisibility() || region.closest('[aria-hidden="true"]')) continue;
      heard[ply] = `${heard[ply] ?? ""} ${node.textContent}`.replace(/\\s+/g, " ");
    }
    heard[ply] ??= "";
    known = new Set(root.querySelectorAll(REGION));
  }).observe(root, { subtree: true, childList: true, characterData: true });
}"""


class Audit:
    """Looks at a page on a phone and on a laptop. Each look changes the theme, so all four pairs are seen."""

    def __init__(self):
        self.found, self.paths = [], set()

    def __call__(self, page, state=""):
        path, size = urlsplit(page.url).path.strip("/"), page.viewport_size
        self.paths.add(path)
        for width in (390, 1280):
            page.set_viewport_size({**size, "width": width})
            where = f"/{path} {state} at {width} px"
            self.found += violations(page, where) + [f"{where}: {fault}" for fault in overflow(page)]
        page.set_viewport_size(size)


@pytest.fixture
def audit():
    return Audit()


def yard(page):
    page.get_by_role("link", name="Start the tally").click()
    page.locator(".yard-buttons .is-in").click()
    expect(page.locator(".yard-last")).to_contain_text("Throw 1")
    yield "tally"
    page.locator('a[href*="tab=results"]').first.click()
    page.locator("[type=file]").set_input_files(CASES / "hopscotch-throws.csv")
    page.locator(".yard-read").wait_for()
    yield "results"


def real_table(page):
    set_up(page).locator("[type=file]").set_input_files(CASES / "cluedo-notes.csv")
    expect(page.locator("[data-deals]")).to_have_text("1,531 deals fit")
    yield "notes"
    page.get_by_role("button", name="Notepad").click()
    page.get_by_role("button", name="Miss Scarlett, Envelope: has it").click()
    page.locator(".pad-proof").wait_for()
    yield "proof"


def puzzles(page):
    page.locator('[data-do="hint"]').click()
    page.locator(".pad-proof li").wait_for()
    page.locator('[data-do="give-up"]').click()
    page.locator(".riddle-result").wait_for()
    yield "answer"


def lab(page):
    page.get_by_role("link", name="Does stacking make a round longer?").click()
    page.get_by_role("button", name="Run the experiment").click()
    page.locator("[data-verdict]").wait_for(timeout=240_000)
    yield "results"


LATER_STATES = {"yard": yard, "detective": real_table, "puzzles": puzzles, "lab": lab}


def test_the_pages_that_are_open_to_all(phone, audit):
    home, *others = (page.path for page in PAGES if page.path not in OTHERS and not page.show)
    page = phone(home)
    audit(page)
    for path in others:
        go(page, path)
        expect(page.locator(".site-page")).to_be_focused()
        audit(page)
        for state in LATER_STATES.get(path, lambda page: ())(page):
            audit(page, state)
    assert not audit.found, "\n".join(audit.found)


def test_the_checks_see_faults_that_are_put_there(phone):
    page = phone("me")
    page.locator(".site-page").evaluate("""(page) => page.insertAdjacentHTML("afterbegin", `<button></button>
        <p style="color:#222">Lost in the dark</p><p style="color:#eee">Lost in the light</p>
        <div style="width:400px;height:9px"></div>`)""")
    found = [each.split(": ")[:2] for each in violations(page, "me")]
    assert sorted(found) == [
        ["me, dark", "color-contrast"],
        ["me, light", "button-name"],
        ["me, light", "color-contrast"],
    ]
    assert overflow(page)


def test_the_pages_of_a_class(course, visitor, phone, audit):
    desk = phone("class")
    desk.get_by_role("button", name="Start a class").click()
    code = desk.locator(".class-code").inner_text()
    with desk.context.expect_page() as opened:
        desk.get_by_role("link", name="Open the projector view").click()
    projector, pupil = opened.value, join(visitor, course.url, code, "Ann")
    expect(projector.locator(".class-count")).to_contain_text("1")
    audit(projector, "door")

    desk.get_by_label("What the class is doing").select_option("u3")
    desk.get_by_role("switch", name="Hold everyone to this step").click()
    pupil.locator('[data-key="held"]').wait_for()
    pupil.get_by_role("textbox").fill("37%")
    pupil.keyboard.press("Enter")
    expect(projector.locator(".answered")).to_contain_text("1")
    projector.get_by_role("button", name="Reveal the predictions").click()
    projector.locator(".vote-columns").wait_for()
    audit(projector, "predictions")
    audit(pupil, "held")

    desk.get_by_role("button", name="Seat the pupils").click()
    desk.locator(".desk-table").wait_for()
    pupil.locator(".hand").wait_for()
    audit(pupil, "seated")
    audit(desk)
    assert audit.paths >= BY_INVITATION and not audit.found, "\n".join(audit.found)


def test_the_lessons_of_cluedo(course, phone):
    """As in test_access_lessons.py. It is here so that the two files take about as long as each other."""
    faults = finish_unit(phone(CLUEDO.lessons[0].path), CLUEDO, course, violations)
    assert not faults, "\n".join(faults)


def uno_controls(game):
    return (".choices [data-move]", ".hand [data-move]", ".hand .fits", ".asks [data-move]", ".pile")


def cluedo_controls(game):
    """Straight to the centre, to accuse."""
    return (
        '[data-move^="accuse"]',
        *(f'[data-do="pick"][data-value="{card}"][aria-pressed="false"]' for card in game.envelope),
        '[data-do="accusing"]:is([data-value="check"], [data-value="begin"])',
        '.cl-ways [data-room="centre"]',
        ".cl-controls [data-move]",
    )


GAMES = {  # a short game's link, and the controls to try, the best first
    "uno": ("seed=7", uno_controls),
    "cluedo": ("seed=4", cluedo_controls),
    "hopscotch": ("seed=1", lambda game: ('[data-pad~="go"]',)),
}


@pytest.mark.parametrize("name", [unit.name for unit in UNITS])
def test_a_game_is_played_by_keyboard_and_each_move_is_heard(course, phone, audit, name):
    link, controls = GAMES[name]
    page, store = phone(f"{name}?{link}"), Store(course.database_url)
    keys, first, looked = Keyboard(page, name), ply(page), False
    page.evaluate(LISTEN)
    while True:
        keys.settle()
        game = store.tables.latest(learner_at(page, store).id, name, link).game
        if page.locator(".result, .cl-result, .hop-result").count():
            break
        if game.ply > 10 and not looked:
            keys.use('[data-do="odds"]')
            keys.settle()
            audit(page, "mid-game")
            keys.use('[data-do="odds"]')
            looked = True
        keys.use(*controls(game))
    store.database.close()

    heard = {int(shown): words for shown, words in page.evaluate("heard").items()}
    for made in range(first + 1, game.ply + 1):
        words = heard[min(shown for shown in heard if shown >= made)]  # a bot hops a whole court in one go
        missed = [phrase for phrase in news(game.rewound(made)) if phrase not in words]
        assert words.strip() and not missed, (game.history[made - 1].move, words)
    assert looked and len({step.move.seat for step in game.history}) > 1

    audit(page, "finished")
    for panel in ("new", "load"):
        keys.use(f'[data-do="panel"][data-value="{panel}"]')
        audit(page, panel)
    assert not keys.faults + audit.found, "\n".join(keys.faults + audit.found)
