"""The course behind a proxy that rewrites Host."""

import re
from contextlib import suppress

from playwright.sync_api import expect

from tests.browser.playing import go, uno_turn
from tests.browser.wifi import WiFi


class Proxy(WiFi):
    def __init__(self, course, headers):
        self.headers = headers
        super().__init__(course)

    def _carry(self, source, sink, way):
        with suppress(OSError):
            while data := source.recv(1 << 20):
                sink.sendall(re.sub(rb"(?<=\r\n)Host: ([^\r]+)", self.headers, data) if way == "up" else data)
        self._hang_up([source, sink])


def test_the_course_works_if_the_proxy_passes_the_name_on(visitor, course):
    with Proxy(course, rb"Host: inner.invalid\r\nX-Forwarded-Host: \1") as proxy:
        page = visitor(proxy.url)
        go(page, "uno?seed=7")
        assert uno_turn(page)
        assert "proxy" not in page.locator("body").inner_text()


def test_otherwise_the_visitor_is_told_and_so_is_the_log(visitor, course):
    with Proxy(course, b"Host: inner.invalid") as proxy:
        page = visitor(f"{proxy.url}/?lang=ru", ready="main[lang]")
        expect(page.get_by_role("alert")).to_contain_text("По этому адресу курс не открывается")
        for _ in range(2):
            page.evaluate(
                "new Promise((done) => (new WebSocket(`ws://${location.host}/live`).onclose = done))"
            )
    assert (
        course.output().count(f"Refused a page at {proxy.url}, which reached the course as inner.invalid")
        == 1
    )
