"""An address's share of the server's time.

Counting messages is not enough: a press costs microseconds, but the result of a long game costs
many milliseconds, and an address can open many lines. One that has used more than its share gets
one command through at a time, with a rest after each. Moves go first, since a school is one address
and a card's race cannot wait.
"""

import asyncio
from collections import deque

from bamsematch.protocol.setup import Millis
from bamsematch.server import limits
from bamsematch.server.clock import SECOND, monotonic_ms


class WorkShare:
    def __init__(self) -> None:
        self._repaid_at: Millis = 0  # when the work so far is within the share
        self._moves: deque[asyncio.Event] = deque()
        self._others: deque[asyncio.Event] = deque()
        self._usher: asyncio.Task[None] | None = None

    def charge(self, since: Millis) -> None:
        """For work that has just ended. Any more than the most is a freeze of the machine."""
        now = monotonic_ms()
        cost = min(now - since, limits.WORK_CHARGED_AT_MOST * SECOND)
        self._repaid_at = max(self._repaid_at, since) + cost / limits.WORK_SHARE

    def rest(self, now: Millis) -> Millis:
        """The time until more may be done, if it is positive."""
        return self._repaid_at - now - limits.WORK_BURST * SECOND

    async def wait_for_turn(self, *, is_move: bool) -> None:
        turn = asyncio.Event()
        (self._moves if is_move else self._others).append(turn)
        self._usher = self._usher or asyncio.create_task(self._give_turns())
        await turn.wait()

    async def _give_turns(self) -> None:
        while self._moves or self._others:
            if (rest := self.rest(monotonic_ms())) > 0:
                await asyncio.sleep(rest / SECOND)
            else:
                (self._moves or self._others).popleft().set()
                await asyncio.sleep(0)  # in which that line does its work, and is charged
        self._usher = None
