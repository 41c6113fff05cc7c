"""Actions go over the page's own socket, and through Streamlit when that fails."""

from playwright.sync_api import expect


def test_a_page_uses_its_own_socket_and_works_on_without_it(course, visitor):
    page, heard, sockets = visitor(course.url), [], []

    def tap(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: (heard.append(text), socket.send(text)))
        sockets.append(socket)

    page.route_web_socket("**/live", lambda socket: socket.close() if sockets else tap(socket))
    page.goto(f"{course.url}/uno?seed=7")
    odds = page.locator('[data-do="odds"]')
    for _ in range(20):  # the first clicks may come before the socket is open
        pressed = odds.get_attribute("aria-pressed")
        odds.click()
        expect(odds).not_to_have_attribute("aria-pressed", pressed)
        if any("table-page" in text for text in heard):
            break
    assert any("table-page" in text for text in heard)

    sockets[0].close()
    page.locator('[data-move="draw"]').click()
    expect(page.locator(".log")).to_contain_text("You draw")
    page.locator('.languages [lang="ru"]').click()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    assert "lang=ru" in page.url
