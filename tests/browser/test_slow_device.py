"""A slow tablet gets every picture, and a card to race for is whole when it arrives."""

import pytest

from tests.browser.driving import button, expect_verdict, flip, react
from tests.browser.harness import expect

pytestmark = pytest.mark.animated

WATCH_CARDS = """window.cardsOnArrival = [];
const seen = new Set();
new MutationObserver(() => {
    for (const card of document.querySelectorAll(".middle-cards .card")) {
        if (!seen.has(card)) cardsOnArrival.push(card.querySelectorAll(".art:not(:empty)").length);
        seen.add(card);
    }
}).observe(document, { childList: true, subtree: true });"""
WATCH_SOUND = """window.contexts = [];
window.AudioContext = class extends harness.AudioContext {
    constructor() {
        super();
        contexts.push(this);
        this.suspend();
    }
    // As on iOS, where a finger that lands is no gesture.
    resume() {
        if (window.event?.type === "touchend") return super.resume();
    }
};"""


def expect_all_drawn(page, part):
    expect(page.locator(f"{part} .art path").first).to_be_attached()
    expect(page.locator(f"{part} .art:empty")).to_have_count(0)


def test_the_table_a_verdict_and_the_end_get_all_their_pictures(open_page, deal):
    deal("S", "S", rest=0)
    page = open_page()
    page.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    button(page, "Spil").tap()
    expect_all_drawn(page, ".surface")
    flip(page, "Ræv")
    flip(page, "Ugle")
    react(page, ("Ræv", "Tramp"))
    expect_verdict(page, "Ræven var hurtigst")
    expect_all_drawn(page, ".verdict")
    expect(page.get_by_role("heading", name="Ræven vandt!")).to_be_focused()
    expect_all_drawn(page, ".end")


def test_a_card_arrives_with_its_face_and_bear_also_on_a_table_just_set(open_page, deal):
    deal("S", "C")
    page = open_page(script=WATCH_CARDS)
    button(page, "Spil").tap()
    flip(page, "Ræv")
    assert page.evaluate("cardsOnArrival") == [2]
    page.reload()
    expect(button(page, "Spil videre")).to_be_focused()
    assert page.evaluate("cardsOnArrival") == [2]


def test_sound_is_opened_before_the_first_touch_and_started_by_it(open_page):
    page = open_page(script=WATCH_SOUND)
    page.wait_for_function("() => contexts[0]?.state === 'suspended'")
    button(page, "Spil").tap()
    page.wait_for_function("() => contexts[0].state === 'running'")
    assert page.evaluate("contexts.length") == 1


@pytest.mark.parametrize("call", [None, "signal"])
def test_a_question_that_arrives_with_its_card_or_light_gives_the_whole_time(
    world, open_page, call
):
    world.deal("S", "C")
    page = open_page()
    page.choose("Spil")
    flip(page, "Ræv")
    view = page.last("view") | {"phase": "open", "flip": 99}
    page.network.is_staged = True
    if call:
        page.network.tell(view | {"call": "called"})
        world.advance(3000)

    def reports():
        return [each for each in page.network.sent if each["type"] == "report"]

    page.network.sent.clear()
    page.network.tell(view | {"call": call}, {"type": "ask", "flip": 99, "ms": 1000})
    world.advance(1000)
    assert reports() == []
    world.advance(1000)
    assert reports() == [{"type": "report", "flip": 99, "ms": 1000}]
