"""Opening the data folder: its lock, the check for damage, and the upgrade of an older file."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bamsematch.server.schema import STEPS, VERSION

_NOT_DAMAGE = ("SQLITE_CANTOPEN", "SQLITE_IOERR", "SQLITE_FULL", "SQLITE_READONLY", "SQLITE_BUSY")
_ADVICE = "It has not been changed. Move it away, or choose another folder with --data-dir."


class StorageError(Exception):
    """The data folder cannot be used. The text is for the person who started the server."""


class FolderInUse(Exception):
    """Another server has the data folder."""


def take_lock(path: Path) -> sqlite3.Connection:
    """SQLite's own lock works on every system, and ends with the process however that ends."""
    lock = sqlite3.connect(path, timeout=0, check_same_thread=False)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise FolderInUse from None
        raise OSError(f"{path.name}: {error}") from None
    return lock


def check_file(path: Path) -> None:
    """Read-only, since even closing a writable database can change its file."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as sql:
        try:
            (version,) = sql.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise StorageError(
                    f"{path} is from a newer Bamsematch (schema {version}; this one reads "
                    f"{VERSION}). It has not been changed. Upgrade, or choose another folder "
                    "with --data-dir."
                )
            if damage := _damage(sql, version):
                raise sqlite3.DatabaseError(damage)
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorname", "").startswith(_NOT_DAMAGE):
                raise
            raise StorageError(f"{path} is damaged: {error}. {_ADVICE}") from None


def _damage(sql: sqlite3.Connection, version: int) -> str | None:
    (finding,) = sql.execute("PRAGMA quick_check(1)").fetchone()
    if finding != "ok":
        return str(finding).splitlines()[-1]
    layout = "SELECT name FROM sqlite_master ORDER BY name"
    with closing(connect(":memory:")) as model:
        upgrade(model, version)
        expected = model.execute(layout).fetchall()
    if sql.execute(layout).fetchall() != expected:
        return "its tables are not Bamsematch's"
    readable = "json_valid(header)" + (" AND json_valid(tokens)" if version == 1 else "")
    if expected and (row := sql.execute(f"SELECT id FROM rooms WHERE NOT ({readable})").fetchone()):
        return f"room {row[0]} cannot be read"
    return None


def connect(path: Path | str) -> sqlite3.Connection:
    sql = sqlite3.connect(path, timeout=1, check_same_thread=False)
    sql.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;"
        "PRAGMA cache_size = -256"  # KiB; the system caches the file as well
    )
    return sql


def upgrade(sql: sqlite3.Connection, target: int = VERSION) -> None:
    """Take all the missing steps or none."""
    (version,) = sql.execute("PRAGMA user_version").fetchone()
    if steps := "".join(STEPS[version:target]):
        sql.executescript(f"BEGIN; {steps} PRAGMA user_version = {target}; COMMIT")
