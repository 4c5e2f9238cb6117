"""What a game ends with: feats, balloons, today's tally and the saved file."""

import json
import re

import pytest

from bamsematch.rules.record import parse_record
from tests.browser.driving import PHONE, button, expect_counts, has_cards, heading, people, remember
from tests.browser.hands import flip_to, start, start_judged, use_up_the_time
from tests.browser.harness import expect, play_on

STORED = "JSON.parse(localStorage['bamsematch.settings'])"
# An iOS Home Screen app, whose share sheet gives these answers in turn.
HOME_SCREEN_APP = """window.shared = [];
    const answers = ["NotAllowedError", null, "AbortError", "DataError"];
    navigator.standalone = true;
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
        const refusal = answers.shift();
        if (refusal) throw new DOMException("", refusal);
        shared.push(files[0]);
    };"""


def retell(page, mode=None, terms=None, **result):
    """Show the game that is over as another would have ended."""
    seating = page.last("seating")
    page.show("seating", mode=None, game=None)
    changed = {"mode": seating["mode"] | (mode or {}), "terms": seating["terms"] | (terms or {})}
    page.show("seating", **seating | changed)
    page.show("view")
    page.show("result", **result)


def finisher(page, name):
    return page.get_by_role("listitem").filter(has_text=name)


def finished(page, **settings):
    start(page, **settings).send(type="finish")
    button(page, "Spil igen").wait_for()
    return page


def test_after_a_rout_the_loser_takes_a_balloon_into_the_next_game(open_page, world, deal):
    deal("SCSCSC", "SCSCSC")
    page = start(open_page(PHONE), seats=people(2))
    play_on(world, has_cards(page, "Ræv", 34), reactions=(300, 1000))
    page.send(type="finish")
    expect(heading(page, "Ræven vandt!")).to_be_visible()
    expect(finisher(page, "Ræv")).to_contain_text("Lynhurtig")
    expect(finisher(page, "Ræv")).not_to_contain_text(re.compile(r"\d"))
    expect(finisher(page, "Ugle").locator(".feat")).not_to_be_empty()

    button(page, "Giv uglen en ballon").tap()
    expect(page.get_by_role("img", name="Uglen får en ballon")).to_be_visible()
    expect(finisher(page, "Ugle").get_by_role("img", name="Får en ballon")).to_be_visible()
    button(page, "Spil igen").tap()
    expect(button(page, "Tramp")).to_have_count(2)
    fox, owl = page.last("seating")["terms"]["balloons"]
    assert fox == 0 < owl


def test_the_tally_counts_each_of_todays_games_once(open_page, deal):
    deal("S", "S", "C", "C")
    page = start_judged(open_page())
    use_up_the_time(page)
    flip_to(page, 1)
    flip_to(page, 2)
    page.keyboard.press("2")
    expect(heading(page, "Uglerne vandt!")).to_be_visible()
    page.keyboard.press("3")
    expect(heading(page, "Frøerne vandt!")).to_be_visible()
    page.reload()
    expect(page.get_by_text("1 spil i dag")).to_be_visible()
    assert [game["winners"] for game in page.evaluate(f"{STORED}.today")] == [["frog"]]

    button(page, "Spil igen").tap()
    expect_counts(page, fox=14)
    page.send(type="finish")
    expect(page.get_by_text("2 spil i dag")).to_be_visible()
    page.evaluate("harness.skipDays(1)")
    button(page, "Spil igen").press("Enter")
    expect_counts(page, fox=14)
    page.send(type="finish")
    expect(page.get_by_text("1 spil i dag")).to_be_visible()


@pytest.mark.animated
def test_balloons_that_change_the_bears_endings_and_a_calm_screen(open_page):
    page = finished(open_page(), seats=people(3))
    expect(page.locator(".confetti")).to_have_count(1)
    retell(page, terms={"balloons": [500, 500, 500]}, next_balloons=[300, 700, 500])
    expect(finisher(page, "Ræv").get_by_role("img", name="mindre ballon")).to_be_visible()
    expect(finisher(page, "Ugle").get_by_role("img", name="større ballon")).to_be_visible()
    expect(finisher(page, "Frø").get_by_role("img")).to_have_count(0)

    remember(page, device={"lowStimulus": True})
    for winners, level, title, best in (
        ([0], 4, "I slog bamsen!", 4),
        ([1], 2, "Bamsen vandt", 4),
        ([1], None, "Bamsen vandt", 4),
        ([0, 1], 6, "I deler sejren med bamsen!", 6),
    ):
        retell(page, mode={"versus_bear": True}, winners=winners, level=level)
        expect(heading(page, title)).to_be_visible()
        expect(page.locator(".level [data-climbed]")).to_have_count(level or 0)
        assert page.evaluate(f"{STORED}.bearLevel") == best
    expect(page.locator(".confetti")).to_have_count(0)


def test_practice_with_no_press_is_no_record(open_page):
    page = finished(open_page(), seats=people(2))
    retell(page, mode={"name": "practice", "scored": False}, winners=[], practice_ms=None)
    expect(heading(page, "Skal vi prøve sammen?")).to_be_visible()
    assert page.evaluate(f"{STORED}.bestPractice") is None


def test_a_home_screen_app_shares_the_record_since_a_download_has_no_way_back(open_page):
    page = finished(open_page(script=HOME_SCREEN_APP), seats=people(2))
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    save = button(page, "Gem spillet som fil")
    expect(save).to_have_count(0)
    button(page, "Til de voksne").tap()
    save.tap()
    page.get_by_role("dialog", name="Filen er klar").get_by_role("button", name=".json").tap()
    assert parse_record(json.loads(page.evaluate("shared[0].text()"))).ended_early

    button(page, "Til de voksne").tap()
    save.tap()  # and the sheet is closed again
    expect(page.get_by_role("alert")).to_be_empty()
    save.tap()
    expect(page.get_by_role("alert")).to_contain_text("Åbn spillet i Safari")
    assert not downloads
