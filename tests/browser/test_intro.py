"""The ten seconds before a device's first game."""

import pytest

from tests.browser.driving import PHONE, button, expect_counts
from tests.browser.harness import expect

pytestmark = pytest.mark.animated


def test_the_first_game_opens_with_the_rule_and_follows_by_itself(open_page):
    page = open_page(PHONE, fresh=True)
    button(page, "Spil").press("Enter")
    button(page, "Spil").press("Enter")
    page.go_back()
    expect(page.locator(".intro")).to_have_count(0)
    page.wait_for_timeout(11_000)
    button(page, "Spil").press("Enter")

    buttons = page.locator(".intro-button")
    for words, place in (("Tramp", 0), ("Klap", 1), ("Bank", 2), ("Sid stille", -1)):
        page.wait_for_timeout(100)
        expect(page.locator(".helping-hand")).to_have_count(0)  # one card is no match
        page.wait_for_timeout(2000)
        expect(page.get_by_text(f"To ens! {words}!")).to_be_visible()
        assert buttons.evaluate_all("all => all.findIndex((b) => b.children[1])") == place
        assert page.last("view") is None
        page.wait_for_timeout(400)
    expect_counts(page, fox=28, owl=28)


def test_spil_skips_it_and_it_is_shown_once(open_page):
    page = open_page(PHONE, fresh=True)
    for _ in range(2):
        button(page, "Spil").press("Enter")
    button(page.locator(".intro"), "Spil").tap()
    expect_counts(page, fox=28, owl=28)
    page.send(type="quit")
    button(page, "Spil").press("Enter")
    expect_counts(page, fox=28, owl=28)
