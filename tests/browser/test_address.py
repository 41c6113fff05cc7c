"""The address bar, Back, scrolling and other tabs, which the page's own script owns."""

import re

from playwright.sync_api import expect

from tests.browser.playing import go


def table_of(page):
    return page.locator(".table-page").get_attribute("data-scope")


def scrolled(page):
    return page.evaluate("scrollY")


def test_back_and_the_rule_book_return_to_the_same_game(course, visitor):
    page = visitor(f"{course.url}/cluedo?small=1")
    table = table_of(page)
    for way_back in (page.go_back, page.locator(".rulebook .primary").click):
        page.locator('.tools [href="./cluedo-rules"]').click()
        expect(page).to_have_url(f"{course.url}/cluedo-rules")
        way_back()
        assert table_of(page) == table and page.url == f"{course.url}/cluedo?small=1"
    page.go_back()
    expect(page.locator(".rulebook")).to_be_visible()
    page.go_forward()
    assert table_of(page) == table
    page.reload()
    assert table_of(page) == table


def test_a_link_to_a_rule_scrolls_to_it_a_new_view_starts_at_the_top_and_back_returns(course, visitor):
    page = visitor(f"{course.url}/hopscotch-rules#rule-feet", 360, 640)
    expect(page.locator("#rule-feet h3")).to_be_in_viewport()
    was = scrolled(page)
    assert was > 640
    go(page, "glossary")
    assert scrolled(page) == 0
    page.go_back()
    expect(page.locator("#rule-feet h3")).to_be_in_viewport()
    assert scrolled(page) == was

    go(page, "yard?tab=plan")
    page.mouse.wheel(0, 300)
    page.wait_for_function("scrollY > 0")
    page.locator('[href*="tab=tally"]').first.dispatch_event("click")
    expect(page.locator(".yard-tally")).to_be_visible()
    assert scrolled(page) == 0


def test_one_socket_carries_everything_once_the_page_is_up(course, visitor):
    page, sockets = visitor(course.url), []
    page.on("websocket", lambda socket: sockets.append(socket))
    page.goto(f"{course.url}/uno?seed=7")
    page.locator('[data-move="draw"]').click()
    page.locator('.languages [lang="ru"]').click()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(page).to_have_url(re.compile(r"/uno\?seed=7&lang=ru$"))
    expect(page).to_have_title(re.compile("Мел и случай"))
    assert [socket.url.partition("?")[0][-5:] for socket in sockets if not socket.is_closed()] == ["/live"]


def test_other_tabs_follow_a_hand_over(course, visitor):
    first = visitor(f"{course.url}/me")
    code, second = first.locator(".code").first.inner_text(), first.context.new_page()
    second.goto(f"{course.url}/me")
    expect(second.locator(".code").first).to_have_text(code)
    other = visitor(f"{course.url}/me").locator(".code").first.inner_text()
    first.locator("#code").fill(other)
    first.keyboard.press("Enter")
    expect(second.locator(".code").first).to_have_text(other)
    assert other != code


def test_a_form_on_another_site_leaves_the_learner_in_place(course, visitor):
    page = visitor(f"{course.url}/me")
    code = page.locator(".code").first.inner_text()
    page.goto(f'data:text/html,<form method="post" action="{course.url}/me"><button>Go</button></form>')
    page.get_by_role("button").click()
    expect(page.locator(".code").first).to_have_text(code)
