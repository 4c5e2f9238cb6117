"""A new game's deal: who starts, with which piles, and who may have to sit out."""

from collections.abc import Sequence
from random import Random

from bamsematch.protocol.messages import Refusal
from bamsematch.protocol.setup import SeatPlan, Settings
from bamsematch.rules.cards import MIN_SEATS, shuffle_and_deal
from bamsematch.rules.game import SitOut
from bamsematch.rules.record import Record
from bamsematch.table.modes import RECIPES


def check_seats(plans: Sequence[SeatPlan], settings: Settings) -> None:
    """Raises `Refusal` if these seats cannot play that game."""
    recipe, seats = RECIPES[settings.mode], len(plans)
    if len({plan.animal for plan in plans}) != seats or seats < MIN_SEATS:
        raise Refusal("bad_seats")
    if recipe.for_two and seats != MIN_SEATS:
        raise Refusal("bad_seats")
    if recipe.needs_limit and settings.minutes == 0:
        raise Refusal("malformed")


def deal(plans: Sequence[SeatPlan], settings: Settings, rng: Random) -> Record:
    check_seats(plans, settings)
    recipe, seats, animals = RECIPES[settings.mode], len(plans), [plan.animal for plan in plans]
    if settings.starter is not None and settings.starter in animals:
        starter = animals.index(settings.starter)
    else:
        starter = rng.randrange(seats)
    if recipe.stacker:
        piles = recipe.stacker(seats, starter, rng)
    else:
        piles = shuffle_and_deal(rng, seats, starter)
    sit_out: SitOut = "repeated" if recipe.benches else "never"
    return Record(piles, starter, sit_out, ())
