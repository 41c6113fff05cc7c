import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import games
from games.hopscotch import moves, timing
from tests.browser.playing import await_move, ply

GO = '[data-pad~="go"]'
TIMING = '[data-switch="timing"]'
KEYS = {
    "left": "ArrowLeft",
    "both": "ArrowDown",
    "right": "ArrowRight",
    "pick": "ArrowUp",
    "nudge": "ArrowUp",
}


def ready(page):
    page.locator(".hop-sighting").wait_for(state="attached")  # the table's script has started
    return page


def made(page):
    with page.expect_download() as download:
        page.locator('[data-do="save"]').press("Enter")
    return [str(step.move) for step in games.loads(Path(download.value.path()).read_bytes()).history]


@pytest.mark.parametrize(("game", "seed"), [(1, 1), (2, 14), (3, 4)], ids=["simple", "kick", "varied"])
def test_a_short_game_is_won_by_keyboard_alone(course, visitor, game, seed):
    page = ready(visitor(f"{course.url}/hopscotch?game={game}&seed={seed}", reduced_motion="reduce"))
    expect(page.locator(TIMING)).to_have_attribute("aria-checked", "false")
    while not page.locator(".hop-result").count():
        before, move = ply(page), page.locator(GO).get_attribute("data-move")
        page.keyboard.press(KEYS.get(move.split()[-1], "Enter"))
        await_move(page, before)
        page.locator(f"{GO}, .hop-result").wait_for()
    expect(page.locator(".hop-result h2")).to_have_text("You win!")
    expect(page.locator('[data-do="again"]')).to_be_focused()
    assert not any("timing" in move for move in made(page))


def test_quick_hops_are_timed_and_none_is_lost(course, visitor):
    page = ready(visitor(f"{course.url}/hopscotch?seed=1&slip=0&players=1"))
    page.locator(TIMING).click()
    page.locator(GO).press("Enter")
    await_move(page, 0)
    page.locator(TIMING).click()
    page.evaluate("""() => ["left", "right", "both", "left"].forEach(
        (pad) => document.querySelector(`[data-pad="${pad}"]`).click())""")
    expect(page.locator("[data-ply]")).to_have_attribute("data-ply", "5")
    throw, first, *rushed = made(page)
    assert throw == "throw 0 250"
    assert re.fullmatch(r"hop 1 left timing \d+", first)
    assert rushed == ["hop 2 right timing 0", "hop 3-4 both timing 0", "hop 5 left timing 0"]


def test_hops_made_after_a_fault_are_dropped(course, visitor):
    page = ready(visitor(f"{course.url}/hopscotch?seed=1&players=1", reduced_motion="reduce"))
    page.locator(GO).press("Enter")
    await_move(page, 0)
    page.evaluate("""() => ["both", "left", "left"].forEach(
        (pad) => document.querySelector(`[data-pad="${pad}"]`).click())""")
    expect(page.locator(".hop-news")).to_contain_text("Rule: One foot or two")
    expect(page.locator(".hop-fault")).to_be_visible()
    assert made(page) == ["throw 0 250", "hop 1 both"]
    expect(page.locator(".refusal")).to_be_empty()


def test_the_mode_is_remembered_and_enter_throws_in_either(course, visitor):
    page = ready(visitor(f"{course.url}/hopscotch?seed=1&players=1"))
    expect(page.locator(TIMING)).to_have_attribute("aria-checked", "true")
    page.locator("[data-move]").first.press("Enter")
    await_move(page, 0)
    expect(page.locator(".hop-if-timed")).to_be_visible()
    assert re.fullmatch(r"throw -?\d+ -?\d+ timing \d+", *made(page))
    page.locator(TIMING).click()
    page.reload()
    page.locator(".hop-kid[data-foot]").wait_for()
    expect(page.locator(TIMING)).to_have_attribute("aria-checked", "false")
    assert ply(page) == 1


def test_a_finger_aims_throws_and_hops_on_a_phone(course, visitor):
    link = f"{course.url}/hopscotch?seed=1&slip=0&lang=ru"
    page = ready(visitor(link, 390, 844, has_touch=True, reduced_motion="reduce"))
    expect(page.locator(GO)).to_be_in_viewport(ratio=1)
    sight = page.locator(".hop-sight").bounding_box()
    page.touchscreen.tap(sight["x"] + sight["width"] / 2 + 20, sight["y"] + sight["height"] / 2)
    expect(page.locator(GO)).not_to_have_attribute("data-move", "throw 0 250")
    for before, control in enumerate((GO, GO, '[data-pad="left"]', '[data-pad="p5"]')):
        page.wait_for_timeout(550)  # the same spot any sooner is a double tap
        page.locator(control).tap()
        await_move(page, before)
    throw, *hops = made(page)[:4]
    assert moves.read(throw)[0].aim == pytest.approx((96, 250), abs=12)  # 20 px to the right
    assert hops == ["hop 1 right", "hop 2 left", "hop 5 right"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_the_nearer_the_beat_the_better_the_timing(course, visitor):
    page = ready(visitor(f"{course.url}/hopscotch"))
    expect(page.locator(".hop-ground")).to_be_in_viewport(ratio=1)
    moments = range(7, 3000, 41)
    hops, swings = page.evaluate(
        """async (moments) => {
        const script = performance.getEntriesByType("resource").find(({ name }) => name.includes("/beat.js"));
        const { hopTiming, swing } = await import(script.name);
        return [moments.map((ms) => hopTiming(ms, 600).timing), moments.map((ms) => swing(ms, 2900))];
    }""",
        list(moments),
    )
    assert [timing.hop_timing(ms) for ms in (0, 450, 600, 750, 1200)] == [0, 60, 100, 60, 80]
    assert [timing.swing(ms, 3000) for ms in (0, 750)] == [((0, -300), 25), ((0, 0), 100)]
    assert hops == pytest.approx([timing.hop_timing(ms) for ms in moments], abs=1)  # as the odds assume
    for ms, swing in zip(moments, swings, strict=True):
        (x, y), mark = timing.swing(ms, 2900)
        assert [*swing["offset"], swing["timing"]] == pytest.approx([x, -y, mark], abs=1)


def test_the_odds_follow_the_timing_switch(course, visitor):
    page = ready(visitor(f"{course.url}/hopscotch?seed=1", reduced_motion="reduce"))
    page.locator('[data-do="odds"]').click()
    chance = page.locator('[data-key="odds-complete"] b')
    expect(chance).to_have_text("77.9%")
    page.locator(TIMING).click()
    expect(chance).to_contain_text("≈")
