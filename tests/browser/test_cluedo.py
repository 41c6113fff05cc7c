import pytest
from playwright.sync_api import expect

from games import cluedo
from tests.browser.playing import await_move, go, ply, press

SEED = 4  # the learner starts, and the first roll reaches the lounge


def move(page, selector, how="click"):
    before, control = ply(page), page.locator(selector).first
    press(control) if how == "key" else getattr(control, how)()
    await_move(page, before)


def own_step(page, how="click"):
    """Answer the bots' questions until it is the learner's turn, and say what is to be decided."""
    while (step := page.locator(".cl-controls").get_attribute("data-step")) == "answer":
        move(page, ".cl-controls [data-move]", how)
    return step


def pick(page, cards, how="click"):
    for card in cards:
        control = page.locator(f'[data-do="pick"][data-value="{card}"]')
        press(control) if how == "key" else getattr(control, how)()
        expect(control).to_have_attribute("aria-pressed", "true")


def accuse(page, cards, how="click"):
    page.locator('[data-do="accusing"][data-value="begin"]').click()
    expect(page.locator('[data-do="accusing"][data-value="check"]')).to_be_disabled()
    pick(page, cards, how)
    page.locator('[data-do="accusing"][data-value="check"]').click()
    move(page, '[data-move^="accuse"]', how)


def test_from_the_first_roll_to_a_right_accusation_with_a_proof(course, visitor):
    page = visitor(f"{course.url}/cluedo?seed={SEED}")
    page.select_option('[data-do="pace"]', "fast")
    move(page, '[data-move="roll"]')
    expect(page.locator('.cl-room.is-lit[data-room="lounge"]')).to_be_visible()
    move(page, '.cl-board [data-room="lounge"]')
    pick(page, ["plum", "rope"])
    move(page, '[data-move="ask plum rope"]')
    expect(page.locator(".cl-clue").get_by_role("img", name="Professor Plum")).to_be_visible()
    own_step(page)

    page.get_by_role("button", name="Detective").click()
    page.locator('[data-do="pad-why"][data-value="plum:4"]').click()
    expect(page.locator(".pad-proof")).to_contain_text("Turn 1")

    while (step := own_step(page)) != "accuse":
        move(
            page,
            '[data-move="roll"]'
            if step == "start"
            else '.cl-ways [data-room="centre"]'
            if step == "walk"
            else '[data-move="end"]',
        )
    accuse(page, cluedo.new_game(seed=SEED).envelope)
    expect(page.locator(".cl-result h2")).to_have_text("You solved it!")
    expect(page.locator(".cl-review")).to_contain_text("before it was proved")
    page.reload()
    expect(page.locator(".cl-result h2")).to_have_text("You solved it!")


def test_a_turn_by_keyboard_keeps_the_focus_at_the_table(course, visitor):
    page = visitor(f"{course.url}/cluedo?seed={SEED}")
    move(page, '[data-move="roll"]', "key")
    expect(page.locator(".cl-controls")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(page.locator('[data-move="go lounge"]')).to_be_focused()
    move(page, '.cl-square[tabindex="0"]', "key")
    assert page.evaluate("!!document.activeElement.closest('.cl')")


def test_a_small_mystery_by_touch_at_390_px_in_russian(course, visitor):
    page = visitor(f"{course.url}/cluedo?small=1&cake=1&seed={SEED}&lang=ru", 390, 844, has_touch=True)
    pick(page, ["green", "rope", "study"], "tap")
    move(page, '[data-move^="ask"]', "tap")
    assert own_step(page, "tap") == "accuse"
    assert page.evaluate(
        "[...document.querySelectorAll('.cl *, .pad')].every((e) => e.getBoundingClientRect().right <= 390)"
    )
    accuse(page, cluedo.new_game(3, SEED, edition="small").envelope, "tap")
    expect(page.locator(".cl-result")).to_contain_text("Шляпная коробка")


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_hand_and_the_move_are_on_screen_without_scrolling(course, visitor, lang):
    """A laptop of 1366 by 768 leaves a page about 650 px; a phone is held either way."""
    page = visitor(f"{course.url}/cluedo?seed={SEED}&lang={lang}", reduced_motion="reduce")
    for link in ("players=4", "players=2", "small=1"):
        go(page, f"cluedo?{link}&seed={SEED}")
        expect(page.locator(".cl-seats li")).to_have_count({"players=4": 4, "players=2": 2}.get(link, 3))
        own_step(page)
        for width, height in ((1366, 768), (1366, 650), (360, 640), (740, 360), (640, 360)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("scrollTo(0, 0)")
            for part in (".cl-hand", ".cl-prompt", ".cl-controls button"):
                expect(page.locator(part).first, f"{link} {width} {part}").to_be_in_viewport(ratio=0.99)
