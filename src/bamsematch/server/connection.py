"""One device's socket, with its limits. Nothing here waits, so no device can delay another."""

import asyncio
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Any, cast

from aiohttp import WSCloseCode, WSMsgType

from bamsematch.protocol.messages import Goodbye, GoodbyeCode, Refused
from bamsematch.protocol.setup import Millis
from bamsematch.server import limits
from bamsematch.server.clock import SECOND, monotonic_ms
from bamsematch.server.codec import frame
from bamsematch.server.frames import Inbox, closing_frame, framed, parser_for

CLOSE_WITHIN = 1.0  # seconds for a goodbye to arrive
_PING = framed(b"", WSMsgType.PING)
_TEXT = WSMsgType.TEXT


class Connection(asyncio.Protocol, ABC):
    def __init__(self, address: str) -> None:
        self.address = address
        self.device = 0  # until it is let into a room
        self.open = True
        inbox = Inbox()
        self._messages, self._parser = inbox.messages, parser_for(inbox)
        self._opened_at = self.heard_at = monotonic_ms()
        self._allowance: float = limits.MESSAGE_BURST

    @abstractmethod
    def receive(self, text: bytes, now: Millis) -> None: ...

    @abstractmethod
    def leave(self) -> None:
        """Called soon after the socket has closed, from either end. It may be called again."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(limits.UNREAD_BYTES)

    def pause_writing(self) -> None:
        self.drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self.open = False
        self.leave()

    def data_received(self, data: bytes) -> None:
        if not self.open:
            return
        now, messages = monotonic_ms(), self._messages
        self._parser.feed_data(data)
        # Bulk counts too, or a message could come in empty parts without end.
        if len(data) > len(messages) * limits.MESSAGE_BYTES:
            self._spend(len(data) / limits.MESSAGE_BYTES - len(messages), now)
        for kind, content, _ in messages:
            allowed = self._spend(1, now)
            if not self.open:
                break
            if not allowed:
                self.send(frame(Refused("too_fast")))
            if kind is not _TEXT:
                self._answer_frame(kind, content)
            elif allowed:
                self.receive(content, now)
        messages.clear()

    def _answer_frame(self, kind: WSMsgType, content: Any) -> None:
        match kind:
            case WSMsgType.BINARY:
                self.send(frame(Refused("malformed")))
            case WSMsgType.PING:
                self.send(framed(content, WSMsgType.PONG))
            case WSMsgType.CLOSE | WSMsgType.ERROR:
                self.close(status=content or WSCloseCode.OK)

    def send(self, frames: bytes) -> None:
        if self.open and not self._transport.is_closing():
            self._transport.write(frames)

    def close(self, code: GoodbyeCode | None = None, status: int = WSCloseCode.OK) -> None:
        """Without a code, the page takes it for a dropped connection and comes back."""
        if not self.open:
            return
        goodbye = frame(Goodbye(code)) if code else b""
        self.send(goodbye + closing_frame(status))
        self.open = False
        # Closing with input unread would reset the connection, and the goodbye could be lost.
        if not self._transport.is_closing():
            with suppress(OSError):
                self._transport.write_eof()
        loop = asyncio.get_running_loop()
        loop.call_soon(self.leave)
        loop.call_later(CLOSE_WITHIN, self.drop)

    def drop(self) -> None:
        self._transport.abort()

    def watch(self, now: Millis) -> None:
        silence = now - self.heard_at
        if not self.device and now - self._opened_at > limits.HELLO_WITHIN * SECOND:
            self.close("no_hello")
        elif silence > limits.PING_AFTER * SECOND:
            if silence > limits.DEAD_AFTER * SECOND:
                self.drop()
            else:
                # A browser answers this even in a hidden tab, where the page's timers are slowed.
                self.send(_PING)

    def _spend(self, messages: float, now: Millis) -> bool:
        """Whether this much more is within the limit."""
        allowance = self._allowance + (now - self.heard_at) * limits.MESSAGES_PER_SECOND / SECOND
        if allowance > limits.MESSAGE_BURST:
            allowance = limits.MESSAGE_BURST
        self._allowance, self.heard_at = allowance - messages, now
        if self._allowance < -limits.MESSAGE_BURST:
            self.close("too_fast")
        return self._allowance >= 0
