"""Windows, macOS, terminals and VPNs, each through a stand-in that behaves as its source says."""

import asyncio
import errno
import socket
import sqlite3
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace
from urllib.request import urlopen

import pytest
import segno
from packaging.requirements import Requirement
from rich.ansi import AnsiDecoder
from rich.console import Console
from rich.terminal_theme import DEFAULT_TERMINAL_THEME, MONOKAI

from bamsematch.server.http import listener
from bamsematch.server.http.lan import lan_addresses
from bamsematch.server.storage.backup import back_up
from bamsematch.server.storage.database import Batch, Database
from tests.server.conftest import Site
from tests.server.devices import eventually
from tests.server.machine import needs_posix_files
from tests.server.proactor import windows_loop
from tests.serving import Server


def test_windows_serves_on_after_a_reset_during_accept(tmp_path):
    async def reset(port):
        with socket.create_connection(("127.0.0.1", port)):
            await eventually(lambda: asyncio.get_running_loop()._proactor.has_failed)

    async def asyncios_own_server():
        listening = socket.create_server(("127.0.0.1", 0))
        await asyncio.get_running_loop().create_server(asyncio.Protocol, sock=listening)
        await reset(listening.getsockname()[1])
        await eventually(lambda: listening.fileno() == -1)

    async def ours():
        site = Site(None, tmp_path)
        await site.start()
        await reset(site.listener.port)
        with await asyncio.to_thread(urlopen, f"{site.url}healthz", timeout=20) as response:
            assert response.status == 200
        await site.stop()

    for story in (asyncios_own_server, ours):
        with asyncio.Runner(loop_factory=windows_loop) as runner:
            runner.run(story())


@needs_posix_files
def test_a_data_folder_on_a_network_share_opens_again(tmp_path, monkeypatch):
    """As on Windows, //server/share stays as it is, and its URI has the server as its host."""
    monkeypatch.setattr(Path, "resolve", lambda path: path)
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file:{path}")
    share = Path(f"/{tmp_path}") / "SFO #2 100% blå?"
    first = Database(share)
    first.write(Batch(codes={"123456": 1.0}))
    first.close()
    second = Database(share)
    assert second.expired_codes() == {"123456": 1.0}
    second.close()


@pytest.mark.parametrize(
    ("system", "machine", "left_out"),
    [
        ("win32", "ARM64", {"typst", "uvloop"}),
        ("win32", "AMD64", {"uvloop"}),
        ("darwin", "arm64", set()),
        ("linux", "aarch64", set()),
    ],
)
def test_nothing_is_asked_for_where_it_has_no_wheel(system, machine, left_out):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    needs = map(Requirement, project["project"]["dependencies"])
    there = {"sys_platform": system, "platform_machine": machine}
    assert {n.name for n in needs if n.marker and not n.marker.evaluate(there)} == left_out


async def test_without_typst_only_the_download_fails_and_says_why(site, monkeypatch):
    assert (await site.session.head(f"{site.url}print/")).status == 204
    monkeypatch.setitem(sys.modules, "typst", None)
    await site.start()
    await site.host()
    assert (await site.session.head(f"{site.url}print/")).status == 501
    response = await site.session.get(f"{site.url}print/bamsematch-da-a4-colour-backs-1.pdf")
    assert response.status == 501
    assert "needs the package typst" in await response.text()


@pytest.mark.parametrize("second_lan", [False, True])
@pytest.mark.parametrize("first_lan", [False, True])
def test_macos_gives_no_second_server_the_same_port(monkeypatch, first_lan, second_lan):
    taken = set()

    class BsdSocket(socket.socket):
        """With SO_REUSEADDR, only the very same address and port are in use."""

        address = None

        def bind(self, address):
            if address in taken:
                raise OSError(errno.EADDRINUSE, "Address already in use")
            taken.add(address)
            self.address = address

        def getsockname(self):
            return self.address

        def listen(self, backlog):
            pass

        def close(self):
            taken.discard(self.address)
            super().close()

    monkeypatch.setattr(socket, "socket", BsdSocket)
    listener.Listener(5656, lan=first_lan)
    with pytest.raises(OSError, match="already in use"):
        listener.Listener(5656, lan=second_lan)
    assert listener.Listener(5657, lan=second_lan).port == 5657


def test_macos_is_asked_to_flush_the_drive_for_games_and_backups(tmp_path, monkeypatch):
    """SQLite uses F_FULLFSYNC only on a connection with this pragma."""
    is_full = {}

    class Watched(sqlite3.Connection):
        def close(self):
            name = Path(self.execute("PRAGMA database_list").fetchone()[2]).name
            is_full[name] = self.execute("PRAGMA fullfsync").fetchone() == (1,)
            super().close()

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Watched))
    Database(tmp_path).close()
    assert is_full["rooms.sqlite3"]
    back_up(tmp_path, tmp_path / "backup")
    assert is_full["backup.partial"]


def test_the_qr_code_is_dark_on_light_in_a_light_and_a_dark_terminal(tmp_path, monkeypatch):
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm-256color", "PYTHONUTF8": "1"}.items():
        monkeypatch.setenv(name, value)
    with Server(tmp_path, "--lan", "--public-url", "https://spil.example") as server:
        urlopen(f"{server.url}healthz").close()
        server.stop()
    _, *lines = AnsiDecoder().decode(server.output)
    expected = [list(row) for row in segno.make_qr("https://spil.example/").matrix_iter(border=2)]

    def is_dark(line, column, half, theme):
        style = line.get_style_at_offset(Console(), column)
        is_ink = line.plain[column] in f"█{half}"
        colour = style.color if is_ink else style.bgcolor
        default = theme.foreground_color if is_ink else theme.background_color
        return sum(colour.get_truecolor(theme, is_ink) if colour else default) < 3 * 128

    for theme in (DEFAULT_TERMINAL_THEME, MONOKAI):
        seen = [
            [is_dark(line, column, half, theme) for column in range(len(line))]
            for line in lines
            for half in "▀▄"
        ]
        assert seen[: len(expected)] == expected


def adapter(name, *ips, prefix=24):
    ips = [SimpleNamespace(ip=ip, network_prefix=prefix) for ip in ips]
    return SimpleNamespace(nice_name=name, ips=ips)


def test_the_real_lan_address_comes_before_docker_and_vpn():
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        adapter("utun3", "10.8.0.2"),
        adapter("eth0", "169.254.3.4"),
        adapter("wlan0", ("fe80::1", 0, 3), "172.20.1.9"),
    ]
    expected = ["172.20.1.9", "169.254.3.4", "192.168.56.1", "10.8.0.2", "172.17.0.1"]
    assert lan_addresses(adapters) == expected


@pytest.mark.parametrize(
    ("card", "vpn"),
    [
        ("br0", adapter("nordlynx", "10.5.0.2", prefix=16)),
        ("br0", adapter("proton0", "10.2.0.2", prefix=16)),
        ("br0", adapter("CloudflareWARP", "172.16.0.2", prefix=12)),
        ("br0", adapter("unheard-of", "192.168.9.2", prefix=32)),
        ("wlp3s0", adapter("unheard-of", "192.168.9.2")),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", adapter("Unheard Of Adapter", "10.9.0.2")),
    ],
)
def test_a_vpn_is_not_taken_for_the_schools_network(card, vpn):
    assert lan_addresses([vpn, adapter(card, "172.20.1.9", prefix=16)])[0] == "172.20.1.9"
