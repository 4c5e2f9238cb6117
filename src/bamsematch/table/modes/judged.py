"""Play with the body: the screen is the deck, and the group says who was first and who slipped.

Each tap settles the latest card anew from the moment it was flipped. So the pile and the mistakes
can be named in any order, and corrected until the next card, or after the last one.
"""

from collections import deque
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from bamsematch.protocol.commands import Award, Flip, Look, Mark, PlayCommand, Seal, Undo
from bamsematch.protocol.messages import Judging, Outcome, Refusal
from bamsematch.protocol.setup import Millis
from bamsematch.rules.game import Game
from bamsematch.table.ledger import Entry, Ledger, turn_for
from bamsematch.table.modes.play import Equipment, Play, verdict_for
from bamsematch.table.modes.rota import rota
from bamsematch.table.phases import Position
from bamsematch.table.referee import Ruling
from bamsematch.table.roster import Roster

UNDO_STEPS = 50
DOUBLE_TAP: Millis = 400


class Said(NamedTuple):
    """What the group has said of the latest card."""

    of_pile: bool = False  # it has named a seat, or that it cannot agree
    named: int | None = None
    mistakes: frozenset[int] = frozenset()

    def ruling(self) -> Ruling:
        first = None if self.named in self.mistakes else self.named
        outcome: Outcome = "marked" if first is None else "won"
        if self.of_pile and self.named is None:
            outcome = "undecided"
        return Ruling(outcome, first, (), tuple(sorted(self.mistakes)))


class Shown(NamedTuple):
    claim: int | None = None
    looking: bool = False
    undone: bool = False


class JudgedPlay(Play):
    def __init__(self, equipment: Equipment, ledger: Ledger, flip: int, now: Millis) -> None:
        super().__init__(equipment, ledger, flip, now)
        self._said = Said()
        self._shown = Shown()
        self._history: deque[tuple[Position, Said]] = deque(maxlen=UNDO_STEPS)
        self._step = flip  # like flips, never the same again after a restart
        self._no_flip_until: Millis | None = None

    @property
    def is_final(self) -> bool:
        return self.is_over and not self._history

    @property
    def can_end(self) -> bool:
        position = self.phases.position
        return position.flipped is None or position.finishing or self._said.of_pile

    @property
    def can_pause(self) -> bool:
        return True

    def handle(self, roster: Roster, device: int, command: PlayCommand, now: Millis) -> None:
        flipped, running = self.phases.position.flipped, self.phases.clock.running
        match command:
            case Undo(step) if self._history:
                if step == self._step:
                    self._undo()
            case Seal() if self.is_over:
                self._history.clear()
                self.phases.forget_card()
            case Look(looking) if running or self.is_over:
                self._shown = Shown(looking=looking)
            case Flip(flip) if running:
                if flip == self.phases.flip and self._no_flip_until is None:
                    self._flip_on(now)
            case Award(flip, seat) | Mark(flip, seat) if flipped and (running or self.is_over):
                if seat is not None and not 0 <= seat < len(roster.seats):
                    raise Refusal("not_your_seat")
                if flip == self.phases.flip:
                    self._hear(flipped, command, now)
            case _:
                raise Refusal("not_now")

    def next_step(self, roster: Roster) -> Millis:
        # The group sets its own pace, so there is nothing to hold for.
        if self.phases.position.phase == "hold":
            return -inf
        return inf if self._no_flip_until is None else self._no_flip_until

    def step(self, roster: Roster, now: Millis) -> Sequence[int]:
        if self.phases.position.phase == "hold":
            self.phases.await_flip()
        else:
            self._no_flip_until = None
        return ()

    def finish(self, now: Millis) -> None:
        self._remember()
        self._leave_pile(now)
        super().finish(now)

    def next_flipper(self) -> int | None:
        _, phase, flipped, _, _ = self.phases.position
        if phase != "open" or flipped is None:
            return super().next_flipper()
        if flipped.all_in_the_middle:
            return flipped.seat_after(flipped.turn)
        return flipped.settle(turn_for(flipped, None, (), self.rng)).turn

    def judging(self) -> Judging:
        claim, looking, undone = self._shown
        can_flip = self._no_flip_until is None
        up = None
        if self.terms.teams:
            won = sum(entry.turn.first is not None for entry in self.ledger.entries)
            up = rota(self.terms.teams, self.settings.turns + won)
        return Judging(claim, looking, bool(self._history), undone, self._step, can_flip, up)

    def open_card(self, now: Millis) -> None:
        self.phases.open_card()
        self._said = Said()

    def _flip_on(self, now: Millis) -> None:
        if now >= self.phases.ends_at:
            self.finish(now)
            return
        self._remember()
        self._no_flip_until = now + DOUBLE_TAP
        if not self._leave_pile(now) and not self.is_over:
            self.open_card(now)

    def _leave_pile(self, now: Millis) -> bool:
        """Settle a card that nobody has judged, and say whether that led to a new deal."""
        _, phase, flipped, _, _ = self.phases.position
        if phase != "open" or flipped is None:
            return False
        turn = turn_for(flipped, None, (), self.rng)
        verdict = verdict_for(flipped, turn, Ruling("marked"), None) if turn.redeal else None
        self.phases.settle(Entry(turn, self.played(now)), verdict)
        return turn.redeal is not None

    def _hear(self, flipped: Game, command: Award | Mark, now: Millis) -> None:
        said = self._said
        if isinstance(command, Mark):
            others = said.mistakes - {command.seat}
            said = said._replace(mistakes=others | {command.seat} if command.mistake else others)
        elif command.seat is None or flipped.right_move:
            said = said._replace(of_pile=True, named=command.seat)
        else:
            self._shown = Shown(claim=command.seat)
            return
        if said == self._said:
            self._shown = Shown()
            return
        self._remember()
        self._said, ruling = said, said.ruling()
        turn = turn_for(flipped, ruling.first, ruling.mistakes, self.rng)
        # Only a pile that is given away may tell that there was a match.
        right = None if ruling.first is None else flipped.right_move
        self.phases.settle(Entry(turn, self.played(now)), verdict_for(flipped, turn, ruling, right))

    def _remember(self) -> None:
        self._history.append((self.phases.position, self._said))
        self._shown, self._step = Shown(), self._step + 1

    def _undo(self) -> None:
        position, self._said = self._history.pop()
        self.phases.return_to(position)
        self._shown, self._step, self._no_flip_until = Shown(undone=True), self._step + 1, None
