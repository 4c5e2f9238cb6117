"""The movement break, in virtual time."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from bamsematch.protocol import commands as cmd
from bamsematch.protocol.setup import Settings
from bamsematch.rules.cards import REACTIONS, move_for
from tests.core.rig import seated


def watch(seed, minutes, pace="normal"):
    """The table, and each view of a whole break with the ms for which it was shown."""
    rig, views = seated((1, 1), rng=Random(seed)), []
    rig.do(cmd.Start(Settings("break", minutes=minutes, pace=pace)))
    while not rig.result:
        view, since = rig.view, rig.now
        rig.wait_for(lambda view=view: rig.view is not view)
        views.append((view, rig.now - since))
    return rig, views


@pytest.mark.parametrize("pace", ["normal", "slow"])
@pytest.mark.parametrize(("minutes", "seeds"), [(1, 150), (2, 20), (10, 2)])
def test_a_break_has_12_movements_a_minute_and_is_mostly_moving(minutes, seeds, pace):
    for seed in range(seeds):
        rig, views = watch(seed, minutes, pace)
        moves = [ms for v, ms in views if v.verdict and v.verdict.right in REACTIONS]
        assert len(moves) >= 12 * minutes
        assert sum(moves) >= rig.now / 2
        assert min(moves) >= 2000
        assert 0 <= rig.now - minutes * 60_000 < 4000


def test_the_tempo_rises_and_butterflies_end_it_with_no_winner():
    rig, views = watch(1, 3)
    beats = [view.beat for view, _ in views if view.beat]
    assert beats == sorted(beats, reverse=True) and beats[-1] < 0.85 * beats[0]
    last, ms = views[-1]
    assert (last.verdict.outcome, last.verdict.right, last.beat, ms) == (
        "shown",
        "still",
        None,
        5000,
    )
    assert (rig.result.winners, rig.seating.mode.recorded) == ((), False)
    assert rig.replayed().counts == rig.view.counts


def test_neither_the_next_match_nor_its_move_can_be_foreseen():
    _, views = watch(2, 10)
    moves = [move_for(view.cards) for view, _ in views if view.phase == "open"]
    after_match = Counter(later for move, later in pairwise(moves) if move)
    assert 0.15 < 1 - after_match[None] / after_match.total() < 0.5
    after_stomp = Counter(later for move, later in pairwise(filter(None, moves)) if move == "stomp")
    assert max(after_stomp.values()) < after_stomp.total() / 2


def test_nobody_presses_in_a_break_and_it_always_has_a_length():
    rig = seated((1, 1))
    rig.do(cmd.Start(Settings("break", minutes=0)))
    assert rig.view.ms_left == 180_000
    assert rig.send(cmd.Press(rig.view.flip, 0, "stomp", 0)) == "not_now"
