"""The head starts that a table plays with, worked out from each seat's own.

A seat's `head_start` is what it needs against one adult at two seats. The more seats there are, the
quicker a race must be run to win it, and a young child's quickest races are far quicker than its
usual ones. So a seat keeps only a part of its head start, and the youngest the smallest part.
"""

from collections.abc import Sequence

from bamsematch.protocol.setup import MAX_HEAD_START, Age, SeatPlan
from bamsematch.table.bots import AGES, Bot, is_robot, model_of
from bamsematch.table.odds import even_head_starts

HEAD_STARTS: dict[Age, int] = {"4": 1420, "5": 1030, "6": 790, "8": 570, "10": 440, "adult": 0}
KEPT = {2: 1, 3: 0.92, 4: 0.88, 5: 0.85, 6: 0.83}  # by seats: the part that the quickest keep
ROBOT_COURTESY = 0.02  # of its reaction time: a robot should lose a little more than it wins


def head_start_of(plan: SeatPlan) -> int:
    return HEAD_STARTS[plan.age or "adult"] if plan.head_start is None else plan.head_start


def balloons(plans: Sequence[SeatPlan]) -> tuple[int, ...]:
    """Each seat's head start in ms at this table. The smallest is 0."""
    wanted: Sequence[float] = [head_start_of(plan) for plan in plans]
    # Until something is known of the people, there is nothing to fit the table to.
    is_known = any(plan.age or plan.settled for plan in plans) or all(map(is_robot, plans))
    if is_known and len(plans) in KEPT:
        parts = _parts_kept(tuple(model_of(plan, "adult") for plan in plans))
        wanted = [_own(plan) * part for plan, part in zip(plans, parts, strict=True)]
    return tuple(min(MAX_HEAD_START, round(ms - min(wanted))) for ms in wanted)


def _own(plan: SeatPlan) -> float:
    """Against an adult. A robot's level is allowed for, unless timing it has done that."""
    if not is_robot(plan) or plan.settled:
        return head_start_of(plan)
    model = model_of(plan, "adult")
    return head_start_of(plan) + _against_an_adult(model) - ROBOT_COURTESY * model.mean


def _parts_kept(models: tuple[Bot, ...]) -> list[float]:
    here, alone = even_head_starts(models), [_against_an_adult(model) for model in models]
    quickest, kept = alone.index(min(alone)), KEPT[len(models)]
    shift = kept * alone[quickest] - here[quickest]
    return [(ms + shift) / own if own > 0 else kept for ms, own in zip(here, alone, strict=True)]


def _against_an_adult(model: Bot) -> float:
    own, adult = even_head_starts((model, AGES["adult"]))
    return own - adult
