"""Doing in a real browser what a learner does."""

from playwright.sync_api import expect

from chalkboard.web.server import COOKIE


def hurry(page):
    """Shorten the pauses that a page leaves for reading, such as before a bot's move, and for slips."""
    page.evaluate("""() => {
        const later = window.setTimeout;
        const pause = (ms) => document.querySelector(`[data-after="${Number(ms)}"]`);
        const shorter = (ms) => (ms === 450 ? 0 : pause(ms) ? Math.min(ms, 100) : ms); // 450: see slips.js
        window.setTimeout = (then, ms, ...rest) => later(then, shorter(ms), ...rest);
    }""")


def go(page, link):
    """Go to another page as a link on this one would, which is much quicker than loading the site again."""
    page.locator(".chalk").evaluate(
        """(root, href) => root.appendChild(Object.assign(document.createElement("a"), { href })).click()""",
        f"./{link}",
    )
    page.locator(f'[data-key="page-{link.partition("?")[0]}"]').wait_for()


def ply(page):
    return int(page.locator("[data-ply]").get_attribute("data-ply"))


def await_move(page, after):
    expect(page.locator("[data-ply]")).not_to_have_attribute("data-ply", str(after))


def press(control):
    """Enter, meant: another key comes first, so that it is not taken for the last Enter again."""
    control.press("Shift")
    control.press("Enter")


def spot_of(control):
    """Where to touch it, once the last tap's shield has gone."""
    expect(control.page.locator(".chalk-shield")).to_have_count(0)
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(control, gap_ms=250):
    """Two taps on one spot, whatever is there by the second."""
    page = control.page
    x, y = spot_of(control)
    # The browser times the gap, so that a busy machine cannot stretch a slip into a second thought.
    page.evaluate(
        """([clientX, clientY, gap]) => {
            const how = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
            const click = new MouseEvent("click", how);
            const again = () => document.elementFromPoint(clientX + 4, clientY + 4).dispatchEvent(click);
            window.secondTap = new Promise((done) => addEventListener(
                "click", () => setTimeout(() => done(again()), gap), { once: true, capture: true }));
        }""",
        [x, y, gap_ms],
    )
    page.touchscreen.tap(x, y)
    page.evaluate("secondTap")


def settled(page):
    """Wait until every action has been answered."""
    page.wait_for_function("!Object.keys(localStorage).some((key) => key.startsWith('chalk-action'))")


def uno_turn(page):
    """Wait for a turn, and make a sensible move by keyboard. False once the round is over."""
    page.locator(".prompt.mine, .result").wait_for()
    if page.locator(".result").count():
        return False
    before = ply(page)
    for selector in ('[data-move="uno"]', ".hand [data-move]", ".hand .fits", ".asks [data-move]", ".pile"):
        if (controls := page.locator(selector)).count():
            whole_move = controls.first.get_attribute("data-move")
            press(controls.first)
            if not whole_move:
                press(page.locator(".choices [data-move]").first)
            break
    await_move(page, before)
    return True


def learner_at(page, store):
    return store.learners.at(next(c["value"] for c in page.context.cookies() if c["name"] == COOKIE))
