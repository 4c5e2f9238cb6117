"""The first screen, the grown-ups' door and the gate."""

import pytest

from tests.browser.driving import (
    BOARD,
    PHONE,
    TABLET,
    answer_gate,
    behind_the_door,
    button,
    expect_chosen,
    expect_counts,
    gate_factors,
    pass_gate,
    people,
    remember,
)
from tests.browser.harness import expect

# What is wrong with each control: too small, not a picture, out of sight, or under something else.
FAULTS = """controls => controls.flatMap((control) => {
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    const middle = document.elementFromPoint(left + width / 2, top + height / 2);
    const isFine = Math.min(width, height) >= 48 && control.querySelector("svg")
        && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
        && control.contains(middle);
    return isFine ? [] : control.ariaLabel ?? control.textContent;
})"""
COUNT_NOTES = """window.notes = 0;
    window.OscillatorNode = class extends OscillatorNode {
        constructor(...given) { super(...given); notes++; }
    };"""


def test_it_is_at_most_twelve_large_pictures_on_any_screen(open_page):
    page = open_page(fresh=True)
    controls = page.locator(":is(button, a, input, select, summary):visible")
    for seats, language in ((2, "da"), (6, "da"), (3, "en")):
        remember(page, seats=people(seats))
        if language == "en":
            button(page, "English").tap()
            button(page, "Dansk").wait_for()
        for width, height in (PHONE, (640, 360), (844, 390), (768, 1024), TABLET, BOARD):
            page.set_viewport_size({"width": width, "height": height})
            assert 8 <= controls.count() <= 12
            assert controls.evaluate_all(FAULTS) == [], (width, height)
            assert page.evaluate("document.documentElement.scrollHeight") <= height


@pytest.mark.animated
def test_the_bear_answers_a_poke_and_the_first_touch_brings_the_tune(open_page):
    def notes_after_a_poke(page):
        bear = button(page, "Kild bamsen")
        page.evaluate("notes = 0")
        bear.tap()
        expect(bear.locator("svg").first).not_to_have_attribute("data-act", "idle")
        page.wait_for_function("() => notes > 0")
        return page.evaluate("notes")

    page = open_page(script=COUNT_NOTES)
    assert page.evaluate("notes") == 0
    assert page.evaluate("document.querySelector('.greeter').getAnimations({subtree: true}).length")
    with_tune = notes_after_a_poke(page)
    assert with_tune > 2 * notes_after_a_poke(page)
    quiet = open_page(script=COUNT_NOTES)
    remember(quiet, device={"lowStimulus": True})
    assert with_tune > 2 * notes_after_a_poke(quiet)


def test_settings_need_no_gate_and_are_remembered(open_page):
    page = open_page()
    switches = ("Svære kort", "Vis tider", "Rolig skærm", "Gør spillet jævnbyrdigt")
    button(page, "Til de voksne").tap()
    for name in ("Langsomt", "10 min"):
        button(page, name).tap()
    for name in switches:
        page.get_by_role("switch", name=name).tap()
    expect(page.get_by_text("gætteri")).to_have_count(0)
    page.reload()
    behind_the_door(page)
    expect_chosen(button(page, "Langsomt"))
    for name in switches:
        expect(page.get_by_role("switch", name=name)).to_be_checked()
    for name in ("Luk", "Spil"):
        button(page, name).tap()
    expect(page.get_by_role("timer")).to_contain_text("9:5")


def test_a_child_who_reads_the_numbers_cannot_leave_a_game(open_page):
    page = open_page()
    for name in ("Spil", "Pause", "Forlad spillet"):
        button(page, name).tap()
    gate = page.get_by_role("dialog", name="Til de voksne")
    for guess in (lambda a, b: f"{a}{b}", lambda a, b: f"{a + b}", lambda a, _: f"{a}{a}"):
        answer_gate(page, guess(*gate_factors(page)))
        expect(gate).to_have_count(0)
        expect_counts(page, fox=28)
        button(page, "Forlad spillet").tap()
    pass_gate(page)

    # Nothing is lost by leaving practice.
    behind_the_door(page, "Øv dig alene")
    for name in ("Pause", "Forlad spillet"):
        button(page, name).tap()
    expect(button(page, "Lær spillet")).to_be_visible()


def test_english_and_the_rules_page(open_page):
    page = open_page(touch=False)
    behind_the_door(page, "Regler")
    expect(page.locator("[data-mark=reading]").first).to_have_text("Vores tolkning")
    expect(page.locator("[data-mark=addition]")).to_have_count(4)
    page.go_back()
    button(page, "English").click()
    button(page, "For grown-ups").click()
    button(page, "Rules").click()
    expect(page.locator("[data-mark=addition]")).to_have_count(4)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.reload()
    button(page, "Back").click()
    button(page, "Play").click()
    expect(page.get_by_role("group", name="Fox, 28 cards")).to_be_visible()


def test_printing_downloads_a_pdf(open_page):
    page = open_page(touch=False)
    behind_the_door(page, "Print kortene")
    page.get_by_role("switch", name="Farvelæg selv").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Hent PDF").click()
    assert download.value.suggested_filename == "bamsematch-da-a4-lowink-backs-1.pdf"
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_an_old_browser_gets_a_plain_message(open_page):
    page = open_page(script="CSS.supports = () => false")
    expect(page.get_by_text("Denne browser er for gammel")).to_be_visible()


def test_nothing_is_asked_of_another_host(open_page, world):
    page = open_page()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.reload()
    button(page, "Spil").tap()
    expect_counts(page, fox=28)
    assert asked
    assert [url for url in asked if not url.startswith(world.url)] == []
