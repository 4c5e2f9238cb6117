"""Wakes tables at their deadlines, several at a time.

Waking the process costs about as much as a table's step, so deadlines are rounded up to a beat
that all tables share. No reaction time depends on it: those are measured on the devices.
"""

import asyncio
from collections.abc import Callable
from math import ceil

from bamsematch.protocol.setup import Millis
from bamsematch.server.clock import SECOND, monotonic_ms

BEAT: Millis = 20


class Alarms:
    def __init__(self) -> None:
        self._due: dict[int, set[Callable[[], None]]] = {}

    def move(
        self, wake: Callable[[], None], beat: int | None, deadline: Millis | None
    ) -> int | None:
        """Have `wake` called at `deadline` and not on `beat`. Returns the new beat."""
        new_beat = None if deadline is None else ceil(deadline / BEAT)
        if new_beat != beat:
            if beat in self._due:
                self._due[beat].discard(wake)
            if new_beat is not None:
                self._callers(new_beat).add(wake)
        return new_beat

    def _callers(self, beat: int) -> set[Callable[[], None]]:
        if beat not in self._due:
            self._due[beat] = set()
            # The loop counts whole milliseconds, and waking too soon would be for nothing.
            delay = (ceil(beat * BEAT - monotonic_ms()) + 1) / SECOND
            asyncio.get_running_loop().call_later(delay, self._ring, beat)
        return self._due[beat]

    def _ring(self, beat: int) -> None:
        for wake in self._due.pop(beat):
            wake()
