"""Every tap counts, and once."""

from tests.browser.driving import button, expect_counts, expect_middle, expect_verdict, flip, seat
from tests.browser.hands import Hand, centre, flip_to, start, start_judged
from tests.browser.harness import HANDS_REST, expect

# Ræv's touch is 30 ms before Ugle's, and reaches the page 115 ms later.
LATE_TOUCH = """() => {
    const [fox, owl] = document.querySelectorAll("[aria-label=Tramp]");
    const touch = () => new PointerEvent("pointerdown", { pointerType: "touch" });
    const late = Object.defineProperty(touch(), "timeStamp", { value: performance.now() });
    setTimeout(() => owl.dispatchEvent(touch()), 30);
    setTimeout(() => fox.dispatchEvent(late), 115);
}"""
KEY_WITH_STAMP = """([code, value]) => dispatchEvent(
    Object.defineProperty(new KeyboardEvent("keydown", { code }), "timeStamp", { value }))"""
PAGE_DOWN_AGAIN_AS_THE_CARD_SHOWS = """() => {
    const press = () => dispatchEvent(new KeyboardEvent("keydown", { code: "PageDown" }));
    const watch = new MutationObserver(() => (watch.disconnect(), press()));
    watch.observe(document.querySelector(".middle-count"), { childList: true });
    press();
}"""


def test_a_press_counts_by_its_stamp_unless_that_cannot_be_true(open_page, deal):
    deal("SCK", "SCK")
    page = start(open_page())
    flip(page, "Ræv")
    flip(page, "Ugle")
    page.evaluate(LATE_TOUCH)
    expect_verdict(page, "Ræven var hurtigst")
    expect(seat(page, "Ugle").locator("[data-role=second]")).to_be_attached()
    expect_counts(page, fox=29, owl=27)

    for code, stamp, owl in (("KeyK", 0, 28), ("KeyL", 1.8e12, 29)):
        flip(page, "Ræv")
        flip(page, "Ugle")
        page.evaluate(KEY_WITH_STAMP, [code, stamp])
        expect_counts(page, fox=56 - owl, owl=owl)


def test_a_judged_game_with_a_hand_on_the_glass(open_page, deal):
    deal("S", "S", "C", "C")
    page = start_judged(open_page())
    hand = Hand(page)
    hand.rest(centre(page.locator(".middle")))

    def tap(*names, **how):
        for name in names:
            expect(button(page, name)).to_be_enabled()
        page.wait_for_timeout(HANDS_REST)
        hand.tap(*(centre(button(page, name)) for name in names), **how)

    tap("Vend kort")
    expect_middle(page, 1)
    tap("Vend kort", slide=25)
    expect_middle(page, 2)
    tap("Frøerne lavede en fejl", "Grisene lavede en fejl")
    expect_counts(page, fox=15, owl=15, frog=12, pig=12)
    tap("Giv bunken til Uglerne", slide=25)
    expect_counts(page, owl=17)
    tap("Fortryd")
    expect_counts(page, owl=15)
    tap("Pause")
    tap("Spil videre", slide=25)
    tap("De to sidste kort")
    expect(page.get_by_role("dialog", name="De to sidste kort")).to_be_visible()


def test_a_double_tap_is_one_intent(open_page, deal):
    deal("S", "S", "C", "C")
    page = start_judged(open_page((360, 640)))
    hand = Hand(page)
    page.evaluate(PAGE_DOWN_AGAIN_AS_THE_CARD_SHOWS)
    expect_middle(page, 1)
    flip_to(page, 2)

    hand.double_tap(
        centre(button(page, "Frøerne lavede en fejl")), lambda: expect_counts(page, frog=11)
    )
    button(page, "Giv bunken til Uglerne").tap()
    expect_counts(page, fox=14, owl=16, frog=11, pig=15)
    hand.double_tap(centre(button(page, "Fortryd")), lambda: expect_counts(page, owl=14))
    button(page, "Giv bunken til Rævene").tap()
    expect_counts(page, fox=16, owl=14, frog=11, pig=15)


def test_a_double_tap_on_the_pile_does_not_also_say_match(open_page, deal):
    deal("S", "C")
    page = start(open_page(), calm=True)
    pile, call = (button(seat(page, "Ræv"), name) for name in ("Vend kort", "Match!"))
    expect(pile).to_be_enabled()
    Hand(page).double_tap(centre(pile), call.wait_for)
    sent = [command["type"] for command in page.network.sent]
    assert "flip" in sent
    assert "call" not in sent


def test_keys_of_a_judge_mean_what_they_say(open_page, deal):
    deal("S", "C", "C", "K")
    page = start_judged(open_page(touch=False))
    flip_to(page, 1, "Space")
    flip_to(page, 2, "Space")
    page.keyboard.press("1")
    expect(button(page, "Giv strafkort")).to_be_focused()
    expect(button(page, "Vend kort")).to_be_enabled()
    page.keyboard.press("Space")
    expect_counts(page, fox=10, owl=14, frog=15, pig=15)
    expect_middle(page, 2)

    flip_to(page, 3, "Space")
    press = "event => dispatchEvent(new KeyboardEvent('keydown', event))"
    page.evaluate(press, {"code": "Numpad2", "key": "ArrowDown"})  # with Shift, on Windows
    expect_counts(page, fox=11, owl=11, frog=15, pig=16)
    page.evaluate(press, {"code": "Numpad4", "key": "4"})
    expect_counts(page, pig=19)


def test_a_pause_shows_at_once_and_drumming_does_not_leave_the_end_screen(open_page, deal):
    deal("S", "S")
    # The head start keeps the match open for longer.
    page = start(open_page(), seats=[{"animal": "fox", "head_start": 2000}, {"animal": "owl"}])
    flip(page, "Ræv")
    flip(page, "Ugle")
    button(page, "Pause").tap(at_once=True)
    expect(page.get_by_text("Pause om lidt")).to_be_visible()
    page.key("s", at_once=True)
    button(page, "Spil videre").wait_for()
    expect(page.get_by_text("Pause om lidt")).to_be_hidden()

    page.send(type="finish")
    result = page.get_by_role("heading", name="Ræven vandt!")
    expect(result).to_be_visible()
    hand, home, again = Hand(page), centre(button(page, "Hjem")), centre(button(page, "Spil igen"))
    for spot in (home, again) * 4:
        hand.tap(spot)
        page.wait_for_timeout(400)
    expect(result).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.wait_for_timeout(1000)
    hand.tap(again, slide=25)
    expect_counts(page, fox=28, owl=28)
