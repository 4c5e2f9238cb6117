"""The backup and restore recipes of docs/hosting.md, word for word, with a stand-in for Docker.

The stand-in runs the real command as the image's user, on a volume that only that user owns.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bamsematch.server import limits
from tests.server.conftest import query
from tests.server.devices import Devices
from tests.server.machine import needs
from tests.serving import Server

ROOT = Path(__file__).parents[2]
# The user may not be able to read this machine's Python, so all is loaded before the change.
AS_THE_IMAGES_USER = """
import os, resource, uvloop, encodings.idna, encodings.ascii
from bamsematch import cli, page_files
from bamsematch.server import run
from bamsematch.server.http import app
from bamsematch.server.storage import backup
files = page_files.page_files()
app.page_files = lambda: files
os.setgroups([]); os.setgid({user}); os.setuid({user})
cli.app()
"""
DOCKER = """
docker() {{
    case "$*" in
    "compose exec -T game bamsematch "*) shift 5; {command} "$@" ;;
    "compose run --rm -T game "*) shift 5; {command} "$@" ;;
    "compose exec game rm -r /data/"*) {as_user} rm -r "${{XDG_DATA_HOME:?}}/${{6#/data/}}" ;;
    *) echo "No stand-in for: docker $*" >&2; return 1 ;;
    esac
}}
"""

pytestmark = needs(
    sys.platform == "linux" and os.getuid() == 0, "root on Linux, to act as the container's user"
)


def recipe(heading):
    page = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    block = re.search(rf"^{heading}.*?\n\n((?:    [^\n]+\n)+)", page, re.MULTILINE | re.DOTALL)
    return [line.strip() for line in block[1].splitlines()]


class Compose:
    def __init__(self, volume, home):
        image = (ROOT / "Dockerfile").read_text(encoding="utf-8").partition("AS game")[2]
        assert "XDG_DATA_HOME=/data" in image
        self.user = int(re.search(r"^USER (\d+):\1$", image, re.MULTILINE)[1])
        volume.chmod(0o755)
        os.chown(volume, self.user, self.user)
        self.volume, self.home = volume, home
        self.command = (sys.executable, "-c", AS_THE_IMAGES_USER.format(user=self.user))
        self.game = Server(volume / "bamsematch", command=self.command)

    def follow(self, lines):
        as_user = f"setpriv --reuid {self.user} --regid {self.user} --clear-groups"
        docker = DOCKER.format(command=shlex.join(self.command), as_user=as_user)
        for line in lines:
            if line == "docker compose stop game":
                self.game.stop()
            elif line == "docker compose start game":
                self.game.start()
            else:
                env = {**os.environ, "XDG_DATA_HOME": str(self.volume)}
                subprocess.run(["sh", "-c", docker + line], cwd=self.home, env=env, check=True)

    def files(self):
        return {path.name for path in self.volume.rglob("*") if path.is_file()}


@pytest.fixture
def compose(tmp_path):
    with TemporaryDirectory() as volume:  # pytest's own folders are for root alone
        compose = Compose(Path(volume), tmp_path)
        with compose.game:
            yield compose


async def test_a_backup_leaves_the_volume_and_comes_back_eight_days_later(compose, session):
    devices = Devices(session, compose.game.url)
    host = await devices.host()
    compose.follow(["docker compose stop game", "docker compose start game"])
    before = compose.files()
    compose.follow(recipe("To back up"))
    (backup,) = compose.home.iterdir()
    assert backup.stat().st_mode & 0o777 == 0o600
    assert compose.files() == before
    with pytest.raises(subprocess.CalledProcessError):  # rather than overwrite it
        compose.follow(recipe("To back up"))

    later = await devices.host()
    query(backup.parent, f"UPDATE rooms SET used_at = used_at - {8 * limits.DAY}", backup.name)
    compose.follow(recipe("To restore"))
    assert (await devices.enter(token=host.token)).latest("invitation")["code"] == host.code
    assert await devices.refusal(code=later.code) == "wrong_code"
    assert {path.stat().st_uid for path in compose.volume.rglob("*")} == {compose.user}
    compose.follow(recipe("The games that were there"))
    assert [path.name for path in compose.volume.rglob("*.sqlite3")] == ["rooms.sqlite3"]
