"""A table as it is stored: a header that seldom changes, and one entry per turn.

These dataclasses, as JSON, are a stored format. docs/formats.md says what a change to them needs.
"""

from dataclasses import dataclass

from bamsematch.protocol.messages import Seat
from bamsematch.protocol.setup import Settings
from bamsematch.rules.record import Record
from bamsematch.table.ledger import Entry


@dataclass(frozen=True, slots=True)
class Header:
    seats: tuple[Seat, ...]
    devices: tuple[int, ...]
    arrivals: int
    locked: bool
    game: int
    settings: Settings | None
    deal: Record | None  # without its turns
    ended_early: bool


@dataclass(frozen=True, slots=True)
class Changes:
    """Store the header if there is one, keep the first `keep` entries, and add these."""

    header: Header | None
    keep: int
    entries: tuple[Entry, ...]
    shorter: bool  # than what was stored, so that overwriting entries is not enough
