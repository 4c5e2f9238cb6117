"""A real server, real sockets and real time: only for what the harness cannot show."""

import json
import sys

import pytest

from tests import serving
from tests.browser.conftest import PATIENCE
from tests.browser.driving import HOST, PHONE, TABLET, button, expect_chosen, open_room, piles
from tests.browser.harness import used_before
from tests.browser.harness.world import storing


@pytest.fixture
def server_options():
    return ()


@pytest.fixture
def server(tmp_path, monkeypatch, server_options):
    monkeypatch.setattr(serving, "COMMAND", (sys.executable, "-m", "tests.browser.served.rigged"))
    with serving.Server(tmp_path, *server_options) as running:
        yield running


@pytest.fixture
def deal(server):
    def choose(*tops, rest=None):
        (server.data_dir / "deal.json").write_text(json.dumps(piles(*tops, rest=rest)))

    return choose


@pytest.fixture
def open_page(request, browser, server):
    """Opens a device of its own, or a tab `beside` a page.

    Unless other settings are `stored`, the device has played before, so that one "Spil" deals.
    Drawing motion with no GPU is most of a test's work, so only tests marked `animated` get it.
    A script error or a breach of the CSP fails the test.
    """
    contexts, problems = [], []
    motion = "no-preference" if request.node.get_closest_marker("animated") else "reduce"

    def note(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    def opener(
        size=TABLET, *, touch=True, url=None, script="", beside=None, stored=None, **options
    ):
        viewport = {"width": size[0], "height": size[1]}
        options.setdefault("reduced_motion", motion)
        if not beside:
            contexts.append(browser.new_context(viewport=viewport, has_touch=touch, **options))
        page = (beside.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: problems.append(error.stack))
        page.on("console", note)
        page.add_init_script(f"{script}\n;{storing(stored or used_before())}")
        page.goto(url or server.url)
        page.locator("main, .plain-message:visible").first.wait_for()
        return page

    yield opener
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def room(open_page, server):
    """A host who plays Ræv, the room's code, and a way for guests to come in."""
    host = open_page(touch=False, stored=HOST)
    code = open_room(host)

    def guest(animal=None, url=server.url, size=PHONE, **options):
        page = open_page(size, url=f"{url}#{code}", **options)
        if animal:
            button(page, animal).click()
            expect_chosen(button(host, animal))
        return page

    return host, code, guest
