"""WCAG 2.2 AA by axe-core on every screen, and play without seeing or without motion."""

from pathlib import Path

import pytest

from tests.browser.driving import (
    PHONE,
    TABLET,
    behind_the_door,
    button,
    expect_middle,
    expect_verdict,
    flip,
    pass_gate,
    people,
    react,
    remember,
    shown_code,
)
from tests.browser.harness import expect
from tests.needs import need

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
RECORD_SOUNDS = """window.heard = [];
    for (const name of ["OscillatorNode", "BiquadFilterNode"])
        window[name] = class extends window[name] {
            constructor(context, options) { super(context, options); heard.push(name); }
        };"""


def check(page):
    need("node")  # npm brings axe
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.await_result("tags => axe.run({ runOnly: tags, preload: false })", TAGS)
    assert found["passes"]
    assert [
        (violation["id"], node["html"][:200], node["failureSummary"])
        for violation in found["violations"]
        for node in violation["nodes"]
    ] == []


@pytest.fixture(params=[TABLET, PHONE], ids=["tablet", "phone"])
def page(open_page, request):
    return open_page(request.param)


def test_the_menus(page, world):
    remember(page, seats=[{"animal": "fox", "age": "5"}, {"animal": "owl", "bot": 2}])
    check(page)
    for name in ("Skift spillere", "Ræv: vælg et andet dyr"):
        button(page, name).tap()
        check(page)
    for name in ("Luk", "Tilbage", "Til de voksne"):
        button(page, name).tap()
    check(page)
    button(page, "Glem alder og ballon: Ræv").tap()
    check(page)
    button(page, "Luk").tap()
    ways = ("Spil med kroppen", "Hele klassen", "Alle mod bamsen", "Bevægelsespause")
    for name in (*ways, "Print kortene", "Jeg har en kode", "Regler"):
        if name not in ways:
            behind_the_door(page)
        button(page, name).tap()
        page.locator(".page-top ~ * :is(button, summary)").first.wait_for()
        check(page)
        button(page, "Tilbage").tap()
    button(page, "Lær spillet").tap()
    check(page)
    page.goto(f"{world.url}guide.html")
    expect(page.get_by_role("heading", name="De første 20 minutter")).to_be_visible()
    check(page)


@pytest.mark.public
def test_the_room_and_its_notices(page, open_page, world):
    button(page, "Flere skærme").tap()
    guest = open_page(PHONE, url=f"#{shown_code(page)}")
    button(guest, "Ugle").tap()
    expect(button(page, "Fjern Ugle")).to_be_visible()
    check(guest)
    check(page)
    button(page, "Tilbage").tap()
    check(page)
    button(page, "Bliv her").tap()
    button(page, "Spil").tap()
    guest.goto("about:blank")
    page.get_by_role("heading", name="Vi venter på uglen").wait_for()
    check(page)
    page.go_offline()
    page.get_by_role("heading", name="Forbindelsen er væk").wait_for()
    check(page)


def test_a_game_with_buttons(page, deal):
    deal("S", "S", "", rest=0)
    remember(page, seats=people(3), minutes=15, pace="slow")
    button(page, "Spil").tap()
    flip(page, "Ræv")
    expect(page.locator("#announcer")).to_have_text("røde støvler")
    flip(page, "Ugle")
    react(page, ("Ugle", "Tramp"), ("Frø", "Klap"))
    expect(page.locator("#announcer")).to_contain_text("Uglen får 2 kort. Frøen lavede en fejl.")
    assert page.evaluate("document.getAnimations().length") == 0
    check(page)
    button(page, "Pause").tap()
    button(page, "Spil videre").wait_for()
    check(page)
    button(page, "Slut nu").tap()
    pass_gate(page)
    button(page, "Spil igen").wait_for()
    check(page)


def test_a_judged_game_and_a_break(page):
    remember(page, "class", device={"legend": True}, calm=True)
    button(page, "Hele klassen").tap()
    button(page, "Spil").tap()
    button(page, "Vend kort").tap()
    expect_middle(page, 1)
    check(page)
    button(page, "Giv bunken til Rævene").tap()
    page.get_by_role("dialog").wait_for()
    check(page)
    button(page, "Pause").tap()
    button(page, "Forlad spillet").tap()
    pass_gate(page)
    button(page, "Bevægelsespause").tap()
    button(page, "Spil").tap()
    page.get_by_role("timer").wait_for()
    check(page)


def test_each_motif_can_have_its_own_sound_and_mute_silences_it(open_page, deal):
    deal("SKS", "CB")
    page = open_page(script=RECORD_SOUNDS)
    remember(page, device={"motifSounds": True}, pace="fast")
    button(page, "Spil").tap()

    def sound_of_flip(animal):
        page.locator(".pile:enabled").wait_for()
        page.evaluate("heard.length = 0")
        flip(page, animal)
        return tuple(page.evaluate("heard"))

    sounds = {sound_of_flip(animal) for animal in ("Ræv", "Ugle", "Ræv", "Ugle")}
    assert len(sounds - {()}) == 4
    button(page, "Slå lyden fra").tap()
    assert sound_of_flip("Ræv") == ()


@pytest.mark.animated
def test_the_pile_flies_to_its_winner(open_page, deal):
    deal("S", "S")
    page = open_page()
    button(page, "Spil").tap()
    flip(page, "Ræv")
    flip(page, "Ugle")
    page.evaluate(
        """new MutationObserver(() => (window.flew = true))
            .observe(document.querySelector(".flights"), { childList: true })"""
    )
    react(page, ("Ræv", "Tramp"))
    expect_verdict(page, "Ræven var hurtigst")
    page.wait_for_function("() => window.flew")
