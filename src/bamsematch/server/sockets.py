"""`/ws`, and the watch over all open sockets."""

import asyncio
import time

from aiohttp import web

from bamsematch.server import limits
from bamsematch.server.clock import SECOND, monotonic_ms
from bamsematch.server.reach import Reach
from bamsematch.server.rooms import Rooms
from bamsematch.server.session import Session
from bamsematch.server.websocket import take_over

WATCH_EVERY = 1.0


class Sockets:
    def __init__(self, rooms: Rooms, reach: Reach) -> None:
        self._rooms = rooms
        self._reach = reach
        self._sessions: set[Session] = set()

    async def serve(self, request: web.Request) -> web.Response:
        if not self._reach.allows_origin(request):
            raise web.HTTPForbidden(text="This socket is for Bamsematch's own page.")
        session = Session(self._reach.client_address(request), self._rooms, self._sessions)
        take_over(request, session)
        self._sessions.add(session)
        return web.Response()  # aiohttp wants one, but has nowhere to send it

    async def keep_watch(self) -> None:
        """One timer for all sockets and rooms costs less than one for each."""
        while True:
            await asyncio.sleep(WATCH_EVERY)
            now = monotonic_ms()
            quiet_since = now - limits.PING_AFTER * SECOND
            for session in self._sessions:
                # Asking each of thousands would hold up the tables.
                if session.heard_at < quiet_since or not session.device:
                    session.watch(now)
            self._rooms.sweep(time.time())

    def drop_all(self) -> None:
        for session in list(self._sessions):
            session.drop()
            session.leave()
