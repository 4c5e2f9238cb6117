"""A class in teams that take turns."""

from collections import Counter

import pytest

from bamsematch.protocol import commands as cmd
from bamsematch.protocol.messages import Rota
from bamsematch.table.modes.rota import rota, team_sizes
from tests.core.test_judged import award, judged, undo


def test_23_children_count_off_into_four_teams_and_change_after_each_pile():
    rig = judged("bb", (1,) * 4, "class", children=23)
    assert (rig.seating.terms.teams, rig.view.judging.rota) == ((6, 6, 6, 5), Rota(1, (1,) * 4, 0))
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


@pytest.mark.parametrize("again", [[cmd.Rematch()], [cmd.Start()], [cmd.Quit(), cmd.Start()]])
def test_turns_go_on_from_game_to_game(again):
    rig = judged("bb", (1,) * 4, "class", children=24, turns=9)
    assert rig.view.judging.rota == Rota(4, (4,) * 4, 9)
    award(rig, 0)
    rig.do(cmd.Finish())
    for command in again:
        rig.do(command)
    assert rig.view.judging.rota == Rota(5, (5,) * 4, 10)
