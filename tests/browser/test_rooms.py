"""A room belongs to those who made it, and nobody loses anything there unasked or untold."""

import re

from tests.browser.driving import (
    ANIMALS,
    BOARD,
    PHONE,
    behind_the_door,
    button,
    expect_counts,
    expect_middle,
    flip,
    heading,
    shown_code,
)
from tests.browser.harness import expect

HIDEABLE = """Object.defineProperty(document, "hidden", { get: () => !!sessionStorage.hidden })"""


def expect_told(page, words):
    expect(page.locator("#toast")).to_contain_text(words)


def start(host, *guests):
    button(host, "Spil").click()
    for page in (host, *guests):
        expect(page.get_by_role("group", name=re.compile("^Ræv, "))).to_be_visible()


def test_a_guest_gets_no_rights_while_the_host_reloads(room, world):
    host, _, guest = room
    phone = guest("Ugle")
    behind_the_door(host, "5 min", "Luk")
    expect(phone.get_by_role("list", name="Sådan spiller vi")).to_contain_text("5 min")
    start(host, phone)
    host.goto("about:blank")
    expect(heading(phone, "Vi venter på ræven")).to_be_visible()
    expect(button(phone, "Slut nu")).to_have_count(0)
    button(phone, "Forlad spillet").click()
    expect(button(phone, "Forlad rummet")).to_be_visible()
    expect(button(phone, "Stop spillet for alle")).to_have_count(0)
    host.goto(world.url)
    expect(button(host, "Slut nu")).to_be_visible()


def test_a_player_carries_on_for_a_host_that_stays_away(room, world):
    host, _, guest = room
    tv, heir = guest(size=BOARD), guest("Ugle", touch=False)
    behind_the_door(host, "5 min", "Luk")
    start(host, heir, tv)
    expect(button(tv, "Pause")).to_have_count(0)
    host.close()
    expect(button(heir, "Slut nu")).to_be_visible(timeout=300_000)
    expect(button(tv, "Slut nu")).to_have_count(0)
    button(heir, "Skærme og kode").click()
    expect(heir.get_by_text("Ræv (ikke her lige nu)")).to_be_visible()
    expect(button(heir, "Fjern skærmen: Ræv")).to_have_count(0)
    for name in ("Luk", "Slut nu", "Slut for alle"):
        button(heir, name).click()
    expect(heading(heir, re.compile("vandt!|deler sejren!"))).to_be_visible()
    button(heir, "Spil igen").press("Enter")
    expect(heading(heir, "Vi venter på ræven")).to_be_visible()
    expect(heir.get_by_role("timer")).to_contain_text("5:00")


def test_the_host_can_stop_the_game_for_all_or_leave_it_to_the_others(room):
    host, _, guest = room
    phone = guest("Ugle")
    start(host, phone)
    for name in ("Pause", "Forlad spillet", "Bliv her"):
        button(host, name).click()
    expect_counts(phone, owl=28)
    for name in ("Forlad spillet", "Stop spillet for alle"):
        button(host, name).click()
    expect_told(phone, "Værten har stoppet spillet")
    expect(heading(phone, "Du er med")).to_be_visible()

    start(host, phone)
    for name in ("Pause", "Forlad spillet", "Forlad rummet"):
        button(host, name).click()
    expect(button(host, "Lær spillet")).to_be_visible()
    expect_told(phone, "Ræven har forladt rummet")
    button(phone, "Spil videre").tap()
    expect_middle(phone, 1)


def test_no_detour_of_the_hosts_drops_a_guest(room, world):
    host, code, guest = room
    button(host, "Jeg har en kode").click()
    phone = guest()
    button(phone, "Ugle").tap()
    expect(heading(phone, "Du er med")).to_be_visible()
    button(host, "Tilbage").click()
    assert shown_code(host) == code
    for detour in (host.go_back, lambda: host.goto(f"{world.url}#klassen")):
        detour()
        button(host.get_by_role("dialog", name="Vil du forlade rummet?"), "Bliv her").click()
        expect(host).to_have_url(f"{world.url}#skaerme")
    expect(host.get_by_role("group", name="Hvem spiller Ræv?")).to_be_visible()
    expect(host.get_by_role("group", name="Hvem spiller Ugle?")).to_have_count(0)
    start(host)
    expect(button(phone, "Tramp")).to_have_count(1)


def test_a_seat_or_a_screen_is_removed_only_after_asking_and_the_guest_is_told(room, world):
    host, code, guest = room
    phone = guest("Ugle")
    for name in ("Fjern Ugle", "Nej", "Fjern Ugle", "Fjern pladsen"):
        button(host.get_by_role("dialog") if name == "Nej" else host, name).click()
    expect_told(phone, "Værten har fjernet din plads. Uglen")
    button(phone, "Gris").tap()
    expect(button(host, "Fjern skærmen: Gris")).to_be_visible()

    phone.goto("about:blank")
    expect(host.get_by_text("Gris (ikke her lige nu)")).to_be_visible()
    for name in ("Fjern skærmen: Gris", "Fjern skærmen"):
        button(host, name).click()
    expect(host.get_by_role("switch", name="Lås rummet")).to_be_checked()
    phone.goto(world.url)
    expect(heading(phone, "ud af spillet")).to_be_visible()
    button(phone, "Hjem").tap()
    expect(button(phone, "Lær spillet")).to_be_visible()
    phone.goto(f"{world.url}#{code}")
    expect(heading(phone, "Rummet er låst")).to_be_visible()


def test_a_seventh_guest_is_told_that_the_seats_are_full(room):
    host, _, guest = room
    for animal in list(ANIMALS.values())[1:]:
        button(host, f"Tag {animal} med").click()
        expect(button(host, f"Fjern {animal}")).to_be_visible()
    seventh = guest()
    expect(heading(seventh, "Alle pladser er optaget")).to_be_visible()
    button(host, "Fjern Gris").click()
    expect(heading(seventh, "Vælg dit dyr")).to_be_visible()


def test_a_hidden_phone_that_reconnects_leaves_its_stand_in_playing(room, deal):
    deal("SK", "CB")
    host, _, guest = room
    phone = guest("Ugle", script=HIDEABLE)
    start(host, phone)
    phone.evaluate(
        "sessionStorage.hidden = 1; document.dispatchEvent(new Event('visibilitychange'))"
    )
    button(host, "Lad en robot spille imens").click()
    expect(button(host, "Pause")).to_be_visible()
    phone.reload()
    expect(button(phone, "Pause")).to_be_visible()
    flip(host, "Ræv", "a")
    expect_middle(host, 2)


def test_one_code_admits_one_remote_until_the_class_game_is_left(open_page, world, room):
    board = open_page(BOARD, touch=False, url="#klassen")
    button(board, "Styr fra din telefon").click()
    link = f"{world.url}#{shown_code(board)}"
    phone = open_page(PHONE, url=link)
    expect(button(phone, "Spil videre")).to_be_visible()
    expect(board.get_by_text("Telefonen er med")).to_be_visible()
    expect(board.locator(".code")).to_have_count(0)
    pupil = open_page(PHONE, url=link)
    expect(heading(pupil, "allerede brugt")).to_be_visible()
    phone.reload()
    expect(button(phone, "Spil videre")).to_be_visible()

    for name in ("Luk", "Forlad spillet"):
        button(board, name).click()
    expect(heading(phone, "styrer ikke længere")).to_be_visible()
    phone.reload()
    expect(heading(phone, "Koden er udløbet")).to_be_visible()

    # Having shown a judged game, it is a guest like any other.
    phone.goto(f"{world.url}#{room[1]}")
    expect(heading(phone, "Vælg dit dyr")).to_be_visible()
