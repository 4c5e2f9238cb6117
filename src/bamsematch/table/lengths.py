"""How long a game without a time limit is likely to take.

A game is short while one seat gains cards on all others, and grows with each rival that keeps up.
The numbers are fitted to simulated games; `benchmarks/evenness.py --part lengths` checks them.
"""

from collections.abc import Sequence
from math import exp

from bamsematch.protocol.setup import PaceName, SeatPlan
from bamsematch.rules.cards import MAX_SEATS, MIN_SEATS
from bamsematch.table.balloons import HEAD_STARTS, head_start_of
from bamsematch.table.bots import Bot, model_of
from bamsematch.table.odds import gains
from bamsematch.table.timing import PACES

PACE_FACTORS: dict[PaceName, float] = {"slow": 1.2, "normal": 1, "fast": 0.86}


def likely_minutes(plans: Sequence[SeatPlan], balloons: Sequence[int], pace: PaceName) -> int:
    """The median length at this table, or 0 if these seats cannot make a game."""
    if not MIN_SEATS <= len(plans) <= MAX_SEATS:
        return 0
    models = [_expected(plan, any(balloons)) for plan in plans]
    lead, *others = sorted(gains(models, balloons, PACES[pace]), reverse=True)
    scale = 0.634 * len(plans) ** 0.574 / (1 + 0.9 * max(0, lead))
    rivals = sum(1 / (1 + (scale * (lead - gain)) ** 3.4) for gain in others)
    waiting = 0.076 * max(balloons) / 1000  # a verdict waits for the longest head start
    minutes = (4.53 + 5.9 * rivals**1.57) * exp(waiting - 0.206 * lead)
    return max(1, round(minutes * PACE_FACTORS[pace]))


def _expected(plan: SeatPlan, has_balloons: bool) -> Bot:
    """Someone unknown is taken for 8, unless the table's head starts say what age to expect."""
    fitting = min(HEAD_STARTS, key=lambda age: abs(HEAD_STARTS[age] - head_start_of(plan)))
    return model_of(plan, fitting if has_balloons else "8")
