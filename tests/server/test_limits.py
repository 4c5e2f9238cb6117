import asyncio
from contextlib import suppress

import pytest
from yarl import URL

from bamsematch.protocol.setup import ANIMALS
from bamsematch.server import limits

MALFORMED = [
    "",
    "not json",
    "[]",
    "[" * 4000,
    '{"flip":1,"ms":1}',
    '{"type":"cheat"}',
    '{"type":"lock","locked":true,"type":"ping"}',
    '{"type":"ping","deep":' + "[" * 4000,
    '{"type":"report","flip":1,"ms":1' + "0" * 400 + "}",
    '{"type":"report","flip":1,"ms":NaN}',
    '{"type":"report","flip":1,"ms":1e999}',
    '{"type":"report","flip":"1","ms":1}',
    '{"type":"report","flip":true,"ms":1}',
    '{"type":"sit","plan":{"animal":"wolf"}}',
    '{"type":"sit","plan":{"animal":"fox","head_start":-1}}',
    '{"type":"hello","version":1,"token":"\\ud800"}',
]


async def test_malformed_messages_are_refused_and_the_game_goes_on(site):
    device = await site.enter()
    await device.start(mode="moves")
    for text in MALFORMED:
        await device.socket.send_str(text)
        assert await device.next() == {"type": "refused", "code": "malformed"}, text
    await device.socket.send_bytes(b'{"type":"ping"}')
    assert await device.next() == {"type": "refused", "code": "malformed"}
    await device.send("hello", version=1)
    assert await device.next() == {"type": "refused", "code": "not_now"}
    assert (await device.judge_turns(1))["middle"] == 1


async def test_a_message_over_the_size_limit_closes_the_socket(site):
    device = await site.enter()
    await device.socket.send_str('{"type":"ping"}'.ljust(limits.MESSAGE_BYTES))
    assert await device.next() == {"type": "pong"}
    await device.socket.send_str('{"type":"ping"}'.ljust(limits.MESSAGE_BYTES + 1))
    assert await device.next() is None
    assert device.socket.close_code == 1009


@pytest.mark.parametrize("first", [None, '{"type":"ping"}', "nonsense"])
async def test_a_socket_must_begin_with_hello(site, monkeypatch, first):
    if first is None:
        monkeypatch.setattr(limits, "HELLO_WITHIN", 0.05)
    device = await site.open()
    if first:
        await device.socket.send_str(first)
    assert await device.last_word() == "no_hello"


async def test_a_dead_socket_is_noticed(site, monkeypatch):
    host = await site.host()
    dead = await site.enter(code=host.code)
    await host.settled()
    monkeypatch.setattr(limits, "PING_AFTER", 0.05)
    monkeypatch.setattr(limits, "DEAD_AFTER", 1.5)
    # Both are silent, but the host is reading, and so answers the server's pings.
    seating = await host.until("seating")
    assert seating["devices"] == [{"id": 1, "present": True}, {"id": dead.id, "present": False}]


async def test_six_children_on_one_tablet_stay_within_the_message_limit(site):
    tablet = await site.enter()
    await tablet.start([{"animal": animal} for animal in ANIMALS])
    # Ten flips' worth at once, as after a stall of the network.
    for flip in range(100, 110):
        for seat in range(len(ANIMALS)):
            await tablet.send("press", flip=flip, seat=seat, reaction="clap", ms=200)
        await tablet.send("flip", flip=flip, seat=0)
        await tablet.send("report", flip=flip, ms=200)
    await tablet.settled()
    assert "refused" not in [message["type"] for message in tablet.heard]


async def test_a_flood_is_warned_and_then_shut_out(site):
    host = await site.host()
    flooder = await site.enter(code=host.code)
    with suppress(ConnectionError):
        for _ in range(10 * limits.MESSAGE_BURST):
            await flooder.send("ping")
    assert await flooder.last_word() == "too_fast"
    assert {"type": "refused", "code": "too_fast"} in flooder.heard
    await host.settled()
    assert not host.latest("seating")["devices"][1]["present"]


async def test_a_device_that_stops_reading_is_dropped_and_delays_nobody(site, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_PER_SECOND", 10**9)
    await site.start(public_url=URL(f"https://spil.example/{'long' * 400}"))
    host = await site.host()
    await site.enter(code=host.code)
    await host.settled()
    for _ in range(5000):  # of 25 kB each, which is more than any system buffers
        await host.send("invite")
        if (await host.next())["type"] == "seating":
            break
        host.heard.pop()
    assert not host.latest("seating")["devices"][1]["present"]


async def test_200_devices_behind_one_address_all_play(site):
    async def play():
        host = await site.host()
        guests = [await site.enter(code=host.code) for _ in range(3)]
        await host.start(mode="moves")
        await host.judge_turns(1)
        return [await guest.until("view", middle=1) for guest in guests] + [host.latest("view")]

    tables = await asyncio.gather(*(play() for _ in range(50)))
    assert [sum(view["counts"]) for views in tables for view in views] == [55] * 200


def behind_proxy(address):
    return {"headers": {"X-Forwarded-For": f"203.0.113.99, {address}"}}


async def guess(site, times, **hello):
    return [await site.refusal(code="no code", **hello) for _ in range(times)]


async def test_guessing_is_cut_off_per_address_until_the_next_minute(site):
    await site.start(public_url=URL("https://spil.example"))
    host = await site.host(**behind_proxy("198.51.100.1"))
    answers = await guess(site, limits.GUESSES_PER_MINUTE + 1, **behind_proxy("2001:db8::1"))
    assert answers == ["wrong_code"] * limits.GUESSES_PER_MINUTE + ["too_many_guesses"]
    assert await site.refusal(code=host.code, **behind_proxy("2001:db8::2")) == "too_many_guesses"
    await site.enter(code=host.code, **behind_proxy("198.51.100.2"))
    site.sweep_after(limits.MINUTE)
    await site.enter(code=host.code, **behind_proxy("2001:db8::1"))


async def test_one_pupils_wrong_codes_do_not_lock_out_the_class(site):
    teacher = await site.host()
    assert (await guess(site, 3 * limits.GUESSES_PER_MINUTE))[-1] == "too_many_guesses"
    pupil = await site.enter(code=teacher.code)
    await guess(site, limits.GUESSES_PER_MINUTE_NEARBY)
    assert await site.refusal(code=teacher.code) == "too_many_guesses"
    assert (await site.enter(code=teacher.code, token=pupil.token)).id == pupil.id


async def test_a_forwarded_address_is_not_believed_without_a_proxy(site):
    for number in range(limits.GUESSES_PER_MINUTE):
        await guess(site, 1, **behind_proxy(f"198.51.100.{number}"))
    assert await guess(site, 1, **behind_proxy("198.51.100.200")) == ["too_many_guesses"]


async def test_a_full_server_gives_up_idle_rooms_and_the_blank_ones_first(site, monkeypatch):
    await site.start(max_rooms=2)
    playing = await site.host()
    blank = await site.enter()
    assert await site.refusal() == "server_full"
    await site.enter(code=playing.code)
    monkeypatch.setattr(limits, "SPARE_BLANK_AFTER", 0)
    await site.host()
    assert await blank.last_word() == "server_full"
    assert await site.refusal() == "server_full"
    monkeypatch.setattr(limits, "SPARE_AFTER", 0)
    await site.enter()
    assert await site.refusal(code=playing.code) == "expired"
