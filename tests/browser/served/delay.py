"""A proxy on loopback that makes a connection slow."""

import asyncio
import threading
from contextlib import closing, contextmanager, suppress


async def _carry(reader, writer, delay):
    loop = asyncio.get_running_loop()
    with closing(writer), suppress(ConnectionError, asyncio.CancelledError):
        while chunk := await reader.read(65536):
            loop.call_later(delay, writer.write, chunk)
        await asyncio.sleep(delay)


@contextmanager
def delaying_proxy(port, delay):
    """Yields an address that reaches `port` with `delay` seconds added in each direction."""

    async def connect(reader, writer):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(_carry(reader, to_server, delay), _carry(from_server, writer, delay))

    async def serve():
        proxy = await asyncio.start_server(connect, "127.0.0.1", 0)
        address.append(f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}/")
        ready.set()
        await asyncio.to_thread(done.wait)
        proxy.close()

    address, ready, done = [], threading.Event(), threading.Event()
    threading.Thread(target=asyncio.run, args=(serve(),), daemon=True).start()
    ready.wait()
    try:
        yield address[0]
    finally:
        done.set()
