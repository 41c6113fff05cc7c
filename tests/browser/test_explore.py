import csv
import io
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import TimeoutError, expect

from tests.browser.axe import violations

LINK, FORMULA = "<a href='/me'>**Аня**</a>", "=1+1"
THROWS = f"{LINK},1,in\n{LINK},2,miss\n{LINK},7,line\n{FORMULA},1,in\n{FORMULA},7,in\n"


def choose(page, label, option):
    """A list closes when the page moves under it, as while a section unfolds."""
    box = page.get_by_role("combobox", name=label)
    wanted = page.get_by_role("option", name=option, exact=True)
    for _ in range(10):
        box.click()
        with suppress(TimeoutError):
            return wanted.click(timeout=3000)
    raise AssertionError(f"{label} does not offer {option}")


def saved(page, button):
    with page.expect_download() as download:
        button.click()
    return Path(download.value.path()).read_bytes()


def test_throws_are_grouped_filtered_and_saved_on_a_phone_in_russian(visitor, course):
    page = visitor(f"{course.url}/yard?tab=results&lang=ru", width=360, color_scheme="dark")
    content = f"name,square,result\n{THROWS}".encode()
    page.locator("[type=file]").set_input_files({"name": "t.csv", "mimeType": "text/csv", "buffer": content})
    page.get_by_role("link", name="Исследовать данные").click()
    choose(page, "Группировка", "Кто бросал")
    expect(page.locator(".legendtext")).to_have_text([LINK, FORMULA])
    expect(page.locator(".stPlotlyChart a")).to_have_count(0)
    page.locator(".barlayer .point").first.hover(force=True)
    expect(page.locator(".hovertext")).to_contain_text("столбике: 1 из 2 (50%)В этой группе: 1 из 3 (33,3%)")
    assert saved(page, page.get_by_role("button", name="Сохранить картинку")).startswith(b"\x89PNG")

    page.get_by_text("Отобрать строки").click()
    choose(page, "Результат", "Попадание")
    page.keyboard.press("Escape")
    expect(page.get_by_text("Отобрано строк: 3 из 5")).to_be_visible()
    page.get_by_role("slider", name="Номер броска").last.press("ArrowLeft")
    expect(page.get_by_text("Отобрано строк: 2 из 5")).to_be_visible()
    assert page.evaluate("document.body.scrollWidth <= innerWidth")
    assert not violations(page, "explore")
    page.get_by_role("radio", name="Таблица").click()
    page.wait_for_url("**view=rows*")

    page.reload()
    file = saved(page, page.get_by_role("button", name="Скачать эти строки")).decode("utf-8-sig")
    lines = list(csv.reader(io.StringIO(file), delimiter=";"))
    assert [line[:3] for line in lines[1:]] == [["1", LINK, "1"], ["4", f"'{FORMULA}", "1"]]
    page.get_by_role("button", name="Сбросить отбор").click()
    expect(page.get_by_text("Строк: 5.")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("Отобрано строк: 2 из 5")).to_be_visible()

    page.locator("a[href*='lang=en']").click()
    page.get_by_role("radio", name="Histogram").click()
    expect(page.get_by_role("combobox", name="Group by")).to_have_value("Thrower")
    expect(page.get_by_text("The filters keep 2 of 5 rows")).to_be_visible()
    page.get_by_role("radio", name="Lab run").click()
    page.get_by_label("Or paste a link").fill(f"{course.url}/lab?game=hopscotch&games=4000&seed=9")
    page.keyboard.press("Enter")
    expect(page.get_by_text("The bars count every row: 4,000 in all")).to_be_visible()
