import sys
from contextlib import ExitStack

import pytest

from tests.browser.served import conftest as served
from tests.engines.browsers import Firefox, WebKit
from tests.engines.device import Device
from tests.needs import need
from tests.offline import conftest as static
from tests.serving import Server

deal = served.deal
site, host = static.site, static.host


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, command=(sys.executable, "-m", "tests.engines.patient")) as running:
        yield running


@pytest.fixture(params=[WebKit, Firefox], ids=["webkit", "firefox"])
def open_device(request, tmp_path_factory):
    """Starts a browser with nothing stored. A script error or a breach of the CSP fails the test.

    Each device's last screen is left in its folder, under pytest's temporary one.
    """
    need(*request.param.NEEDS)
    opened = {}
    with ExitStack() as stack:

        def opener(url):
            folder = tmp_path_factory.mktemp(request.param.__name__)
            opened[folder] = Device(request.param(folder, stack), url)
            return opened[folder]

        yield opener
        for folder, device in opened.items():
            device.browser.screenshot().save(folder / "screen.png")
            assert not device.problems()
