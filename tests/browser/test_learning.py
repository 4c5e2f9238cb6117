"""The lesson, solo practice and spoken prompts."""

import pytest

from bamsematch import texts
from tests.browser.driving import PHONE, behind_the_door, button, expect_counts, heading, stored
from tests.browser.harness import expect, play_on, used_before
from tests.browser.staging import MODULE

VOICES = """window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => %s;
    speechSynthesis.speak = ({ text, voice }) => spoken.push([text, voice.name]);"""
REMOTE = '{ name: "remote", lang: "da-DK", localService: false }'
LOCAL = '{ name: "local", lang: "da_DK", localService: true }'


# Cannot read: it flips, presses too soon until it is told, and then only what the hand shows it.
FOLLOWER = """async () => {
    const { state } = await MODULE("app/state.js");
    const key = (code) => dispatchEvent(new KeyboardEvent("keydown", { code }));
    let pressedIn, wasTold;
    window.shown = [];
    new MutationObserver(() => {
        const { phase, coaching, flip, verdict, cards } = state.view ?? {};
        const pointedAt = document.querySelector(".reaction .helping-hand")?.parentElement;
        const isShowing = phase === "hold" && verdict?.outcome === "shown";
        if (isShowing) shown[flip] = pointedAt?.ariaLabel ?? "nothing";
        wasTold ||= verdict?.outcome === "no_match";
        if (phase === "waiting") key("Space");
        if (phase !== "open" || coaching === "watch" || flip === pressedIn) return;
        if (!pointedAt && (wasTold || cards[0] === cards[1])) return;
        pressedIn = flip;
        const press = () => (pointedAt ? pointedAt.click() : key("KeyD"));
        setTimeout(() => state.view.flip === flip && press(), 400);
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-turn"] });
}""".replace("MODULE", MODULE)


def test_a_child_who_follows_the_hand_learns_and_then_plays_the_familys_game(open_page, world):
    family = used_before(seats=[{"animal": "pig", "age": "4"}, {"animal": "frog", "age": "8"}])
    page = open_page(PHONE, script=VOICES % f"[{REMOTE}, {LOCAL}]", stored=family)
    page.evaluate(FOLLOWER)
    button(page, "Lær spillet").tap()
    expect(heading(page, "Nu kan du spille")).to_be_visible(timeout=300_000)
    expect(page.get_by_role("img", name="3 stjerner")).to_be_visible()
    assert page.evaluate("Object.values(shown)") == ["Tramp", "Klap", "Bank", "nothing"]
    spoken = page.evaluate("spoken")
    assert {voice for _, voice in spoken} == {"local"}
    said = iter(text for text, _ in spoken)
    for words in ("røde støvler. Tramp!", "Nu er det dig", "Så venter vi", "Tryk her", "Sådan!"):
        assert any(words in text for text in said), words
    button(page, "Spil").tap()
    expect_counts(page, pig=28, frog=28)
    expect(button(page, "Tramp")).to_have_count(2)


def test_a_child_who_touches_nothing_gets_no_praise_but_an_invitation(open_page, world):
    page = open_page(PHONE, url="#laer", script=VOICES % f"[{LOCAL}]")
    expect(heading(page, "Skal vi prøve sammen?")).to_be_visible(timeout=300_000)
    expect(page.locator(".end-stars, .streamer")).to_have_count(0)
    assert not [text for text, _ in page.evaluate("spoken") if "Sådan" in text]
    button(page, "Prøv igen").tap()
    expect(button(page, "Tramp")).to_be_visible()


def test_a_voice_that_would_use_a_server_is_never_used(open_page):
    page = open_page(touch=False, script=VOICES % f"[{REMOTE}]")
    behind_the_door(page)
    page.choose("Lyd og stemme", "Hør stemmen")
    expect(page.get_by_role("alert")).to_contain_text("ingen dansk stemme")
    assert page.evaluate("spoken") == []


def test_the_voice_has_a_test_button_and_an_off_switch(open_page):
    page = open_page(touch=False, script=VOICES % f"[{LOCAL}]")
    behind_the_door(page)
    page.choose("Lyd og stemme", "Hør stemmen")
    page.get_by_role("switch", name="Læs højt").click()
    button(page, "Luk").click()
    button(page, "Lær spillet").click()
    expect(page.locator(".coach p")).not_to_be_empty()
    assert page.evaluate("spoken") == [["Hej! Skal vi spille Bamsematch?", "local"]]


def test_a_screen_reader_is_told_both_the_card_and_the_prompt(open_page):
    page = open_page(url="#laer")
    page.choose("Vend kort")
    top = texts.words("da")["motif"][page.last("view")["cards"][-1]]
    prompt = page.locator(".coach p").inner_text()
    assert page.locator("#announcer").text_content() == f"{top} {prompt}"


def test_speech_stops_on_mute_and_with_its_screen(open_page):
    talking = """Object.defineProperty(speechSynthesis, "speaking", { get: () => !!window.talks });
        speechSynthesis.cancel = () => (window.talks = false);"""
    page = open_page(url="#opvarmning", script=talking)
    mute = texts.words("da")["word"]["mute"]
    for name, talks_on in ((mute, False), (mute, True), ("Tilbage", False)):
        page.world.advance(1000)
        page.raw.evaluate("window.talks = true")
        page.button(name).tap(at_once=True)
        assert page.evaluate("talks") == talks_on, name


def test_a_hidden_tab_is_silent(open_page, world):
    page = open_page(url="#opvarmning", script=VOICES % f"[{LOCAL}]")
    page.hide()
    world.advance(10_000)
    assert page.evaluate("spoken") == []
    page.hide(False)
    page.wait_for_function("spoken.length")


@pytest.mark.animated
def test_the_stars_outlast_a_reload_and_the_lesson_leads_to_practice(open_page, world):
    page = open_page(PHONE, url="#laer", stored=used_before(device={"bestPractice": 2900}))
    play_on(world, lambda: page.last("view")["stars"], reactions=(500, 500))
    page.reload()
    assert page.get_by_role("img", name="1 af 3 stjerner").is_visible()
    page.choose("Øv dig alene")
    assert page.last("seating")["mode"]["name"] == "practice"
    play_on(world, reactions=(500, 500))
    expect(page.get_by_role("heading", name="Ny rekord!")).to_be_visible()
    assert 400 < stored(page)["bestPractice"] < 2900
