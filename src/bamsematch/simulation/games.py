"""A host for the table whose clock jumps from one deadline to the next."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from bamsematch.protocol.commands import Rematch, Start
from bamsematch.protocol.setup import ANIMALS, Millis, Settings
from bamsematch.simulation.players import Contestant, seat_plans
from bamsematch.table.modes.play import MAX_TURNS
from bamsematch.table.table import Table
from bamsematch.table.timing import MINUTE


class Played(NamedTuple):
    flips: int
    minutes: float
    winners: tuple[int, ...]
    cards: tuple[int, ...]
    head_starts: tuple[int, ...]
    cut_short: bool

    def share(self, seat: int) -> float:
        return (seat in self.winners) / len(self.winners)


def play_games(players: Sequence[Contestant], settings: Settings, rng: Random) -> Iterator[Played]:
    """Rematch after rematch at one table. Each is dealt only when it is asked for."""
    seated = dict(zip(ANIMALS, players, strict=False))
    plans = seat_plans(players, even=bool(settings.balloons))
    table = Table(rng, lambda plan: seated[plan.animal].player)
    now: Millis = 0
    device = table.admit()
    table.connect(device, now)
    table.handle(device, Start(settings, plans), now)
    while play := table.play:
        head_starts = play.terms.balloons
        while (deadline := table.next_deadline()) is not None:
            now = deadline
            table.advance(now)
        game, flips = play.ledger.game, len(play.ledger.entries)
        minutes = play.played(now) / MINUTE
        yield Played(flips, minutes, game.winners, game.counts, head_starts, flips == MAX_TURNS)
        table.handle(device, Rematch(), now)
