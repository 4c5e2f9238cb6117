"""Saying who plays, from a fresh device to a fair game."""

from bamsematch.table.bots import robot_for
from tests.browser.driving import (
    PHONE,
    age,
    behind_the_door,
    button,
    expect_chosen,
    expect_counts,
    expect_middle,
    flip,
    heading,
    pass_gate,
    people,
    remember,
    seat,
    skip_intro,
)
from tests.browser.hands import Hand, centre
from tests.browser.harness import HANDS_REST, expect, play_on

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"


def table(page):
    return page.last("seating")


def terms(page):
    return page.get_by_role("list", name="Sådan spiller vi")


def balloon(page, animal):
    return page.get_by_role("img", name=f"{animal} får en ballon")


def kind(page, animal, name):
    return button(page.get_by_role("group", name=f"Hvem spiller {animal}?"), name)


def play(page):
    expect(button(page, "Spil")).to_have_count(1)
    button(page, "Spil").tap()


def test_a_fresh_device_takes_a_4_and_a_9_year_old_to_a_finished_game(open_page, world, deal):
    deal("SCK", "SCK")
    page = open_page(PHONE, fresh=True, script=COUNT_TAPS)
    play(page)
    age(page, "Ræv", "4 år").tap()
    age(page, "Ugle", "8–9 år").tap()
    expect(terms(page)).to_contain_text("5 min")
    expect(balloon(page, "Ræven")).to_be_visible()
    expect(balloon(page, "Uglen")).to_have_count(0)
    button(page, "Side om side").tap()
    play(page)
    skip_intro(page)
    button(page, "Pause").wait_for()
    assert page.evaluate("taps") == 6

    # The little one is slower by half a second, and her balloon makes up for it.
    play_on(world, reactions=(800, 300))
    expect(heading(page, "Ræven vandt")).to_be_visible()
    played = table(page)["terms"]
    assert (played["minutes"], played["even"]) == (5, True)

    button(page, "Hjem").tap()
    page.reload()
    play(page)
    button(page, "Pause").wait_for()
    assert page.evaluate("taps") == 1
    assert [seat["plan"]["age"] for seat in table(page)["seats"]] == ["4", "8"]


def test_with_nothing_chosen_two_people_play_by_the_rulebook(open_page, world):
    page = open_page(fresh=True)
    Hand(page).double_tap(centre(button(page, "Spil")))
    expect(terms(page)).to_contain_text("Om alle kortene")
    expect(terms(page)).to_contain_text("Cirka")
    expect_chosen(button(page, "Efter regelbogen"))
    play(page)
    skip_intro(page)
    expect_counts(page, fox=28, owl=28)
    expect(button(page, "Tramp")).to_have_count(2)
    played = table(page)["terms"]
    assert (played["minutes"], played["even"], played["balloons"]) == (0, False, [0, 0])

    page.go_back()
    button(page, "Stop spillet").click()
    expect(button(page, "Lær spillet")).to_be_visible()


def test_the_rulebook_is_one_tap_away_and_a_long_game_gets_a_limit(open_page):
    page = open_page(PHONE)
    button(page, "Skift spillere").tap()
    age(page, "Ræv", "5 år").tap()
    expect(balloon(page, "Ræven")).to_be_visible()
    rulebook = button(page, "Efter regelbogen")
    expect(rulebook).to_be_in_viewport(ratio=1)
    rulebook.tap()
    expect(terms(page)).to_contain_text("Om alle kortene")
    expect(balloon(page, "Ræven")).to_have_count(0)
    age(page, "Ugle", "Voksen").tap()
    expect(balloon(page, "Ræven")).to_be_visible()

    remember(page, seats=people(2))
    expect(terms(page)).to_contain_text("Om alle kortene")
    for animal in ("Frø", "Gris"):
        button(page, f"Tag {animal} med").tap()
    expect(terms(page)).to_have_text("5 min")
    page.get_by_role("switch", name="Det rolige spil").tap()
    play(page)
    expect(page.get_by_role("timer")).to_contain_text("4:5")
    assert table(page)["settings"]["calm"]


def test_the_table_is_set_without_typing_and_remembered(open_page):
    page = open_page(touch=False)
    for name in ("Skift spillere", "Tag Gris med", "Ræv: vælg et andet dyr", "Frø", "Tilbage"):
        button(page, name).click()
    behind_the_door(page, "Grisen starter", "Automatisk", "Langsomt")
    page.reload()
    button(page, "Spil").click()
    expect_counts(page, owl=18, frog=19)
    expect_middle(page, 1)
    expect_counts(page, pig=18, frog=19)
    expect(seat(page, "Ræv")).to_have_count(0)


def test_a_child_alone_gets_a_robot_that_suits_and_never_robots_only(open_page):
    page = open_page()
    button(page, "Skift spillere").tap()
    kind(page, "Ugle", "Robot").tap()
    levels = page.get_by_role("group", name="Hvor god er Ugle?").get_by_role("button")
    for key, name in (("adult", "Voksen"), ("4", "4 år")):
        age(page, "Ræv", name).tap()
        expect_chosen(levels.nth(robot_for(key) - 1))
    button(page, "Tag Frø med").tap()
    kind(page, "Frø", "Robot").tap()
    expect(kind(page, "Ræv", "Robot")).to_be_disabled()
    expect(button(page, "Fjern Ræv")).to_have_count(0)

    remember(page, seats=[{"animal": "fox", "bot": 1}, {"animal": "owl", "bot": 1}])
    expect_chosen(kind(page, "Ræv", "Spiller"))


def test_a_room_has_the_same_picker_and_the_same_defaults(room):
    host, _, guest = room
    expect(kind(host, "Ræv", "Robot")).to_be_disabled()
    for animal in ("Frø", "Gris"):
        button(host, f"Tag {animal} med").click()
        kind(host, animal, "Robot").click()
    button(host, "Fjern Ræv").click()
    expect(host.get_by_text("Robotterne kan ikke spille alene")).to_be_visible()
    expect(button(host, "Spil")).to_be_disabled()

    phone = guest("Ugle")
    age(phone, "Ugle", "4 år").tap()
    for page in (host, phone):
        expect(terms(page)).to_contain_text("5 min")
        expect(balloon(page, "Uglen")).to_be_visible()
    button(host, "Spil").click()
    expect(phone.get_by_role("timer")).to_contain_text("4:5")


def test_a_tap_in_a_room_outlasts_a_change_of_seats(room):
    host, _, guest = room
    phone = guest()
    host.wait_for_timeout(HANDS_REST)
    button(phone, "Ugle").hover()
    phone.mouse.down()
    button(host, "Tag Gris med").click(at_once=True)
    assert len(table(phone)["seats"]) == 2
    phone.mouse.up()
    expect(heading(phone, "Du er med")).to_be_visible()
    expect(button(phone, "Gris")).to_be_disabled()


def test_a_robot_plays_for_a_child_who_leaves_until_she_is_back(open_page, deal):
    deal("SK", "CB")
    page = open_page()
    for name in ("Spil", "Pause", "Ugle: lad en robot spille"):
        button(page, name).tap()
    expect(button(page, "Ræv: lad en robot spille")).to_be_disabled()
    button(page, "Spil videre").tap()
    flip(page, "Ræv")
    expect_middle(page, 2)
    for name in ("Pause", "Ugle: spil selv igen"):
        button(page, name).tap()
    expect(button(page, "Ræv: lad en robot spille")).to_be_enabled()
    button(page, "Spil videre").tap()
    flip(page, "Ræv")
    flip(page, "Ugle")
    expect_middle(page, 4)


def test_no_change_of_players_costs_a_child_her_balloon(open_page):
    page = open_page()
    child = {"animal": "fox", "age": "5", "head_start": 730, "reaction_ms": 1500, "reactions": 40}
    remember(page, seats=[child, {"animal": "owl"}])
    button(page, "Skift spillere").tap()
    for choice in (
        age(page, "Ræv", "5 år"),
        age(page, "Ræv", "Voksen"),
        age(page, "Ræv", "5 år"),
        kind(page, "Ræv", "Robot"),
        kind(page, "Ræv", "Spiller"),
    ):
        choice.tap()
    for name in ("Tag Frø med", "Fjern Ræv", "Tag Ræv med", "Fjern Frø", "Tilbage"):
        button(page, name).tap()
    behind_the_door(page, "Større ballon: Ræv")
    expect(page.get_by_role("group", name="Ballon: Ræv")).to_contain_text("0,83")
    stored = page.evaluate("import('./js/storage.js').then(({ stored }) => stored)")
    assert stored["tables"]["buttons"]["seats"][1] == {**child, "head_start": 830, "bot": None}

    button(page, "Glem alder og ballon: Ræv").tap()
    pass_gate(page)
    expect(page.get_by_role("group", name="Ballon: Ræv")).to_contain_text("0,00")
