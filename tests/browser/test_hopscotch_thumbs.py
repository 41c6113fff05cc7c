"""Real touches on a phone: a scroll or a double tap is no move, and the controls are on the screen."""

from time import time

import pytest
from playwright.sync_api import expect

from games.hopscotch import moves
from tests.browser.playing import await_move, go, ply
from tests.browser.test_hopscotch import GO, TIMING, made, ready
from tests.browser.test_hopscotch_lessons import predict
from tests.browser.wifi import WiFi

PHONE = {"has_touch": True, "is_mobile": True}
AT_REST = """(element) => new Promise((resolve) => {
    let top;
    const look = () => {
        const now = element.getBoundingClientRect().top;
        now === top ? resolve() : ((top = now), setTimeout(look, 200));
    };
    look();
})"""


class Finger:
    def __init__(self, page):
        self.page, self.session = page, page.context.new_cdp_session(page)

    def touch(self, kind, *spots, **more):
        points = [{"x": x, "y": y} for x, y in spots]
        self.session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points, **more})

    def middle(self, selector):
        target = self.page.locator(selector).first
        target.evaluate("(element) => element.scrollIntoView({ block: 'center' })")
        target.evaluate(AT_REST)
        box = target.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def swipe(self, selector, across=0, down=-100):
        """Returns how far the page moved."""
        (x, y), bar = self.middle(selector), self.page.locator(".bar")
        top = bar.bounding_box()["y"]
        self.touch("Start", (x, y))
        for step in range(1, 6):
            self.touch("Move", (x + across * step / 5, y + down * step / 5))
        self.touch("End")
        bar.evaluate(AT_REST)
        return top - bar.bounding_box()["y"]

    def tap(self, spot, times=1):
        """The taps are stamped 250 ms apart, however slow the machine."""
        start = time()
        for n in range(times):
            self.page.wait_for_timeout(200 * n)
            self.touch("Start", spot, timestamp=start + n / 4)
            self.touch("End", timestamp=start + n / 4 + 0.05)


def test_a_scroll_is_no_move_and_the_stone_flies_on_letting_go(course, visitor):
    page = ready(visitor(f"{course.url}/hopscotch?seed=1&slip=0&across=1&along=1", 360, 640, **PHONE))
    finger = Finger(page)
    expect(page.locator(".hop-say")).to_contain_text("let go", use_inner_text=True)
    assert finger.swipe(".hop-view") > 0 and finger.swipe(GO) > 0
    finger.touch("Start", finger.middle(GO))
    page.wait_for_timeout(900)  # a long press
    assert (ply(page), page.locator(GO).get_attribute("data-move")) == (0, "throw 0 250")
    finger.touch("End")
    await_move(page, 0)
    assert moves.is_timed(*made(page))

    page.locator(TIMING).click()
    page.locator('[data-do="undo"]').click()
    await_move(page, 1)
    finger.tap(finger.middle(GO), times=2)  # the second lands on "Both feet"
    await_move(page, 0)
    page.locator(TIMING).click()
    assert finger.swipe(GO) > 0 and finger.swipe('[data-pad="both"]') > 0
    finger.swipe('[data-pad="left"]', across=100, down=0)
    finger.tap(finger.middle('[data-pad="left"]'))
    await_move(page, 1)
    assert [move.partition(" timing")[0] for move in made(page)] == ["throw 0 250", "hop 1 left"]


def test_a_scroll_over_a_lessons_pad_leaves_the_marker_where_it_was(course, visitor):
    page = predict(visitor(f"{course.url}/h5", 360, 640, **PHONE), "slide")
    finger, pad = Finger(page), page.locator(".hl-pad[data-ready]")
    pad.wait_for()
    assert finger.swipe(".hl-surface", down=100) < 0
    expect(page.locator(".hl-marker")).to_have_attribute("transform", "translate(0 0)")
    finger.swipe(".hl-surface", across=80, down=0)
    expect(pad).not_to_have_attribute("data-at", "0 0")
    finger.tap(finger.middle(".hl-surface"))
    expect(page.locator('[data-key="tries"] > g')).to_have_count(2)


@pytest.fixture
def wifi(course):
    with WiFi(course) as link:
        yield link


@pytest.mark.parametrize("timed", [True, False], ids=["timed", "untimed"])
def test_twice_on_throw_never_plays_for_the_next_person(wifi, visitor, timed):
    link = f"{wifi.url}/hopscotch?across=1000&along=1000"
    page = ready(visitor(link, 390, 844, reduced_motion="no-preference" if timed else "reduce", **PHONE))
    page.locator('[data-value="new"]').click()
    page.locator('[name="who-1"]').select_option("person")
    page.locator('[name="skill-1"]').wait_for(state="attached")
    page.locator('[name="seed"]').evaluate("(field) => (field.value = 1)")
    page.locator("form.setup").evaluate("(form) => form.requestSubmit()")
    expect(page.locator(".hop-level")).to_have_count(0)
    finger = Finger(ready(page))

    def enter_twice():
        page.locator(GO).focus()
        page.keyboard.press("Enter")
        page.wait_for_timeout(250)
        page.keyboard.press("Enter")

    ways = [
        (lag, way) for lag in (0.02, 0.25) for way in (enter_twice, lambda: finger.tap(finger.middle(GO), 2))
    ]
    for before, (lag, twice) in enumerate(ways):
        wifi.delay = lag
        page.locator(GO).focus()
        for _ in range(5):
            page.keyboard.press("Shift+ArrowRight")  # a sure miss
        page.locator(".hop-live:not(.hop-deaf)").wait_for(state="attached")
        twice()
        await_move(page, before)
        page.locator(".hop-live:not(.hop-deaf)").wait_for(state="attached")
        assert ply(page) == before + 1
    assert [move.split()[0] for move in made(page)] == ["throw"] * len(ways)


@pytest.mark.parametrize(("width", "height"), [(360, 640), (640, 360), (844, 390)])
def test_the_court_the_prompt_and_the_pads_are_on_a_small_screen(course, visitor, width, height):
    page = visitor(f"{course.url}/?lang=ru", width, height, **PHONE)
    for players, link in ((2, "game=1"), (4, "game=3&players=4")):
        go(page, f"hopscotch?{link}&seed=1&lang=ru")
        expect(page.locator(".hop-players li")).to_have_count(players)
        ready(page)
        for part in (".hop-view", ".hop-prompt", ".hop-pads"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99, timeout=5000)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
