from pathlib import Path

from playwright.sync_api import expect

from lessons.hopscotch.yard.throws import read_throws
from tests.browser.playing import press
from tests.browser.wifi import WiFi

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
    press(page.get_by_role("button", name="Add the pasted rows"))
    expect(page.locator(".yard-read")).to_contain_text("Row 3: “44” is not a square")
    with page.expect_download() as download:
        press(page.get_by_role("button", name="Download as CSV"))
    throws = read_throws(Path(download.value.path()).read_bytes()).throws
    assert throws[:10] == read_throws(SAMPLE.read_bytes()).throws and throws[10].name == "Ди"

    press(page.get_by_role("link", name="Play as this thrower: Cy"))
    expect(page.locator("[data-move]").first).to_be_attached()
    assert "along=" in page.url


def test_a_tally_outlasts_an_outage_and_a_reload(visitor, course):
    with WiFi(course) as wifi:
        page = visitor(f"{wifi.url}/yard?tab=tally", width=390, has_touch=True)
        page.get_by_label("Add throwers").fill("Ann, Bo")
        page.get_by_role("button", name="Add", exact=True).tap()
        expect(page.get_by_role("radio", name="Ann")).to_be_checked()
        wifi.fade()
        for name, square, results in (("Ann", "3", "in in in miss line"), ("Bo", "7", "miss in in")):
            page.get_by_role("radio", name=name).tap()
            page.get_by_role("radio", name=square, exact=True).tap()
            for result in results.split():
                page.locator(f".yard-buttons .is-{result}").tap()
            page.get_by_role("button", name="Undo").tap()
        wifi.come_back()
        page.reload()
        expect(page.locator(".yard-last")).to_contain_text("Throw 6: Bo, square 7 — In")
        page.get_by_role("link", name="3. Results").tap()
        expect(page.locator(".yard-throwers b")).to_have_text(["3 of 4", "1 of 2"])


def test_the_user_names_the_columns_and_the_encoding(visitor, course):
    page = visitor(f"{course.url}/yard?tab=results", width=360)
    content = "Kid;Spot;How\nGergő;3;in\nBo;4;miss".encode("cp1250")
    page.locator("[type=file]").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": content})
    expect(page.get_by_role("heading", name="Which column is which?")).to_be_focused()
    page.get_by_label("Encoding").select_option("cp1250")
    expect(page.locator(".preview")).to_contain_text("Gergő")
    page.get_by_label("Kid").select_option("name")
    page.get_by_label("Spot").select_option("square")
    page.get_by_role("button", name="Read it this way").click()
    expect(page.locator(".yard-throwers h3")).to_have_text(["Gergő", "Bo"])
    assert fits_the_screen(page)
