"""The demonstration: short before a family's first game, and a minute long for a class."""

from itertools import groupby

import pytest

from tests.browser.clicker import FORWARD
from tests.browser.driving import expect_counts
from tests.browser.harness import BOARD, PHONE, expect, used_before
from tests.browser.test_access import check

# Each time the bear answers: its act, whether the two cards are alike, and the button pointed at.
WATCH = """() => {
    window.seen = [];
    window.said = new Set();
    const demo = document.querySelector(".demo");
    new MutationObserver(() => {
        const { act } = demo.querySelector("[data-act]").dataset;
        const [under, top] = demo.querySelectorAll(".card");
        const buttons = [...demo.querySelectorAll(".sample-zone button")];
        const pointed = buttons.findIndex((button) => button.querySelector(".helping-hand"));
        said.add(demo.querySelector(":scope > p").innerText);
        seen.push([act, under.innerHTML === top?.innerHTML, pointed]);
    }).observe(demo, { attributeFilter: ["data-shows"] });
}"""


def answers(page):
    return [tuple(seen) for seen, _ in groupby(page.evaluate("seen")) if seen[0] != "idle"]


def test_the_first_game_opens_with_the_rule_and_follows_by_itself(world):
    page = world.open(PHONE, fresh=True)
    page.choose("Spil", "Spil")
    page.evaluate(WATCH)
    world.advance(12_000)
    assert answers(page) == [
        ("stomp", True, 0),
        ("shrug", False, -1),
        ("clap", True, 1),
        ("knock", True, 2),
        ("still", True, -1),
    ]
    assert {pointed for act, _, pointed in page.evaluate("seen") if act == "idle"} == {-1}
    moves = [words for words in page.evaluate("[...said]") if words.startswith("To ens!")]
    assert moves == [f"To ens! {move}!" for move in ("Tramp", "Klap", "Bank", "Sid stille")]
    assert page.get_by_role("main").get_by_text(moves[-1]).is_visible()
    assert page.last("view") is None
    check(page)
    world.advance(1000)
    expect_counts(page, fox=28, owl=28)


@pytest.mark.animated
def test_back_ends_it_spil_skips_it_and_it_is_shown_once(world):
    page = world.open(PHONE, fresh=True)
    page.choose("Spil", "Spil")
    page.go_back()
    world.advance(14_000)
    assert page.last("view") is None
    page.choose("Spil", "Spil")
    page.reload()
    assert page.get_by_role("heading", name="Sådan spiller I").count() == 1
    page.choose("Spil")
    expect_counts(page, fox=28, owl=28)
    page.send(type="quit")
    page.choose("Spil")
    assert page.button("Pause").is_visible()


def test_the_warm_up_shows_the_groups_moves_for_a_minute_and_waits_to_lead_to_its_game(world):
    own_moves = used_before(device={"moves": ["jump", "clap", "hips"]})
    page = world.open(BOARD, touch=False, url="#bamsen", stored=own_moves)
    page.choose("Opvarmning")
    page.reload()
    page.evaluate(WATCH)
    world.advance(61_000)
    acts = [act for act, _, _ in answers(page)]
    assert acts[:5] == ["jump", "shrug", "clap", "hips", "still"]
    assert (acts.count("shrug"), len(acts), acts[-1]) == (4, 13, "cheer")
    assert all(are_alike == (act != "shrug") for act, are_alike, _ in answers(page))
    world.advance(60_000)
    assert page.last("view") is None
    page.key(FORWARD)
    expect(page.button("Klassen var først")).to_be_visible()
