from playwright.sync_api import expect

from tests.browser.wifi import WiFi

COMPILING = 180_000  # ms: the first run on a new computer compiles the kernel


def fits(page):
    return page.evaluate("document.body.scrollWidth <= innerWidth")


def test_a_phone_asks_a_ready_question_and_keeps_the_answer(visitor, course):
    page = visitor(f"{course.url}/lab", width=390, has_touch=True)
    page.get_by_role("link", name="Does stacking make a round longer?").tap()
    page.get_by_role("button", name="Run the experiment").tap()
    expect(page.locator("[data-verdict=clear]")).to_contain_text("A takes longer", timeout=COMPILING)
    expect(page.locator("[data-verdict]")).to_be_in_viewport()
    figures = page.locator(".lab-estimates").text_content()
    page.reload()
    expect(page.locator(".lab-estimates")).to_have_text(figures)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the counts").tap()
    assert "B,length,50," in download.value.path().read_text(encoding="utf-8")
    page.get_by_text("Share this experiment").tap()
    link = page.get_by_label("Link to this experiment").input_value()
    assert link.startswith(f"{course.url}/lab?game=uno") and "seed=" in link and fits(page)


def test_a_long_run_holds_nobody_up_and_stops_by_keyboard(visitor, course):
    slow = visitor(f"{course.url}/lab?game=cluedo&games=1000")
    slow.locator("[name=players]").select_option("6")
    expect(slow.locator("[name=bot5]")).to_be_visible()
    slow.locator("[name=guess]").fill("1/6")
    slow.keyboard.press("Enter")
    expect(slow.get_by_role("heading", name="Results")).to_be_focused()

    quick = visitor(f"{course.url}/lab?game=hopscotch&games=1000&lang=ru")
    quick.get_by_role("button", name="Запустить эксперимент").click()
    expect(quick.locator("[data-verdict]")).to_be_visible()

    expect(slow.get_by_role("progressbar")).not_to_have_attribute("aria-valuenow", "0")
    slow.keyboard.press("Tab")
    slow.keyboard.press("Enter")
    expect(slow.locator(".lab-results")).to_contain_text("You stopped this experiment")
    expect(slow.locator(".lab-results")).to_contain_text("You predicted: 1/6")
    expect(slow.locator("[data-verdict]")).to_have_count(0)


def test_a_double_tap_on_a_slow_link_plays_one_match(visitor, course):
    with WiFi(course, delay=0.1) as wifi:
        page = visitor(f"{wifi.url}/u5", width=390, has_touch=True)
        page.locator("[name=answer]").fill("70%")
        page.keyboard.press("Enter")
        page.get_by_role("link", name="Step 2").tap()
        page.wait_for_timeout(600)
        button = page.locator("[data-do=run][data-value=sensible]")
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        for _ in range(2):
            page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
            page.wait_for_timeout(150)
        expect(page.locator(".u5-match")).to_be_visible(timeout=COMPILING)
        page.reload()
        expect(page.locator("[data-key=log] .tag")).to_have_count(1)
        expect(page.locator(".lab-progress")).to_have_count(0)


def test_a_lesson_waits_for_its_experiment(visitor, course):
    page = visitor(f"{course.url}/u5", width=390)
    page.locator("[name=answer]").fill("70%")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Step 5").click()
    page.get_by_role("button", name="Sensible").click()
    expect(page.locator(".reveal")).to_contain_text("70%", timeout=COMPILING)
    expect(page.locator(".settling polyline")).to_have_count(1)
    assert fits(page)
