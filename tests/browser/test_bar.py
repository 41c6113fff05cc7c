import pytest

LINES_AND_HIDDEN_PX = """(nav) =>
  [new Set([...nav.children].map((link) => link.offsetTop)).size, nav.scrollWidth - nav.clientWidth]"""


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_whole_menu_stands_on_one_line(course, visitor, lang):
    page = visitor(f"{course.url}/?lang={lang}")
    page.evaluate("document.fonts.ready")
    for width in (320, 360, 700, 744, 768, 820, 961, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.locator(".bar nav").evaluate(LINES_AND_HIDDEN_PX) == [1, 0], width
