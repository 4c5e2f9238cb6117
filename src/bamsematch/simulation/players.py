"""Who plays: `5,adult`, `bot3,8`, `5x1.25+800,adult`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bamsematch.protocol.setup import ANIMALS, MAX_HEAD_START, Age, BotLevel, SeatPlan
from bamsematch.rules.cards import MAX_SEATS, MIN_SEATS
from bamsematch.table.balloons import HEAD_STARTS, balloons
from bamsematch.table.bots import AGES, LEVELS, Player, is_robot

MODELS = {**{str(age): bot for age, bot in AGES.items()}, **{f"bot{n}": LEVELS[n] for n in LEVELS}}
MIN_FACTOR, MAX_FACTOR = 0.5, 2
FITTING_ROUNDS = 30
NOTATION = re.compile(r"(.*?)(?:x(\d+(?:\.\d+)?))?(?:\+(\d{1,9}|age))?")


class PlayersError(ValueError):
    """A list of players that cannot be seated."""


class Contestant(NamedTuple):
    name: str
    player: Player
    age: Age | None
    level: BotLevel | None
    head_start: int  # that it plays its first game with


def parse_players(text: str, *, even: bool = False) -> list[Contestant]:
    """With `even`, a player without a head start of its own gets the one that this table gives."""
    names = text.lower().split(",")
    if not MIN_SEATS <= len(names) <= MAX_SEATS:
        raise PlayersError(f"a game needs {MIN_SEATS} to {MAX_SEATS} players, not {len(names)}")
    players, by_age = zip(*(_parse(name.strip(), even) for name in names), strict=True)
    return [
        player._replace(head_start=ms) if wants_it else player
        for player, wants_it, ms in zip(players, by_age, balloons(_as_new(players)), strict=True)
    ]


def seat_plans(players: Sequence[Contestant], *, even: bool) -> tuple[SeatPlan, ...]:
    """Plans with which the table gives every player its `head_start` in the first game."""
    plans, wanted = _as_new(players), [player.head_start for player in players]
    if not even:
        return tuple(replace(p, head_start=ms) for p, ms in zip(plans, wanted, strict=True))
    for _ in range(FITTING_ROUNDS):
        short = [ms - min(wanted) - got for ms, got in zip(wanted, balloons(plans), strict=True)]
        if not any(short):
            break
        own = [(plan.head_start or 0) + ms for plan, ms in zip(plans, short, strict=True)]
        plans = tuple(
            # Nothing is added for the level of a robot that counts as timed.
            replace(
                plan, head_start=min(MAX_HEAD_START, ms - min(own)), settled=int(is_robot(plan))
            )
            for plan, ms in zip(plans, own, strict=True)
        )
    return plans


def _as_new(players: Sequence[Contestant]) -> tuple[SeatPlan, ...]:
    """As a page seats them. All are marked as bots, since no device plays for them."""
    return tuple(
        SeatPlan(animal, p.level or 1, p.age, HEAD_STARTS[p.age] if p.age else 0)
        for animal, p in zip(ANIMALS, players, strict=False)
    )


def _parse(name: str, even: bool) -> tuple[Contestant, bool]:
    """The player, and whether its head start is left to the table."""
    parts = NOTATION.fullmatch(name)
    if parts is None or parts[1] not in MODELS:
        raise PlayersError(
            f"unknown player {name!r}; use {', '.join(MODELS)}, or a form such as 5x1.25+800"
        )
    model, factor, given = MODELS[parts[1]], float(parts[2] or 1), parts[3]
    if not MIN_FACTOR <= factor <= MAX_FACTOR:
        raise PlayersError(f"{name}: the factor must be {MIN_FACTOR} to {MAX_FACTOR}")
    age = next((age for age in AGES if age == parts[1]), None)
    level = next((level for level in LEVELS if f"bot{level}" == parts[1]), None)
    if given == "age" and age is None:
        raise PlayersError(f"{name}: a bot has no age; give the head start in ms")
    head_start = 0 if given in (None, "age") else int(given)
    if head_start > MAX_HEAD_START:
        raise PlayersError(f"{name}: a head start is at most {MAX_HEAD_START} ms")
    player = replace(model, mean=model.mean * factor, is_person=age is not None)
    by_age = given == "age" or (even and given is None)
    return Contestant(name, player, age, level, head_start), by_age
