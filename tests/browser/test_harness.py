"""What the other tests rely on."""

import pytest

from tests.browser.driving import expect_counts, expect_middle, flip, heading
from tests.browser.harness import expect

NOTE_TIMES = """() => {
    window.seen = {};
    const start = performance.now();
    const note = (name) => (seen[name] = performance.now() - start);
    setTimeout(() => note("timer"), 300);
    document.body.animate([{ opacity: 1 }], 400).onfinish = () => note("animation");
    const clock = new Animation(new KeyframeEffect(null, null, 500));
    clock.play();
    clock.finished.then(() => note("clock"));
    addEventListener("keydown", (event) => (seen.key = event.timeStamp - start));
}"""


def test_timers_animations_and_events_keep_one_time(world):
    page = world.open()
    page.evaluate(NOTE_TIMES)
    world.advance(399)
    assert page.evaluate("seen") == {"timer": 300}
    world.advance(201)
    page.key("Shift")
    assert page.evaluate("seen") == {"timer": 300, "animation": 400, "clock": 500, "key": 600}


def test_a_delay_is_kept_to_the_millisecond(world):
    world.deal("S", "C")
    page = world.open(delay=200)
    page.choose("Spil")
    expect(page.button("Vend kort").first).to_be_enabled()
    page.button("Vend kort").first.tap()
    pressed = world.now
    expect_middle(page, 1)
    assert world.now - pressed == 400


def test_a_page_goes_offline_and_comes_back(world):
    page = world.open()
    page.choose("Spil")
    flip(page, "Ræv")
    page.go_offline()
    expect(heading(page, "Forbindelsen er væk")).to_be_visible()
    page.go_offline(False)
    page.choose("Spil videre")
    page.show(counts=[50, 5])
    expect_counts(page, fox=50, owl=5)


def test_what_never_holds_fails(world):
    page = world.open()
    with pytest.raises(AssertionError, match="Not within"):
        expect(heading(page, "Findes ikke")).to_be_visible()


def test_a_script_error_fails(worlds):
    with pytest.raises(AssertionError, match="oops"), worlds.new() as world:
        world.open().evaluate("setTimeout(() => { throw new Error('oops'); }, 60000)")
        world.advance(60_000)
