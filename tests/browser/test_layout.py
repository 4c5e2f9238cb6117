"""Nothing is clipped or overlaps, from a phone to a board."""

from itertools import combinations

import pytest

from tests.browser.driving import (
    BOARD,
    PHONE,
    TABLET,
    button,
    expect_counts,
    expect_middle,
    people,
    remember,
)
from tests.browser.hands import Hand, flip_to, start, start_judged
from tests.browser.harness import expect

SIZES = [PHONE, PHONE[::-1], TABLET, TABLET[::-1], (1280, 720), BOARD]
ZOOMED_PHONE = (240, 427)  # at 150%
BOTS = [{**plan, "bot": 1} for plan in people(6)]
TABLES = {
    **{f"{count} people": people(count) for count in range(2, 7)},
    "one person and five bots": people(1) + BOTS[1:],
    "two people and two bots": people(2) + BOTS[2:4],
}
BOXES = """selector => [...document.querySelectorAll(selector)]
    .map((element) => ({ ...element.getBoundingClientRect().toJSON(), name: element.className }))
    .filter((box) => box.width)"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.wait_for_timeout(50)
    page.settle()


def check_apart(page, selector, size):
    boxes = page.evaluate(BOXES, selector)
    assert len(boxes) > 2
    for box in boxes:
        assert -1 <= box["left"] <= box["right"] <= size[0] + 1, (size, box)
        assert -1 <= box["top"] <= box["bottom"] <= size[1] + 1, (size, box)
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(across, down) <= 1, (size, one, other)


def font_size(target):
    return target.evaluate("element => parseFloat(getComputedStyle(element).fontSize)")


@pytest.mark.parametrize("table", TABLES)
def test_the_button_table(open_page, table):
    page = start(open_page(), seats=TABLES[table], minutes=15)
    for size in SIZES:
        resize(page, size)
        check_apart(page, ".zone, .middle, .tools, .countdown", size)
        if min(size) >= min(TABLET) or table == "2 people":
            buttons = page.evaluate(BOXES, ".reaction")
            assert min(min(box["width"], box["height"]) for box in buttons) >= 64, size


def test_zones_face_the_sides_of_a_tablet(open_page):
    page = open_page()
    remember(page, seats=people(4))
    button(page, "Spil").tap()
    expect_counts(page, pig=14)
    turns = page.locator(".zone").evaluate_all("zones => zones.map((zone) => zone.style.transform)")
    assert turns == ["", "rotate(90deg)", "rotate(180deg)", "rotate(270deg)"]


@pytest.mark.parametrize("teams", [2, 6])
def test_the_judged_table(open_page, teams):
    page = open_page()
    remember(page, "class", people(teams), {"legend": True})
    start_judged(page)
    label_sizes = []
    for font in (16, 28):
        page.set_font_size(font)
        for size in (ZOOMED_PHONE, ZOOMED_PHONE[::-1], *SIZES, TABLET):
            resize(page, size)
            parts = ".team, .middle, .legend li, .judge-controls button, .judge-top > *"
            check_apart(page, parts, size)
            for box in page.evaluate(BOXES, ".team button"):
                assert min(box["width"], box["height"]) >= 40, (font, size, box)
        label_sizes.append(font_size(button(page, "Fortryd")))
    assert label_sizes[1] > 1.2 * label_sizes[0]

    flip_to(page, 1)
    button(page, "Giv bunken til Rævene").tap()
    button(page, "Giv strafkort").wait_for()
    for size in (ZOOMED_PHONE, ZOOMED_PHONE[::-1], *SIZES):
        resize(page, size)
        check_apart(page, ".last-two .card, .last-two button, .tools", size)


def test_the_end_screen_shows_its_buttons_in_any_size_font_and_colours(open_page):
    page = start(open_page(forced_colors="active", color_scheme="dark"), seats=people(6))
    expect(page.locator(".zone[data-turn]")).to_have_count(1)
    outlines = page.locator(".zone").evaluate_all(
        "zones => zones.map((zone) => getComputedStyle(zone, '::before').outlineStyle)"
    )
    assert outlines == ["solid"] + ["none"] * 5
    expect(button(page, "Tramp").first).to_have_css("background-color", "rgb(255, 253, 248)")

    page.send(type="finish")
    button(page, "Spil igen").wait_for()
    expect(page.locator(".finisher").first).to_have_css("background-color", "rgb(255, 201, 153)")
    for size in (ZOOMED_PHONE, ZOOMED_PHONE[::-1], (844, 390), *SIZES):
        resize(page, size)
        check_apart(page, ".end h1, .end button", size)
    page.set_font_size(28)
    for size in (PHONE, (844, 390), TABLET):
        resize(page, size)
        assert font_size(button(page, "Hjem")) >= 28
        for target in (page.get_by_role("heading"), button(page, "Spil igen")):
            expect(target).to_be_in_viewport(ratio=0.99)


def test_a_table_fills_the_screen_after_a_pinch(open_page):
    page = open_page(PHONE, is_mobile=True)
    button(page, "Hele klassen").click()
    page.devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1.5})
    button(page, "Spil").press("Enter")
    button(page, "Pause").wait_for()
    left, top, width, height, scale = (
        page.evaluate(f"visualViewport.{name}")
        for name in ("offsetLeft", "offsetTop", "width", "height", "scale")
    )
    assert scale == 1.5
    for box in page.evaluate(BOXES, ".surface button"):
        assert left <= box["left"] < box["right"] <= left + width, box
        assert top <= box["top"] < box["bottom"] <= top + height, box
    (flip,) = page.evaluate(BOXES, ".flip")
    Hand(page).tap({"x": flip["x"] - left + 20, "y": flip["y"] - top + 20})
    expect_middle(page, 1)


@pytest.mark.parametrize("language", ["da", "en"])
def test_the_choice_of_players_fits_its_width(open_page, language):
    page = open_page()
    seats = [{**plan, "age": "5", "head_start": 1000} for plan in people(5)] + BOTS[5:]
    remember(page, seats=seats, device={"language": language})
    page.reload()
    page.evaluate("location.hash = 'spillere'")
    page.locator(".line-up").wait_for()
    for size in SIZES:
        resize(page, size)
        (panel,) = page.evaluate(BOXES, ".line-up")
        assert panel["right"] <= size[0]
        for box in page.evaluate(BOXES, ".line-up button"):
            assert box["right"] <= min(panel["right"], size[0] - 8), (size, box)
