from playwright.sync_api import expect

from games.cluedo.puzzles import puzzle


def test_a_phone_solves_a_puzzle_and_downloads_sheets(course, visitor):
    page = visitor(f"{course.url}/puzzles?grade=2&seed=7", width=390, has_touch=True)
    page.locator("button.pad-cell").first.tap()
    page.get_by_role("button", name="Give me a hint").tap()
    expect(page.locator(".pad-proof li")).to_have_count(1)
    page.reload()
    expect(page.locator("button.pad-cell.is-has")).to_have_count(1)
    expect(page.locator(".riddle-answer :checked")).to_have_count(0)
    for card in puzzle(2, 7).answer:
        page.locator(f'.riddle-answer [value="{card}"]').tap()
    page.get_by_role("button", name="Open the envelope").tap()
    expect(page.locator(".riddle-result")).to_contain_text("Solved!")

    page.get_by_role("link", name="Next puzzle").tap()
    expect(page.get_by_role("heading", name="Puzzle 8")).to_be_visible()
    expect(page.locator(".riddle-answer :checked, button.pad-cell.is-has")).to_have_count(0)
    page.locator("[name=sheets]").fill("2")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").tap()
    assert download.value.path().read_bytes().startswith(b"%PDF")
