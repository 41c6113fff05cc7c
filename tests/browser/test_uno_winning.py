from playwright.sync_api import expect

import games
from tests.browser.test_uno import load
from tests.games.uno.test_rollouts import table

COMPILING_MS = 120_000


def test_the_chances_arrive_by_themselves_and_a_review_follows_the_round(course, visitor, tmp_path):
    page = visitor(f"{course.url}/uno")
    load(page, tmp_path, games.dumps(table(["red-skip", "red-1"], ["red-7"])))
    expect(page.locator(".rival")).to_have_count(1)
    page.locator('[data-do="odds"]').click()
    expect(page.locator(".win-moves li").first).to_contain_text("Red Skip best", timeout=COMPILING_MS)
    page.locator('[data-move="uno"]').click()
    page.locator('[data-move="play red-1"]').click()
    expect(page.locator(".win-moments .costly")).to_contain_text("(red Skip) gave 100%", timeout=COMPILING_MS)
    expect(page.locator(".win-chart")).to_be_visible()
