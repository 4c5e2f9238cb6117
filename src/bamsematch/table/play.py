"""One game in progress: what play with buttons, a judging group and a movement break share.

    hold ──► waiting ──► open ──► hold ...      and from hold or waiting ──► over

`hold` lets the page show a deal or a verdict, `waiting` waits for the flip, and `open` is a card
that is not settled yet. Nothing here sets a timer: `deadline` says when `step()` is due.
"""

from abc import ABC, abstractmethod
from math import inf
from random import Random

from bamsematch.protocol.commands import PlayCommand
from bamsematch.protocol.messages import (
    CallStage,
    Judging,
    Outgoing,
    PauseReason,
    Phase,
    Timed,
    Verdict,
    View,
)
from bamsematch.protocol.setup import Millis, Settings
from bamsematch.rules.cards import Move
from bamsematch.rules.game import Game, Turn
from bamsematch.table.ledger import Ledger
from bamsematch.table.referee import Ruling
from bamsematch.table.roster import Roster
from bamsematch.table.timing import DEAL_HOLD, MINUTE, OVERTIME, PACES, RESUME_HOLD, Clock


class Play(ABC):
    def __init__(
        self,
        settings: Settings,
        ledger: Ledger,
        roster: Roster,
        rng: Random,
        flip: int,
        now: Millis,
    ) -> None:
        self.settings = settings
        self.ledger = ledger
        self.roster = roster
        self.rng = rng
        self.flip = flip  # never reused at a table, so nothing old can act on a new card
        self.pace = PACES[settings.pace]
        self.clock = Clock(ledger.entries[-1].played if ledger.entries else 0)
        self.phase: Phase = "over" if ledger.game.winners else "hold"
        self.flipped: Game | None = None  # the game with the latest card turned and not settled
        self.verdict: Verdict | None = None
        self.pause: PauseReason | None = None  # wanted; it takes effect once `can_stop`
        self.hold_until = now + DEAL_HOLD
        self.deadline: Millis = inf  # as of the latest `advance`
        self.changed = True
        self.outbox: list[Outgoing] = []
        self._limit = settings.minutes * MINUTE or inf
        self._last_moment = inf

    @abstractmethod
    def handle(self, device: int, command: PlayCommand, now: Millis) -> None: ...

    @abstractmethod
    def next_step(self) -> Millis:
        """When `step` is due while the game runs."""

    @abstractmethod
    def step(self, now: Millis) -> None: ...

    def lose(self, device: int) -> None:  # noqa: B027 - only a referee waits for devices
        """A device is gone, whatever it was doing."""

    @property
    def can_stop(self) -> bool:
        return True

    @property
    def overtime(self) -> Millis:
        return OVERTIME

    def advance(self, now: Millis) -> None:
        while self._sync_clock(now):
            can_stop, deadline = self.can_stop, self.next_step()
            if can_stop and deadline > self._last_moment:
                deadline = self._last_moment
            if deadline > now:
                self.deadline = deadline
                return
            if can_stop and now >= self._last_moment:
                self.finish(now)
            else:
                self.step(now)
        self.deadline = inf

    def is_past_overtime(self, now: Millis) -> bool:
        return self.clock.running and now >= self._last_moment

    def finish(self, now: Millis) -> None:
        self.ledger.end_early()
        self.enter("over")

    def enter(self, phase: Phase) -> None:
        self.phase, self.changed = phase, True

    def turn_card(self) -> Game:
        self.flip += 1
        self.flipped, self.verdict = self.ledger.game.flip(), None
        self.enter("open")
        return self.flipped

    def after_turn(self, turn: Turn, now: Millis) -> None:
        """Hold for the next card, unless that turn has ended the game."""
        game = self.ledger.game
        if game.winners:
            self.enter("over")
        elif (
            turn.first is not None
            and self.clock.played(now) >= self._limit
            and len(game.leaders) == 1
        ):
            self.ledger.end_early()
            self.enter("over")
        else:
            self.enter("hold")

    def view(self, now: Millis) -> View:
        flipped = self.flipped
        game = flipped if flipped is not None and self.phase == "open" else self.ledger.game
        stopped = not self.clock.running and self.phase != "over"
        limit = self._limit
        return View(
            self.flip,
            self.phase,
            game.counts,
            len(game.middle),
            game.middle[-2:],
            None if flipped is None else flipped.turn,
            self.next_flipper(),
            game.sitting_out,
            self.verdict,
            ("missing" if self.roster.is_short() else self.pause) if stopped else None,
            None if limit == inf else max(0, round(limit - self.clock.played(now))),
            self.call_stage(),
            self.judging(),
        )

    def next_flipper(self) -> int | None:
        return None if self.phase in ("open", "over") else self.ledger.game.turn

    def call_stage(self) -> CallStage | None:
        return None

    def judging(self) -> Judging | None:
        return None

    def _sync_clock(self, now: Millis) -> bool:
        """Start or stop the clock as the table needs, and say whether it runs."""
        runs = self.phase != "over" and (
            not self.can_stop or (self.pause is None and not self.roster.is_short())
        )
        if runs != self.clock.running:
            self.clock.run(runs, now)
            self.changed = True
            if runs:
                self._last_moment = self.clock.when(self._limit + self.overtime)
                self.hold_until = max(self.hold_until, now + RESUME_HOLD)
                if self.phase == "waiting":
                    self.phase = "hold"
        return runs


def verdict_for(
    flipped: Game, turn: Turn, ruling: Ruling, right: Move | None, presses: tuple[Timed, ...] = ()
) -> Verdict:
    return Verdict(
        ruling.outcome,
        flipped.middle[-2:],
        right,
        turn.first,
        ruling.tied,
        ruling.mistakes,
        presses,
        flipped.payments(turn.mistakes),
        len(flipped.middle),
        turn.redeal is not None,
    )
