"""`bamsematch backup` and `bamsematch restore`."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bamsematch.cli.serve import data_dir_option
from bamsematch.server import limits

PIPE = "-"


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True))
@data_dir_option
def backup(file: str, data_dir: Path) -> None:
    """Copy all saved games to FILE, or with - to standard output. The server may be running."""
    from bamsematch.server.storage.backup import back_up

    with _explained():
        if file != PIPE:
            games = back_up(data_dir, Path(file))
            click.echo(f"Copied {_games(games)} to {click.format_filename(file)}.")
            return
        if sys.stdout.isatty():
            raise click.UsageError("A backup is not text. Send it to a file: backup - > FILE")
        with _passing_file() as copy:
            games = back_up(data_dir, copy)
            with copy.open("rb") as content:
                shutil.copyfileobj(content, sys.stdout.buffer)
        sys.stdout.buffer.flush()
        click.echo(f"Copied {_games(games)}.", err=True)


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@data_dir_option
def restore(file: str, data_dir: Path) -> None:
    """Put the backup FILE, or with - standard input, in place of the saved games.

    Those are set aside.
    """
    from bamsematch.server.storage.backup import restore

    with _explained():
        if file != PIPE:
            done = restore(Path(file), data_dir, click.format_filename(file))
        else:
            with _passing_file() as copy:
                with copy.open("wb") as content:
                    shutil.copyfileobj(sys.stdin.buffer, content)
                done = restore(copy, data_dir, "Standard input")
    days = limits.KEEP_ROOM // limits.DAY
    click.echo(f"Restored {_games(done.games)}, to be kept for {days} days from now.")
    if done.aside:
        what = "what was there" if done.games_aside is None else _games(done.games_aside)
        click.echo(f"Moved {what} to {click.format_filename(done.aside)}.")


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"


@contextmanager
def _passing_file() -> Iterator[Path]:
    """SQLite cannot read or write a pipe."""
    with TemporaryDirectory() as folder:
        yield Path(folder, "backup.sqlite3")


@contextmanager
def _explained() -> Iterator[None]:
    from bamsematch.server.storage.database import FAILURES

    try:
        yield
    except FAILURES as error:
        raise click.ClickException(str(error)) from None
