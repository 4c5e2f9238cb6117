"""Play with buttons: cards are flipped by people, bots or the pace, and a referee decides."""

from collections.abc import Callable
from dataclasses import replace
from math import inf
from random import Random

from bamsematch.protocol.commands import Call, Flip, PlayCommand, Press, Report
from bamsematch.protocol.messages import Ask, CallStage, Late, Refusal, Seat
from bamsematch.protocol.setup import Millis, SeatPlan, Settings
from bamsematch.rules.cards import REACTIONS
from bamsematch.rules.game import Game
from bamsematch.table.bots import Player, Sight
from bamsematch.table.calm import Caller
from bamsematch.table.drills import drill_length
from bamsematch.table.ledger import Entry, Ledger, turn_for
from bamsematch.table.play import Play, verdict_for
from bamsematch.table.referee import Entrant, Pressed, Referee, Ruling
from bamsematch.table.roster import Roster
from bamsematch.table.timing import DEAL_HOLD, VERDICT_HOLD

BOT_FLIP: Millis = 500
TIMED_FLIP: Millis = 5000
FALSE_CALL_HOLD: Millis = 900
IDLE_MATCHES = 3


class ButtonPlay(Play):
    def __init__(
        self,
        settings: Settings,
        ledger: Ledger,
        roster: Roster,
        rng: Random,
        flip: int,
        now: Millis,
        bot_for: Callable[[SeatPlan], Player],
    ) -> None:
        super().__init__(settings, ledger, roster, rng, flip, now)
        self._bot_for = bot_for
        self._bots = self._seat_bots()
        self._drill_length = drill_length(settings.mode)
        self._referee = Referee(None, {}, self.pace, now)
        self._line_up: tuple[list[Seat], tuple[int, ...]] = ([], ())  # that its entrants came from
        self._caller: Caller | None = None
        self._waiting_since = now
        self._touched_flip = flip
        self._untouched_matches = 0
        self._finishing = False

    @property
    def can_stop(self) -> bool:
        return self.phase != "open"

    def handle(self, device: int, command: PlayCommand, now: Millis) -> None:
        if isinstance(command, Report):
            if command.flip == self.flip and self.phase == "open":
                self._referee.report(device, command.ms, now)
            return
        if not isinstance(command, Press | Flip | Call):
            raise Refusal("not_now")
        self.roster.check_owner(device, command.seat)
        flip = self.flip
        if command.flip == flip:
            if isinstance(command, Press):
                self._press(command, now)
            elif isinstance(command, Call):
                self._call(command.seat, now)
            else:
                self._flip(command.seat, now)
        self._touched_flip, self._untouched_matches = flip, 0

    def lose(self, device: int) -> None:
        self._referee.lose(device)
        self._bots = self._seat_bots()  # its seats may have passed to bots for good

    def finish(self, now: Millis) -> None:
        if self.can_stop:
            super().finish(now)
        else:
            self._finishing = True

    def call_stage(self) -> CallStage | None:
        return self._caller.stage if self._caller else None

    def next_step(self) -> Millis:
        if self.phase == "open":
            deadline = self._referee.deadline()
            return min(deadline, self._caller.deadline) if self._caller else deadline
        if self.phase == "hold":
            return max(self.hold_until, self._referee.quiet_at())
        if self.settings.auto_flip:
            return self._waiting_since
        seat = self.roster.seats[self.ledger.game.turn]
        if seat.device is None or seat.stand_in:
            return self._waiting_since + BOT_FLIP
        return self._waiting_since + TIMED_FLIP if self.settings.minutes else inf

    def step(self, now: Millis) -> None:
        if self.phase == "hold":
            self._waiting_since, self._caller = now, None
            self.enter("waiting")
        elif self.phase == "waiting":
            self._open(now)
        elif self._caller and self._caller.deadline <= now:
            self._caller.step(now)
            self._after_call(self._caller, now)
        else:
            self._consult_referee(now)

    def _seat_bots(self) -> list[Player]:
        return [self._bot_for(seat.plan) for seat in self.roster.seats]

    def _flip(self, seat: int, now: Millis) -> None:
        if self.phase != "waiting" or not self.clock.running or seat != self.next_flipper():
            raise Refusal("not_your_turn")
        self._open(now)

    def _open(self, now: Millis) -> None:
        game = self.turn_card()
        right = game.right_move
        entrants = self._entrants(game.sitting_out)
        calm = self.settings.calm
        needs_signal = calm and right is not None
        self._referee = Referee(right, entrants, self.pace, now, needs_signal=needs_signal)
        for seat, (device, _) in entrants.items():
            if device is None and (pressed := self._bots[seat].react(_sight(game), self.rng)):
                self._referee.note(seat, pressed)
        if calm:
            calls_at = now + self._call_delay(game, entrants.get(game.turn))
            self._caller = Caller(needs_signal, calls_at, self.rng)

    def _entrants(self, sitting_out: tuple[int, ...]) -> dict[int, Entrant]:
        seats = self.roster.seats
        if self._line_up == (seats, sitting_out):
            return self._referee.entrants
        self._line_up = (seats.copy(), sitting_out)
        return {
            index: Entrant(None if seat.stand_in else seat.device, seat.plan.head_start)
            for index, seat in enumerate(seats)
            if index not in sitting_out
        }

    def _call_delay(self, game: Game, flipper: Entrant | None) -> Millis:
        is_match = game.right_move is not None
        if flipper is None:
            return self.pace.card if is_match else inf
        lapse = self.pace.window + flipper.head_start if is_match else inf
        if flipper.device is None:
            return min(lapse, self._bots[game.turn].call(_sight(game), self.rng) or inf)
        return lapse

    def _call(self, seat: int, now: Millis) -> None:
        if not self.settings.calm or self.flipped is None or seat != self.flipped.turn:
            raise Refusal("not_your_turn")
        caller = self._caller
        may_call = self.phase == "open" and seat in self._referee.entrants
        if caller and caller.stage == "waiting" and may_call:
            caller.call(now)
            self._after_call(caller, now)

    def _after_call(self, caller: Caller, now: Millis) -> None:
        self.changed = True
        if caller.stage == "signal":
            self._referee.signal(now)
        elif caller.stage == "false":
            self.hold_until = now + FALSE_CALL_HOLD

    def _press(self, press: Press, now: Millis) -> None:
        referee, seat = self._referee, press.seat
        counts = referee.press(seat, Pressed(press.reaction, press.ms), press.after_signal, now)
        if counts and self.phase == "hold" and self.verdict and referee.right_time(seat):
            timed = referee.timed(seat)
            self.verdict = replace(self.verdict, presses=(*self.verdict.presses, timed))
            self.ledger.amend_last(replace(self.ledger.entries[-1], times=self._times()))
            self.outbox.append((None, Late(self.flip, timed)))

    def _consult_referee(self, now: Millis) -> None:
        asks, silent = self._referee.poll(now)
        self.outbox += [(device, Ask(self.flip, ms)) for device, ms in asks.items()]
        for device in silent:
            self.roster.set_present(device, False)
        ruling = None if asks else self._referee.ruling(now)
        if ruling and self.flipped:
            self._settle(self.flipped, ruling, now)

    def _times(self) -> tuple[int | None, ...]:
        return tuple(map(self._referee.right_time, range(len(self.roster.seats))))

    def _settle(self, flipped: Game, ruling: Ruling, now: Millis) -> None:
        referee, right = self._referee, self._referee.right
        # Paying would disturb a stacked deck, and a drill cannot be failed.
        paid, forgiven = ((), ruling.mistakes) if self._drill_length else (ruling.mistakes, ())
        turn = turn_for(flipped, ruling.first, paid, self.rng)
        is_race = right in REACTIONS
        times = self._times() if is_race else ()
        still = ruling.tied if right == "still" else ()
        self.ledger.add(flipped, Entry(turn, round(self.clock.played(now)), times, still, forgiven))

        if right or ruling.mistakes or turn.redeal:
            shown = (s for s in referee.entrants if s in ruling.mistakes or referee.right_time(s))
            presses = tuple(map(referee.timed, shown))
            self.verdict = verdict_for(flipped, turn, ruling, right, presses)
            self.hold_until = now + VERDICT_HOLD + (DEAL_HOLD if turn.redeal else 0)
        self.after_turn(turn, now)
        if self.phase == "hold" and (
            self._finishing or len(self.ledger.entries) == self._drill_length
        ):
            self.finish(now)
        if is_race and self._touched_flip != self.flip and self.roster.has_people():
            self._notice_idleness()

    def _notice_idleness(self) -> None:
        self._untouched_matches += 1
        if self._untouched_matches == IDLE_MATCHES:
            self._untouched_matches = 0
            self.pause = self.pause or "idle"


def _sight(game: Game) -> Sight:
    return Sight(game.middle[-2:], len(game.middle), game.counts)
