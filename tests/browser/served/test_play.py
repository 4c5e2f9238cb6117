"""Games through real sockets, in real time."""

from playwright.sync_api import expect

from tests.browser.driving import button, expect_counts, flip, seat

SPEAK_VERSION_0_ONCE = """const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (text) {
    const command = JSON.parse(text);
    if (command.type === "hello" && sessionStorage.isStale) {
        command.version = 0;
        sessionStorage.removeItem("isStale");
    }
    window.socket = this;
    send.call(this, JSON.stringify(command));
};"""


def test_a_reload_returns_to_the_game(open_page, deal):
    deal("S", "C")
    page = open_page()
    button(page, "Spil").tap()
    flip(page, "Ræv")
    page.reload()
    button(page, "Spil videre").tap()
    expect_counts(page, fox=27, owl=28)


def test_the_server_tells_a_page_of_another_version_to_reload(open_page):
    page = open_page(script=SPEAK_VERSION_0_ONCE)
    button(page, "Spil").tap()
    expect_counts(page, fox=28)
    with page.expect_event("load"):
        page.evaluate("sessionStorage.isStale = 1; socket.close()")
    expect(button(page, "Spil videre")).to_be_visible()


def test_pages_find_their_way_back_after_the_server_is_killed(room, server, deal):
    deal("S", "C")
    host, _, guest = room
    phone = guest("Ugle")
    button(host, "Spil").click()
    flip(host, "Ræv", "a")
    flip(phone, "Ugle")
    expect(button(seat(host, "Ræv"), "Vend kort")).to_be_enabled()
    server.kill()
    expect(phone.get_by_role("heading", name="Forbindelsen er væk")).to_be_visible()
    server.start()
    button(phone, "Spil videre").tap()
    for page in (host, phone):
        expect_counts(page, fox=27)
        expect(page.get_by_role("dialog")).to_have_count(0)
