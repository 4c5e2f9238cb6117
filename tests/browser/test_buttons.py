"""Games with buttons on one screen."""

import re

import pytest

from tests.browser.driving import (
    button,
    expect_counts,
    expect_middle,
    expect_verdict,
    fingers,
    flip,
    people,
    react,
    saved_record,
    seat,
    stored,
    wait_to_react,
)
from tests.browser.hands import start
from tests.browser.harness import expect, play_on

NOTE_ANNOUNCEMENTS = """() => {
    window.announced = [];
    const announcer = document.getElementById("announcer");
    new MutationObserver(() => announced.push(announcer.textContent))
        .observe(announcer, { childList: true });
}"""


@pytest.mark.animated
def test_a_whole_game_by_touch(open_page, deal):
    deal("SCB", "SCKB", rest=0)
    page = start(open_page())
    expect_counts(page, fox=52, owl=4)

    flip(page, "Ræv")
    expect(page.get_by_role("img", name="røde støvler")).to_be_visible()
    flip(page, "Ugle")
    react(page, ("Ræv", "Tramp"), ("Ugle", "Tramp"))
    expect_verdict(page, "Lige hurtige")
    expect_middle(page, 2)

    flip(page, "Ræv")
    flip(page, "Ugle")
    react(page, ("Ræv", "Klap"), ("Ugle", "Bank"))
    expect_verdict(page, "Ræven var hurtigst")
    expect(page.locator("#announcer")).to_contain_text("Uglen lavede en fejl")
    expect_counts(page, fox=55, owl=1)

    flip(page, "Ræv")
    flip(page, "Ugle")
    react(page, ("Ugle", "Klap"))
    expect_verdict(page, "Ræven sad musestille")
    expect(page.get_by_role("heading", name="Ræven vandt!")).to_be_visible()

    record = saved_record(page)
    assert record.replay().winners == (0,)
    decided = [(turn.first, turn.mistakes) for turn in record.turns[1::2]]
    assert decided == [(None, ()), (0, (1,)), (0, (1,))]

    button(page, "Spil igen").tap()
    expect_counts(page, fox=52, owl=4)


def test_a_game_by_keyboard_against_a_bot(open_page, deal):
    deal("SSS", "S", rest=0)
    page = open_page(touch=False)
    button(page, "Skift spillere").press("Enter")
    button(page.get_by_role("group", name="Hvem spiller Ugle?"), "Robot").press("Enter")
    button(page, "Spil").press("Enter")
    expect(button(seat(page, "Ugle"), "Tramp")).to_have_count(0)
    flip(page, "Ræv", "a")
    expect_middle(page, 2)
    wait_to_react(page)
    page.key("s", at_once=True)
    expect(page.get_by_role("heading", name="Ræven vandt!")).to_be_visible()
    assert saved_record(page).replay().counts == (56, 0)


def test_second_place_costs_nothing_and_times_can_be_shown(open_page, deal):
    deal("S", "S")
    page = start(open_page(), device={"showTimes": True})
    flip(page, "Ræv")
    flip(page, "Ugle")
    react(page, ("Ugle", "Tramp"))
    expect_verdict(page, "Uglen var hurtigst!")
    react(page, ("Ræv", "Tramp"))
    expect(page.locator(".verdict .time")).to_have_text([re.compile(r"\d,\d\d")] * 2)
    expect_counts(page, fox=27, owl=29)


def test_a_head_start_lets_the_later_press_win_and_is_evened_afterwards(open_page, world, deal):
    deal("SCKSC", "SCKSC", rest=0)
    page = open_page()
    button(page, "Skift spillere").tap()
    button(page.get_by_role("group", name="Hvor gammel er Ræv?"), "4 år").tap()
    before = stored(page)["tables"]["buttons"]["seats"][0]["head_start"]
    start(page, even=True)
    page.evaluate(NOTE_ANNOUNCEMENTS)
    play_on(world, reactions=(400, 300))
    expect(page.get_by_role("heading", name="Ræven vandt!")).to_be_visible()
    won = [words for words in page.evaluate("announced") if "Match" in words]
    assert len(won) == 5
    assert all("Ræven får bunken! Ballonen" in words for words in won)

    at_table = page.last("seating")["seats"]
    assert at_table[0]["plan"]["head_start"] < before - 300
    page.reload()
    assert stored(page)["tables"]["buttons"]["seats"] == [seat["plan"] for seat in at_table]


def test_an_unpaid_mistake_shows_the_bench(open_page, deal):
    deal("SC", "K", "K", rest=0)
    page = start(open_page(), seats=people(3))
    flip(page, "Ræv")
    react(page, ("Frø", "Tramp"))
    expect_verdict(page, "ikke to ens")
    expect(seat(page, "Frø").get_by_text("Sidder over")).to_be_visible()
    expect(button(seat(page, "Frø"), "Tramp")).to_be_disabled()
    expect_counts(page, frog=0)


def test_a_reload_returns_to_the_game_paused(open_page, deal):
    deal("S", "C")
    page = start(open_page())
    flip(page, "Ræv")
    page.reload()
    button(page, "Spil videre").tap()
    expect_counts(page, fox=27, owl=28)
    flip(page, "Ugle")
    expect_middle(page, 2)


def test_a_hidden_page_pauses_and_the_wake_lock_is_taken_again(open_page):
    script = """window.locks = 0;
        navigator.wakeLock.request = async () => (window.locks++, { release() {} });"""
    page = start(open_page(script=script))
    page.wait_for_function("() => window.locks === 1")
    page.hide()
    page.get_by_role("dialog").wait_for()
    page.hide(False)
    button(page, "Spil videre").tap()
    page.wait_for_function("() => window.locks === 2")


def test_a_held_finger_counts_at_once_also_after_a_cancelled_touch(open_page, deal):
    deal("S", "S")
    page = start(open_page())
    page.fingers("touchStart", {"x": 100, "y": 380})
    page.fingers("touchCancel")
    flip(page, "Ræv")
    flip(page, "Ugle")
    box = button(seat(page, "Ræv"), "Tramp").bounding_box()
    page.fingers("touchStart", {"x": box["x"] + 20, "y": box["y"] + 20})
    expect_verdict(page, "Ræven var hurtigst")
    assert page.evaluate("getComputedStyle(document.querySelector('main')).touchAction") == "none"


def test_keys_go_by_position_and_a_repeat_is_no_press(open_page, deal):
    deal("S", "S")
    page = start(open_page(touch=False))
    flip(page, "Ræv", "a")
    flip(page, "Ugle", "h")
    for event in ({"code": "KeyD", "repeat": True}, {"code": "KeyJ", "key": "ø"}):
        page.evaluate("event => dispatchEvent(new KeyboardEvent('keydown', event))", event)
    expect_counts(page, fox=27, owl=29)


def test_the_calm_variant_with_a_false_call_an_early_reaction_and_a_true_call(open_page, deal):
    deal("SS", "SK", rest=0)
    page = start(open_page(), calm=True)

    flip(page, "Ræv")
    expect(button(seat(page, "Ugle"), "Match!")).to_be_hidden()
    fingers(page, button(seat(page, "Ræv"), "Match!"))
    expect(page.locator(".call-sign")).to_have_text("Ikke ens")

    flip(page, "Ugle")
    expect_counts(page, fox=53, owl=1)
    react(page, ("Ugle", "Tramp"))
    fingers(page, button(seat(page, "Ugle"), "Match!"), at_once=True)
    expect(page.locator(".call-sign")).to_have_text("Nu!")
    wait_to_react(page)
    react(page, ("Ræv", "Tramp"))

    expect(page.get_by_role("heading", name="Ræven vandt!")).to_be_visible()
    record = saved_record(page)
    assert [(turn.first, turn.mistakes) for turn in record.turns] == [(None, ()), (0, (1,))]
    assert record.replay().winners == (0,)
