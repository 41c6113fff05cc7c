from pathlib import Path

from playwright.sync_api import expect

from games.hopscotch.throws import read_throws

SAMPLE = Path(__file__).parents[1] / "cases" / "hopscotch-throws.csv"


def fits_the_screen(page):
    return page.evaluate("document.body.scrollWidth <= innerWidth")


def test_a_phone_tallies_quick_taps_and_keeps_them(visitor, course):
    page = visitor(f"{course.url}/yard", width=390, has_touch=True)
    assert fits_the_screen(page)
    page.get_by_role("link", name="Start the tally").tap()
    page.get_by_label("Add throwers").fill("Ann, Bo")
    page.get_by_role("button", name="Add", exact=True).tap()
    expect(page.get_by_role("radio", name="Ann")).to_be_checked()
    page.get_by_role("radio", name="3", exact=True).tap()
    for result in ("in", "in", "line", "in"):
        page.locator(f".yard-buttons .is-{result}").tap()
    page.get_by_role("radio", name="Bo").tap()
    for result in ("miss", "cauldron"):
        page.locator(f".yard-buttons .is-{result}").tap()
    expect(page.locator(".yard-last")).to_contain_text("Throw 6: Bo, square 3 — Cauldron")
    page.get_by_role("button", name="Undo").tap()
    expect(page.locator(".yard-last")).to_contain_text("Throw 5: Bo, square 3 — Miss")
    assert fits_the_screen(page)

    page.reload()
    page.get_by_role("link", name="3. Results").tap()
    expect(page.locator(".yard-total")).to_have_text("3 of 5 throws landed in: 60%")
    assert fits_the_screen(page)


def test_a_table_goes_in_and_comes_out_and_its_thrower_plays(visitor, course):
    page = visitor(f"{course.url}/yard?tab=results")
    page.locator("[type=file]").set_input_files(SAMPLE)
    expect(page.locator(".yard-total")).to_have_text("6 of 10 throws landed in: 60%")
    page.locator("textarea").fill("Имя\tКлетка\tРезультат\nДи\t4\tмимо\nДи\t44\tмимо")
    page.get_by_role("button", name="Add the pasted rows").press("Enter")
    expect(page.locator(".yard-read")).to_contain_text("Row 3: “44” is not a square")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as CSV").press("Enter")
    throws = read_throws(Path(download.value.path()).read_bytes()).throws
    assert throws[:10] == read_throws(SAMPLE.read_bytes()).throws and throws[10].name == "Ди"

    page.get_by_role("link", name="Play as this thrower: Cy").press("Enter")
    expect(page.locator("[data-move]").first).to_be_attached()
    assert "along=" in page.url
