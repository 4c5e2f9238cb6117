"""Real moves, the whole class and the movement break."""

import re

from tests.browser.driving import (
    BOARD,
    PHONE,
    button,
    expect_counts,
    expect_middle,
    expect_verdict,
    remember,
    saved_record,
    seat,
    shown_code,
)
from tests.browser.hands import flip_to, start_judged, use_up_the_time
from tests.browser.harness import expect


def tab_to(page, name):
    for _ in range(80):
        page.key("Tab", at_once=True)
        if button(page, name).evaluate("element => element === document.activeElement"):
            page.keyboard.press("Enter")
            return
    raise AssertionError(f"The keyboard cannot reach {name}")


def test_real_moves_to_a_winner_with_a_mistake_a_disagreement_and_an_undo(open_page, deal):
    deal("SCK", "SC", "C", rest=0)
    page = open_page()
    button(page, "Spil med kroppen").tap()
    button(page, "Spil").tap()
    flip_to(page, 1)
    flip_to(page, 2)
    button(page, "Vi er uenige").tap()
    expect_verdict(page, "Bunken bliver liggende")

    flip_to(page, 3)
    button(page, "Giv bunken til Uglen").tap()
    claim = page.get_by_role("dialog", name="ikke to ens")
    expect(claim.locator(".card")).to_have_count(2)
    button(claim, "Giv strafkort").tap()
    expect_counts(page, fox=52, owl=0, frog=1)
    button(page, "Ræven lavede en fejl").tap()
    expect_counts(page, fox=50, owl=1, frog=2)
    button(page, "Fortryd").tap()
    expect_counts(page, fox=52, owl=0, frog=1)
    page.keyboard.press("Backspace")
    expect_counts(page, fox=52, owl=1, frog=0)

    button(page, "Uglen lavede en fejl").tap()
    flip_to(page, 4)
    flip_to(page, 5)
    button(page, "De to sidste kort").tap()
    expect(page.locator("#announcer")).to_have_text("grønne vanter, grønne vanter")
    button(page, "Luk").tap()
    button(page, "Giv bunken til Ræven").tap()

    expect(page.get_by_role("heading", name="Ræven vandt!")).to_be_visible()
    record = saved_record(page)
    assert record.sit_out == "never"
    assert [turn.mistakes for turn in record.turns] == [(), (), (1,), (), ()]
    assert record.replay().counts == (56, 0, 0)


def test_a_timed_game_of_four_teams_by_keyboard_alone(open_page, deal):
    deal("S", "S", "C", "C")
    page = open_page(BOARD, touch=False)
    tab_to(page, "Hele klassen")
    expect(button(page, "10 min")).to_have_attribute("aria-pressed", "true")
    tab_to(page, "3 min")
    tab_to(page, "Spil")
    expect_counts(page, fox=14, owl=14, frog=14, pig=14)
    assert page.locator(".middle").bounding_box()["height"] > 0.85 * BOARD[1]
    use_up_the_time(page)

    for key, middle in (("Space", 1), ("PageDown", 2), ("ArrowRight", 3), ("Backspace", 2)):
        flip_to(page, middle, key)
    page.keyboard.press("Shift+Digit4")
    expect_counts(page, fox=14, owl=14, frog=15, pig=11)
    for key, middle in (("Space", 3), ("Space", 4), ("Backspace", 3), ("Backspace", 2)):
        flip_to(page, middle, key)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^Snart slut 1:\d\d$"))
    page.keyboard.press("2")

    expect(page.get_by_role("heading", name="Uglerne vandt!")).to_be_visible()
    expect(page.locator(".finisher .feat")).to_have_count(4)
    record = saved_record(page)
    assert record.ended_early
    assert record.replay().counts == (14, 16, 15, 11)


def test_the_last_card_is_corrected_like_any_other_also_on_the_end_screen(open_page, deal):
    deal("S", "S", "C", "C")
    page = start_judged(open_page())
    use_up_the_time(page)

    def expect_winner(words):
        expect(page.get_by_role("heading", name=words)).to_be_visible()

    flip_to(page, 1)
    flip_to(page, 2)
    page.keyboard.press("2")
    page.keyboard.press("Shift+Digit3")
    expect_winner("Uglerne vandt!")
    expect(button(page, "Frøerne lavede en fejl")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("4")
    expect_winner("Grisene vandt!")
    button(page, "Giv bunken til Rævene").tap()
    expect_winner("Rævene vandt!")
    button(page, "Rævene lavede en fejl").tap()
    expect(button(page, "Vend kort")).to_be_visible()
    expect_middle(page, 2)
    page.keyboard.press("4")
    expect_winner("Grisene vandt!")

    last = saved_record(page).turns[-1]
    assert (last.first, last.mistakes) == (3, (0, 2))
    expect(button(page, "Fortryd")).to_be_hidden()
    expect(button(page, "Giv bunken til Rævene")).to_be_hidden()


# Keeps the moves that the bear makes, and the length of each beat of the music.
WATCH_THE_BREAK = """async () => {
    const { CUES } = await import("./js/senses/sounds/cues.js");
    const { beat } = CUES;
    window.beats = [];
    CUES.beat = (random, details) => beats.push(details.beat) && beat(random, details);
    window.acts = new Set();
    new MutationObserver((changes) => {
        for (const { target } of changes)
            if (target.closest(".stage")) acts.add(target.dataset.act);
    }).observe(document.body, { subtree: true, attributeFilter: ["data-act"] });
}"""


def test_a_movement_break_has_a_beat_and_a_cool_down_and_a_quiet_one_no_music(open_page, deal):
    deal("C", "C")
    page = open_page(BOARD, touch=False)
    remember(page, "break", device={"moves": ["reach", "wave", "pat-head"]}, minutes=1)
    page.evaluate(WATCH_THE_BREAK)
    button(page, "Bevægelsespause").click()
    button(page, "Fuld skærm").click()
    page.wait_for_function("() => document.fullscreenElement")
    page.keyboard.press("PageDown")
    expect(page.locator(".surface .legend li")).to_have_count(4)
    expect(page.locator(".flock [data-act]")).to_have_count(5, timeout=90_000)
    expect(page.get_by_role("heading", name="Tak for legen")).to_be_visible()
    expect(page.locator(".crown:visible, .tally")).to_have_count(0)
    button(page, "Til de voksne").click()
    expect(page.get_by_role("dialog")).not_to_contain_text("Gem spillet")
    page.keyboard.press("Escape")
    beats, acts = page.evaluate("[beats, [...acts]]")
    assert beats == sorted(beats, reverse=True)
    assert beats[-1] < beats[0]
    assert {"reach", "wave", "pat-head"} & set(acts)
    assert not {"stomp", "clap", "knock"} & set(acts)

    button(page, "Hjem").click()
    button(page, "Bevægelsespause").click()
    page.get_by_role("switch", name="Rolig skærm").click()
    expect(button(page, "Langsomt")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("PageDown")
    page.locator(".middle-cards .card").nth(1).wait_for()
    assert page.evaluate("beats") == beats
    assert page.last("view")["beat"] > beats[0]


def test_calm_real_moves_show_whose_call_it_is(open_page):
    page = open_page()
    remember(page, "moves", calm=True)
    button(page, "Spil med kroppen").tap()
    button(page, "Spil").tap()
    for middle, animal in enumerate(("Ræv", "Ugle"), 1):
        flip_to(page, middle)
        expect(seat(page, animal)).to_contain_text("må sige match")
        expect(page.get_by_text("må sige match")).to_have_count(1)


def test_the_adult_runs_the_board_from_a_phone(open_page, world, deal):
    deal("S", "S", "C", "C")
    board = open_page(BOARD, touch=False)
    button(board, "Hele klassen").click()
    button(board, "Styr fra din telefon").click()
    code = shown_code(board)
    phone = open_page(PHONE, url=f"#{code}")
    expect(board.get_by_text("Telefonen er med")).to_be_visible()
    button(phone, "Spil videre").tap()
    expect(board.get_by_role("dialog")).to_have_count(0)
    flip_to(phone, 1)
    flip_to(phone, 2)
    button(phone, "Giv bunken til Grisene").tap()
    expect_counts(board, fox=13, owl=13, frog=14, pig=16)

    board.reload()
    button(board, "Forlad spillet").click()
    expect(button(board, "Hele klassen")).to_be_visible()
    expect(phone.get_by_role("heading", name="styrer ikke længere")).to_be_visible()
