"""A pong may share a write with what the table sends next, but is never lost or held for long."""

from random import Random
from unittest.mock import Mock

import pytest

from bamsematch.protocol.commands import Report, Start
from bamsematch.protocol.setup import SeatPlan, Settings
from bamsematch.server import room as room_module
from bamsematch.server.alarms import Alarms
from bamsematch.server.room import HOLD_AT_MOST, Room
from bamsematch.server.session import Session
from bamsematch.table.table import Table
from bamsematch.table.timing import DEAL_HOLD

PONG = b"pong"
NEAR_THE_END = DEAL_HOLD - HOLD_AT_MOST


@pytest.fixture
async def dealt(monkeypatch):
    """A room that was dealt at time 0, its one device, and what is written to that from now on."""
    monkeypatch.setattr(Alarms, "_ring", lambda *_: None)
    room, device, writes = (
        Room(1, Mock(alarms=Alarms()), Table(Random(1))),
        Session("", None, set()),
        [],
    )
    device.connection_made(Mock(write=writes.append, is_closing=lambda: False))
    device.device = room.tokens["hash"] = room.table.admit()
    room.connect(device, 0)
    room.handle(device.device, Start(Settings(), (SeatPlan("fox"), SeatPlan("owl"))), 0)
    writes.clear()
    return room, device, writes


async def test_it_goes_with_a_view_that_is_due_soon(dealt, monkeypatch):
    room, device, writes = dealt
    room.send_unhurried(device, PONG, NEAR_THE_END)
    assert writes == []
    monkeypatch.setattr(room_module, "monotonic_ms", lambda: DEAL_HOLD)
    room._tick()
    (write,) = writes
    assert write.startswith(PONG)
    assert b'"waiting"' in write


async def test_it_goes_alone_if_the_tables_next_step_says_nothing(dealt):
    room, device, writes = dealt
    room.send_unhurried(device, PONG, NEAR_THE_END)
    room.handle(device.device, Report(0, 0), NEAR_THE_END)
    assert writes == [PONG]


async def test_it_goes_at_once_if_nothing_is_due_soon(dealt):
    room, device, writes = dealt
    room.send_unhurried(device, PONG, NEAR_THE_END - 1)
    assert writes == [PONG]
    room.handle(device.device, Report(0, 0), DEAL_HOLD)  # the table now waits for a flip
    room.send_unhurried(device, PONG, DEAL_HOLD)
    assert writes[-1] == PONG
