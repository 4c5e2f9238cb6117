"""The page in Chromium and the real rooms in this process, under one virtual clock.

with sync_playwright() as playwright, worlds_in(launch(playwright)) as worlds:
    with worlds.new(motion=True) as world:
        world.deal("S", "S")
        page = world.open(PHONE)
        page.choose("Spil")
        world.advance(1500)
        page.screenshot(path="dealt.png")
"""

from tests.browser.harness.device import HANDS_REST, Device
from tests.browser.harness.players import play_on
from tests.browser.harness.setups import BOARD, PHONE, TABLET, people, piles, used_before
from tests.browser.harness.things import expect
from tests.browser.harness.world import World, worlds_in

__all__ = [
    "BOARD",
    "HANDS_REST",
    "PHONE",
    "TABLET",
    "Device",
    "World",
    "expect",
    "people",
    "piles",
    "play_on",
    "used_before",
    "worlds_in",
]
