"""Hands as children use them: resting, sliding and tapping twice."""

from tests.browser.driving import button, expect_middle, remember
from tests.browser.harness import TABLET, expect, used_before


def dealt(open_page, size=TABLET, *, touch=True, script="", **stored):
    page = open_page(size, touch=touch, script=script, stored=used_before(pace="slow", **stored))
    page.choose("Spil")
    return page


def start(page, **settings):
    remember(page, pace="slow", **settings)
    button(page, "Spil").click()
    button(page, "Pause").wait_for()
    return page


def start_judged(page, way="Hele klassen"):
    button(page, way).click()
    button(page, "Spil").click()
    button(page, "Pause").wait_for()
    return page


def use_up_the_time(page):
    """The next pile that is won then ends the game."""
    page.wait_for_timeout(page.last("view")["ms_left"])


def flip_to(page, middle, key=None):
    """In a judged game."""
    expect(button(page, "Vend kort")).to_be_enabled()
    if key:
        page.keyboard.press(key)
    else:
        button(page, "Vend kort").tap()
    expect_middle(page, middle)


def centre(target):
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Hand:
    """It taps at once, however lately it tapped."""

    def __init__(self, page):
        self._page, self._resting = page, []

    def rest(self, spot):
        self._resting.append({**spot, "id": 9})
        self._page.fingers("touchStart", *self._resting)

    def tap(self, *spots, slide=0):
        fingers = [{**spot, "id": index} for index, spot in enumerate(spots)]
        self._page.fingers("touchStart", *self._resting, *fingers)
        if slide:
            fingers = [{**finger, "y": finger["y"] - slide} for finger in fingers]
            self._page.fingers("touchMove", *self._resting, *fingers)
        self._page.fingers("touchEnd", *fingers)

    def double_tap(self, spot, between=lambda: None):
        self.tap(spot)
        between()
        self._page.wait_for_timeout(100)
        self.tap(spot)
