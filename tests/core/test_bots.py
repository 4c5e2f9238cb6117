"""Bots: how strong they are, and what they see."""

from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from bamsematch.protocol import commands as cmd
from bamsematch.protocol.setup import SeatPlan, Settings
from bamsematch.table.bots import AGES, LEVELS, Sight
from bamsematch.table.table import Table
from tests.core.rig import BOT, Rig, Scripted, cards, opened


def win_share(player, opponent, games=40, **settings):
    """The share of five-minute games that `player` wins."""
    players = {"fox": player, "owl": opponent}
    rig = Rig(Table(Random(1), lambda plan: players[plan.animal], needs_people=False))
    rig.join()
    seats, wins = tuple(SeatPlan(animal, bot=1) for animal in players), 0
    for _ in range(games):
        rig.do(cmd.Start(Settings(minutes=5, **settings), seats))
        rig.wait_for(lambda: rig.view.phase == "over")
        wins += rig.result.winners == (0,)
    return wins / games


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(weaker, stronger):
    assert win_share(LEVELS[stronger], LEVELS[weaker]) > 0.8


@pytest.mark.parametrize("calm", [False, True])
def test_a_simulated_four_year_old_beats_level_1(calm):
    assert win_share(AGES["4"], LEVELS[1], 150, calm=calm) > 0.85


def test_level_5_troubles_a_simulated_adult_but_can_be_beaten():
    assert 0.5 <= win_share(LEVELS[5], AGES["adult"]) <= 0.9


def test_a_bot_reacts_as_its_model_says():
    def reactions(letters):
        rng, sight = Random(1), Sight(cards(letters), 2, (27, 27))
        return [pressed for _ in range(10_000) if (pressed := AGES["4"].react(sight, rng))]

    race = reactions("gg")
    assert len(race) == pytest.approx(9000, rel=0.02)
    assert mean(pressed.ms for pressed in race) == pytest.approx(1650, rel=0.02)
    assert mean(pressed.reaction != "clap" for pressed in race) == pytest.approx(0.15, abs=0.02)
    assert len(reactions("ff")) == pytest.approx(3500, rel=0.05)
    assert len(reactions("bg")) == pytest.approx(500, rel=0.15)


def test_a_bot_sees_only_the_public_view():
    bot = Scripted()
    view = opened("bgm", (1, BOT), bot=bot).view
    assert bot.sights[-1] == (view.cards, view.middle, view.counts, 0)
