"""What some tests need of the machine, as marks that name it."""

import shutil
import socket
import sys

import pytest


def _has_other_addresses():
    with socket.socket() as trial:
        try:
            trial.bind(("127.0.0.2", 0))
        except OSError:
            return False
    return True


def needs(has, what):
    return pytest.mark.skipif(not has, reason=f"needs {what}")


_IS_POSIX = sys.platform != "win32"

needs_other_addresses = needs(_has_other_addresses(), "the loopback address 127.0.0.2")
needs_caddy = needs(shutil.which("caddy"), "Caddy")
needs_signals = needs(_IS_POSIX, "signals that a process can catch, which Windows lacks")
needs_posix_files = needs(_IS_POSIX, "POSIX paths, and files that can be moved while open")
