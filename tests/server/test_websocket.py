"""Frames that a browser seldom sends."""

import pytest
from aiohttp import WSMsgType

from bamsematch.server.frames import framed
from bamsematch.server.limits import MESSAGE_BURST, MESSAGE_BYTES


def short(head, payload=b""):
    """A frame whose mask changes nothing."""
    return bytes([head, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def write(device, stream):
    device.socket._writer.transport.write(stream)


async def test_a_message_may_come_in_parts_with_a_pong_between(site):
    device = await site.enter()
    write(device, short(0x01, b'{"type"') + short(0x8A) + short(0x00) + short(0x80, b':"ping"}'))
    assert await device.next() == {"type": "pong"}


async def test_text_that_is_not_utf_8_is_malformed(site):
    device = await site.enter()
    write(device, short(0x81, b'{"type":"\xff"}'))
    assert await device.next() == {"type": "refused", "code": "malformed"}


@pytest.mark.parametrize(
    ("stream", "code"),
    [
        (short(0xC1), 1002),  # compressed, which was not agreed
        (short(0x80), 1002),  # the end of no message
        (short(0x01, b"{") + short(0x81), 1002),  # a message inside another
        (b"\x81\xfe\x10\x01\0\0", 1009),  # refused before the rest has come
        (short(0x01) + short(0x00, bytes(100)) * (MESSAGE_BYTES // 100 + 1), 1009),
    ],
)
async def test_a_bad_frame_closes_the_socket(site, stream, code):
    device = await site.enter()
    write(device, stream)
    assert await device.next() is None
    assert device.socket.close_code == code


async def test_a_message_in_empty_parts_without_end_counts_as_a_flood(site):
    device = await site.enter()
    write(device, short(0x01) + short(0x00) * (MESSAGE_BURST * MESSAGE_BYTES))
    assert await device.last_word() == "too_fast"


@pytest.mark.parametrize(
    ("size", "head"),
    [
        (125, "817d"),
        (126, "817e007e"),
        (65_535, "817effff"),
        (65_536, "817f0000000000010000"),  # the result of a long game
    ],
)
def test_a_frame_gives_its_length_in_the_shortest_form(size, head):
    assert framed(bytes(size)) == bytes.fromhex(head) + bytes(size)


async def test_a_ping_frame_is_answered_and_a_close_is_clean(site):
    device = await site.open(autoping=False)
    await device.socket.ping(b"hej")
    assert (await device.socket.receive())[:2] == (WSMsgType.PONG, b"hej")
    await device.socket.close()
    assert device.socket.close_code == 1000
