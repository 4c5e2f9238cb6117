"""WebSocket frames: read by aiohttp's compiled parser, and written without waiting."""

from struct import Struct
from typing import Any

from aiohttp import WebSocketError, WSCloseCode, WSMsgType
from aiohttp._websocket.reader import WebSocketDataQueue
from aiohttp.http import WebSocketReader

from bamsematch.server import limits

Received = tuple[WSMsgType, Any, Any]  # its kind, its content, and the reason for a close
LAST_PART = 0x80
_SHORT, _MEDIUM, _LONG = (Struct(head).pack for head in ("!BB", "!BBH", "!BBQ"))


class Inbox(WebSocketDataQueue):
    """Takes the place of the queue that aiohttp's sockets await, so it needs no loop."""

    def __init__(self) -> None:
        super().__init__(None, 0, loop=None)  # type: ignore[arg-type]
        self.messages: list[Received] = []

    def feed_data(self, data: Received, size: int) -> None:
        self.messages.append(data)

    def set_exception(self, exc: BaseException, exc_cause: object = None) -> None:
        code = exc.code if isinstance(exc, WebSocketError) else WSCloseCode.PROTOCOL_ERROR
        self.messages.append((WSMsgType.ERROR, code, None))


def parser_for(inbox: Inbox) -> WebSocketReader:
    too_big = limits.MESSAGE_BYTES + 1
    return WebSocketReader(inbox, too_big, compress=False, decode_text=False)


def framed(payload: bytes, kind: int = WSMsgType.TEXT.value) -> bytes:
    size = len(payload)
    if size < 126:
        return _SHORT(LAST_PART | kind, size) + payload
    if size < 1 << 16:
        return _MEDIUM(LAST_PART | kind, 126, size) + payload
    return _LONG(LAST_PART | kind, 127, size) + payload


def closing_frame(status: int) -> bytes:
    return framed(status.to_bytes(2), WSMsgType.CLOSE)
