from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bamsematch.protocol import commands as cmd
from bamsematch.protocol.setup import (
    ANIMALS,
    MAX_HEAD_START,
    MAX_REACTION_MS,
    REACTIONS_KEPT,
    SeatPlan,
    Settings,
)
from bamsematch.rules.cards import move_for, shuffle_and_deal
from bamsematch.rules.game import Turn
from bamsematch.rules.record import Record
from bamsematch.table.balloons import HEAD_STARTS, balloons
from bamsematch.table.bots import AGES, Sight, model_of
from bamsematch.table.even import MIN_RACES, even_out, offer
from bamsematch.table.ledger import Entry, Ledger
from bamsematch.table.odds import slip_rate, time_for
from bamsematch.table.referee import Pressed
from tests.core.rig import Scripted, Stacked, seated

CHILD = SeatPlan("fox", age="5", head_start=1000)
KNOWN_CHILD = replace(CHILD, reaction_ms=1250, reactions=REACTIONS_KEPT)
ADULT = SeatPlan("owl", age="adult")


def finished(races, winners, others=()):
    ledger = Ledger.of(Record(shuffle_and_deal(Random(0), len(races[0]), 0), 0, "unpaid", ()))
    entries = (*(Entry(Turn(winners[0]), 0, race) for race in races), *others)
    return ledger._replace(entries=entries, game=ledger.game._replace(winners=winners))


def typical(plans, timings, winners, races=20, slips=1):
    """A game in which each seat plays just as its model would at that `reaction_ms`."""
    models = [
        ms and replace(model_of(replace(plan, reaction_ms=ms, reactions=1), "8"), mean=ms / 0.88)
        for plan, ms in zip(plans, timings, strict=True)
    ]
    shares = (rank / (races + 1) for rank in range(1, races + 1))
    times = [tuple(m and round(time_for(m, share)) for m in models) for share in shares]
    rates = [slips * slip_rate(model) if model else 0 for model in models]
    slipped = (
        tuple(s for s, rate in enumerate(rates) if n + 0.5 < rate * 5000) for n in range(5000)
    )
    return finished(times, winners, [Entry(Turn(None, seats), 0) for seats in slipped])


def head_starts(plans, timings, winners, **game):
    return [plan.head_start for plan in even_out(plans, typical(plans, timings, winners, **game))]


def test_younger_children_start_further_ahead():
    assert list(HEAD_STARTS.values()) == sorted(set(HEAD_STARTS.values()), reverse=True)
    assert HEAD_STARTS["adult"] == 0


@pytest.mark.parametrize(("winners", "expected"), [((0,), 936), ((1,), 1064), ((0, 1), 1000)])
def test_a_game_moves_a_known_childs_head_start_by_one_step(winners, expected):
    assert head_starts([KNOWN_CHILD, ADULT], (1250, 500), winners) == [expected, 0]


@pytest.mark.parametrize(("ms", "least", "most"), [(1570, 1300, 1400), (940, 600, 700)])
def test_one_game_finds_a_child_who_differs_from_the_model(ms, least, most):
    child, _ = head_starts([CHILD, ADULT], (ms, 500), (1,))
    assert least < child < most


def test_the_first_timing_takes_no_step():
    won, lost = (head_starts([CHILD, ADULT], (1400, 500), (seat,)) for seat in (0, 1))
    assert won == lost


def test_a_slowness_that_was_allowed_for_by_hand_is_not_counted_twice():
    adjusted, _ = head_starts([replace(CHILD, head_start=1400), ADULT], (1575, 500), (1,))
    assert adjusted == pytest.approx(1400, abs=10)


@pytest.mark.parametrize("age", ["adult", None])
@pytest.mark.parametrize("child", [CHILD, KNOWN_CHILD])
def test_the_times_of_the_adult_are_never_read(child, age):
    plans = [child, replace(ADULT, age=age)]
    quick, slow, idle = (
        even_out(plans, finished([(1300, ms)] * 20, (0,))) for ms in (400, 2500, None)
    )
    assert quick == slow == idle


def test_a_thrown_game_buys_back_just_one_win():
    plans = [KNOWN_CHILD, ADULT]
    for times, winner in (((1250, None), 0), ((1250, 500), 1)):
        plans = even_out(plans, typical(plans, times, (winner,)))
    assert plans == [KNOWN_CHILD, ADULT]


def test_a_head_start_given_to_an_adult_is_kept():
    assert head_starts([KNOWN_CHILD, replace(ADULT, head_start=200)], (1250, 700), (1,))[1] == 200


def test_a_child_who_wins_without_a_head_start_gives_the_adult_one():
    assert head_starts([replace(KNOWN_CHILD, head_start=0), ADULT], (1250, 500), (0,)) == [0, 64]


def test_children_alone_keep_head_starts_that_fit_against_an_adult():
    older = SeatPlan("owl", age="8", head_start=550, reaction_ms=970, reactions=40)
    assert head_starts([KNOWN_CHILD, older], (1250, 970), (0,)) == [964, 578]


def test_with_no_ages_given_everyone_is_timed():
    slow, quick = head_starts([SeatPlan("fox"), SeatPlan("owl")], (1250, 500), (1,))
    assert slow - quick > 700


def test_a_slow_robot_has_a_head_start_from_its_level_and_is_never_timed():
    plans = [CHILD, SeatPlan("owl", bot=1)]
    after = even_out(plans, typical(plans, (1250, 2300), (0,)))
    assert after[1] == plans[1]
    assert balloons(plans)[1] > 800


def test_a_child_who_never_slips_needs_less_and_one_who_mashes_gets_little_more():
    careful, usual, rash, masher = (
        head_starts([CHILD, ADULT], (1250, 500), (0,), slips=slips)[0] for slips in (0, 1, 2, 20)
    )
    assert careful + 100 < usual < rash == masher < usual + 300


@pytest.mark.parametrize("seats", [2, 6])
@pytest.mark.parametrize("age", ["4", "10", None])
def test_a_simulated_child_is_timed_alike_at_any_table(seats, age):
    model, rng = AGES[age or "6"], Random(1)

    def presses(*cards, count):
        return [model.react(Sight(cards, 2, ()), rng) for _ in range(count)]

    races = [
        (round(p.ms) if p and p.reaction == "stomp" else None, *[500] * (seats - 1))
        for p in presses("boots", "boots", count=3000)
    ]
    slips = [p and p.ms < 1500 for p in presses("butterfly", "boots", count=13_000)]
    slips += presses("butterfly", "butterfly", count=1000)
    others = [Entry(Turn(None, (0,) if slip else ()), 0) for slip in slips]
    plans = [SeatPlan("fox", age=age, head_start=HEAD_STARTS.get(age, 0)), *[ADULT] * (seats - 1)]
    child, *_ = even_out(plans, finished(races, (0,), others))
    assert child.head_start == pytest.approx(HEAD_STARTS[age or "6"], abs=50)


STRANGERS = [SeatPlan("fox"), SeatPlan("owl")]


@pytest.mark.parametrize(("ms", "age"), [(1450, "4"), (970, "8")])
def test_after_a_rout_the_loser_is_offered_the_head_start_that_its_times_call_for(ms, age):
    offered = offer(STRANGERS, typical(STRANGERS, (ms, 484), (1,)))
    assert offered.animal == "fox"
    assert offered.head_start == pytest.approx(HEAD_STARTS[age], abs=20)


@pytest.mark.parametrize(
    ("plans", "timings"),
    [
        ([CHILD, ADULT], (1250, 500)),
        ([SeatPlan("fox", bot=2), ADULT], (1250, 500)),
        (STRANGERS, (None, 500)),
        (STRANGERS, (550, 500)),
    ],
    ids=["has a head start", "a robot", "never pressed", "as quick"],
)
def test_nothing_is_offered_where_a_head_start_is_not_what_was_lacking(plans, timings):
    assert offer(plans, typical(plans, timings, (1,))) is None


def test_a_loser_who_won_its_share_of_the_races_is_offered_nothing():
    ledger = typical(STRANGERS, (1250, 500), (1,))
    won = tuple(entry._replace(turn=Turn(0)) for entry in ledger.entries[:8])
    assert offer(STRANGERS, ledger._replace(entries=won + ledger.entries[8:])) is None


def test_slow_presses_left_out_after_the_verdict_change_nothing():
    times = range(1000, 2000, 50)
    every = finished([(ms, 500) for ms in times], (1,))
    quickest = finished([(ms if ms <= 1500 else None, 500) for ms in times], (1,))
    known = replace(KNOWN_CHILD, reaction_ms=1304)
    assert even_out([known, ADULT], every) == even_out([known, ADULT], quickest)


def test_a_child_who_never_reacts_is_not_timed():
    child, _ = even_out([CHILD, ADULT], finished([(None, 500)] * 20, (1,)))
    assert child == replace(CHILD, head_start=1064)


def test_a_game_of_a_few_races_teaches_nothing():
    ledger = finished([(2000, 500)] * (MIN_RACES - 1), (1,))
    assert even_out([CHILD, ADULT], ledger) == [CHILD, ADULT]


@pytest.mark.parametrize(
    "field", [{"reaction_ms": -1}, {"reaction_ms": MAX_REACTION_MS + 1}, {"reactions": 10**6}]
)
def test_a_memory_out_of_range_is_refused(field):
    with pytest.raises(ValueError, match=next(iter(field))):
        SeatPlan("fox", **field)


@given(st.data(), st.integers(2, 6))
def test_any_table_gets_valid_plans_for_the_same_players(data, seats):
    plans = [
        data.draw(
            st.builds(
                SeatPlan,
                st.just(animal),
                st.sampled_from([None, 1, 5]),
                st.sampled_from([None, *HEAD_STARTS]),
                st.integers(0, MAX_HEAD_START),
                st.integers(0, MAX_REACTION_MS),
                st.integers(0, REACTIONS_KEPT),
            )
        )
        for animal in ANIMALS[:seats]
    ]
    race = st.tuples(*[st.none() | st.integers(150, 6500)] * seats)
    races = data.draw(st.lists(race, min_size=MIN_RACES, max_size=12))
    winners = tuple(data.draw(st.sets(st.integers(0, seats - 1), min_size=1)))
    after = even_out(plans, finished(races, winners))
    assert [(p.animal, p.bot, p.age) for p in after] == [(p.animal, p.bot, p.age) for p in plans]


def play_evenly(rig, ms):
    """Twelve races in which seat 1 needs `ms`, if it is there, and then the end."""
    for _ in range(12):
        rig.flip(2)
        if rig.view.call:
            rig.wait_for(lambda: rig.view.call == "signal")
        right = move_for(rig.view.cards)
        rig.press(0, right, 500)
        if not rig.seating.seats[1].stand_in:
            rig.press(1, right, ms)
        rig.settle()
    rig.do(cmd.Finish())
    return rig.seating.seats[1].plan


@pytest.mark.parametrize("how", ["in person", "by a stand-in", "calmly"])
def test_only_a_childs_own_times_in_the_ordinary_game_are_learnt(how):
    child = SeatPlan("owl", age="4", head_start=1400, reaction_ms=1700, reactions=20)
    rig = seated(rng=Stacked("bbggmm" * 4), bot=Scripted(Pressed("stomp", 900)))
    rig.do(cmd.Sit(child), 2)
    rig.do(cmd.Start(Settings(balloons=True, calm=how == "calmly")))
    if how == "by a stand-in":
        rig.drop(2)
        rig.do(cmd.StandIn())
    after = play_evenly(rig, 900)
    assert (after.reaction_ms < 1500) == (how == "in person")
    assert (after.reaction_ms == 1700) == (how != "in person")
    assert (after == child) == (how == "by a stand-in")
