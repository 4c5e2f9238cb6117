"""Playing where WebSockets are blocked, and what the page says when nothing gets through."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    PHONE,
    button,
    expect_counts,
    expect_middle,
    flip,
    heading,
    react,
    seat,
    wait_to_react,
)
from tests.browser.served.delay import delaying_proxy
from tests.browser.served.school_proxy import school_proxy


@pytest.fixture
def proxy(server):
    with school_proxy(server.port) as proxy:
        yield proxy


def test_devices_on_either_transport_play_together(room, deal, server):
    host, _, come_in = room
    with (
        delaying_proxy(server.port, 0.1) as far_away,
        school_proxy(urlsplit(far_away).port) as proxy,
    ):
        pupil = come_in("Ugle", url=proxy.url)
        deal("SC", "SC")
        button(host, "Spil").click()
        flip(host, "Ræv", "a")
        proxy.replies_to_lose = 1
        flip(pupil, "Ugle")
        react(pupil, ("Ugle", "Tramp"))
        for page in (host, pupil):
            expect_counts(page, fox=27, owl=29)

        # This verdict needs the pupil's word, in time, that nothing was pressed there.
        flip(host, "Ræv", "a")
        flip(pupil, "Ugle")
        expect_middle(host, 2)
        wait_to_react(host)
        button(seat(host, "Ræv"), "Klap").click()
        for page in (host, pupil):
            expect_counts(page, fox=28, owl=28)
        pupil.close()


def test_a_room_can_be_joined_where_websockets_throw(room):
    host, _, come_in = room
    pupil = come_in("Ugle", script="WebSocket = function () { throw new Error('Not here'); }")
    button(host, "Spil").click()
    expect_counts(pupil, fox=28, owl=28)


def test_a_page_that_is_cut_off_says_so_and_comes_back(proxy, open_page, server):
    pupil = open_page(PHONE, url=proxy.url)
    button(pupil, "Spil").tap()
    expect_counts(pupil, fox=28)
    server.stop()
    expect(pupil.get_by_text("Din plads og dine kort venter på dig.")).to_be_visible()
    expect(button(pupil, "Hjem")).to_be_visible()
    server.start()
    expect(button(pupil, "Spil videre")).to_be_visible()


def test_a_websocket_that_hangs_is_given_up_within_five_seconds(proxy, open_page):
    proxy.leaves_upgrades_hanging = True
    page = open_page()
    page.clock.install()
    page.clock.pause_at(10**10)
    page.goto(proxy.url)
    button(page, "Spil").tap()
    with page.expect_request("**/poll"):
        page.clock.run_for(4000)
    page.clock.resume()
    expect_counts(page, fox=28, owl=28)


def test_when_nothing_gets_through_the_page_says_so_and_goes_on_trying(proxy, open_page):
    proxy.refuses_posts = True
    page = open_page(PHONE, url=proxy.url)
    button(page, "Spil").tap()
    expect(heading(page, "Vi kan ikke få fat i spillet")).to_be_visible()
    expect(page.get_by_text("venter på dig")).to_have_count(0)
    button(page, "Hjem").tap()
    button(page, "Spil").tap()
    expect(heading(page, "Vi kan ikke få fat i spillet")).to_be_visible()
    proxy.refuses_posts = False
    expect_counts(page, fox=28, owl=28)
