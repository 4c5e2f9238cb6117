"""All that has happened in one game: its deal, its turns, and the game they lead to."""

from dataclasses import dataclass
from random import Random

from bamsematch.protocol.messages import Feats
from bamsematch.rules.cards import shuffle_and_deal
from bamsematch.rules.game import Game, Turn
from bamsematch.rules.record import Record

PLAIN_TURN = Turn()


@dataclass(frozen=True, slots=True)
class Entry:
    turn: Turn
    played: int  # ms on the game's clock
    # Per seat, the raw time of its right reaction. Empty unless the flip was a race with buttons.
    times: tuple[int | None, ...] = ()
    still: tuple[int, ...] = ()  # who sat still for a butterfly match
    forgiven: tuple[int, ...] = ()  # mistakes that a lesson or practice did not charge for


class Ledger:
    def __init__(self, deal: Record) -> None:
        self.deal = deal
        self.game = deal.start()
        self.entries: list[Entry] = []
        self.ended_early = False
        self.saved = 0  # how many entries are as they were when last saved

    def add(self, flipped: Game, entry: Entry) -> None:
        self.game = flipped.settle(entry.turn)
        self.entries.append(entry)

    def amend_last(self, entry: Entry) -> None:
        """Replace the last entry by one with the same turn."""
        self.entries[-1] = entry
        self.saved = min(self.saved, len(self.entries) - 1)

    def rewind(self, turns: int, game: Game) -> None:
        del self.entries[turns:]
        self.game, self.ended_early = game, False
        self.saved = min(self.saved, turns)

    def end_early(self) -> None:
        self.game, self.ended_early = self.game.end_early(), True

    def record(self) -> Record:
        turns = tuple(entry.turn for entry in self.entries)
        return Record(
            self.deal.piles, self.deal.starter, self.deal.sit_out, turns, self.ended_early
        )

    def feats(self, seat: int) -> Feats:
        times = (entry.times[seat] for entry in self.entries if entry.times)
        return Feats(
            piles=sum(entry.turn.first == seat for entry in self.entries),
            stills=sum(seat in entry.still for entry in self.entries),
            fastest=min((ms for ms in times if ms is not None), default=None),
        )


def turn_for(flipped: Game, first: int | None, mistakes: tuple[int, ...], rng: Random) -> Turn:
    """A decision as a turn, with a new deal if it leaves every card in the middle."""
    if first is None and flipped.all_in_the_middle:
        starter = flipped.seat_after(flipped.turn)
        return Turn(None, mistakes, shuffle_and_deal(rng, len(flipped.piles), starter))
    return PLAIN_TURN if first is None and not mistakes else Turn(first, mistakes)
