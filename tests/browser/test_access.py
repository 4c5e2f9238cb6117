"""WCAG 2.2 AA by axe-core on every screen, and play without seeing or without motion."""

from pathlib import Path

import pytest

from tests.browser.driving import expect_verdict, flip, heading, react, shown_code
from tests.browser.harness import PHONE, TABLET, expect, people, used_before
from tests.needs import need

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# What the size has a say in. A small screen also hides words that may be names.
LAYOUT_RULES = [
    "color-contrast",
    "target-size",
    "scrollable-region-focusable",
    "button-name",
    "link-name",
]
RECORD_SOUNDS = """window.heard = [];
    for (const name of ["OscillatorNode", "BiquadFilterNode"])
        window[name] = class extends window[name] {
            constructor(context, options) { super(context, options); heard.push(name); }
        };"""


def check(page, rules=None):
    """By all the rules, or by these."""
    need("node")  # npm brings axe
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    # Describing each element that passes takes much of the time.
    options = {"runOnly": rules or TAGS, "preload": False, "resultTypes": ["violations"]}
    found = page.await_result("options => axe.run(options)", options)
    assert found["passes"]
    assert [
        (violation["id"], node["html"][:200], node["failureSummary"])
        for violation in found["violations"]
        for node in violation["nodes"]
    ] == []


def check_both(page):
    """On a phone and on a tablet. It stays at the other size, which saves a drawing."""
    check(page)
    width, height = TABLET if page.viewport_size["width"] == PHONE[0] else PHONE
    page.set_viewport_size({"width": width, "height": height})
    check(page, LAYOUT_RULES)


def tour(page, *stops):
    """Check the screen after each button, or each row of buttons."""
    for stop in stops:
        page.choose(*stop.split(" > "))
        page.world.advance(1000)
        check_both(page)


def test_the_menus(world):
    family = [{"animal": "fox", "age": "5"}, {"animal": "owl", "bot": 2}, {"animal": "pig"}]
    page = world.open(PHONE, stored=used_before(seats=family))
    check_both(page)
    tour(page, "Til de voksne > Skærmen", "Lyd og stemme", "Glem aldre og balloner", "Glem dem")
    page.key("Escape", "Escape")
    tour(page, "Skift spillere", "Hvem spiller uglen?")
    page.get_by_role("button", name="Tilpas spillet").tap()
    check_both(page)
    tour(page, "Luk > Tilbage > Spil med kroppen", "Vælg jeres bevægelser")
    tour(page, "Færdig > Tilbage > Hele klassen", "Flere børn > Find dit hold")
    tour(page, "Tilbage > Alle mod bamsen", "Bevægelsespause", "Første dag")
    for address in ("#regler", "#print", "#kode", "#laer", "guide.html"):
        page.goto(address)
        world.advance(1000)
        expect(page.get_by_role("heading").first).to_be_attached()
        check_both(page)
    expect(heading(page, "Første dag")).to_be_visible()


@pytest.mark.public
def test_the_room_and_its_notices(world):
    host = world.open(PHONE, url="#skaerme")
    guest = world.open(PHONE, url=f"#{shown_code(host)}")
    check_both(guest)
    tour(guest, "Gris")
    check_both(host)
    tour(host, "Skærme og kode", "Luk > Tilbage")
    host.choose("Bliv her", "Spil")
    guest.close()
    heading(host, "Vi venter på grisen").wait_for()
    check_both(host)
    host.go_offline()
    heading(host, "Forbindelsen er væk").wait_for()
    check_both(host)


@pytest.mark.parametrize("size", [TABLET, PHONE], ids=["tablet", "phone"])
def test_a_game_with_buttons(world, size):
    world.deal("S", "S", "", rest=0)
    page = world.open(size, stored=used_before(seats=people(3), minutes=15, pace="slow"))
    page.choose("Spil")
    flip(page, "Ræv")
    expect(page.locator("#announcer")).to_have_text("røde støvler")
    flip(page, "Ugle")
    react(page, ("Ugle", "Tramp"), ("Frø", "Klap"))
    expect(page.locator("#announcer")).to_contain_text("Uglen får 2 kort. Frøen lavede en fejl.")
    assert page.evaluate("document.getAnimations().length") == 0
    check(page)
    page.choose("Pause")
    page.button("Spil videre").wait_for()
    check(page)
    page.choose("Slut nu", "Tæl kortene")
    page.button("Spil igen").wait_for()
    check(page)


def test_the_games_of_a_class(world):
    page = world.open(url="#klassen", stored=used_before("class", calm=True, children=9, turns=1))
    tour(page, "Spil > Vend kort", "Giv bunken til Rævene")
    page.choose("Pyt med det", "Pause", "Slut nu", "Tæl kortene")
    page.button("Spil igen").wait_for()
    check_both(page)
    page.choose("Hjem")
    tour(page, "Hele klassen > Alle mod bamsen > Spil")
    tour(page, "Pause > Forlad spillet > Stop spillet > Hele klassen > Bevægelsespause > Spil")


def test_each_motif_can_have_its_own_sound_and_mute_silences_it(open_page, deal):
    deal("SKS", "CB")
    page = open_page(
        script=RECORD_SOUNDS, stored=used_before(device={"motifSounds": True}, pace="fast")
    )
    page.choose("Spil")

    def sound_of_flip(animal):
        page.locator(".pile:enabled").wait_for()
        page.evaluate("heard.length = 0")
        flip(page, animal)
        return tuple(page.evaluate("heard"))

    sounds = {sound_of_flip(animal) for animal in ("Ræv", "Ugle", "Ræv", "Ugle")}
    assert len(sounds - {()}) == 4
    page.choose("Slå lyden fra")
    assert sound_of_flip("Ræv") == ()


@pytest.mark.animated
def test_the_pile_flies_to_its_winner(open_page, deal):
    deal("S", "S")
    page = open_page()
    page.choose("Spil")
    flip(page, "Ræv")
    flip(page, "Ugle")
    assert page.locator(".flyer").count() == 0
    react(page, ("Ræv", "Tramp"))
    expect_verdict(page, "Ræven var hurtigst")
    expect(page.locator(".flyer").first).to_be_visible()
