"""Short rounds of two seats with a stacked deck, which cannot be failed. Solo practice is one."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from bamsematch.rules.cards import DECK, Motif, Piles, deal
from bamsematch.rules.record import Record

SEATS = 2
LEARNER = 0
Stacker = Callable[[int, int, Random], Piles]  # from the seats and the starter


class Drill(NamedTuple):
    length: int  # in cards
    piles: Stacker
    script: tuple[Motif, ...] = ()  # the cards that it must begin with

    def fits(self, dealt: Record) -> bool:
        tops = deal(self.script, len(dealt.piles), dealt.starter)
        return all(pile[: len(top)] == top for pile, top in zip(dealt.piles, tops, strict=True))


def on_top(cards: list[Motif], starter: int, rng: Random) -> Piles:
    rest = list((Counter(DECK) - Counter(cards)).elements())
    return deal(cards + rng.sample(rest, len(rest)), SEATS, starter)
