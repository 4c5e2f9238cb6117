"""The server's clock in a test: it stands still until the test moves it."""

import asyncio

from bamsematch.server import clock

STEP = 0.05  # seconds


class StillClock:
    """The loop's time runs on, so that saving and a test's patience do, and it jumps along."""

    def __init__(self, monkeypatch):
        self.seconds = 0.0
        loop = asyncio.get_running_loop()
        real = loop.time
        monkeypatch.setattr(clock, "perf_counter", lambda: self.seconds)
        monkeypatch.setattr(loop, "time", lambda: real() + self.seconds)

    def jump(self, seconds):
        """As if the server were frozen, or busy, for that long."""
        self.seconds += seconds

    async def run(self, seconds):
        """Every timer goes off on the way."""
        for _ in range(round(seconds / STEP)):
            self.jump(STEP)
            for _ in range(3):  # the timer, its task, and the write
                await asyncio.sleep(0)

    async def run_while_waited_for(self, work, waiting):
        """Returns the result of `work`. Time passes only while `waiting` has something in it."""
        while not work.done():
            await (self.run(STEP) if waiting else asyncio.sleep(0.001))
        return work.result()

    async def run_until(self, device, kind, **fields):
        """For a message that only time brings. Returns it."""
        start = len(device.heard)
        for _ in range(round(60 / STEP)):
            await device.settled()
            for message in device.heard[start:]:
                if message["type"] == kind and fields.items() <= message.items():
                    return message
            await self.run(STEP)
        raise AssertionError(f"no {kind} {fields} in a minute, after {device.heard[-3:]}")
