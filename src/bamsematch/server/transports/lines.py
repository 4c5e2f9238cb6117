"""All the lines, and the one watch over them."""

import asyncio
from collections import Counter

from aiohttp import web

from bamsematch.server import limits
from bamsematch.server.clock import SECOND, monotonic_ms
from bamsematch.server.transports.line import Line
from bamsematch.server.transports.work import WorkShare

WATCH_EVERY = 1.0
FROZEN_AFTER = 3.0  # seconds by which the watch is late


class Lines:
    def __init__(self) -> None:
        self._lines: set[Line] = set()
        self._by_address: Counter[str] = Counter()
        self._shares: dict[str, WorkShare] = {}

    def add(self, line: Line) -> None:
        if self._by_address[line.address] >= limits.LINES_PER_ADDRESS:
            raise web.HTTPTooManyRequests(text="There are too many connections from this address.")
        line.work = self._shares.setdefault(line.address, line.work)
        self._lines.add(line)
        self._by_address[line.address] += 1

    async def keep_watch(self) -> None:
        now = awake_since = monotonic_ms()
        while True:
            await asyncio.sleep(WATCH_EVERY)
            before, now = now, monotonic_ms()
            # While the server was frozen, nobody could be heard.
            if now - before > (WATCH_EVERY + FROZEN_AFTER) * SECOND:
                awake_since = now
            for line in list(self._lines):
                if line.closed_at is None:
                    line.watch(now, awake_since)
                elif now - max(line.closed_at, awake_since) > limits.CLOSE_WITHIN * SECOND:
                    self._remove(line)

    def close_all_but(self, address: str) -> None:
        for line in self._lines:
            if line.address != address:
                line.close()

    async def close_all(self, _: web.Application) -> None:
        for line in list(self._lines):
            line.close()
            self._remove(line)

    def _remove(self, line: Line) -> None:
        line.abort()
        self._lines.remove(line)
        self._by_address[line.address] -= 1
        if not self._by_address[line.address]:
            del self._by_address[line.address], self._shares[line.address]
