"""Hands a request's connection over from aiohttp, once it has asked for a WebSocket.

aiohttp's own sockets keep a request, two tasks and a queue each, and can only send by awaiting.
Taking the transport over after the request costs far less memory and CPU per device, and lets a
table frame a message once and send it to all without waiting for any.
"""

from asyncio import BaseProtocol, Transport
from base64 import b64encode
from hashlib import sha1

from aiohttp import hdrs, web
from aiohttp.http import WS_KEY


def take_over(request: web.Request, protocol: BaseProtocol) -> None:
    """Answer the handshake, and give the connection to `protocol`. To aiohttp it is then lost."""
    transport: Transport | None = request.transport
    if transport is None or not web.WebSocketResponse(compress=False).can_prepare(request):
        raise web.HTTPBadRequest(text="This address is for a WebSocket.")
    key = request.headers[hdrs.SEC_WEBSOCKET_KEY].encode() + WS_KEY
    transport.write(
        b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        b"Sec-WebSocket-Accept: %b\r\n\r\n" % b64encode(sha1(key, usedforsecurity=False).digest())
    )
    request.protocol.transport = None
    request.protocol.connection_lost(None)
    transport.set_protocol(protocol)
    protocol.connection_made(transport)
