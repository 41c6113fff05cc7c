from playwright.sync_api import expect


def after_predicting(page, step):
    page.locator(".question input").first.click()
    page.keyboard.type("50%")
    page.keyboard.press("Enter")
    page.locator(f'.steps a[href*="step={step}"]').click()
    page.locator(f'[data-key="step-{step}"]').wait_for()
    return page


def test_an_accusation_is_tapped_out_in_a_puzzle(course, visitor):
    page = after_predicting(visitor(f"{course.url}/c2", width=390), "accuse")
    page.locator('button[data-move="roll"]').click()
    page.locator('button[data-move="go centre"]').click()
    page.locator('[data-do="accusing"][data-value="begin"]').click()
    for card in ("plum", "candlestick", "billiard_room"):
        page.locator(f'button[data-do="pick"][data-value="{card}"]').click()
    page.locator('[data-do="accusing"][data-value="check"]').click()
    page.locator('[data-move="accuse plum candlestick billiard_room"]').click()
    expect(page.locator(".outcome")).to_contain_text("Case closed")


def test_the_reach_map_follows_a_tap_and_the_keyboard(course, visitor):
    page = after_predicting(visitor(f"{course.url}/c3"), "map")
    library = page.locator(".c3-map tr", has_text="Library")
    page.locator('rect[data-value="9,9"]').click()
    expect(library).to_contain_text("97%")
    page.get_by_role("button", name="One square left").press("Enter")
    expect(library).to_contain_text("100%")
    expect(page.locator(".case-goals .met")).to_have_count(1)
