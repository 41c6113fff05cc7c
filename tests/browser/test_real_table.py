from pathlib import Path

from playwright.sync_api import expect

from benchmarks.running import Course

SAMPLE = Path(__file__).parents[1] / "cases" / "cluedo-notes.csv"


def set_up(page):
    page.locator('[name=players][value="4"]').check()
    for seat, name in enumerate(["Ann", "Bo", "Cy", "Di"]):
        page.locator(f"[name=name-{seat}]").fill(name)
    for card in (
        "hand-green",
        "hand-wrench",
        "hand-kitchen",
        "hand-study",
        "up-conservatory",
        "up-dining_room",
    ):
        page.locator(f"[name={card}]").check()
    page.get_by_role("button", name="Start taking notes").click()
    return page


def test_a_phone_takes_notes_that_outlive_the_server(visitor, tmp_path):
    with Course(tmp_path) as course:
        page = set_up(visitor(f"{course.url}/detective", width=390, has_touch=True))
        choices = {"suspect": "plum", "weapon": "dagger", "room": "hall", "shown_by": "1", "shown": "suspect"}
        for field, value in choices.items():
            page.locator(f'[name={field}][value="{value}"]').tap()
        page.get_by_role("button", name="Add the note").tap()
        expect(page.locator(".real-list")).to_contain_text("Bo showed “Plum”")
        expect(page.locator(".real-entry :checked[type=radio]")).to_have_value("1")  # only the next asker

        rest = SAMPLE.read_text(encoding="utf-8").splitlines()[2:]
        page.get_by_text("Upload or paste notes").tap()
        page.locator("textarea").fill("\n".join(row + " " * 500 for row in rest))  # longer than a field
        page.get_by_role("button", name="Read the pasted rows").tap()
        expect(page.locator("[data-deals]")).to_have_text("1,531 deals fit")

        course.kill()
        course.start()
        page.reload()
        page.get_by_role("button", name="Notepad").tap()
        page.get_by_role("button", name="Miss Scarlett, Envelope: has it").tap()
        expect(page.locator(".pad-claim")).to_be_in_viewport()
        expect(page.locator(".pad-proof")).to_contain_text("Turn 3")
        assert page.evaluate("document.body.scrollWidth <= innerWidth")


def test_a_file_goes_up_and_down_and_the_notepad_works_by_keyboard(visitor, course):
    page = set_up(visitor(f"{course.url}/detective"))
    page.locator("[type=file]").set_input_files(SAMPLE)
    expect(page.locator("[data-deals]")).to_have_text("1,531 deals fit")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as CSV").click()
    assert "Cy,Miss Scarlett,Dagger,Ballroom,," in download.value.path().read_text(encoding="utf-8")

    page.locator('.pad-cell[data-value="rope:3"]').focus()
    for key in ("ArrowDown", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".pad-why section")).to_be_focused()
    expect(page.locator(".pad-why")).to_contain_text("640 of the 1,531")
    page.keyboard.press("Escape")
    expect(page.locator(".pad-why")).to_have_count(0)
    expect(page.locator('.pad-cell[data-value="dagger:4"]')).to_be_focused()
    expect(page.locator('.pad-cell[tabindex="0"]')).to_have_count(1)
