"""Back, reload, bookmarks, "Hjem", and links as they are passed on."""

from tests.browser.driving import (
    PHONE,
    behind_the_door,
    button,
    expect_counts,
    heading,
    open_room,
    remember,
    shown_code,
)
from tests.browser.harness import expect

PAGES = {
    "regler": "Regler",
    "print": "Print kortene",
    "kroppen": "Spil med kroppen",
    "bamsen": "Alle mod bamsen",
    "klassen": "Hele klassen",
    "pause": "Bevægelsespause",
    "skaerme": "Flere skærme",
}


def expect_home(page, world):
    expect(button(page, "Lær spillet")).to_be_visible()
    expect(page).to_have_url(world.url)


def test_each_way_to_play_has_an_address_that_outlasts_a_reload(open_page, world):
    page = open_page(touch=False)
    for address, name in PAGES.items():
        if address in ("regler", "print"):
            behind_the_door(page)
        button(page, name).click()
        expect(page).to_have_url(f"{world.url}#{address}")
        page.reload()
        expect(heading(page, name)).to_be_visible()
        page.go_back()
        expect_home(page, world)
    button(page, "Lær spillet").click()
    expect(page).to_have_url(f"{world.url}#laer")


def test_a_bookmark_opens_its_page_and_leads_back_to_the_first_screen(open_page, world):
    page = open_page(touch=False, url="#laer")
    button(page, "Hjem").click()
    expect_home(page, world)
    for address, name in [("klassen", "Hele klassen"), ("Sk%C3%A6rme.", "Flere skærme")]:
        page.goto("about:blank")
        page.goto(f"{world.url}#{address}")
        expect(heading(page, name)).to_be_visible()
        button(page, "Tilbage").click()
        expect_home(page, world)


def test_back_never_leaves_a_game_unasked(open_page, world):
    page = open_page(touch=False)
    button(page, "Hele klassen").click()
    button(page, "Spil").click()
    expect_counts(page, pig=14)
    question = page.get_by_role("dialog", name="Vil I stoppe spillet?")
    for _ in range(2):
        page.go_back()
        expect(question).to_be_visible()
    button(question, "Bliv her").click()
    page.reload()
    expect(button(page, "Spil videre")).to_be_visible()
    expect(page).to_have_url(f"{world.url}#klassen")

    page.go_back()
    button(question, "Stop spillet").click()
    expect(heading(page, "Hele klassen")).to_be_visible()
    page.go_back()
    expect_home(page, world)


def test_home_after_a_game_is_the_first_screen(open_page, world):
    page = open_page(touch=False, url="#kroppen")
    for name in ("Spil", "Pause", "Slut nu"):
        button(page, name).click()
    button(page, "Hjem").press("Enter")
    expect_home(page, world)
    page.reload()
    expect_home(page, world)


def test_a_bookmark_costs_no_running_game(open_page, world):
    page = open_page(touch=False)
    button(page, "Spil").click()
    expect_counts(page, fox=28)
    page.goto("about:blank")
    page.goto(f"{world.url}#regler")
    expect(heading(page, "Regler").first).to_be_visible()
    button(page, "Tilbage").click()
    expect(button(page, "Spil videre")).to_be_visible()

    page.goto("about:blank")
    page.goto(f"{world.url}#klassen")
    button(page, "Bliv her").click()
    expect_counts(page, fox=28)
    page.goto(f"{world.url}#skaerme")
    button(page, "Stop spillet").click()
    assert len(shown_code(page)) == 6


def test_a_link_as_chat_apps_pass_it_on_works_or_says_why_not(room, open_page, world):
    _, code, _ = room
    page = open_page(PHONE)
    split = f"{code[:3]}%20{code[3:]}"
    endings = [".", ")", "%E2%80%8B", "?fbclid=12", "&utm=chat", "/", "%20kom%20nu!", "%"]
    for tail in [*(f"#{code}{ending}" for ending in endings), f"?x=1#/{split}", f"#%23{code}"]:
        page.goto("about:blank")
        page.goto(world.url + tail)
        expect(heading(page, "Vælg dit dyr")).to_be_visible()
        assert page.url.endswith(f"#{code}")

    stranger = open_page(PHONE, url=f"#{code[:5]}")
    expect(heading(stranger, "Linket virker ikke")).to_be_visible()
    stranger.get_by_role("textbox").fill(f"Kom og spil: {world.url}#{code}.")
    button(stranger, "Vær med").tap()
    expect(heading(stranger, "Vælg dit dyr")).to_be_visible()


def test_another_rooms_link_costs_no_seat(room, open_page, world):
    host, code, guest = room
    other_code = open_room(open_page(touch=False))
    phone = guest("Ugle")
    button(host, "Spil").click()
    expect_counts(phone, owl=28)
    for page in (phone, host):
        page.goto(f"{world.url}#{other_code}")
        expect(heading(page, "Vælg dit dyr")).to_be_visible()
    phone.goto(f"{world.url}#{code}")
    host.goto(f"{world.url}#{code}")
    button(phone, "Spil videre").tap()
    for page in (phone, host):
        expect(button(page, "Tramp")).to_have_count(1)


def test_the_first_screen_opens_quietly_when_last_weeks_room_is_gone(open_page, world):
    visited = '{"format": 1, "visiting": "123456", "rooms": [{"code": "123456", "token": "x"}]}'
    page = open_page(script=f"localStorage['bamsematch.settings'] ??= {visited!r}")
    expect_home(page, world)
    remember(page)
    button(page, "Spil").tap()
    expect_counts(page, fox=28)
