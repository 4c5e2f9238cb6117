"""How long a game without a time limit is likely to take.

A game is short while one seat is quicker than all others, and grows with each rival that keeps up.
The numbers are fitted to simulated games; `benchmarks/evenness.py --part lengths` checks them.
"""

from collections.abc import Sequence
from math import log

from bamsematch.protocol.setup import PaceName, SeatPlan
from bamsematch.table.bots import AGES, LEVELS

PACE_FACTORS: dict[PaceName, float] = {"slow": 1.2, "normal": 1, "fast": 0.86}


def likely_minutes(plans: Sequence[SeatPlan], has_balloons: bool, pace: PaceName) -> int:
    """The median length at this table. Someone with no age is taken for 8."""
    people = [AGES[plan.age or "8"].mean for plan in plans if not plan.bot]
    robots = [LEVELS[plan.bot].mean for plan in plans if plan.bot and plan.bot != "auto"]
    quickest = min(people + robots, default=0)
    unhelped = robots if has_balloons else people + robots
    gaps = [log(mean / quickest) for mean in unhelped] + [0] * (len(plans) - len(unhelped))
    rivals = sum(1 / (1 + (gap / 0.15) ** 2) for gap in gaps) - 1
    evened = 6 if len(unhelped) < len(plans) and rivals >= 1 else 0
    minutes: float = 3.5 + 7 * rivals**1.45 + evened
    return round(minutes * PACE_FACTORS[pace])
