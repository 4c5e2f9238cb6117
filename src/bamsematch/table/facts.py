"""What the page must know before a table answers, so that it holds no rule of its own."""

from bamsematch.protocol.setup import (
    ANIMALS,
    BEAR_LEVELS,
    CODE_DIGITS,
    MAX_CHILDREN,
    MAX_HEAD_START,
    MAX_MINUTES,
    MAX_REACTION_MS,
    MOVE_SETS,
    REACTIONS_KEPT,
    VERSION,
)
from bamsematch.rules.cards import MIN_SEATS, RIGHT_MOVE
from bamsematch.table import timing
from bamsematch.table.balloons import HEAD_STARTS
from bamsematch.table.bots import LEVELS, robot_for
from bamsematch.table.referee import LATE_INPUT, MIN_REACTION


def facts() -> dict[str, object]:
    return {
        "version": VERSION,
        "animals": ANIMALS,
        "moves": RIGHT_MOVE,
        "head_starts": HEAD_STARTS,
        "min_reaction": MIN_REACTION,
        "late_input": LATE_INPUT,
        "overtime": timing.OVERTIME,
        "holds": {
            "deal": timing.DEAL_HOLD,
            "verdict": timing.VERDICT_HOLD,
            "help": timing.HELP_HOLD,
        },
        "limits": timing.LIMITS,
        "break_lengths": timing.BREAK_LENGTHS,
        "min_seats": MIN_SEATS,
        "code_digits": CODE_DIGITS,
        "bot_levels": list(LEVELS),
        "robots": {age or "unknown": robot_for(age) for age in (*HEAD_STARTS, None)},
        "move_sets": MOVE_SETS,
        "max_children": MAX_CHILDREN,
        "bear_levels": BEAR_LEVELS,
        "max_head_start": MAX_HEAD_START,
        "max_minutes": MAX_MINUTES,
        "max_reaction": MAX_REACTION_MS,
        "reactions_kept": REACTIONS_KEPT,
        "paces": list(timing.PACES),
    }
