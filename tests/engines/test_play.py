"""A short game and the static site, in WebKit and Firefox. tests/browser has the details."""

import time

import pytest

from tests.browser.driving import LONG_ENOUGH

pytestmark = pytest.mark.timeout(600)  # one of these also builds the site

FOX_WON = "Ræven vandt"
BOOTS = "røde støvler"


def start(device):
    """Through whatever a first visit shows."""

    def go_on():
        device.try_to_press("Spil")
        return device.has("button", "^Pause$")

    device.until(go_on, "the table")


def fox_stomps_to_victory(fox):
    """The fox holds only boots on top, so a match that a busy machine misses comes again."""

    def play_on():
        if not fox.try_to_press("Vend kort", "Ræv"):
            time.sleep(LONG_ENOUGH / 1000)
            fox.try_to_press("Tramp", "Ræv")
        return fox.has("heading", FOX_WON)

    fox.until(play_on, "the fox to win")


def test_the_static_site_plays_and_goes_on_with_no_network(host, open_device):
    device = open_device(host.url)
    device.press("Til de voksne")
    device.press("Uden internet")
    device.expect_words("Denne enhed er klar til at spille uden internet.")
    device.press("Giv spillet videre")
    device.expect("img", "QR-kode")
    device.press("Luk")
    for name in ("Spil med kroppen", "Spil", "Vend kort", "Vend kort"):  # it waits for its judge
        device.press(name)
    device.expect("group", "^Ugle, 18 kort$")

    host.stop()
    device.come_back()
    device.press("Spil videre")
    device.expect("group", "^Ugle, 18 kort$")
    device.expect("button", "^Vend kort$")


def test_a_served_game_to_its_winner(server, deal, open_device):
    deal("S" * 13, "S", rest=0)
    device = open_device(server.url)
    start(device)
    device.press("Vend kort", "Ræv")
    device.expect("img", BOOTS)

    def owl_has_flipped():
        device.try_to_press("Vend kort", "Ugle")  # on a busy machine, a robot gets there first
        return device.has("group", "^Ugle, 0 kort$")

    device.until(owl_has_flipped, "the owl's card")
    fox_stomps_to_victory(device)
