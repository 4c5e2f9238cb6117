"""Arbitrary commands, drops, rejoins and restarts, through real sockets and the real store."""

from random import Random

import pytest

from bamsematch.protocol.setup import ANIMALS
from bamsematch.rules.cards import DECK
from bamsematch.server import limits
from tests.server.devices import TWO_SEATS


def any_command(rng, view):
    flip, step = view.get("flip", 0), (view.get("judging") or {}).get("step", 0)
    seat = rng.randrange(-1, 3)
    settings = {"mode": rng.choice(["moves", "class", "moves", "buttons"])}
    return rng.choice(
        [
            *[("flip", {"flip": flip, "seat": seat})] * 6,
            *[("pause", {"paused": False})] * 3,
            ("award", {"flip": flip, "seat": rng.choice([seat, None])}),
            ("mark", {"flip": flip, "seat": seat, "mistake": True}),
            ("press", {"flip": flip, "seat": seat, "reaction": "clap", "ms": rng.uniform(-9, 9e3)}),
            ("sit", {"plan": {"animal": rng.choice(ANIMALS)}}),
            ("start", {"settings": settings, "seats": rng.choice([None, TWO_SEATS])}),
            ("away", {"away": rng.random() < 0.3}),
            ("remove", {"device": rng.randrange(2, 9)}),
            ("undo", {"step": rng.choice([step, 0])}),
            ("lock", {"locked": False}),
            (rng.choice(["seal", "stand_in", "rematch", "invite", "finish", "quit", "junk"]), {}),
        ]
    )


async def is_alive(device):
    try:
        await device.settled()
    except (AssertionError, ConnectionError):
        return False
    return True


async def come_back(site, device, host):
    """A device that was removed is told so, and the host lets it in anew."""
    back = await site.knock(code=host.code, token=device.token)
    if (await back.next())["type"] == "welcome":
        back.token = back.latest("welcome")["token"]
        await back.settled()
        return back
    assert back.heard[-1]["code"] in ("removed", "locked")
    opener = await site.enter(token=host.token)
    await opener.send("lock", locked=False)
    await opener.settled()
    return await site.enter(code=host.code)


@pytest.mark.parametrize("seed", range(6))
async def test_nothing_breaks_leaks_or_is_lost(site, monkeypatch, caplog, seed):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10**9)
    monkeypatch.setattr("bamsematch.server.rooms.entrance._RNG", Random(seed))
    rng = Random(seed)
    host = await site.host()
    await host.start(mode="moves")
    devices = [host, *[await site.enter(code=host.code) for _ in range(2)]]
    everyone = list(devices)
    for _ in range(330):
        index, luck = rng.randrange(len(devices)), rng.random()
        device = devices[index]
        if luck < 0.01:
            await site.start()
        elif luck < 0.05:
            await device.wire.close()
        elif luck > 0.9:
            await site.clock.run(2)
        elif luck > 0.08 and await is_alive(device):
            views = [message for message in device.heard if message["type"] == "view"]
            kind, fields = any_command(rng, views[-1] if views else {})
            await device.send(kind, **fields)
            await is_alive(device)
        else:
            devices[index] = await come_back(site, device, host)
            everyone.append(devices[index])

    # Ending the game brings out its record, which must be the same after a restart.
    host = await site.enter(token=host.token)
    await host.start(mode="moves")
    record = await host.record()
    await site.start()
    assert record and await (await site.enter(token=host.token)).record() == record

    tokens = {device.token for device in everyone}
    for device in everyone:
        heard = str([message for message in device.heard if message["type"] != "result"])
        assert {token for token in tokens if token in heard} == {device.token}
        for view in (message for message in device.heard if message["type"] == "view"):
            assert sum(view["counts"]) + view["middle"] == len(DECK)
            assert len(view["cards"]) <= 2
    assert caplog.text == ""
