"""Everyone against the bear: a judged game of two seats, in which the bear really races.

The bear moves a while after a match, and the group says whether the class was there before it.
"""

from collections.abc import Sequence
from dataclasses import replace

from bamsematch.protocol.messages import BearRace, Judging, Result
from bamsematch.protocol.setup import BEAR_LEVELS, Millis, SeatPlan
from bamsematch.table.modes.judged import JudgedPlay
from bamsematch.table.roster import Roster

CLASS, BEAR = 0, 1
SLOWEST: Millis = 3600
QUICKEST: Millis = 1000
# Two piles up for each one down, so a class that has found its level wins two piles in three.
PILES_PER_LEVEL = 2
WARM_UP_LEVELS = 2  # a class begins below its best, so that it begins by winning


def bear_time(level: int) -> Millis:
    """Each level is quicker than the one before by the same share."""
    return float(SLOWEST * (QUICKEST / SLOWEST) ** ((level - 1) / (BEAR_LEVELS - 1)))


class BearPlay(JudgedPlay):
    ending = "bear"
    _race: tuple[int, Millis] = (0, 0)  # a flip, and when the bear moves in it
    _moved_in: int | None = None

    def next_step(self, roster: Roster) -> Millis:
        others = super().next_step(roster)
        return min(others, self._race[1]) if self._is_racing() else others

    def step(self, roster: Roster, now: Millis) -> Sequence[int]:
        if self._is_racing() and self._race[1] <= now:
            self._moved_in = self.phases.flip
            return ()
        return super().step(roster, now)

    def judging(self) -> Judging:
        _, phase, flipped, _, _ = self.phases.position
        has_moved = phase == "open" and self._moved_in == self.phases.flip
        move = flipped.right_move if flipped and has_moved else None
        level, earned = self._levels()
        best = max(self.settings.best_level, earned or 0)
        return replace(super().judging(), bear=BearRace(level, best, move), flowing=False)

    def result(self, plans: Sequence[SeatPlan]) -> Result:
        level = self._levels()[1]
        is_record = (level or 0) > self.settings.best_level
        return replace(super().result(plans), level=level, is_record=is_record)

    def open_card(self, now: Millis) -> None:
        super().open_card(now)
        self._race = (self.phases.flip, now + bear_time(self._levels()[0]))

    def _is_racing(self) -> bool:
        flip = self.phases.flip
        return self._race[0] == flip != self._moved_in and self.phases.position.phase == "open"

    def _levels(self) -> tuple[int, int | None]:
        """The bear's level now, and the highest at which the class has beaten it."""
        points, best = max(self.settings.best_level - WARM_UP_LEVELS - 1, 0) * PILES_PER_LEVEL, None
        for entry in self.ledger.entries:
            if entry.turn.first == CLASS:
                best = max(best or 0, points // PILES_PER_LEVEL + 1)
                points = min(points + 1, BEAR_LEVELS * PILES_PER_LEVEL - 1)
            elif entry.turn.first == BEAR:
                points = max(points - PILES_PER_LEVEL, 0)
        return points // PILES_PER_LEVEL + 1, best
