"""The terms that a game is played on: its settings, with the open ones chosen to suit the table."""

from collections.abc import Sequence

from bamsematch.protocol.messages import Terms
from bamsematch.protocol.setup import Age, SeatPlan, Settings
from bamsematch.table.balloons import balloons
from bamsematch.table.lengths import likely_minutes
from bamsematch.table.modes import RECIPES
from bamsematch.table.modes.rota import team_sizes

LONG_GAME = 20  # minutes
SHORT_GAME = 5
YOUNGEST: tuple[Age, ...] = ("4", "5")


def terms_for(plans: Sequence[SeatPlan], settings: Settings) -> Terms:
    recipe = RECIPES[settings.mode]
    has_balloons = any(plan.age or plan.head_start or plan.bot == "auto" for plan in plans)
    if settings.balloons is not None:
        has_balloons = settings.balloons
    mode = recipe.mode
    has_balloons = has_balloons and mode.play == "buttons" and mode.scored and not settings.rulebook
    lifts = balloons(plans) if has_balloons else (0,) * len(plans)
    likely = likely_minutes(plans, lifts, settings.pace)

    minutes = 0 if settings.rulebook and not recipe.needs_limit else settings.minutes
    if minutes is None:
        minutes = recipe.usual_minutes
    if minutes is None:
        minutes = SHORT_GAME if likely > LONG_GAME or any(plan.age for plan in plans) else 0
    return Terms(
        minutes=minutes,
        has_balloons=has_balloons,
        balloons=lifts,
        likely_minutes=min(likely, minutes or likely),
        peek=recipe.teaches or any(plan.age in YOUNGEST and not plan.bot for plan in plans),
        teams=team_sizes(settings.children, len(plans)) if recipe.mode.teams else (),
    )
