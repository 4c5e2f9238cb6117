"""A line over plain requests, for networks that block WebSockets.

`POST /poll` opens a line and names it, and `DELETE /poll/<name>` closes it. Each `POST` to that
address brings every command that is not known to have arrived, and is answered with every message
that is not. Both are numbered, so requests may be repeated, be lost or overtake each other, and a
press never waits for an earlier request.

A request is held until there is a message, or a later request takes its place. Every reply is whole
when it is sent, so a proxy that buffers delays nothing.
"""

import asyncio
import secrets
from collections.abc import Callable
from typing import Annotated

import msgspec
from aiohttp import web

from bamsematch.server import limits
from bamsematch.server.rooms.entrance import Entrance
from bamsematch.server.transports.line import Line
from bamsematch.server.transports.lines import Lines

MESSAGES_PER_REPLY = 32  # a reply that is not read stays in memory

Count = Annotated[int, msgspec.Meta(ge=0)]


class Exchange(msgspec.Struct):
    first: Count  # the number of the first of these commands, from 0
    commands: list[str]
    heard: Count  # messages so far


class Reply(msgspec.Struct):
    taken: int  # commands so far
    first: int  # the number of the first of these messages
    messages: list[msgspec.Raw]
    open: bool


class PolledLine(Line):
    def __init__(self, address: str, entrance: Entrance, forget: Callable[[], object]) -> None:
        super().__init__(address, entrance)
        self._forget = forget
        self._taken = 0
        self._heard = 0
        self._in_order = asyncio.Lock()
        self._release = asyncio.Event()  # of the request that is held

    def flush(self) -> None:
        self._release.set()

    def probe(self) -> None:
        self._release.set()

    def abort(self) -> None:
        self._forget()

    async def exchange(self, exchange: Exchange) -> Reply:
        async with self._in_order:
            await self._take_in(exchange)
        self._release.set()
        self._release = asyncio.Event()
        if self.is_open and not self.outbox:
            await self._release.wait()
        messages = [msgspec.Raw(text) for text in self.outbox[:MESSAGES_PER_REPLY]]
        has_more = self.is_open or len(messages) < len(self.outbox)
        return Reply(self._taken, self._heard, messages, has_more)

    async def _take_in(self, exchange: Exchange) -> None:
        if exchange.first > self._taken or exchange.heard > self._heard + len(self.outbox):
            raise web.HTTPBadRequest(text="The numbers do not follow those before.")
        commands = [text.encode() for text in exchange.commands[self._taken - exchange.first :]]
        delivered = self.take(max(0, exchange.heard - self._heard))
        self._heard += len(delivered)
        # Fetching messages is free, but asking for nothing counts as one.
        self.hear(0 if commands or delivered else 1)
        for command in commands:
            self._taken += 1
            if len(command) > limits.MESSAGE_BYTES:
                self.close()
            if not self.is_open:
                return
            await self.receive(command)


class Polling:
    def __init__(self, lines: Lines, entrance: Entrance) -> None:
        self._lines = lines
        self._entrance = entrance
        self._by_name: dict[str, PolledLine] = {}

    def open(self, address: str) -> web.Response:
        name = secrets.token_urlsafe(18)
        line = PolledLine(address, self._entrance, lambda: self._by_name.pop(name))
        self._lines.add(line)
        self._by_name[name] = line
        return _json({"line": name})

    async def exchange(self, request: web.Request) -> web.Response:
        try:
            exchange = msgspec.json.decode(await request.read(), type=Exchange)
        except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
            raise web.HTTPBadRequest(text=f"This is no exchange: {error}") from None
        return _json(await self._line(request).exchange(exchange))

    async def close(self, request: web.Request) -> web.Response:
        self._line(request).close()
        return web.Response(status=204)

    def _line(self, request: web.Request) -> PolledLine:
        if line := self._by_name.get(request.match_info["line"]):
            return line
        raise web.HTTPGone(text="This line has closed.")


def _json(value: object) -> web.Response:
    body, headers = msgspec.json.encode(value), {"Cache-Control": "no-store"}
    return web.Response(body=body, content_type="application/json", headers=headers)
