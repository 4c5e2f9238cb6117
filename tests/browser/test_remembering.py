"""What the device remembers: across tabs, across releases, and when the storage is no good."""

import json
from pathlib import Path

import pytest

from tests.browser.driving import (
    age,
    behind_the_door,
    button,
    expect_chosen,
    expect_counts,
    has_cards,
    heading,
    remember,
    skip_intro,
)
from tests.browser.harness import expect, play_on

KEY = "bamsematch.settings"
FORMAT_1 = (Path(__file__).parent / "settings-format-1.json").read_text(encoding="utf-8")
FORMAT_2 = (Path(__file__).parent / "settings-format-2.json").read_text(encoding="utf-8")
# A tab that sleeps in the background hears nothing of what the others store.
ASLEEP = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def storing(text):
    return f"localStorage[{KEY!r}] ??= {json.dumps(text)}"


def kept(page):
    return json.loads(page.evaluate("key => localStorage[key]", KEY))


def opened(page):
    page.locator("main").wait_for()  # a page that was just reloaded has read nothing yet
    return page.evaluate("import('./js/storage.js').then(({ stored }) => stored)")


def holds(whole, part):
    if isinstance(part, dict):
        return all(holds(whole[name], value) for name, value in part.items())
    if isinstance(part, list):
        return all(holds(*pair) for pair in zip(whole, part, strict=True))
    return whole == part


def play_with_the_frog(page):
    for name in ("Spil", "Tag Frø med", "Spil"):
        button(page, name).tap()
    skip_intro(page)


def test_settings_of_format_1_open_whole(open_page):
    page = open_page(script=storing(FORMAT_1))
    button(page, "Play").tap()
    expect(page.get_by_role("group", name="Pig, 28 cards")).to_be_visible()
    old = json.loads(FORMAT_1)
    for gone in ("format", "token", "playing", "hasRemote"):
        del old[gone]
    del old["tables"]["buttons"]["settings"]["no_guessing"]
    for kind in ("moves", "room"):
        old["tables"][kind]["settings"]["minutes"] = None
    assert holds(opened(page), old)
    assert kept(page)["format"] == 2
    assert "hasRemote" not in kept(page)
    assert "no_guessing" not in kept(page)["tables"]["buttons"]["settings"]


def test_what_format_1_never_chose_becomes_what_suits_the_table(open_page):
    usual = {"starter": "fox", "pace": "normal", "minutes": 0, "even": False, "no_guessing": False}

    def device(*seats):
        tables = {"buttons": {"seats": seats, "settings": usual}}
        old = {"format": 1, "legend": False, "tables": tables}
        return open_page(script=storing(json.dumps(old)))

    untouched = device({"animal": "fox"}, {"animal": "owl"})
    button(untouched, "Spil").tap()
    expect(heading(untouched, "Hvem er med?")).to_be_visible()
    assert opened(untouched)["legend"] is False  # it was stored only when somebody chose it

    with_an_age = device({"animal": "fox", "age": "4", "head_start": 1400}, {"animal": "owl"})
    button(with_an_age, "Spil").tap()
    expect(with_an_age.get_by_role("timer")).to_contain_text("4:5")
    assert opened(with_an_age)["tables"]["buttons"]["settings"]["even"] is None


def test_settings_of_format_2_open_whole(open_page):
    page = open_page(script=storing(FORMAT_2))
    old = json.loads(FORMAT_2)
    del old["format"], old["token"]
    assert holds(opened(page), old)


def test_balancing_and_an_accepted_balloon_are_remembered(open_page, world, deal):
    deal("SCK" * 4, "SCK" * 4)
    page = open_page(touch=False)
    remember(page, rulebook=True)
    button(page, "Spil").click()
    button(page, "Pause").wait_for()
    play_on(world, has_cards(page, "Ugle", 38), reactions=(650, 250))
    page.send(type="finish")
    button(page, "Spil igen").wait_for()
    page.send(type="take_balloon")
    page.wait_for_function(
        "key => !JSON.parse(localStorage[key]).tables.buttons.settings.rulebook", arg=KEY
    )
    accepted = opened(page)["tables"]["buttons"]["seats"][0]["head_start"]
    assert accepted > 0

    button(page, "Hjem").press("Enter")
    page.reload()
    button(page, "Spil").click()
    button(page, "Pause").wait_for()
    play_on(world, has_cards(page, "Ræv", 38), reactions=(250, 650))
    page.send(type="finish")
    button(page, "Spil igen").wait_for()
    fox, owl = opened(page)["tables"]["buttons"]["seats"]
    assert fox["head_start"] - owl["head_start"] < accepted


def test_an_older_tab_loses_nothing_that_a_newer_has_stored(open_page):
    older = open_page(touch=False, script=ASLEEP)
    older.wait_for_function("key => JSON.parse(localStorage[key] ?? '{}').token", arg=KEY)
    newer = open_page(beside=older)
    behind_the_door(newer, "Langsomt", "Luk")
    button(newer, "Skift spillere").click()
    age(newer, "Ræv", "5 år").click()
    keep = "ms => import('./js/storage.js').then((storage) => storage.keepBestPractice(ms))"
    newer.evaluate(keep, 500)
    newer.close()
    older.wait_for_function("key => JSON.parse(localStorage[key]).bestPractice", arg=KEY)

    assert older.evaluate(keep, 900) == 500
    for name in ("Spil her", "Skift spillere", "Tag Gris med", "Tilbage"):
        button(older, name).click()
    behind_the_door(older, "5 min")
    older.reload()
    seats = [{"age": "5"}, {}, {"animal": "pig"}]
    chosen = {"seats": seats, "settings": {"pace": "slow", "minutes": 5}}
    assert holds(opened(older)["tables"]["buttons"], chosen)
    assert kept(older)["bestPractice"] == 500


def test_a_bad_or_missing_value_costs_only_itself(open_page):
    seats = [{"animal": "pig", "age": "5", "head_start": -1}, {"animal": "pig"}, {"animal": 7}, 3]
    settings = {"pace": "warp", "minutes": 5, "even": "yes"}
    tables = {"buttons": {"seats": seats, "settings": settings}, "class": None}
    found = {"format": 1, "language": "xx", "rooms": 4, "token": [], "tables": tables, "new": 1}
    page = open_page(touch=False, script=storing(json.dumps(found)))
    assert opened(page)["tables"]["buttons"]["seats"][0]["age"] == "5"
    behind_the_door(page)
    for name in ("Normalt", "5 min"):
        expect_chosen(button(page, name))
    for name in ("Luk", "Hele klassen", "Tilbage", "Spil"):
        button(page, name).click()
    expect_counts(page, pig=28, fox=28)
    assert kept(page)["new"] == 1


@pytest.mark.parametrize("text", ['{"format": 3, "language": "en"}', '{"format": 1, "tab'])
def test_newer_or_damaged_settings_are_never_written_over(open_page, text):
    page = open_page(script=storing(text))
    expect(page.locator("#toast")).to_contain_text("De gemte indstillinger")
    play_with_the_frog(page)
    expect_counts(page, frog=18)
    page.reload()
    expect_counts(page, frog=18)
    assert page.evaluate("key => localStorage[key]", KEY) == text


def test_it_plays_with_storage_blocked(open_page):
    script = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"
    page = open_page(script=script)
    play_with_the_frog(page)
    expect_counts(page, frog=18)
