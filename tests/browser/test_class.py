"""A class with one adult: teams that take turns, a clicker, the bear, and the group's own moves."""

import pytest

from tests.browser.driving import (
    BOARD,
    button,
    expect_counts,
    expect_middle,
    heading,
    people,
    remember,
)
from tests.browser.driving import seat as seat_of
from tests.browser.hands import flip_to
from tests.browser.harness import expect
from tests.browser.test_access import check
from tests.browser.test_layout import SIZES, check_apart, resize

FORWARD, BACK = "PageDown", "PageUp"


def open_board(open_page, address, **options):
    return open_page(BOARD, touch=False, url=f"#{address}", **options)


def offered(page):
    return page.get_by_role("toolbar").get_by_role("button").all_inner_texts()


def choose(page, *names):
    """By two keys alone, through as many rows as there are names. Returns the number of clicks."""
    page.keyboard.press(BACK)
    clicks = 1
    for name in names:
        for _ in range(offered(page).index(name)):
            page.keyboard.press(BACK)
            clicks += 1
        expect(page.locator("[role=toolbar] [aria-current=true]")).to_have_text(name)
        page.keyboard.press(FORWARD)
        clicks += 1
    return clicks


def expect_up(page, words):
    expect(page.get_by_role("img", name=words, exact=True)).to_be_visible()


def test_23_children_in_four_teams_by_two_keys_alone(open_page, world, deal):
    deal("SCKS", "SCKS", "BSC", "BSC")
    page = open_board(open_page, "klassen")
    choose(page, "Hvor mange børn er I?", "20–29", "23")
    page.keyboard.press(FORWARD)
    for _ in range(22):
        page.keyboard.press(FORWARD)
    expect(page.locator(".called")).to_contain_text("Frøerne, nummer 6")
    dealt = [line.locator("[data-dealt]").count() for line in page.locator(".line").all()]
    assert dealt == [6, 6, 6, 5]
    page.keyboard.press(FORWARD)
    expect_up(page, "Nu er det nummer 1.")
    expect(page.locator(".legend li")).to_have_count(4)

    rows = []
    for middle in (1, 2):
        flip_to(page, middle, FORWARD)
        page.keyboard.press(BACK)
        rows.append(page.get_by_role("toolbar").inner_html())
        for _ in offered(page)[1:]:
            page.keyboard.press(BACK)
        page.keyboard.press(FORWARD)
    assert rows[0] == rows[1], "the row betrays the match"

    assert choose(page, "Uglerne") == 3
    expect_up(page, "Nu er det nummer 2.")
    choose(page, "En fejl", "Grisene")
    expect_counts(page, fox=14, owl=16, frog=15, pig=11)
    choose(page, "Fortryd")
    expect_counts(page, fox=13, owl=15, frog=14, pig=14)
    for number in (3, 4, 5, 6):
        flip_to(page, 1, FORWARD)
        flip_to(page, 2, FORWARD)
        assert choose(page, "Rævene") == 2
        expect(page.get_by_role("img", name=f"Nu er det nummer {number}.")).to_be_visible()
    expect_up(page, "Nu er det nummer 6. Grisene sender nummer 3.")
    expect(page.locator("#announcer")).to_contain_text("Nu er det nummer 6.")
    expect(page.locator(".rota .dots i")).to_have_count(6)
    expect(seat_of(page, "Gris").locator(".dots i")).to_have_count(3)
    expect(page.locator(".team .dots")).to_have_count(1)

    choose(page, "Pause")
    button(page, "Spil videre").wait_for()
    page.keyboard.press(FORWARD)
    flip_to(page, 1, FORWARD)
    choose(page, "Pause")
    button(page, "Spil videre").wait_for()
    choose(page, "Slut nu")
    expect(heading(page, "Rævene vandt")).to_be_visible()
    choose(page, "Spil igen")
    expect_counts(page, fox=14, owl=14, frog=14, pig=14)


def test_a_clickers_other_keys_lose_nothing(open_page, world, deal):
    deal("S", "S", "C", "C")
    page = open_board(open_page, "klassen")
    page.evaluate("""addEventListener("keydown", (event) => (window.last = event), true)""")
    page.keyboard.press("ArrowRight")
    flip_to(page, 1, "ArrowRight")
    for key in ("Period", "b", "Escape"):
        page.keyboard.press(key)
        button(page, "Spil videre").wait_for()
        page.keyboard.press(key)
        expect(button(page, "Vend kort")).to_be_enabled()
    for key in ("F5", "Shift+F5"):
        page.keyboard.press(key)
        assert page.evaluate("last.defaultPrevented")
        page.wait_for_function("() => document.fullscreenElement")
        expect(button(page, "Spil videre")).to_have_count(0)
        page.evaluate("document.exitFullscreen()")
        expect(button(page, "Fuld skærm")).to_be_visible()
    choose(page, "Fuld skærm")
    page.wait_for_function("() => document.fullscreenElement")
    flip_to(page, 2, "ArrowRight")

    choose(page, "Pause")
    button(page, "Spil videre").wait_for()
    choose(page, "Slut nu")
    button(page, "Spil igen").wait_for()
    for _ in range(6):
        page.keyboard.press(FORWARD)
    choose(page, "Fortryd")
    expect_middle(page, 2)


@pytest.mark.animated
def test_everyone_against_the_bear_to_both_endings(open_page, world, deal):
    deal("SCK", "SCK", rest=0)
    page = open_board(open_page, "klassen")
    choose(page, "Alle mod bamsen")
    page.keyboard.press(FORWARD)
    expect_up(page, "Bamsens fart: trin 1 af 10")
    expect(page.locator(".team button")).to_have_count(2)
    for move in ("stomp", "clap", "knock"):
        moving = page.locator(f".stage [data-act={move}]")
        flip_to(page, 1, FORWARD)
        expect(moving).to_have_count(0)
        flip_to(page, 2, FORWARD)
        if move == "stomp":
            expect(moving).to_be_visible()
        button(page, "Klassen var først").click()
        if move == "clap":
            expect_up(page, "Bamsens fart: trin 2 af 10")
            expect(seat_of(page, "Bamsen")).to_have_accessible_name("Bamsen, 1 kort")
    expect(heading(page, "I slog bamsen!")).to_be_visible()
    assert page.evaluate("JSON.parse(localStorage['bamsematch.settings']).bearLevel") == 2

    deal("S", "S", rest=1)
    choose(page, "Spil igen")
    flip_to(page, 1, FORWARD)
    flip_to(page, 2, FORWARD)
    choose(page, "Bamsen")
    expect(heading(page, "Bamsen vandt")).to_be_visible()

    remember(page, "bear", device={"bearLevel": 7})
    button(page, "Hjem").click()
    button(page, "Alle mod bamsen").click()
    expect_up(page, "Bamsens fart: trin 7 af 10")
    page.keyboard.press(FORWARD)
    expect_up(page, "Bamsens fart: trin 5 af 10")


def test_a_game_with_the_seated_set_and_one_move_swapped(open_page, world, deal):
    deal("SK", "SC", "K", rest=0)
    page = open_board(open_page, "kroppen")
    button(page, "Vælg jeres bevægelser").click()
    for name in ("Siddende", "Bevægelsen til blå vante", "Vink", "Færdig"):
        button(page, name).click()
    page.get_by_role("switch", name="Svære kort").click()
    page.reload()
    expect(page.get_by_role("switch", name="Svære kort")).to_be_checked()
    button(page, "Spil").click()
    expect(page.locator(".legend-move")).to_have_text(["Trom", "Klap", "Vink", "Sid stille"])
    for move, word in (("drum", "Trom"), ("wave", "Vink")):
        flip_to(page, 1, FORWARD)
        flip_to(page, 2, FORWARD)
        button(page, "Giv bunken til Ræven").click()
        expect(page.locator("#announcer")).to_contain_text(word)
        expect(page.locator(f".stage [data-act={move}]")).to_be_visible()
    expect(page.locator(".stage [data-act=stomp]")).to_have_count(0)


def test_the_warm_up_shows_the_chosen_moves_for_a_minute_and_leads_on(open_page, world):
    page = open_board(open_page, "klassen")
    remember(page, "class", device={"moves": ["jump", "clap", "hips"]})
    for name in ("10 børn mere", "10 børn mere", "1 barn færre"):
        button(page, name).click()
    button(page, "Opvarmning").click()
    page.locator(".warm-up").wait_for()
    page.evaluate(
        """() => {
            window.seen = [];
            const bear = document.querySelector(".warm-bear [data-act]");
            new MutationObserver(() => {
                const [under, top] = document.querySelectorAll(".warm-pile .card");
                seen.push([bear.dataset.act, under.innerHTML === top.innerHTML]);
            }).observe(bear, { attributeFilter: ["data-act"] });
        }"""
    )
    page.wait_for_timeout(59_000)
    assert page.locator(".warm-up").inner_text().split() == ["Opvarmning", "Spil"]
    moves = [(act, twins) for act, twins in page.evaluate("seen") if act not in ("idle", "cheer")]
    assert [act for act, _ in moves[:4]] == ["jump", "clap", "hips", "still"]
    assert len(moves) == 8
    assert all(twins for _, twins in moves)
    page.wait_for_timeout(2000)
    expect(page.locator(".line-place")).to_have_count(19)
    button(page, "Spil").click()
    expect_up(page, "Nu er det nummer 1.")


def test_a_class_can_be_read_and_reached_at_any_size(open_page, world, deal):
    deal("S", "S", "", "", "", "")
    page = open_board(open_page, "klassen")
    remember(page, "class", people(6), children=11, calm=True)
    for name, way_back in (("Vælg jeres bevægelser", "Færdig"), ("Flere indstillinger", "Luk")):
        button(page, name).click()
        check(page)
        button(page, way_back).click()
    button(page, "Opvarmning").click()
    check(page)
    button(page, "Spil").click()
    button(page, "Næste barn").click()
    check(page)
    button(page, "Spil").click()
    flip_to(page, 1, FORWARD)
    flip_to(page, 2, FORWARD)
    choose(page, "Uglerne")
    expect(page.locator(".team .dots")).to_have_count(1)
    flip_to(page, 1, FORWARD)
    page.keyboard.press(BACK)
    check(page)
    for size in SIZES:
        resize(page, size)
        check_apart(page, ".rota, .team, .middle, .legend li, .judge-controls button", size)
        check_apart(page, ".team button", size)
        check_apart(page, ".clicker-row button:not([aria-current=true])", size)
