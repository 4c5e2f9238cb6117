"""The table: commands and the time go in, messages come out.

Its host calls `tick` at `next_deadline()`, and delivers what each call returns. A table has no
`play` while seats are being chosen; play.py has the phases of a game.
"""

from collections.abc import Callable, Iterable
from math import inf
from random import Random

from bamsematch.protocol import commands as cmd
from bamsematch.protocol.messages import Device, Outgoing, Refusal, Refused, Result, Seating
from bamsematch.protocol.setup import JUDGED_MODES, Millis, SeatPlan, Settings
from bamsematch.rules.cards import MIN_SEATS, shuffle_and_deal
from bamsematch.rules.game import SitOut
from bamsematch.rules.record import Record
from bamsematch.table import bots
from bamsematch.table.buttons import ButtonPlay
from bamsematch.table.drills import DRILLS, practice_time, stacked_piles
from bamsematch.table.even import even_out
from bamsematch.table.judged import JudgedPlay
from bamsematch.table.ledger import Entry, Ledger
from bamsematch.table.movement import MovementBreak
from bamsematch.table.play import Play
from bamsematch.table.roster import Roster
from bamsematch.table.saved import Changes, Header


class Table:
    def __init__(
        self, rng: Random, bot_for: Callable[[SeatPlan], bots.Player] = bots.bot_for
    ) -> None:
        self.roster = Roster()
        self.play: Play | None = None
        self._rng = rng
        self._bot_for = bot_for
        self._games = 0
        self._flips = 0
        self._over = False
        self._result: Result | None = None  # once it has been sent
        self._header_saved = False
        self._entries_stored = 0

    def admit(self) -> int:
        """A new device's number. Raises `TurnedAway` if the table is locked or full."""
        device = self.roster.admit()
        self._header_saved = False
        return device

    def connect(self, device: int, now: Millis) -> list[Outgoing]:
        if device in self.roster.connected:
            self._go_missing(device)
        self.roster.connected.add(device)
        self.roster.set_present(device, True)
        result = self._result if self.play else None
        messages = self.tick(now)
        return [*messages, (device, result)] if result else messages

    def disconnect(self, device: int, now: Millis) -> list[Outgoing]:
        if device in self.roster.connected:
            self.roster.connected.remove(device)
            self._go_missing(device)
        return self.tick(now)

    def remove(self, device: int) -> None:
        """A device is gone for good. The next `tick` says so."""
        self.roster.remove(device, keep_seats=self.play is not None)
        if self.play:
            self.play.lose(device)

    def handle(self, device: int, command: cmd.TableCommand, now: Millis) -> list[Outgoing]:
        """Act on a command. One that was on its way when its device left is dropped."""
        if device not in self.roster.connected:
            return []
        try:
            if isinstance(command, cmd.PlayCommand):
                self._current_play().handle(device, command, now)
            elif isinstance(command, cmd.GameCommand):
                self._run_game(device, command, now)
            else:
                self._change_roster(device, command)
        except Refusal as refusal:
            return [(device, Refused(refusal.code))]
        return self.tick(now)

    def next_deadline(self) -> Millis | None:
        deadline = self.play.deadline if self.play else inf
        return None if deadline == inf else deadline

    def advance(self, now: Millis) -> None:
        """Do all that is due. `tick` also says what changed."""
        play = self.play
        if play is None:
            return
        play.advance(now)
        if self._over != (play.phase == "over"):
            self._over, self._header_saved = not self._over, False
            self._result = None
            if self._over and play.settings.even and play.settings.mode == "buttons":
                self.roster.replan(even_out(self._plans(), play.ledger))

    def tick(self, now: Millis) -> list[Outgoing]:
        self.advance(now)
        messages: list[Outgoing] = []
        play, reseated = self.play, self.roster.changed
        if reseated:
            self.roster.changed = self._header_saved = False
            messages.append((None, self._seating()))
        if play is not None:
            if play.changed or reseated:
                play.changed = False
                messages.append((None, play.view(now)))
                if self._over and self._result is None:
                    self._result = self._sum_up(play)
                    messages.append((None, self._result))
            if play.outbox:
                messages += play.outbox
                play.outbox.clear()
        return messages

    def take_changes(self) -> Changes | None:
        """What there is to store since the last call."""
        ledger = self.play.ledger if self.play else None
        keep, count = (ledger.saved, len(ledger.entries)) if ledger else (0, 0)
        if self._header_saved and keep == count == self._entries_stored:
            return None
        header = None if self._header_saved else self._header()
        shorter = count < self._entries_stored
        self._header_saved, self._entries_stored = True, count
        if ledger is None:
            return Changes(header, 0, (), shorter)
        ledger.saved = count
        return Changes(header, keep, tuple(ledger.entries[keep:]), shorter)

    @classmethod
    def restore(cls, header: Header, entries: Iterable[Entry], rng: Random, now: Millis) -> "Table":
        """A stored table, paused, with no device connected."""
        table = cls(rng)
        roster = table.roster
        roster.seats, roster.devices = list(header.seats), list(header.devices)
        roster.arrivals, roster.locked = header.arrivals, header.locked
        table._games, table._header_saved = header.game, True
        # Flip numbers are not stored, and a page that lived through the restart knows the old ones.
        table._flips = rng.randrange(10**6, 10**9)
        if header.settings and header.deal:
            ledger = Ledger(header.deal)
            for entry in entries:
                ledger.add(ledger.game.flip(), entry)
            if header.ended_early:
                ledger.end_early()
            ledger.saved = table._entries_stored = len(ledger.entries)
            table._begin(header.settings, ledger, now).pause = "asked"
        return table

    def _current_play(self) -> Play:
        if self.play is None:
            raise Refusal("not_now")
        return self.play

    def _plans(self) -> list[SeatPlan]:
        return [seat.plan for seat in self.roster.seats]

    def _go_missing(self, device: int) -> None:
        roster = self.roster
        plays = any(seat.device == device and not seat.stand_in for seat in roster.seats)
        roster.set_present(device, False)
        if self.play:
            self.play.lose(device)
            if plays or not roster.present:
                self.play.pause = self.play.pause or "asked"

    def _change_roster(self, device: int, command: cmd.RosterCommand) -> None:
        roster = self.roster
        match command:
            case cmd.Sit() | cmd.Stand() if self.play:
                raise Refusal("not_now")
            case cmd.Sit(plan):
                roster.sit(device, plan)
            case cmd.Stand(animal):
                roster.stand(device, animal)
            case cmd.Lock(locked):
                roster.check_host(device)
                roster.locked, roster.changed = locked, True
            case cmd.Away(True):
                self._go_missing(device)
            case cmd.Away():
                roster.set_present(device, True)
            case cmd.StandIn():
                play = self._current_play()
                roster.stand_in()
                play.pause = None
            case cmd.Remove(leaver):
                if leaver != device:
                    roster.check_host(device)
                if leaver in roster.devices:
                    self.remove(leaver)

    def _run_game(self, device: int, command: cmd.GameCommand, now: Millis) -> None:
        if isinstance(command, cmd.Start):
            self._start(device, command, now)
            return
        play = self._current_play()
        if isinstance(command, cmd.Pause):
            play.pause, play.changed = "asked" if command.paused else None, True
            return
        # Where the group judges, an adult's phone runs the board as well as the board does.
        if play.settings.mode not in JUDGED_MODES or isinstance(command, cmd.Quit):
            self.roster.check_host(device)
        match command:
            case cmd.Quit():
                self._flips, self.play, self.roster.changed = play.flip, None, True
            case cmd.Rematch() if self._over:
                self._deal(play.settings, now)
            case cmd.Finish() if not self._over:
                play.finish(now)
            case _:
                raise Refusal("not_now")

    def _start(self, device: int, start: cmd.Start, now: Millis) -> None:
        self.roster.check_host(device)
        if self.play and not self._over:
            raise Refusal("not_now")
        plans = self._plans() if start.seats is None else start.seats
        if len({plan.animal for plan in plans}) != len(plans) or len(plans) < MIN_SEATS:
            raise Refusal("bad_seats")
        if start.settings.mode in DRILLS and len(plans) != MIN_SEATS:
            raise Refusal("bad_seats")
        if start.seats is not None:
            self.roster.seat_all(device, start.seats)
        self._deal(start.settings, now)

    def _deal(self, settings: Settings, now: Millis) -> None:
        animals = [plan.animal for plan in self._plans()]
        if settings.starter is not None and settings.starter in animals:
            starter = animals.index(settings.starter)
        else:
            starter = self._rng.randrange(len(animals))
        if settings.mode in DRILLS:
            piles = stacked_piles(settings.mode, starter, self._rng)
        else:
            piles = shuffle_and_deal(self._rng, len(animals), starter)
        sit_out: SitOut = "always" if settings.no_guessing else "unpaid"
        if settings.mode != "buttons":
            sit_out = "never"
        self._games += 1
        self.roster.changed = True
        self._begin(settings, Ledger(Record(piles, starter, sit_out, ())), now)

    def _begin(self, settings: Settings, ledger: Ledger, now: Millis) -> Play:
        flip = (self.play.flip if self.play else self._flips) + 1
        common = (settings, ledger, self.roster, self._rng, flip, now)
        if settings.mode in JUDGED_MODES:
            self.play = JudgedPlay(*common)
        elif settings.mode == "break":
            self.play = MovementBreak(*common)
        elif settings.mode == "practice":
            self.play = ButtonPlay(*common, lambda _: bots.Onlooker())
        else:
            self.play = ButtonPlay(*common, self._bot_for)
        self._over, self._result = self.play.phase == "over", None
        return self.play

    def _seating(self) -> Seating:
        roster = self.roster
        return Seating(
            tuple(roster.seats),
            tuple(Device(device, device in roster.present) for device in roster.devices),
            roster.host,
            roster.locked,
            self._games,
            self.play.settings if self.play else None,
        )

    def _sum_up(self, play: Play) -> Result:
        ledger, plans = play.ledger, self._plans()
        is_practice = play.settings.mode == "practice"
        return Result(
            ledger.game.winners,
            tuple(map(ledger.feats, range(len(plans)))),
            practice_time(ledger.entries, 0, play.pace.window) if is_practice else None,
            {**ledger.record().to_json(), "animals": [plan.animal for plan in plans]},
        )

    def _header(self) -> Header:
        roster, play = self.roster, self.play
        return Header(
            tuple(roster.seats),
            tuple(roster.devices),
            roster.arrivals,
            roster.locked,
            self._games,
            play.settings if play else None,
            play.ledger.deal if play else None,
            play.ledger.ended_early if play else False,
        )
