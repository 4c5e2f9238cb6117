"""All that has happened in one game, as a value: its deal, its turns, and the game they lead to."""

from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple

from bamsematch.rules.cards import shuffle_and_deal
from bamsematch.rules.game import Game, RuleError, SitOut, Turn
from bamsematch.rules.record import Record

# In a judged game: the card is turned and not in the ledger yet, or else it can still be corrected.
LatestCard = Literal["open", "settled"]


class Said(NamedTuple):
    """What a judging group has said of one card."""

    of_pile: bool = False  # it has named a seat, or that it cannot agree
    named: int | None = None
    mistakes: tuple[int, ...] = ()

    @property
    def first(self) -> int | None:
        return None if self.named in self.mistakes else self.named


class Entry(NamedTuple):
    turn: Turn
    played: int  # ms on the game's clock
    # Per seat, the raw time of its right reaction. Empty unless the flip was a race with buttons.
    times: tuple[int | None, ...] = ()
    still: tuple[int, ...] = ()  # who sat still for a butterfly match
    forgiven: tuple[int, ...] = ()  # mistakes that a lesson or practice did not charge for
    stood_in: tuple[int, ...] = ()  # the people for whom a bot ran this race
    said: tuple[Said, ...] = ()  # by a judging group, after each of its taps


class Ledger(NamedTuple):
    deal: Record  # without turns
    game: Game
    entries: tuple[Entry, ...] = ()
    ended_early: bool = False

    @classmethod
    def of(cls, deal: Record) -> "Ledger":
        return cls(deal, deal.start())

    def add(self, flipped: Game, entry: Entry) -> "Ledger":
        return Ledger(self.deal, flipped.settle(entry.turn), (*self.entries, entry))

    def redo_last(self, flipped: Game, entry: Entry) -> "Ledger":
        return Ledger(self.deal, flipped.settle(entry.turn), (*self.entries[:-1], entry))

    def under(self, sit_out: SitOut) -> "Ledger":
        """The same turns under another rule for sitting out, if they could have been played so."""
        ledger = Ledger.of(replace(self.deal, sit_out=sit_out))
        try:
            for entry in self.entries:
                ledger = ledger.add(ledger.game.flip(), entry)
        except RuleError:
            return self
        return ledger

    def end_early(self) -> "Ledger":
        return self._replace(game=self.game.end_early(), ended_early=True)

    def record(self) -> Record:
        turns = tuple(entry.turn for entry in self.entries)
        return replace(self.deal, turns=turns, ended_early=self.ended_early)


def turn_for(flipped: Game, first: int | None, mistakes: tuple[int, ...], rng: Random) -> Turn:
    """A decision as a turn, with a new deal if it leaves every card in the middle."""
    if first is None and flipped.all_in_the_middle:
        starter = flipped.seat_after(flipped.turn)
        return Turn(None, mistakes, shuffle_and_deal(rng, len(flipped.piles), starter))
    return Turn(first, mistakes)
