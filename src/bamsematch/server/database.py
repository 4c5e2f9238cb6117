"""The SQLite file. Every call blocks.

A running server writes and reads games on a thread of its own. The look-ups are made on the event
loop: each takes a few pages of an index, and has a connection that no write can hold up.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from bamsematch.server import limits
from bamsematch.server.folder import StorageError, check_file, connect, take_lock, upgrade

FILE_NAME = "rooms.sqlite3"
LOCK_NAME = "rooms.lock"


class RoomRow(NamedTuple):
    id: int
    code: str | None
    tokens: dict[str, int]
    used_at: float


@dataclass
class Batch:
    """Changes that are stored together or not at all."""

    rooms: list[tuple[RoomRow, str | None]] = field(default_factory=list)  # with any new header
    cuts: list[tuple[int, int]] = field(default_factory=list)  # a room, and the entries it keeps
    entries: list[tuple[int, int, str]] = field(default_factory=list)
    deleted: list[int] = field(default_factory=list)
    expired: list[tuple[str, float]] = field(default_factory=list)
    forget_codes_before: float = 0

    def __bool__(self) -> bool:
        return any(vars(self).values())


class Database:
    def __init__(self, folder: Path | None) -> None:
        """Open the folder's database, or with None one in memory."""
        self.path = folder / FILE_NAME if folder else None
        self._lock: sqlite3.Connection | None = None
        try:
            if self.path:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._lock = take_lock(self.path.with_name(LOCK_NAME))
                if self.path.exists():
                    check_file(self.path)
            self._sql = connect(self.path or ":memory:")
            upgrade(self._sql)
            self._index = connect(self.path) if self.path else self._sql
        except (OSError, sqlite3.OperationalError) as error:
            raise StorageError(
                f"Cannot use the data folder {folder}: {error}. Check that it can be written to "
                "and that the disk is not full, or choose another with --data-dir."
            ) from None

    def close(self) -> None:
        self._index.close()
        self._sql.close()
        if self._lock:
            self._lock.close()

    def count_and_last_id(self) -> tuple[int, int]:
        count, last = self._index.execute("SELECT count(*), max(id) FROM rooms").fetchone()
        return count, last or 0

    def room_with_code(self, code: str) -> RoomRow | None:
        return self._room("code = ?", code)

    def room_with_token(self, token_hash: str) -> RoomRow | None:
        return self._room("id = (SELECT room FROM tokens WHERE hash = ?)", token_hash)

    def room(self, room: int) -> RoomRow | None:
        return self._room("id = ?", room)

    def longest_unused(self) -> Iterator[tuple[int, float]]:
        """Rooms and when they were last used, the earliest first."""
        with closing(self._index.execute("SELECT id, used_at FROM rooms ORDER BY used_at")) as rows:
            yield from rows

    def is_expired(self, code: str) -> bool:
        return bool(self._first("SELECT 1 FROM expired_codes WHERE code = ?", code))

    def earliest_expiry(self) -> float | None:
        row = self._first("SELECT deleted_at FROM expired_codes ORDER BY rowid LIMIT 1")
        return row[0] if row else None

    def read(self, room: int) -> tuple[str, list[str]]:
        """A room's header and entries."""
        (header,) = self._sql.execute("SELECT header FROM rooms WHERE id = ?", (room,)).fetchone()
        rows = self._sql.execute(
            "SELECT entry FROM entries WHERE room = ? ORDER BY number", (room,)
        )
        return header, [entry for (entry,) in rows]

    def write(self, batch: Batch) -> None:
        with self._sql as sql:
            for room in batch.deleted:
                sql.execute("DELETE FROM rooms WHERE id = ?", (room,))
                sql.execute("DELETE FROM tokens WHERE room = ?", (room,))
                sql.execute("DELETE FROM entries WHERE room = ?", (room,))
            for (room, code, tokens, used_at), header in batch.rooms:
                sql.execute(
                    "REPLACE INTO rooms VALUES (:id, :code, :used_at,"
                    " coalesce(:header, (SELECT header FROM rooms WHERE id = :id)))",
                    {"id": room, "code": code, "used_at": used_at, "header": header},
                )
                sql.execute("DELETE FROM tokens WHERE room = ?", (room,))
                sql.execute(
                    "INSERT INTO tokens SELECT key, ?, value FROM json_each(?)",
                    (room, json.dumps(tokens)),
                )
            sql.executemany("DELETE FROM entries WHERE room = ? AND number >= ?", batch.cuts)
            # `executemany` would take the GIL from the tables for every row.
            sql.execute(
                "REPLACE INTO entries SELECT json_extract(value, '$[0]'),"
                " json_extract(value, '$[1]'), json_extract(value, '$[2]') FROM json_each(?)",
                (json.dumps(batch.entries),),
            )
            if batch.expired or batch.forget_codes_before:
                sql.executemany("REPLACE INTO expired_codes VALUES (?, ?)", batch.expired)
                sql.execute(
                    "DELETE FROM expired_codes WHERE deleted_at < ?"
                    " OR rowid <= (SELECT max(rowid) FROM expired_codes) - ?",
                    (batch.forget_codes_before, limits.EXPIRED_CODES),
                )

    def _first(self, query: str, *values: object) -> Any:
        return self._index.execute(query, values).fetchone()

    def _room(self, condition: str, value: object) -> RoomRow | None:
        row = self._first(f"SELECT id, code, used_at FROM rooms WHERE {condition}", value)
        if row is None:
            return None
        room, code, used_at = row
        tokens = self._index.execute("SELECT hash, device FROM tokens WHERE room = ?", (room,))
        return RoomRow(room, code, dict(tokens), used_at)
