"""How "keep it even" moves head starts between games, and the head start offered after a rout.

Two things move a head start. It follows the seat's own timing, which finds the right size within a
game or two. And each game costs its winner one step, which mends what times do not tell.

An adult can gain nothing from either: an adult's times are never read, and the step is the same
whatever the margin or the number of the game, so a thrown game buys back one game at most.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from bamsematch.protocol.setup import MAX_HEAD_START, SeatPlan
from bamsematch.table.balloons import HEAD_STARTS, head_start_of
from bamsematch.table.bots import AGES, REACTION_OF_MEAN, Bot, is_robot, model_of
from bamsematch.table.ledger import Entry, Ledger
from bamsematch.table.odds import slip_rate, time_for

STEP = 32  # ms for each seat at the table
MIN_RACES = 5  # a shorter game tells too little

HEAD_START_PER_MS = 1.17  # slower players also vary more
SLIP_WORTH = 4  # fitted: one more slip in a hundred cards is as bad as being 4% slower
GUESS_WEIGHT = 2  # a head start from an age or an adult counts as this many reactions

ROUT = 4  # the winner won at least this many races for each of the loser's
LEAST_OFFER = 100  # ms


def even_out(plans: Sequence[SeatPlan], ledger: Ledger, *, calm: bool = False) -> list[SeatPlan]:
    """The seats for the next game, given a finished one.

    Times from the calm variant are not learnt: there the move is known before the race starts.
    """
    if len(_races(ledger)) < MIN_RACES:
        return list(plans)
    # A robot's speed is known from its level.
    untimed = _adults(plans) + [seat for seat, plan in enumerate(plans) if is_robot(plan)]
    winners = ledger.game.winners
    had_stand_in = any(entry.stood_in for entry in ledger.entries)
    step = 0 if had_stand_in else STEP * len(plans)
    # The same ms decide less for a slow seat, whose times are further apart.
    means = [model_of(plan, "adult").mean for plan in plans]
    moves = [
        -step * means[seat] / fmean(means) * ((seat in winners) / len(winners) - 1 / len(plans))
        for seat in range(len(plans))
    ]

    # Only differences count in a game. Holding an adult still keeps each head start "against an
    # adult", so that it also fits at a table with other players.
    held = moves[min(untimed, key=lambda seat: head_start_of(plans[seat]))] if untimed else 0
    wanted = [
        round(head_start_of(plan) + move - held) for plan, move in zip(plans, moves, strict=True)
    ]
    floor = min(0, *wanted)
    return [
        replace(plan, head_start=min(MAX_HEAD_START, ms - floor))
        for plan, ms in zip(plans, wanted, strict=True)
    ]


def offer(plans: Sequence[SeatPlan], ledger: Ledger) -> SeatPlan | None:
    """After a rout with no head starts: the slowest loser's plan, with a head start to match."""
    races, winners = _races(ledger), ledger.game.winners
    if any(plan.head_start for plan in plans) or len(races) < MIN_RACES or not winners:
        return None
    won = [sum(race.turn.first == seat for race in races) for seat in range(len(plans))]
    timings = [_timing(plan, seat, ledger) for seat, plan in enumerate(plans)]
    routed = [
        (ms, seat)
        for seat, ms in enumerate(timings)
        if ms and not plans[seat].bot and won[seat] * ROUT <= won[winners[0]]
    ]
    if not routed or (winner_ms := timings[winners[0]]) is None:
        return None
    ms, loser = max(routed)
    winning = _need(plans[winners[0]], winner_ms)
    head_start = min(MAX_HEAD_START, round(_need(plans[loser], ms) - winning))
    if head_start < LEAST_OFFER:
        return None
    return replace(plans[loser], head_start=head_start, settled=0)


def _adults(plans: Sequence[SeatPlan]) -> list[int]:
    """The seats marked adult. If only children were given an age, the other people are adults."""
    marked = [seat for seat, plan in enumerate(plans) if plan.age == "adult"]
    if marked or not any(plan.age for plan in plans):
        return marked
    return [seat for seat, plan in enumerate(plans) if plan.age is None and plan.bot is None]


def _need(plan: SeatPlan, reaction_ms: float) -> float:
    """The head start against an adult that goes with a reaction time."""
    return _read_off(_usual(plan), reaction_ms, HEAD_START_PER_MS)


def _usual(plan: SeatPlan) -> list[tuple[float, float]]:
    """The reaction time and head start of the seat's age, or of every age if it has none."""
    ages = [plan.age] if plan.age else AGES
    return sorted((REACTION_OF_MEAN * AGES[age].mean, HEAD_STARTS[age]) for age in ages)


def _read_off(points: Sequence[tuple[float, float]], x: float, slope: float) -> float:
    """Straight lines join the points, and go on from both ends with the given slope."""
    for (x0, y0), (x1, y1) in pairwise(points):
        if x0 <= x <= x1:
            return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
    x0, y0 = points[0] if x < points[0][0] else points[-1]
    return y0 + slope * (x - x0)


def _timing(plan: SeatPlan, seat: int, ledger: Ledger) -> float | None:
    """Time a seat by as many of its quickest races as it must win: half of them at two seats.

    Those are known also for a child who stops pressing once the verdict is shown. They are held
    against the same share of the model's races, so the result is the same at any table.
    """
    times, races = _right_times(seat, ledger), len(_races(ledger))
    if not times:
        return None
    count = min(len(times), round(races / len(ledger.game.piles)))
    ms, share = times[count - 1], count / (races + 1)
    models = [AGES[plan.age]] if plan.age else AGES.values()
    usual, model = min(((time_for(m, share), m) for m in models), key=lambda at: abs(at[0] - ms))
    model = replace(model, mean=model.mean * ms / usual)
    return REACTION_OF_MEAN * model.mean * _rashness(model, seat, ledger)


def _rashness(model: Bot, seat: int, ledger: Ledger) -> float:
    """Below 1 for a seat that slips less than the model, which is as good as being quicker.

    A child who waits for a grown-up to press is slow, but never pays for a false alarm. Slips count
    only up to twice the usual, so that pressing at every card earns no big head start.
    """
    slips = [seat in entry.turn.mistakes for entry in ledger.entries if not entry.times]
    usual = slip_rate(model)
    return 1 + SLIP_WORTH * (min(fmean(slips or [usual]), 2 * usual) - usual)


def _races(ledger: Ledger) -> list[Entry]:
    return [entry for entry in ledger.entries if entry.times and not entry.stood_in]


def _right_times(seat: int, ledger: Ledger) -> list[int]:
    return sorted(ms for race in _races(ledger) if (ms := race.times[seat]) is not None)
