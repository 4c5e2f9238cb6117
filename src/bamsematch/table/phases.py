"""Every change of phase in a game. A mode decides when; only this file says what follows.

    hold      the page shows a deal or a verdict
    waiting   for the flip
    open      a card lies unsettled
    over

    from            by            to
    hold            await_flip    waiting
    waiting         run           hold, so that a game resumes with a moment's warning
    hold, waiting   open_card     open
    open            settle        hold, or over if that turn ends the game
    any but open    settle        the same again: a judging group corrects the latest card
    hold            show          hold, with a scene that belongs to no card
    hold, waiting   end           over
    any             return_to     an earlier position: undo

A pause is no phase. It stops the clock, and the position waits as it is.
"""

from math import inf
from typing import NamedTuple

from bamsematch.protocol.messages import PauseReason, Phase, Verdict
from bamsematch.protocol.setup import Millis
from bamsematch.rules.game import Game, SitOut
from bamsematch.table import timing
from bamsematch.table.ledger import Entry, Ledger


class Position(NamedTuple):
    ledger: Ledger
    phase: Phase
    flipped: Game | None = None  # the game with the latest card turned and not settled
    verdict: Verdict | None = None
    finishing: bool = False  # the game ends with this card


class Bounds(NamedTuple):
    """What ends a game that nobody wins outright."""

    limit: Millis  # of time played; inf for none
    overtime: Millis
    turns: int

    def cut(self, ledger: Ledger) -> Ledger:
        """The game, ended early if its latest turn is the last that there is room for."""
        entry, game = ledger.entries[-1], ledger.game
        is_decided = entry.played >= self.limit and entry.turn.first is not None
        is_last = len(ledger.entries) >= self.turns or (is_decided and len(game.leaders) == 1)
        return ledger.end_early() if is_last and not game.winners else ledger


class Phases:
    def __init__(self, ledger: Ledger, bounds: Bounds, flip: int, now: Millis) -> None:
        self.position = Position(ledger, "over" if ledger.game.winners else "hold")
        self.bounds = bounds
        self.flip = flip  # never reused at a table, so nothing old can act on a new card
        self.clock = timing.Clock(ledger.entries[-1].played if ledger.entries else 0)
        self.pause: PauseReason | None = None  # wanted; it may have to wait for the open card
        self.hold_until = now + timing.DEAL_HOLD

    @property
    def ends_at(self) -> Millis:
        """From this moment on, the game is over as soon as no card is open."""
        if self.position.finishing:
            return -inf
        return self.clock.when(self.bounds.limit + self.bounds.overtime)

    def await_flip(self) -> None:
        self.position = self.position._replace(phase="waiting")

    def open_card(self) -> Game:
        ledger = self.position.ledger
        flipped = ledger.game.flip()
        self.position, self.flip = Position(ledger, "open", flipped), self.flip + 1
        return flipped

    def settle(self, entry: Entry, verdict: Verdict | None) -> None:
        before, phase, flipped, _, finishing = self.position
        assert flipped is not None
        ledger = before.add(flipped, entry) if phase == "open" else before.redo_last(flipped, entry)
        ledger = self.bounds.cut(ledger)
        phase = "over" if ledger.game.winners else "hold"
        self.position = Position(ledger, phase, flipped, verdict, finishing)

    def show(self, verdict: Verdict) -> None:
        self.position, self.flip = self.position._replace(verdict=verdict), self.flip + 1

    def hold(self, until: Millis) -> None:
        self.hold_until = until

    def amend(self, limit: Millis, sit_out: SitOut, now: Millis) -> None:
        """New terms, between two cards. A limit where there was none counts from now."""
        if self.bounds.limit == inf != limit:
            self.clock.restart(now)
        self.bounds = self.bounds._replace(limit=limit)
        self.position = self.position._replace(
            ledger=self.position.ledger.under(sit_out), verdict=None
        )

    def wind_up(self) -> None:
        self.position = self.position._replace(finishing=True)

    def end(self) -> None:
        self.position = self.position._replace(
            ledger=self.position.ledger.end_early(), phase="over"
        )

    def return_to(self, position: Position) -> None:
        self.position, self.flip = position, self.flip + 1

    def forget_card(self) -> None:
        """The last card can no longer be corrected."""
        self.position = self.position._replace(flipped=None)

    def ask_pause(self, reason: PauseReason) -> None:
        self.pause = self.pause or reason

    def resume(self) -> None:
        self.pause = None

    def run(self, running: bool, now: Millis) -> None:
        """Start or stop the clock."""
        if running == self.clock.running:
            return
        self.clock.run(running, now)
        if running:
            self.hold_until = max(self.hold_until, now + timing.RESUME_HOLD)
            if self.position.phase == "waiting":
                self.position = self.position._replace(phase="hold")
