"""The lesson and solo practice."""

from random import Random

import pytest

from bamsematch.protocol import commands as cmd
from bamsematch.protocol.setup import Settings
from bamsematch.rules.cards import move_for
from tests.core.rig import BOT, Rig, Store, seated


def drill(mode, react, seed=0):
    """Play a drill to its end. `react` gives the press for the right move, or None."""
    rig, moves = seated((1, BOT), rng=Random(seed)), []
    rig.do(cmd.Start(Settings(mode=mode)))
    while not rig.result:
        rig.wait_for(lambda: rig.view.phase in ("waiting", "open"))
        if rig.view.phase == "waiting":
            rig.flip()
        moves.append(move_for(rig.view.cards))
        flip = rig.view.flip
        if press := react(moves[-1]):
            rig.press(0, *press)
        rig.wait_for(lambda flip=flip: rig.view.phase != "open" or rig.view.flip != flip)
        if rig.view.paused:
            rig.do(cmd.Pause(False))
    return rig, moves


def perfect(move):
    return None if move in (None, "still") else (move, 600)


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("react", [perfect, lambda _: None, lambda _: ("clap", 300)])
def test_a_drill_has_the_same_matches_however_it_is_played(react, seed):
    def matches(mode):
        rig, moves = drill(mode, react, seed)
        assert not any("mistakes" in turn for turn in rig.result.record["turns"])
        assert rig.replayed().counts == rig.view.counts
        return sorted(filter(None, moves))

    assert matches("lesson") == sorted(["clap", "knock", "still", "stomp"] * 2)
    assert matches("practice") == sorted(["clap", "knock", "still", "stomp"] * 2)


@pytest.mark.parametrize(
    ("react", "ms"),
    [
        (perfect, 600),
        (lambda move: None if move == "clap" else perfect(move), (4 * 600 + 2 * 3000) / 6),
        (lambda move: ("clap", 600) if move == "still" else perfect(move), 600 + 2 * 3000 / 6),
    ],
)
def test_practice_gives_the_mean_time_and_a_slip_costs_a_window(react, ms):
    result = drill("practice", react)[0].result
    assert (result.practice_ms, result.ending) == (ms, "practice")


def test_a_practice_cut_short_sets_no_time():
    rig = seated((1, BOT))
    rig.do(cmd.Start(Settings(mode="practice")))
    rig.do(cmd.Finish())
    assert (rig.result.practice_ms, rig.result.ending) == (None, "try_again")


def test_practice_with_no_right_press_sets_no_time():
    assert drill("practice", lambda _: None)[0].result.practice_ms is None


@pytest.mark.parametrize(
    ("react", "stars"),
    [
        (perfect, ("stomp", "clap", "knock")),
        (lambda _: None, ()),
        (lambda move: perfect(move) if move == "clap" else None, ("clap",)),
    ],
)
def test_the_lessons_stars_are_for_what_the_child_did(react, stars):
    rig, store = drill("lesson", react)[0], Store()
    assert (rig.result.stars, rig.result.ending) == (len(stars), "lesson" if stars else "try_again")
    store.save(rig.table)
    back = Rig(store.restore())
    back.connect(1)
    assert back.view.stars == rig.view.stars == stars


def test_a_lesson_that_nobody_touches_ends_by_itself():
    rig = seated((1, BOT))
    rig.do(cmd.Start(Settings(mode="lesson")))
    rig.wait_for(lambda: rig.result or rig.view.paused)
    assert rig.result.stars == 0


def test_in_the_lesson_the_bear_shows_a_match_then_the_child_tries_and_gets_a_hint():
    rig = seated((1, BOT))
    rig.do(cmd.Start(Settings(mode="lesson")))
    rig.wait_for(lambda: rig.view.verdict)
    view = rig.view
    assert (view.coaching, view.verdict.outcome, view.verdict.right) == ("watch", "shown", "stomp")
    rig.flip()
    rig.press(0, "clap", 400)
    assert (rig.settle().outcome, rig.view.verdict.payments) == ("no_match", ())
    rig.flip(2)
    assert rig.view.coaching == "try"
    rig.at(3000)
    assert (rig.view.coaching, rig.view.phase) == ("hint", "open")
    rig.press(0, "stomp", 6000)
    assert rig.settle().first == 0


def test_practice_is_dealt_over_a_lesson_in_one_step_but_over_no_game():
    rig = seated((1, BOT))
    rig.do(cmd.Start(Settings(mode="lesson")))
    assert rig.send(cmd.Start(Settings(mode="lesson"))) == "not_now"
    rig.do(cmd.Start(Settings(mode="practice")))
    assert rig.seating.mode.name == "practice"
    rig.do(cmd.Start(Settings()))
    assert rig.send(cmd.Start(Settings(mode="practice"))) == "not_now"
