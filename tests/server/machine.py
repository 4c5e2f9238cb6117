"""What some tests need of the machine, as marks that name it."""

import pytest

from tests.needs import POSIX, SECOND_ADDRESS, has


def needs(is_there, what):
    return pytest.mark.skipif(not is_there, reason=f"needs {what}")


needs_other_addresses = needs(has(SECOND_ADDRESS), SECOND_ADDRESS)
needs_caddy = needs(has("caddy"), "caddy")
needs_signals = needs(has(POSIX), POSIX)
needs_posix_files = needs(has(POSIX), "POSIX paths, and files that can be moved while open")
