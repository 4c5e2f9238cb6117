"""What the table shows, sounds and says, and what it keeps to itself."""

import re

import pytest

from bamsematch.protocol.messages import Judging, Mode
from tests.browser.driving import button, expect_verdict, flip, seat
from tests.browser.hands import start
from tests.browser.harness import expect
from tests.browser.staging import Staging, verdict

pytestmark = pytest.mark.animated

BOOTS, GREEN, BLUE, BUTTERFLY = "boots", "green_mittens", "blue_mitten", "butterfly"
VOICE = """window.said = [];
speechSynthesis.getVoices = () => [{ localService: true, lang: "da-DK" }];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.speak = ({ text }) => said.push(text);"""
# All that is drawn, but for the card below and the clock, with how it moves; and all that is heard.
SENSES = """() => {
    const copy = document.body.cloneNode(true);
    for (const part of copy.querySelectorAll(".middle-cards .card:first-child, .countdown"))
        part.remove();
    const top = document.querySelector(".middle-cards .card:last-child");
    const arrival = top.getAnimations().map(({ effect }) => effect.getKeyframes());
    return { page: copy.innerHTML, arrival, cues: cues.splice(0), said: said.splice(0) };
}"""
# In the task that shows the card, so that its arrival is caught under way.
SENSE_EACH_CARD = f"""() => {{
    const pass = tell;
    tell = (message) => {{
        pass(message);
        if (message.cards?.length === 2) window.sensed = ({SENSES})();
    }};
}}"""
PRESS = f"""(code) => {{
    dispatchEvent(new KeyboardEvent("keydown", {{ code }}));
    const moving = [...document.querySelectorAll(".reaction")].map((key) => key.getAnimations()[0]);
    const sensed = {{ ...({SENSES})(), moving: moving.map(Boolean), arrival: null }};
    for (const animation of moving) animation?.finish();
    return sensed;
}}"""


def staged(open_page, **device):
    table = Staging(open_page(script=VOICE))
    table.store(voice=True, **device)
    return table, table.page


def play(table, decided, **fields):
    """The cues and the words of a verdict."""
    table.flip(*decided.cards, middle=decided.pile, **fields)
    table.page.evaluate("cues.length = said.length = 0")
    table.settle(decided, **fields)
    return table.page.evaluate("[cues, said]")


def test_a_match_looks_and_sounds_like_any_other_card_until_the_verdict(open_page):
    table, page = staged(open_page)
    page.evaluate(SENSE_EACH_CARD)
    for deck in ({}, {"peek": True, "hard": True}):
        table.deal(**deck)
        page.evaluate("cues.length = said.length = 0")
        for top in (BOOTS, BUTTERFLY):
            sensed = []
            for below in (top, GREEN):
                table.flip(below)
                table.flip(below, top)
                sensed.append(page.evaluate("sensed"))
                page.wait_for_timeout(1400)
                sensed.append(page.evaluate(SENSES) | {"arrival": None})
            assert sensed[:2] == sensed[2:]
            assert sensed[0]["arrival"]
            assert [cue["name"] for cue in sensed[0]["cues"]] == ["flip", "flip"]


def test_a_press_on_a_shared_screen_shows_that_but_not_which(open_page):
    table, page = staged(open_page)
    table.deal()
    table.flip(BOOTS, BOOTS)
    unpressed = page.evaluate(SENSES)["page"]
    stomp, clap, knock = (page.evaluate(PRESS, key) for key in ("KeyS", "KeyD", "KeyF"))
    assert stomp == clap == knock
    assert stomp["page"] != unpressed
    assert [cue["name"] for cue in stomp["cues"]] == ["press"]
    assert stomp["moving"] == [True] * 3 + [False] * 3

    table.settle(verdict("won", BOOTS, first=0, right=(0,), wrong={1: "clap"}))
    expect(button(seat(page, "Ræv"), "Tramp")).to_have_attribute("data-told", "right")
    expect(button(seat(page, "Ugle"), "Klap")).to_have_attribute("data-told", "wrong")


def test_each_kind_of_verdict_has_its_own_picture_and_words(open_page):
    both = {0: "clap", 1: "clap"}
    kinds = {
        "Tramp! Ræven var hurtigst!": verdict("won", BOOTS, first=0, right=(0, 1)),
        "Tramp! Ræven får bunken!": verdict(
            "won", BOOTS, first=0, right=(0, 1), by_head_start=True
        ),
        "Ræven og uglen sad musestille!": verdict("tie", BUTTERFLY, tied=(0, 1)),
        "Tramp! Lige hurtige!": verdict("tie", BOOTS, tied=(0, 1), right=(0, 1)),
        "Tramp! Ingen nåede det.": verdict("missed", BOOTS),
        "Tramp! Ups! Forkert bevægelse.": verdict("wrong", BOOTS, wrong=both),
        "Ups! Det var for tidligt.": verdict("early", BOOTS, wrong=both),
        "Ups! Alle rørte sig.": verdict("moved", BUTTERFLY, wrong=both),
        "Ups! Der var ikke to ens.": verdict("no_match", GREEN, BOOTS, wrong=both),
        "Tramp! En skærm svarede ikke.": verdict("unheard", BOOTS),
    }
    table, page = staged(open_page, around=True)
    table.deal()
    pictures = set()
    for words, decided in kinds.items():
        assert play(table, decided)[1] == [words]
        shown = page.locator(".verdict").text_content()
        assert words.endswith(shown)
        assert not re.search(r"[\d=≠−]", shown)
        pictures.add(page.locator(".cast > :first-child").inner_html())
    assert len(pictures) == len(kinds)

    def tower(pile):
        play(table, verdict("won", GREEN, first=1, right=(1,), pile=pile))
        return page.locator(".tower").evaluate("tower => tower.offsetHeight")

    assert tower(30) > 2 * tower(2)
    expect(page.locator(".verdict .big-bear > svg")).to_have_attribute("data-act", "clap")
    expect(page.locator(".troupe")).to_have_css("transform", "matrix(-1, 0, 0, -1, 0, 0)")
    table.flip(BLUE)
    expect(page.locator(".verdict, .flyer")).to_have_count(0)


def test_the_bear_helps_and_is_poked_but_never_in_a_race(open_page):
    table, page = staged(open_page)
    table.deal()
    bear = page.locator(".host > svg")
    page.locator(".host").tap()
    expect(bear).to_have_attribute("data-act", "giggle")
    table.flip(BOOTS)
    page.locator(".host").tap()
    assert bear.get_attribute("data-act") == "idle"

    play(table, verdict("wrong", BLUE, wrong={1: "clap"}, helps=1))
    page.wait_for_timeout(2300)
    expect_verdict(page, "Se, to ens! Bank!")
    assert page.evaluate("said.pop()") == "Se, to ens! Bank!"
    expect(button(seat(page, "Ugle"), "Bank")).to_have_attribute("data-told", "advised")
    expect(page.locator("[data-told]")).to_have_count(1)


def test_a_group_gets_its_own_move_and_a_quiet_screen_a_quiet_scene(open_page):
    table, page = staged(open_page)
    table.deal(4, Mode("class", "judged", teams=True), moves=("jump", "clap", "hips"))
    judging = Judging(None, False, True, False, 1, True)
    won = verdict("won", BOOTS, first=2, pile=20)
    cues, said = play(table, won, judging=judging)
    assert said == ["Hop! Frøerne får bunken!"]
    assert [(cue["name"], cue["soft"]) for cue in cues] == [("won", False), ("voice", False)]
    expect(page.locator(".verdict .big-bear > svg")).to_have_attribute("data-act", "jump")
    expect(page.locator(".streamer")).to_have_count(20)

    table.store(lowStimulus=True)
    cues, _ = play(table, won, judging=judging)
    page.evaluate("import('./js/senses/sound.js').then(({ sound }) => sound('fanfare'))")
    assert [(cue["name"], cue["soft"]) for cue in page.evaluate("cues")] == [("won", True)]
    expect(page.locator(".streamer")).to_have_count(0)


def test_a_card_of_the_harder_deck_keeps_its_pose_and_peeks_out(open_page):
    table, page = staged(open_page)
    table.deal(hard=True, peek=True)
    cards = page.locator(".middle-cards .card")
    drawn = []
    for middle in range(2, 14):
        table.flip(BOOTS, BOOTS, middle=middle)
        drawn.append(cards.evaluate_all("cards => cards.map((card) => card.innerHTML)"))
    assert [top for _, top in drawn[:-1]] == [below for below, _ in drawn[1:]]
    assert len({top for _, top in drawn}) == 3
    cards.evaluate_all("all => all.flatMap((card) => card.getAnimations()).map((a) => a.finish())")
    below, top = (card.bounding_box() for card in cards.all())
    assert below["x"] + below["width"] > top["x"] + 1.3 * top["width"]
    table.settle(verdict("wrong", BOOTS, wrong={0: "clap"}, pile=13))
    in_scene = page.locator(".last-cards .card")
    assert in_scene.evaluate_all("cards => cards.map((card) => card.innerHTML)") == drawn[-1]


def test_the_room_holds_its_breath_and_the_butterfly_lands_on_those_who_sat_still(open_page, deal):
    deal("B", "B")
    page = start(open_page())
    flip(page, "Ræv")
    flip(page, "Ugle")
    expect_verdict(page, "Ræven og uglen sad musestille")
    expect(page.locator(".zone [data-role=sitter] .perch")).to_have_count(2)
    views = [view for view in page.network.heard if view.get("phase") == "open"]
    assert [view["hush"] for view in views if view["middle"] == 2] == [False, True]

    table = Staging(page)
    table.deal()
    table.flip(BUTTERFLY, BUTTERFLY)
    table.show("open", (BUTTERFLY, BUTTERFLY), hush=True)
    assert page.evaluate("cues.pop().name") == "hush"
    expect(page.locator(".host > svg")).to_have_attribute("data-act", "shush")
    expect(page.locator(".zone [data-act=still]")).to_have_count(2)
