"""All that a room knows of a device's connection."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from bamsematch.protocol.messages import GoodbyeCode, Message
from bamsematch.protocol.setup import Millis


class Peer(Protocol):
    """No method waits, raises or calls back, so no device can hold up another."""

    address: str  # what limits are counted by
    opened_at: Millis

    @property
    def is_open(self) -> bool: ...

    def send(self, messages: Sequence[Message]) -> None: ...

    def close(self, code: GoodbyeCode | None = None) -> None:
        """Without a code, the page takes it for a dropped connection and comes back."""

    def charge(self, since: Millis) -> None:
        """The server has worked for this peer from then until now."""


class Caller(NamedTuple):
    """Which of a device's lines this is. A hello can be held up, so its arrival does not tell."""

    tab: str
    attempt: int
    opened_at: Millis

    def is_older_than(self, other: "Caller") -> bool:
        if self.tab and self.tab == other.tab:
            return self.attempt < other.attempt
        return self.opened_at < other.opened_at
