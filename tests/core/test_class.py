"""A class: teams that take turns, and everyone against the bear."""

from collections import Counter

import pytest

from bamsematch.protocol import commands as cmd
from bamsematch.protocol.messages import BearRace, Rota
from bamsematch.table.modes.rota import rota, team_sizes
from tests.core.rig import dealt
from tests.core.test_judged import award, flip, judged, undo


def test_23_children_count_off_into_four_teams_and_change_after_each_pile():
    rig = judged("bb", (1,) * 4, "class", children=23)
    assert (rig.seating.terms.teams, rig.view.judging.rota) == ((6, 6, 6, 5), Rota(1, (1,) * 4))
    award(rig, 0)
    assert rig.view.judging.rota.number == 2
    undo(rig)
    assert rig.view.judging.rota.number == 1


def test_with_too_few_children_nobody_takes_turns():
    assert judged("", (1,) * 4, "class", children=3).view.judging.rota is None


@pytest.mark.parametrize(("children", "teams"), [(23, 4), (24, 4), (7, 2), (25, 6), (5, 4)])
def test_teammates_are_up_equally_often_however_soon_the_game_ends(children, teams):
    sizes = team_sizes(children, teams)
    assert sum(sizes) == children
    for team, size in enumerate(sizes):
        turns = Counter(dict.fromkeys(range(1, size + 1), 0))
        for piles in range(60):
            turns[rota(sizes, piles).up[team]] += 1
            assert len(turns) == size
            assert max(turns.values()) - min(turns.values()) <= (1 if size == max(sizes) else 2)


def bear_needs(rig):
    flip(rig, 2)
    rig.wait_for(lambda: rig.view.judging.bear.move)
    return rig.elapsed


def test_the_bear_speeds_up_as_the_class_wins_and_slows_when_it_loses():
    rig, times = dealt("bbggmm" * 2, (1, 1), mode="bear"), []
    for winner in (0, 0, 0, 0, 1, 1):
        times.append(bear_needs(rig))
        award(rig, winner)
    first, second, third = times[::2]
    assert first > second > third
    assert times == pytest.approx([first, first, second, second, third, second])
    rig.do(cmd.Finish())
    assert (rig.result.level, rig.result.winners) == (2, (0,))


def test_the_bear_starts_at_the_given_level_and_moves_only_on_a_match():
    rig = judged("bg", (1, 1), "bear", best_level=6)
    rig.wait(10_000)
    assert rig.view.judging.bear == BearRace(4, None)
    rig.do(cmd.Finish())
    assert rig.result.level is None
